"""The functions that a rewritten query calls. Each returns None for a type error."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from fnmatch import fnmatchcase
from typing import Any

from pyoxigraph import Literal, NamedNode

from kg.stores.rdf.sort_keys import sort_key
from kg.stores.rdf.values import NUMBER_TYPES, XSD

COMPARE, LIKE, START = (NamedNode(f"urn:kg:{name}") for name in ("compare", "like", "start"))

STANDARD_NAMES = {
    **{
        f"BIF:{name}": name
        for name in ["ABS", "CONCAT", "FLOOR", "LCASE", "MONTH", "NOW", "REPLACE", "UCASE", "YEAR"]
    },
    "BIF:CEILING": "CEIL",
    "BIF:DAYOFMONTH": "DAY",
    "BIF:EITHER": "IF",
    "BIF:LENGTH": "STRLEN",
    "BIF:LOWER": "LCASE",
    "BIF:SUBSTRING": "SUBSTR",
    "BIF:UPPER": "UCASE",
    "SQL:GROUP_CONCAT": "GROUP_CONCAT",
    "SQL:SAMPLE": "SAMPLE",
}
"""Virtuoso's functions that SPARQL has too."""

_UNITS = "http://dbpedia.org/datatype/"
_NUMBERS = {XSD + name for name in NUMBER_TYPES}
_MOMENTS = {XSD + name for name in ("dateTime", "date", "gYearMonth", "gYear")}
_DATE = re.compile(r"(-?\d{4,})(?:-(\d\d)(?:-(\d\d))?)?(?:[T ]\d\d:.*|Z|[+-]\d\d:\d\d)?")
_POINT = re.compile(r"POINT ?\((\S+) (\S+)\)", re.IGNORECASE)
_GEOMETRY = NamedNode("http://www.openlinksw.com/schemas/virtrdf#Geometry")
_EARTH_RADIUS_KM = 6367.5
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400}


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


def _like(text: Literal | NamedNode, pattern: Literal | NamedNode) -> bool:
    return fnmatchcase(text.value, pattern.value.replace("%", "*").replace("_", "?"))


def _start(moment: Literal) -> Literal | None:
    if not (date := _DATE.fullmatch(moment.value)):
        return None
    return Literal("{}-{}-{}T00:00:00".format(*date.groups("01")), datatype=NamedNode(XSD + "dateTime"))


def _date_difference(unit: Literal, *moments: Literal) -> int:
    """How many starts of that unit lie between them."""
    texts = (each.value if "T" in each.value else (_start(each) or each).value for each in moments)
    start, end = (datetime.fromisoformat(text).replace(tzinfo=None) for text in texts)
    if unit.value in ("year", "month"):
        years = end.year - start.year
        return years if unit.value == "year" else years * 12 + end.month - start.month
    first, last = (
        int((each - datetime.min).total_seconds()) // _SECONDS[unit.value] for each in (start, end)
    )
    return last - first


def _degrees(point: Literal) -> tuple[float, float]:
    """The latitude and longitude of `POINT(lon lat)`, or of a `georss:point`."""
    geometry = _POINT.fullmatch(point.value)
    latitude, longitude = reversed(geometry.groups()) if geometry else point.value.split()
    return float(latitude), float(longitude)


def _kilometres(*degrees: float) -> float:
    north, east, other_north, other_east = map(math.radians, degrees)
    across = math.cos(north) * math.cos(other_north) * math.sin((other_east - east) / 2) ** 2
    return 2 * _EARTH_RADIUS_KM * math.asin(math.sqrt(math.sin((other_north - north) / 2) ** 2 + across))


def _distance(first: Literal, second: Literal) -> float:
    return _kilometres(*_degrees(first), *_degrees(second))


def _is_near(first: Literal, second: Literal, kilometres: Literal | None = None) -> bool:
    return _distance(first, second) <= (float(kilometres.value) if kilometres else 0)


def _of_numbers(function: Callable[..., float]) -> Callable[..., float]:
    return lambda *terms: function(*(float(term.value) for term in terms))


def _giving_a_term(function: Callable[..., Any]) -> Callable[..., Literal | None]:
    def call(*terms: Any) -> Literal | None:
        with suppress(AttributeError, TypeError, ValueError, KeyError, ArithmeticError):
            value = function(*terms)
            return value if value is None or isinstance(value, Literal) else Literal(value)
        return None

    return call


_MATHS = (
    "acos",
    "asin",
    "atan",
    "atan2",
    "cos",
    "degrees",
    "exp",
    "log",
    "log10",
    "radians",
    "sin",
    "sqrt",
    "tan",
)
_BUILT_IN: dict[str, Callable[..., Any]] = {
    **{name: _of_numbers(getattr(math, name)) for name in _MATHS},
    "power": _of_numbers(math.pow),
    "pi": lambda: math.pi,
    "datediff": _date_difference,
    "haversine_deg_km": _of_numbers(_kilometres),
    "st_distance": _distance,
    "st_intersects": _is_near,
    "st_within": _is_near,
    "st_point": lambda east, north: Literal(f"POINT({east.value} {north.value})", datatype=_GEOMETRY),
    "st_x": lambda point: _degrees(point)[1],
    "st_y": lambda point: _degrees(point)[0],
}
_BY_IRI: dict[NamedNode, Callable[..., Any]] = {
    COMPARE: _compare,
    LIKE: _like,
    START: _start,
    **{NamedNode(f"bif:{name}"): function for name, function in _BUILT_IN.items()},
}
FUNCTIONS = {name: _giving_a_term(function) for name, function in _BY_IRI.items()}
