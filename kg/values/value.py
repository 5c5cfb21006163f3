"""A value that has been read, and the names of datatypes."""

from __future__ import annotations

from decimal import Decimal
from typing import NamedTuple

from kg.schema.rdf import DATATYPES, PREFIXES

PAGE = "page"
TEXT = "langString"
ADDRESS = "anyURI"
DATES = ("date", "dateTime", "gYearMonth", "gYear", "gMonthDay")
LEAST_INTEGERS = {"integer": None, "int": None, "long": None, "nonNegativeInteger": 0, "positiveInteger": 1}
REALS = ("double", "float", "decimal")
XSD_TYPES = frozenset(("string", "boolean", ADDRESS, *DATES, *LEAST_INTEGERS, *REALS))


class Value(NamedTuple):
    lexical: str
    """As XSD spells it. That of a `PAGE` is its title."""
    datatype: str
    """`PAGE`, `TEXT`, or the last part of a datatype's IRI: `date`, `double`, `metre`, `usDollar`."""


def datatype_iri(name: str) -> str:
    """
    >>> datatype_iri("gYear"), datatype_iri("euro")
    ('http://www.w3.org/2001/XMLSchema#gYear', 'http://dbpedia.org/datatype/euro')
    """
    return (PREFIXES["xsd"] if name in XSD_TYPES else DATATYPES) + name


def real(number: Decimal, datatype: str) -> Value:
    """A conversion's rounding is dropped, and there is no exponent.

    >>> real(Decimal("2.3E+10"), "euro").lexical, real(Decimal(1) / 3 * 3, "double").lexical
    ('23000000000.0', '1.0')
    """
    digits = f"{Decimal(f'{number + 0:.14e}').normalize():f}"
    return Value(digits if "." in digits else digits + ".0", datatype)
