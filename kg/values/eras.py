"""Rewrites the years and days of other eras and calendars in the common one, where that is exact."""

from __future__ import annotations

import re
from datetime import date, timedelta

from kg.values.spelling import plain
from kg.values.vocabulary import Vocabulary, any_of

MARK = "\ue000"
"""Stands before a year whose era is known. Such a year may have few digits, and a minus for BC."""
UNCLEAR = "?"

_NEGATIVE = re.compile(r"(?:^|(?<=[^\W0-9] ))-[0-9]{1,3}(?=$| à| [-–])")
_DUAL_DATE = re.compile(r"\b([0-9]{1,2})( \w+)? [(\[]([0-9]{1,2})( \w+)?[)\]](?=(?: \w+)? 1[5-9][0-9]{2})")
_JULIAN_LAG = range(10, 14)
# Before this year Japan's months were the moon's.
_FIRST_SOLAR_YEAR_IN_JAPAN = 1873
_BUDDHIST_ERA = -543
# The Persian calendar follows the equinox. In these years a cycle of 33 gives the same days.
_PERSIAN_YEARS = range(1178, 1634)
_NOWRUZ_1400 = date(2021, 3, 21)


class Eras:
    def __init__(self, vocabulary: Vocabulary, gap: str) -> None:
        """`gap` is the pattern of what may stand between the parts of a date."""
        before, common = vocabulary.words("before_christ"), vocabulary.words("common_era")
        for locale in vocabulary.locales:
            for width in ("wide", "abbreviated"):
                before.append(plain(locale.eras[width][0]).lower())
                common.append(plain(locale.eras[width][1]).lower())
        self._offsets: dict[str, int | None] = {
            word: int(n) for word, n in vocabulary.meanings("eras").items()
        }
        self._offsets |= dict.fromkeys(vocabulary.words("inexact_eras"))
        self._offsets |= dict.fromkeys(_spellings(common), 0)
        self._before = set(_spellings(before))
        era = any_of([*self._offsets, *self._before])
        self._era = re.compile(era)
        # `4AD` is a name.
        year_first = rf"(?<![0-9])(?![0-9][a-z])([0-9]{{1,4}})(?:{gap})({era})(?! ?[0-9]{{3}})"
        self._year = re.compile(rf"{year_first}|({era}) ?([0-9]{{1,4}}(?![0-9])|元)")
        self._has_buddhist_years = _BUDDHIST_ERA in self._offsets.values()
        self._persian_months = {word: int(n) for word, n in vocabulary.meanings("persian_months").items()}
        self._persian_date = re.compile(
            rf"(?:([0-9]{{1,2}}) ?)?({any_of(self._persian_months)})(?: ماه)?[ ,]*([0-9]{{3,4}})"
            rf"(?: ?{any_of(vocabulary.words('persian_era'))})?"
        )

    def rewrite(self, text: str) -> str:
        """For a plain line in lower case."""
        if "-" in text:
            text = _NEGATIVE.sub(rf"{MARK}\g<0>", text)
        if self._persian_months:
            text = self._persian_date.sub(self._from_persian, text)
        if self._era.search(text):
            text = self._year.sub(self._from_era, text)
        if self._has_buddhist_years:
            text = re.sub(
                rf"(?<![0-9{MARK}])2[2-6][0-9]{{2}}(?![0-9])",
                lambda year: f"{MARK}{int(year[0]) + _BUDDHIST_ERA}",
                text,
            )
        return text

    def _from_era(self, match: re.Match[str]) -> str:
        era, year = match[2] or match[3], int((match[1] or match[4]).replace("元", "1"))
        if era in self._before:
            return f"{MARK}-{year}"
        if (offset := self._offsets[era]) is None or year + offset < 1:
            return UNCLEAR
        is_lunar = 0 < offset < year + offset < _FIRST_SOLAR_YEAR_IN_JAPAN
        return UNCLEAR if is_lunar else f"{MARK}{year + offset}"

    def _from_persian(self, match: re.Match[str]) -> str:
        day = persian_day(int(match[3]), self._persian_months[match[2]], int(match[1] or 0))
        return f"{MARK}{day}" if day else UNCLEAR


def in_new_style(text: str) -> str:
    """A day that is given in the Julian calendar, and in brackets in the Gregorian.

    >>> in_new_style("7 (19) May 1840"), in_new_style("25 October [7 November] 1917")
    ('19 May 1840', '7 November 1917')
    """

    def later(match: re.Match[str]) -> str:
        old, new, month = int(match[1]), int(match[3]), match[4] or ""
        lengths = (28, 29, 30, 31) if match[2] else (0,)
        is_dual = bool(match[2]) == bool(month) and any(new + days - old in _JULIAN_LAG for days in lengths)
        return f"{new}{month}" if is_dual else match[0]

    return _DUAL_DATE.sub(later, text)


def persian_day(year: int, month: int, day: int) -> date | None:
    """
    >>> persian_day(1357, 11, 22)
    datetime.date(1979, 2, 11)
    """

    def days_before(year: int) -> int:
        return 365 * year + (8 * year + 21) // 33

    in_year = 30 * (month - 1) + min(month - 1, 6) + day - 1
    is_in_month = 1 <= day <= 30 + (month <= 6) and in_year < days_before(year + 1) - days_before(year)
    if year not in _PERSIAN_YEARS or not is_in_month:
        return None
    return _NOWRUZ_1400 + timedelta(days_before(year) - days_before(1400) + in_year)


def _spellings(words: list[str]) -> list[str]:
    """Writers leave out the spaces in an abbreviation, and its last full stop."""
    spaced = [each for word in words for each in (word, word.replace(". ", "."))]
    return [
        each for word in spaced for each in (word, word.rstrip(".")) if len(each) > 1 or not each.isascii()
    ]
