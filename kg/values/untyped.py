"""Reads a field of which no type is expected, so that each item is what it plainly is."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from kg.values.dates import Dates
from kg.values.fields import FieldText, title_name
from kg.values.items import Item, items
from kg.values.pages import PageLinks
from kg.values.quantities import Quantities
from kg.values.spelling import DIGIT, plain
from kg.values.value import DATES, PAGE, TEXT, Value
from kg.values.vocabulary import REMEMBERED, Vocabulary

_INTEGER = re.compile(r"0|[1-9][0-9]{0,17}")
_CLOCK = re.compile(r"[0-9]{1,3}(?::[0-5][0-9]){1,2}")


class Untyped:
    def __init__(self, vocabulary: Vocabulary, dates: Dates, quantities: Quantities) -> None:
        self._dates, self._quantities = dates, quantities
        self._links = PageLinks(vocabulary, dates, quantities.amounts.units)
        self._is_place = lru_cache(REMEMBERED)(vocabulary.pattern("place_keys", re.IGNORECASE).search)
        self._is_duration = lru_cache(REMEMBERED)(vocabulary.pattern("duration_keys", re.IGNORECASE).search)
        self._literals = lru_cache(REMEMBERED)(self._read_literals)

    def values(self, field: FieldText) -> Iterator[Value]:
        return self._values(field, items(field))

    def pages(self, field: FieldText) -> Iterator[Value]:
        """Those among its values. An item with no link need not be read."""
        linked = (item for item in items(field) if item.anchors or field.unplaced)
        return (value for value in self._values(field, linked) if value.datatype == PAGE)

    def _values(self, field: FieldText, among: Iterable[Item]) -> Iterator[Value]:
        named = [
            title
            for title in field.unplaced
            if not (self._links.is_calendar(title) and DIGIT.search(field.text))
        ]
        has_words = field.text.isdigit()
        for item in among:
            if DIGIT.search(item.line) and (literals := self._literals_of(item, field)):
                yield from self._with_pages(item, literals, field)
                continue
            has_words = True
            if item.anchors and (pages := self._pages(item, field)):
                yield from pages
                yield from self._date_before(item)
            # A line may be the words of an unplaced link.
            elif not named and item.line and (item.line == field.text or not item.is_heading()):
                yield Value(item.line, TEXT)
        if has_words:
            yield from (Value(title, PAGE) for title in named)

    def _pages(self, item: Item, field: FieldText) -> list[Value]:
        titles = self._links.of(item, of_place=bool(self._is_place(field.key)))
        return [Value(title, PAGE) for title in titles]

    def _literals_of(self, item: Item, field: FieldText) -> list[Value]:
        if _INTEGER.fullmatch(item.line):
            return [Value(item.line, "integer")]
        targets = (*(anchor.target for anchor in item.anchors), *field.unplaced)
        return self._literals(item.line, targets, ":" in item.line and bool(self._is_duration(field.key)))

    def _read_literals(self, line: str, targets: tuple[str, ...], is_duration: bool) -> list[Value]:
        text, notes = Item(line).core()
        if line[0] in "([（" or "?" in notes:
            return []
        if is_duration and _CLOCK.fullmatch(text):
            return self._quantities.expected(text, notes, "second", None)
        day = self._dates.whole(text)
        return [day] if day else self._quantities.whole(text, [*notes, *targets])

    def _with_pages(self, item: Item, literals: list[Value], field: FieldText) -> list[Value]:
        """A link over a whole number or date may name a thing: `[[300 (film)|300]]`."""
        for target, start, end in item.anchors:
            words = item.line[start:end]
            if start == 0 and not self._links.is_calendar(target) and plain(words) == item.core()[0]:
                if title_name(target) == words:
                    return [Value(target, PAGE)]
                if literals[0].datatype in ("integer", *DATES):
                    return [*literals, Value(target, PAGE)]
        return literals + self._pages(item, field) if literals[0].datatype in DATES else literals

    def _date_before(self, item: Item) -> list[Value]:
        """That of `23 June 1912 in [[London]]`."""
        if not DIGIT.search(item.line, 0, item.anchors[-1].start):
            return []
        first = next(each for each in item.anchors if not self._links.is_calendar(each.target))
        text, _ = Item(item.line[: first.start]).core()
        day = self._dates.whole(text) or self._dates.whole(text.rpartition(" ")[0])
        return [day] if day and day.datatype == "date" else []
