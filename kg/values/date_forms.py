"""Finds the dates of a line, in each language's order and words."""

from __future__ import annotations

import re
from calendar import monthrange
from collections.abc import Iterator
from typing import NamedTuple

from kg.values.eras import MARK, Eras
from kg.values.spelling import plain
from kg.values.value import Value
from kg.values.vocabulary import Vocabulary, any_of

_LAST_YEAR = 2199
_LEAP_YEAR = 2000
_DAY = r"(?<![0-9])[0-3]?[0-9](?![0-9])"
_YEAR = rf"(?:{MARK}-?[0-9]{{1,4}}|(?<![0-9])[0-9]{{3,4}})(?![0-9])"


class WrittenDate(NamedTuple):
    year: int | None
    """Negative before Christ."""
    month: int | None
    day: int | None
    start: int
    end: int
    """Where it stands in the prepared line."""

    def value(self, datatype: str | None = None) -> Value | None:
        """As this datatype, if it is that exact and there is such a day. By default as exact as it is."""
        year, month, day = self.year, self.month, self.day
        if year == 0 or (year or 0) > _LAST_YEAR or (month is not None and not 1 <= month <= 12):
            return None
        if month and day is not None and not 1 <= day <= monthrange(abs(year or _LEAP_YEAR), month)[1]:
            return None
        if year and year < 0 and (month, day) == (2, 29):
            return None
        # As in DBpedia, 44 BC is -0044.
        digits = f"{year:0{4 + (year < 0)}}" if year else None
        exact = ("date" if day else "gYearMonth" if month else "gYear") if year else "gMonthDay"
        parts = {
            "date": (digits, month, day),
            "gYearMonth": (digits, month),
            "gYear": (digits,),
            "gMonthDay": ("-", month, day),
        }[datatype or exact]
        return (
            Value("-".join([str(parts[0]), *(f"{part:02}" for part in parts[1:])]), datatype or exact)
            if all(parts)
            else None
        )


class DateForms:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._months = _months(vocabulary)
        fillers = [*vocabulary.words("in_dates"), *_fillers(vocabulary)]
        # These are often joined to a number or a month, so they need not be whole words.
        filler = "|".join(map(re.escape, sorted(set(fillers), key=len, reverse=True)))
        gap = rf"[ .,]{{0,3}}(?:(?:{filler})[ .,]{{0,3}}){{0,2}}"
        self._gap = re.compile(gap)
        self.is_gap = self._gap.fullmatch
        self._eras = Eras(vocabulary, gap)
        month = rf"(?!(?<=[0-9])[0-9]){any_of(self._months)}(?!(?<=[0-9])[0-9])"
        self._month = re.compile(month)
        ordinal = f"(?:{'|'.join(map(re.escape, vocabulary.words('ordinals')))})?"
        nth = _DAY + ordinal
        to = rf" ?(?:[-–]|{any_of(vocabulary.words('to'))}) ?"
        self._dash = re.compile(to)
        self.is_dash = re.compile(f"{gap}{to}").fullmatch
        # What the two ends of a range share is written once: 11–15 May 1982, May 11–15, 1940–43.
        self._month_last = re.compile(rf"(?<![0-9-])({nth}|{month})({gap}{to})({nth}{gap})?({month})")
        self._month_first = re.compile(rf"({month}{gap})({nth}{gap}{to})({_DAY})(?!{ordinal}{gap}{month})")
        self._short_year = re.compile(
            rf"(?<![0-9-])([12][0-9])([0-9]{{2}})({to})([0-9]{{2}})(?![-0-9/.]|{gap}{month})"
        )
        year, day = f"(?P<y>{_YEAR})", f"(?P<d>{_DAY}){ordinal}"
        named, in_digits = f"(?P<m>{month})", r"(?P<m>[01]?[0-9])"
        forms = [
            rf"{year}(?P<s>[-/.]) ?{in_digits}(?P=s) ?{day}",
            rf"(?<![./])(?P<a>{_DAY})(?P<s>[-/.]) ?(?P<b>{_DAY})(?P=s) ?(?P<y>{MARK}?[0-9]{{4}})(?![0-9])",
            f"{day}{gap}{named}{gap}{year}",
            f"{named}{gap}{day}{gap}{year}",
            f"{year}{gap}{named}{gap}{day}",
            f"{year}{gap}{day}{gap}{named}",
            f"{named}{gap}{year}",
            f"{year}{gap}{named}",
            f"{day}{gap}{named}",
            f"{named}{gap}{day}",
            rf"(?P<y>{MARK}?[12][0-9]{{3}})-(?P<m>0[1-9]|1[0-2])(?![-0-9])",
            rf"(?<![0-9][.,]){year}(?![.,][0-9]|'?s\b)",
        ]
        # A pattern's groups must differ in name, so each gets its form's number.
        either = "|".join(re.sub(r"(\(\?P[<=]\w)", rf"\g<1>{n}", form) for n, form in enumerate(forms))
        self._any = re.compile(either)
        self._groups = {
            str(n): [(part, part + str(n)) for part in re.findall(r"\(\?P<(\w)", form)]
            for n, form in enumerate(forms)
        }
        short = vocabulary.locale.date_formats["short"].pattern if vocabulary.locale else ""
        self._is_day_first = short.startswith("d")

    def prepare(self, text: str) -> str:
        """A plain line as `find` takes it."""
        text = self._eras.rewrite(text.lower())
        if not self._dash.search(text):
            return text
        if self._month.search(text):
            text = self._month_first.sub(r"\1\2\1\3", self._month_last.sub(_with_month, text))
        return self.with_full_years(text)

    def with_full_years(self, text: str) -> str:
        return self._short_year.sub(_with_century, text)

    def find(self, text: str) -> list[WrittenDate]:
        return list(map(self._date, self._any.finditer(text)))

    def whole(self, text: str) -> tuple[WrittenDate | None, str]:
        """The date of a plain line that has nothing else, and the line as prepared."""
        text = self._eras.rewrite(text.lower())
        lead = self._gap.match(text)
        match = self._any.match(text) or (self._any.match(text, lead.end()) if lead and lead[0] else None)
        return self._date(match) if match and self.is_gap(text, match.end()) else None, text

    def _date(self, match: re.Match[str]) -> WrittenDate:
        assert match.lastgroup
        parts = {part: match[group] for part, group in self._groups[match.lastgroup[1:]]}
        if "a" in parts:
            parts |= self._in_order(parts["a"], parts["b"])
        year, month, day = parts.get("y"), parts.get("m"), parts.get("d")
        return WrittenDate(
            int(year.lstrip(MARK)) if year else None,
            (self._months.get(month) or int(month)) if month else None,
            int(day) if day else None,
            *match.span(),
        )

    def _in_order(self, first: str, second: str) -> dict[str, str]:
        """The day and month of 3/4/2005, as far as they can be told apart."""
        if self._is_day_first or int(first) > 12 or int(first) == int(second):
            return {"d": first, "m": second}
        return {"m": first, "d": second} if int(second) > 12 else {}


def _with_month(match: re.Match[str]) -> str:
    first, dash, day, month = match.groups("")
    return f"{first} {month} – {day}{month}" if first[0].isdigit() and day else f"{first}{dash}{day}{month}"


def _with_century(match: re.Match[str]) -> str:
    century, first, dash, second = match.groups()
    if dash == "-" and int(second) <= 12:
        # 2003-04 is a season or a month, but its year is the same.
        return match[0] if int(second) <= int(first) else f"{century}{first}–{century}{second}"
    return f"{century}{first}–{int(century) + (second < first)}{second}"


def _months(vocabulary: Vocabulary) -> dict[str, int]:
    months: dict[str, int] = {}
    for locale in reversed(vocabulary.locales):
        meanings: dict[str, set[int]] = {}
        for context in ("format", "stand-alone"):
            for width in ("wide", "abbreviated"):
                for number, name in locale.months[context][width].items():
                    meanings.setdefault(plain(name).lower().rstrip("."), set()).add(number)
        months |= {
            name: min(each) for name, each in meanings.items() if len(each) == 1 and not name.isdigit()
        }
    return months | {word: int(number) for word, number in vocabulary.meanings("months").items()}


def _fillers(vocabulary: Vocabulary) -> Iterator[str]:
    """The words of the language's long dates that are no day, month or year, and its weekdays."""
    for locale in vocabulary.locales:
        yield from (plain(name).lower() for name in locale.days["format"]["wide"].values())
    if vocabulary.locale:
        for quoted, bare in re.findall(
            r"'([^']+)'|([^\x00-\x7f]+)", vocabulary.locale.date_formats["long"].pattern
        ):
            if word := plain(quoted or bare).strip(" .,").lower():
                yield word
