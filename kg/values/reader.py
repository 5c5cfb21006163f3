"""Reads a field's values, with an expected type or without."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from kg.values.coordinates import Coordinates
from kg.values.dates import Dates
from kg.values.fields import FieldText, title_name
from kg.values.items import Item, items
from kg.values.pages import PageLinks
from kg.values.quantities import Quantities
from kg.values.spelling import NOTE, plain
from kg.values.units import dimension_named
from kg.values.value import ADDRESS, DATES, LEAST_INTEGERS, PAGE, REALS, TEXT, Value
from kg.values.vocabulary import Vocabulary

_DIGIT = re.compile(r"\d")
_URL = re.compile(r"https?://[^\s<>\"]+[^\s<>\".,;)]")
_HOST = re.compile(r"(?:[a-z0-9][a-z0-9-]*\.)+[a-z]{2,12}(?:/[^\s<>\"]*)?", re.IGNORECASE)


@cache
def value_reader(language: str) -> ValueReader:
    """The reader for a language tag, such as a site's `language_tag`."""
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
        self._pages = PageLinks(vocabulary, self._dates, self._quantities.amounts.units)
        self._booleans = vocabulary.meanings("booleans")
        self.coordinates = Coordinates(vocabulary)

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
            values = self._as_written(field)
        elif expected == PAGE:
            values = (value for value in self._as_written(field) if value.datatype == PAGE)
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

    def _as_expected(self, item: Item, expected: str, unit: str | None) -> list[Value]:
        if expected in (TEXT, "string"):
            return [Value(item.line, expected)] * _says_something(item.line)
        text, notes = item.core()
        if expected == "boolean":
            truth = self._booleans.get(text.lower().rstrip("."))
            return [Value(truth, expected)] if truth else []
        if expected in DATES:
            return list(filter(None, [self._dates.expected(text, notes, expected)]))
        if expected in REALS or expected in LEAST_INTEGERS or dimension_named(expected):
            hints = [*notes, *(anchor.target for anchor in item.anchors)]
            return self._quantities.expected(text.rpartition(": ")[2], hints, expected, unit)
        return []

    def _as_written(self, field: FieldText) -> Iterator[Value]:
        # Version 1 did not say where a link stands, so a line without one may still be such a link's words.
        unplaced = [each.target for each in field.anchors if each.start is None]
        named = [target for target in unplaced if not self._pages.is_calendar(target)]
        has_words = False
        for item in items(field):
            if literals := self._literals(item, unplaced):
                yield from self._with_page(item, literals)
                continue
            has_words = True
            if pages := self._pages.of(item):
                yield from (Value(title, PAGE) for title in pages)
                yield from self._date_beside(item)
            elif not named and (_says_something(item.line) or item.line == field.text):
                yield Value(item.line, TEXT)
        yield from (Value(title, PAGE) for title in named if has_words or field.text.isdigit())

    def _literals(self, item: Item, unplaced: list[str]) -> list[Value]:
        if not _DIGIT.search(item.line) or item.line[0] in "([（":
            return []
        text, notes = item.core()
        if "?" not in notes and (day := self._dates.whole(text)):
            return [day]
        return self._quantities.whole(text, [*notes, *(each.target for each in item.anchors), *unplaced])

    def _with_page(self, item: Item, literals: list[Value]) -> list[Value]:
        """A link over a whole number or date may name a thing: `[[300 (film)|300]]`."""
        for target, start, end in item.anchors:
            words = item.line[start:end]
            if start == 0 and plain(words) == item.core()[0] and not self._pages.is_calendar(target):
                if title_name(target) == words:
                    return [Value(target, PAGE)]
                if literals[0].datatype in ("integer", *DATES):
                    return [*literals, Value(target, PAGE)]
        return literals

    def _date_beside(self, item: Item) -> list[Value]:
        """That of `23 June 1912, [[London]]`."""
        first = next(each for each in item.anchors if not self._pages.is_calendar(each.target))
        words = item.line[: first.start]
        if not _DIGIT.search(words):
            return []
        text = Item(words, []).core()[0]
        day = self._dates.whole(text) or self._dates.whole(text.rpartition(" ")[0])
        return [day] if day and day.datatype == "date" else []


def _says_something(line: str) -> bool:
    """A heading or a note on a line of its own is about the other lines."""
    return any(map(str.isalnum, line)) and not line.endswith((":", "：")) and not NOTE.fullmatch(line)


def _addresses(field: FieldText) -> list[str]:
    written = [f"http://{line}" for line in field.text.split("\n") if _HOST.fullmatch(line)]
    return list(field.urls) or _URL.findall(field.text) or written
