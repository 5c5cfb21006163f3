"""RDF terms as plain Python values."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import pyoxigraph

from kg.rows import Rows
from kg.schema.rdf import DATATYPES, PREFIXES

XSD = PREFIXES["xsd"]
_INTEGERS = (
    *("integer", "long", "int", "short", "byte"),
    *("unsignedLong", "unsignedInt", "unsignedShort", "unsignedByte"),
    *("positiveInteger", "negativeInteger", "nonPositiveInteger", "nonNegativeInteger"),
)
NUMBER_TYPES: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(_INTEGERS, int),
    **dict.fromkeys(("decimal", "double", "float"), float),
}
_BY_NAME: dict[str, Callable[[str], Any]] = {
    **NUMBER_TYPES,
    "boolean": {"true": True, "1": True, "false": False, "0": False}.__getitem__,
}
_CONVERSIONS = {XSD + name: convert for name, convert in _BY_NAME.items()}
_DATES = {XSD + name for name in ("date", "dateTime", "dateTimeStamp")}


def plain_rows(names: Sequence[str], records: Iterable[Iterable[Any]]) -> Rows:
    """A number or a boolean where a literal is one, None for an unbound variable, and otherwise text."""
    dated: set[int] = set()

    def plain(place: int, term: Any) -> Any:
        if isinstance(term, pyoxigraph.NamedNode):
            return term.value
        if not isinstance(term, pyoxigraph.Literal):
            return None if term is None else str(term)
        if (datatype := term.datatype.value) in _DATES:
            dated.add(place)
        convert = float if datatype.startswith(DATATYPES) else _CONVERSIONS.get(datatype, str)
        try:
            return convert(term.value)
        except (ValueError, KeyError):
            return term.value

    places = range(len(names))
    rows = Rows.from_records(names, (map(plain, places, record) for record in records))
    return rows.with_dates(rows.columns[place] for place in dated)
