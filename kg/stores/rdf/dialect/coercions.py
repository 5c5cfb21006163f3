"""Reads a term as what its place in an expression calls for, where the standard has only a type error."""

from __future__ import annotations

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from pyoxigraph import Literal, NamedNode

from kg.stores.rdf.sort_keys import sort_key
from kg.stores.rdf.values import NUMBER_TYPES, XSD

COMPARE, IN_SECONDS = NamedNode("urn:kg:compare"), NamedNode("urn:kg:in-seconds")
AS_DECIMAL, AS_DOUBLE, AS_MOMENT, AS_TEXT = (
    NamedNode(f"urn:kg:as-{name}") for name in ("decimal", "double", "moment", "text")
)

_UNITS = "http://dbpedia.org/datatype/"
_NUMBERS = {XSD + name for name in NUMBER_TYPES}
_MOMENTS = {XSD + name for name in ("dateTime", "date", "gYearMonth", "gYear")}
_MOST_DIGITS = 18
_DATE = re.compile(r"(-?\d{4,})(?:-(\d\d)(?:-(\d\d))?)?(?:[T ](\d\d:.*)|(Z|[+-]\d\d:\d\d))?")
_DURATION = re.compile(r"(-?)P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?)?")
_SECONDS_IN_ITS_PARTS = (86_400, 3600, 60, 1)


def _compare(left: Literal, right: Literal) -> int | None:
    """Dates of any precision, a year with a number, and an amount with a number or one in its unit."""
    types = {left.datatype.value, right.datatype.value}
    if types <= _MOMENTS:
        first, second = sort_key(left), sort_key(right)
        # A date that is malformed has a key of another kind.
        return (first > second) - (first < second) if first[0] == second[0] else None
    others = types - _NUMBERS
    if len(others) == 1 and all(each.startswith(_UNITS) or each == XSD + "gYear" for each in others):
        return int(Decimal(left.value).compare(Decimal(right.value)))
    return None


def _as_decimal(term: Literal) -> Literal:
    if term.datatype.value == XSD + "boolean" or (number := Decimal(term.value)).adjusted() > _MOST_DIGITS:
        return term
    return _typed(f"{number:.{_MOST_DIGITS}f}", "decimal")


def _as_double(term: Literal) -> Literal:
    return term if term.datatype.value == XSD + "boolean" else _typed(term.value, "double")


def as_moment(term: Literal) -> Literal:
    """A year, a month or a day as its first second."""
    if not (date := _DATE.fullmatch(term.value)):
        return term
    year, month, day, time, zone = date.groups()
    return _typed(f"{year}-{month or '01'}-{day or '01'}T{time or '00:00:00'}{zone or ''}", "dateTime")


def _as_text(term: Literal | NamedNode) -> Literal:
    return term if isinstance(term, Literal) and term.language else Literal(term.value)


def _in_seconds(term: Literal) -> Literal:
    """The difference of two dates, which Virtuoso gives so. Any other term stays."""
    if not (duration := term.datatype.value.lower().endswith("duration") and _DURATION.fullmatch(term.value)):
        return term
    sign, *parts = duration.groups("0")
    seconds = sum(Decimal(part) * unit for part, unit in zip(parts, _SECONDS_IN_ITS_PARTS, strict=True))
    return _typed(f"{sign}{seconds}", "decimal")


def _typed(text: str, datatype: str) -> Literal:
    return Literal(text, datatype=NamedNode(XSD + datatype))


COERCIONS: dict[NamedNode, Callable[..., Any]] = {
    COMPARE: _compare,
    AS_DECIMAL: _as_decimal,
    AS_DOUBLE: _as_double,
    AS_MOMENT: as_moment,
    AS_TEXT: _as_text,
    IN_SECONDS: _in_seconds,
}
