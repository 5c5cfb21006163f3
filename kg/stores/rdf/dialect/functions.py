"""The functions that a rewritten query calls. Each returns None for a type error."""

from __future__ import annotations

import math
import random
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from typing import Any

from dateutil.relativedelta import relativedelta
from pyoxigraph import Literal, NamedNode

from kg.stores.rdf.dialect.coercions import COERCIONS, as_moment
from kg.stores.rdf.values import XSD

LIKE, BACKTRACKING_REGEX = (NamedNode(f"urn:kg:{name}") for name in ("like", "regex"))

STANDARD_NAMES = {
    **{f"{prefix}:{name}": name for prefix in ("BIF", "FN") for name in ["ABS", "CONCAT", "FLOOR", "ROUND"]},
    **{f"BIF:{name}": name for name in ["COALESCE", "LCASE", "MONTH", "NOW", "UCASE", "YEAR"]},
    **{
        f"FN:{part}-FROM-{whole}": part for part in ("YEAR", "MONTH", "DAY") for whole in ("DATE", "DATETIME")
    },
    "BIF:CEILING": "CEIL",
    "BIF:DAYOFMONTH": "DAY",
    "BIF:EITHER": "IF",
    "BIF:ENDS_WITH": "STRENDS",
    "BIF:ISNULL": "!BOUND",
    "BIF:LENGTH": "STRLEN",
    "BIF:LOWER": "LCASE",
    "BIF:STARTS_WITH": "STRSTARTS",
    "BIF:STRCONTAINS": "CONTAINS",
    "BIF:SUBSTRING": "SUBSTR",
    "BIF:UPPER": "UCASE",
    "FN:CEILING": "CEIL",
    "FN:CONTAINS": "CONTAINS",
    "FN:ENDS-WITH": "STRENDS",
    "FN:LOWER-CASE": "LCASE",
    "FN:MATCHES": "REGEX",
    "FN:NOT": "!",
    "FN:REPLACE": "REPLACE",
    "FN:STARTS-WITH": "STRSTARTS",
    "FN:STRING-LENGTH": "STRLEN",
    "FN:SUBSTRING": "SUBSTR",
    "FN:SUBSTRING-AFTER": "STRAFTER",
    "FN:SUBSTRING-BEFORE": "STRBEFORE",
    "FN:UPPER-CASE": "UCASE",
    "SQL:GROUP_CONCAT": "GROUP_CONCAT",
    "SQL:SAMPLE": "SAMPLE",
}
"""Virtuoso's and XPath's functions that SPARQL has too."""

_POINT = re.compile(r"POINT ?\((\S+) (\S+)\)", re.IGNORECASE)
_GEOMETRY = NamedNode("http://www.openlinksw.com/schemas/virtrdf#Geometry")
_EARTH_RADIUS_KM = 6367.5
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400}


def _like(text: Literal | NamedNode, pattern: Literal | NamedNode) -> bool:
    return fnmatchcase(text.value, pattern.value.replace("%", "*").replace("_", "?"))


def _regex(text: Literal, pattern: Literal, flags: Literal | None = None) -> bool:
    return bool(re.search(f"(?{flags.value if flags else ''}:{pattern.value})", text.value))


def _datetime(moment: Literal) -> datetime:
    return datetime.fromisoformat(as_moment(moment).value)


def _date_sum(unit: Literal, count: Literal, moment: Literal) -> Literal:
    step: dict[str, Any] = {f"{unit.value}s": int(count.value)}
    later = _datetime(moment) + relativedelta(**step)
    if moment.datatype.value == XSD + "date" and later.time() == datetime.min.time():
        return Literal(later.date().isoformat(), datatype=moment.datatype)
    return Literal(later.isoformat(), datatype=NamedNode(XSD + "dateTime"))


def _date_difference(unit: Literal, *moments: Literal) -> int:
    """How many starts of that unit lie between them."""
    start, end = (_datetime(each).replace(tzinfo=None) for each in moments)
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
        with suppress(AttributeError, TypeError, ValueError, KeyError, ArithmeticError, re.error):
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
    "sign": _of_numbers(lambda number: (number > 0) - (number < 0)),
    "mod": _of_numbers(lambda number, divisor: int(math.fmod(number, divisor))),
    "rnd": lambda bound, *_: random.randrange(int(bound.value)),
    "atoi": lambda text: int(text.value),
    "atof": lambda text: float(text.value),
    "left": lambda text, length: text.value[: int(length.value)],
    "right": lambda text, length: text.value[max(len(text.value) - int(length.value), 0) :],
    "subseq": lambda text, start, end=None: text.value[int(start.value) : end and int(end.value)],
    "strstr": lambda text, part: text.value.index(part.value),
    "replace": lambda text, old, new: text.value.replace(old.value, new.value),
    "trim": lambda text, signs=None: text.value.strip(signs.value if signs else " "),
    "curdate": lambda: Literal(datetime.now(UTC).date().isoformat(), datatype=NamedNode(XSD + "date")),
    "dateadd": _date_sum,
    "datediff": _date_difference,
    "dayofweek": lambda moment: _datetime(moment).isoweekday() % 7 + 1,
    "haversine_deg_km": _of_numbers(_kilometres),
    "st_distance": _distance,
    "st_intersects": _is_near,
    "st_within": _is_near,
    "st_point": lambda east, north: Literal(f"POINT({east.value} {north.value})", datatype=_GEOMETRY),
    "st_x": lambda point: _degrees(point)[1],
    "st_y": lambda point: _degrees(point)[0],
}
_BY_IRI: dict[NamedNode, Callable[..., Any]] = {
    **COERCIONS,
    LIKE: _like,
    BACKTRACKING_REGEX: _regex,
    **{NamedNode(f"bif:{name}"): function for name, function in _BUILT_IN.items()},
}
FUNCTIONS = {name: _giving_a_term(function) for name, function in _BY_IRI.items()}
