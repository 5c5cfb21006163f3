"""Reads a field's values, with an expected type or without."""

from __future__ import annotations

import re
import threading
from functools import cache

from kg.values.coordinates import Points
from kg.values.dates import Dates
from kg.values.fields import FieldText
from kg.values.items import Item, items
from kg.values.quantities import Quantities
from kg.values.spelling import DIGIT
from kg.values.units import dimension_named
from kg.values.untyped import Untyped
from kg.values.value import ADDRESS, DATES, LEAST_INTEGERS, PAGE, REALS, TEXT, Value
from kg.values.vocabulary import Vocabulary

CHOICES = ("boolean", "engineConfiguration", "fuelType", "valvetrain")
_URL = re.compile(r"https?://[^\s<>\"]+[^\s<>\".,;)]")
_HOST = re.compile(r"(?:[a-z0-9][a-z0-9-]*\.)+[a-z]{2,12}(?:/[^\s<>\"]*)?", re.IGNORECASE)

_making = threading.Lock()


def value_reader(language: str) -> ValueReader:
    """The reader for a language tag, such as a site's `language_tag`. All threads share one."""
    with _making:
        return _reader(language)


@cache
def _reader(language: str) -> ValueReader:
    return ValueReader(language)


class ValueReader:
    """What stays unclear is text where no type is expected, and else no value: never a guess.

    >>> reader = value_reader("en")
    >>> reader.read("£23 billion (2013)")
    [Value(lexical='23000000000.0', datatype='poundSterling')]
    >>> reader.read("5 ft 6 in", "centimetre")
    [Value(lexical='167.64', datatype='centimetre')]
    >>> reader.read("12", "double", unit="squareKilometre")
    [Value(lexical='12000000.0', datatype='double')]
    >>> [end.lexical for end in reader.interval("1940–43", "gYear")]
    ['1940', '1943']
    >>> reader.coordinates.point("59°57′N 10°45′E"), reader.coordinates.angle("33", "30", "", "S")
    ((59.95, 10.75), -33.5)
    """

    def __init__(self, language: str) -> None:
        vocabulary = Vocabulary(language)
        self._dates = Dates(vocabulary)
        self._quantities = Quantities(vocabulary)
        self._untyped = Untyped(vocabulary, self._dates, self._quantities)
        self._choices = {name: vocabulary.meanings(name) for name in CHOICES}
        self.coordinates = Points(vocabulary)

    def read(
        self, field: FieldText | str, expected: str | None = None, unit: str | None = None
    ) -> list[Value]:
        """The distinct values of a field, in its order.

        `expected` is `PAGE`, `TEXT`, or the last part of the IRI of a datatype or of a dimension. `unit` is
        a mapping's: the unit of a bare number, or a dimension. A measure that is expected as a plain number
        comes in its dimension's standard unit. Money keeps its currency, as its datatype.
        """
        field = FieldText(field) if isinstance(field, str) else field
        if expected is None:
            values = self._untyped.values(field)
        elif expected == PAGE:
            values = self._untyped.pages(field)
        elif expected == ADDRESS:
            values = (Value(address, ADDRESS) for address in _addresses(field))
        else:
            values = (value for item in items(field) for value in self._as_expected(item, expected, unit))
        return list(dict.fromkeys(values))

    def interval(self, field: FieldText | str, expected: str) -> tuple[Value | None, Value | None]:
        """A field's first start and last end, as one of the datatypes of dates. Either may be missing."""
        field = FieldText(field) if isinstance(field, str) else field
        found = [each for item in items(field) if any(each := self._dates.interval(*item.core()))]
        start, end = (found[0][0], found[-1][1]) if found else (None, None)
        return start and start.value(expected), end and end.value(expected)

    def in_prose(self, cell: str) -> str:
        """A table's cell with its date, or its span of years, as an article would write it.

        >>> [value_reader("en").in_prose(cell) for cell in ("1818–83", "2004-11", "2004-11-30")]
        ['1818–1883', '2004-11', 'November 30, 2004']
        """
        return self._dates.in_prose(cell) if DIGIT.search(cell) else cell

    def _as_expected(self, item: Item, expected: str, unit: str | None) -> list[Value]:
        if expected in (TEXT, "string"):
            return (
                [Value(item.line, expected)]
                if any(map(str.isalnum, item.line)) and not item.is_heading()
                else []
            )
        text, notes = item.core()
        if expected in CHOICES:
            choice = self._choices[expected].get(text.lower().rstrip("."))
            return [Value(choice, expected)] if choice else []
        if expected in DATES:
            return list(filter(None, [self._dates.expected(text, notes, expected)]))
        if expected in REALS or expected in LEAST_INTEGERS or dimension_named(expected):
            hints = [*notes, *(anchor.target for anchor in item.anchors)]
            return self._quantities.expected(text.rpartition(": ")[2], hints, expected, unit)
        return []


def _addresses(field: FieldText) -> list[str]:
    written = [f"http://{line}" for line in field.text.split("\n") if _HOST.fullmatch(line)]
    return list(field.urls) or _URL.findall(field.text) or written
