"""Reads a line as a date, or as the interval between two."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import date

from babel.dates import format_date

from kg.values.date_forms import DateForms, WrittenDate
from kg.values.eras import MARK
from kg.values.spelling import DIGIT
from kg.values.value import Value
from kg.values.vocabulary import Vocabulary, any_of

Interval = tuple[WrittenDate | None, WrittenDate | None]

_TIME = re.compile(r"(?<![0-9:])([01]?[0-9]|2[0-3]):([0-5][0-9])(?::([0-5][0-9]))? ?(?:utc|gmt)\b")
_AT_TIME = re.compile(r",? (?:\w{1,2} )?[0-2]?[0-9](?::[0-5][0-9]){1,2}(?: [A-Z]{3,4})?$")
# Without its full stop, the г of 1500 г is for grams.
_YEAR_WORD = re.compile(r"\.? ?(?:[^\W0-9]{2,}\.?|[^\W0-9]\.|[年년])")
_ENDS_IN_SLASH, _SLASH = re.compile(r"[0-9] ?/ ?$"), re.compile("/[0-9]")
_FOUR_DIGITS = 1000


class Dates:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._forms, self._locale = DateForms(vocabulary), vocabulary.locales[0]
        doubts = [*vocabulary.words("not_then"), *vocabulary.words("or")]
        self._doubt = re.compile(rf"\?|[<>]|{any_of(doubts)}")
        self._until = re.compile(rf"[-–] ?|{any_of(vocabulary.words('until'))} ?")
        self._open_end = re.compile(r" ?[-–]")
        self._has_own_years = bool(vocabulary.meanings("persian_months"))

    def whole(self, text: str) -> Value | None:
        """The date of a line that has nothing else. Digits alone are a number, not a year."""
        found, prepared = self._forms.whole(text if ":" not in text else _AT_TIME.sub("", text))
        if not found or not self._is_clear(found, prepared) or _is_season(text):
            return None
        is_year = MARK in prepared or _YEAR_WORD.fullmatch(prepared, found.end)
        return found.value() if found.month or (is_year and not text.lstrip("-").isdigit()) else None

    def expected(self, text: str, notes: Sequence[str], datatype: str) -> Value | None:
        """The line's date, or the start of its interval, whatever words stand beside it."""
        start, _ = self.interval(text, notes)
        if start and datatype == "dateTime":
            day, time = start.value("date"), _TIME.search(text.lower())
            return (
                day and time and Value(f"{day.lexical}T{time[1]:0>2}:{time[2]}:{time[3] or '00'}Z", datatype)
            )
        # The date of another calendar is often followed by the common one, in brackets.
        for note in notes if not (start and start.year) and DIGIT.search(text) else ():
            if (value := self.whole(note)) and value.datatype == "date":
                return self.expected(note, (), datatype)
        return start and start.value(datatype)

    def interval(self, text: str, notes: Sequence[str] = ()) -> Interval:
        """The first start of a line, and its last end. A date that stands alone is a start."""
        text = self._forms.prepare(text)
        found = self._forms.find(text)
        if not found or "?" in notes or self._doubt.search(text, 0, found[0].end):
            return None, None
        for place in reversed(range(len(found) - 1)):
            first, second = found[place : place + 2]
            if second.year and self._is_range(text, first, second):
                found[place] = _with_year_of(first, second)
        first, last = found[0], found[-1]
        is_closed = len(found) > 1 and self._is_range(text, found[-2], last)
        is_open = self._open_end.match(text, first.end)
        if self._until.fullmatch(text, 0, first.start) and len(found) == 1:
            return None, first
        if not self._is_clear(first, text) or (not is_open and self._doubt.search(text, first.end)):
            return None, None
        return first, last if is_closed and not self._doubt.search(text, last.end) else None

    def in_prose(self, text: str) -> str:
        """A plain text as an article would write it, if it is a day in digits or has a span of years."""
        value = self.whole(text) if not any(map(str.isalpha, text)) else None
        if value and value.datatype == "date" and not value.lexical.startswith("-"):
            return format_date(date.fromisoformat(value.lexical), "long", self._locale)
        return text if value or _is_season(text) else self._forms.with_full_years(text)

    def _is_range(self, text: str, first: WrittenDate, second: WrittenDate) -> bool:
        return bool(self._forms.is_dash(text, first.end, second.start))

    def _is_clear(self, found: WrittenDate, text: str) -> bool:
        written = text[found.start : found.end]
        # 1450/51 is one of two years.
        if _SLASH.match(text, found.end) or _ENDS_IN_SLASH.search(text, 0, found.start):
            return False
        if MARK in written or found.year is None or found.year < 0:
            return True
        if self._has_own_years and found.year < 1500 and not any(map(str.isalpha, written)):
            return False
        # Three digits among words are more often a number.
        rest = text[found.end :].partition("–")[0].partition("-")[0]
        return bool(found.month or found.year >= _FOUR_DIGITS or self._forms.is_gap(rest))


def _is_season(text: str) -> bool:
    """2003-04 may be a month or two years, but 2003-02 is a month."""
    return len(text) == len("2003-04") and text[4] == "-" and text[2:4] < text[5:] <= "12"


def _with_year_of(first: WrittenDate, second: WrittenDate) -> WrittenDate:
    """`May 3 – June 5, 1982` has its year at the end, and `100–44 BC` its era."""
    assert second.year
    if first.year is None:
        return first._replace(year=second.year - ((first.month or 0) > (second.month or 12)))
    return first._replace(year=-first.year) if second.year < 0 < first.year else first
