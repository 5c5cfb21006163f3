"""Tells the links that are a field's value from those that only explain a word of it."""

from __future__ import annotations

import re
from functools import lru_cache

from kg.values.dates import Dates
from kg.values.fields import Anchor, title_name
from kg.values.items import Item
from kg.values.spelling import NOTE, plain
from kg.values.units import UnitNames
from kg.values.vocabulary import Vocabulary, data_file

_DIGIT = re.compile(r"\d")
_ABBREVIATION = re.compile(r"(?:[A-Z][a-z]?\.?){1,4}")
_LABEL_END = re.compile(r" ?[:：](?: |$)")


class PageLinks:
    def __init__(self, vocabulary: Vocabulary, dates: Dates, units: UnitNames) -> None:
        self._dates, self._units = dates, units
        titles = data_file("words")["calendar_titles"]
        self._calendar = re.compile("|".join(filter(None, map(titles.get, ("all", vocabulary.code)))))
        self.is_calendar = lru_cache(1 << 14)(self._is_calendar)

    def of(self, item: Item) -> list[str]:
        """The targets that an item names, if it is no number or date."""
        return [each.target for each in item.anchors if not self._only_explains(item, each)]

    def _is_calendar(self, title: str) -> bool:
        """Whether a page is about a day, a year or an order of magnitude: `June 23`, `2005 in film`."""
        if self._calendar.fullmatch(title):
            return True
        return bool(_DIGIT.search(title)) and "(" not in title and bool(self._dates.whole(plain(title)))

    def _only_explains(self, item: Item, anchor: Anchor) -> bool:
        if self.is_calendar(anchor.target):
            return True
        line = item.line
        before, words, after = line[: anchor.start], line[anchor.start : anchor.end], line[anchor.end :]
        if not before and not after:
            return False
        # A heading: `Belt: 300 mm`.
        if not before and _LABEL_END.match(after):
            return True
        is_by_number = before.rstrip()[-1:].isdigit() or after.lstrip()[:1].isdigit()
        if is_by_number and (self._units.find(words) or self._units.find(title_name(anchor.target))):
            return True
        # `Yale (B.A., 1984)` and `Boston (NL)` name one thing, but `Lyon (France)` two.
        is_in_note = any(note.start() < len(before) < note.end() for note in NOTE.finditer(line, 1))
        return is_in_note and bool(_ABBREVIATION.fullmatch(words)) and anchor != item.anchors[0]
