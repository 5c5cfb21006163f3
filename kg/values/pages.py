"""Tells the links that are a field's value from those that only explain a word of it."""

from __future__ import annotations

import re
from functools import lru_cache

from kg.values.dates import Dates
from kg.values.fields import FieldAnchor, title_name
from kg.values.items import LONGEST_LITERAL, Item
from kg.values.spelling import DIGIT, NOTE, plain
from kg.values.units import UnitNames
from kg.values.vocabulary import REMEMBERED, Vocabulary

_BRACKET = re.compile(r"[(\[（]")
_HEADING_END = re.compile(r" ?[:：] ?\S")


class PageLinks:
    def __init__(self, vocabulary: Vocabulary, dates: Dates, units: UnitNames) -> None:
        self._dates, self._units = dates, units
        self._calendar = vocabulary.pattern("calendar_titles")
        self.is_calendar = lru_cache(REMEMBERED)(self._is_calendar)

    def of(self, item: Item, *, of_place: bool) -> list[str]:
        """The targets that an item names. `Yale (Ph.D.)` names one thing, but a place's note has another."""
        has_digits = DIGIT.search(item.line)
        return [
            anchor.target
            for anchor in item.anchors
            if not (has_digits and self.is_calendar(anchor.target))
            and (anchor.end - anchor.start == len(item.line) or not self._explains(item, anchor, of_place))
        ]

    def _is_calendar(self, title: str) -> bool:
        """Whether a page is about a day, a year or an order of magnitude: `June 23`, `2005 in film`."""
        if self._calendar.fullmatch(title):
            return True
        return bool(DIGIT.search(title)) and "(" not in title and bool(self._dates.whole(plain(title)))

    def _explains(self, item: Item, anchor: FieldAnchor, of_place: bool) -> bool:
        line, (target, start, end) = item.line, anchor
        # `Belt: 300 mm`
        if start == 0 and _HEADING_END.match(line, end):
            return True
        before, after = line[max(start - 2, 0) : start], line[end : end + 2]
        is_by_number = before.rstrip()[-1:].isdigit() or after.lstrip()[:1].isdigit()
        if is_by_number and (self._units.find(line[start:end]) or self._units.find(title_name(target))):
            return True
        near = max(start - LONGEST_LITERAL, 0)
        if of_place or not _BRACKET.search(line, near, start):
            return False
        notes = NOTE.finditer(line, near, end + LONGEST_LITERAL)
        return any(0 < note.start() < start < note.end() for note in notes)
