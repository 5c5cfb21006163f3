"""Reads a day as people type it."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import date, datetime, time

from dateutil.parser import parse, parserinfo
from dateutil.relativedelta import relativedelta

from kg.errors import KgError
from kg.tasks.wording import checked

_NEVER = ("", "none", "never", "someday")
_NAMED = {
    "yesterday": relativedelta(days=-1),
    "today": relativedelta(),
    "tonight": relativedelta(),
    "tomorrow": relativedelta(days=1),
    "day after tomorrow": relativedelta(days=2),
    "end of week": relativedelta(weekday=4),
    "end of month": relativedelta(day=31),
    "end of year": relativedelta(month=12, day=31),
}
_ONE_TO_TEN = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_NUMBERS = {"a": 1, "next": 1} | {word: number for number, word in enumerate(_ONE_TO_TEN, 1)}
_UNITS = {
    "d": relativedelta(days=1),
    "w": relativedelta(weeks=1),
    "m": relativedelta(months=1),
    "y": relativedelta(years=1),
}
_SPAN = re.compile(
    rf"(?:in |\+)?(\d+|(?:{'|'.join(_NUMBERS)})\b) ?(d|days?|w|weeks?|m|months?|y|years?)(?: from now)?"
)
_FILLERS = {"by", "on", "due", "the", "this"}
_LONGEST_DATE = 100


def day_of(typed: str | date, today: date | None = None) -> date | None:
    """None for no day.

    >>> monday = date(2027, 1, 4)
    >>> [str(day_of(each, monday)) for each in ["friday", "next friday", "in 2 weeks", "3 March"]]
    ['2027-01-08', '2027-01-15', '2027-01-18', '2027-03-03']
    """
    if isinstance(typed, date):
        return date(typed.year, typed.month, typed.day)
    if typed.strip().lower() in _NEVER:
        return None
    words = [word for word in checked(typed, "date", _LONGEST_DATE).lower().split() if word not in _FILLERS]
    with suppress(ValueError, ArithmeticError):
        today = today or date.today()
        return _relative(" ".join(words), today) or _on_calendar(" ".join(words), today)
    raise KgError(
        f"{typed!r} is no date that kg knows. Write it like 2027-03-15, 15 March, tomorrow, friday, "
        "next week, in 3 days or end of month."
    )


def _relative(text: str, today: date) -> date | None:
    if text in _NAMED:
        return today + _NAMED[text]
    if span := _SPAN.fullmatch(text):
        return today + _UNITS[span[2][0]] * (_NUMBERS.get(span[1]) or int(span[1]))
    if (weekday := parserinfo().weekday(text.removeprefix("next "))) is None:
        return None
    days_to_start = 7 - today.weekday() if text.startswith("next ") else 0
    return today + relativedelta(days=days_to_start, weekday=weekday)


def _on_calendar(text: str, today: date) -> date:
    """Without a year, it is the next such day."""

    def read(year: int, month: int, day: int, day_first: bool = False) -> date:
        default = datetime.combine(date(year, month, day), time())
        return parse(text, default=default, dayfirst=day_first, ignoretz=True).date()

    # What the text leaves out comes from the default, so two defaults show that. Both are leap years.
    one, other = read(2000, 1, 1), read(2004, 3, 2)
    if (one.month, one.day) != (other.month, other.day):
        raise ValueError(text)
    if not re.match(r"\d{4}", text) and (swapped := read(2000, 1, 1, day_first=True)) != one:
        raise KgError(f"{text!r} may be {swapped.day} {swapped:%B} or {one.day} {one:%B}. Name the month.")
    if one.year == other.year:
        return one
    coming = (one + relativedelta(year=today.year + later) for later in range(9))
    return next(each for each in coming if each >= today and each.day == one.day)
