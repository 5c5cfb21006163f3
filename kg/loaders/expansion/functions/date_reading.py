"""Reads the dates that templates give to `#time`, as PHP does. Templates count on what it refuses, too."""

from __future__ import annotations

import re
from datetime import UTC, datetime, timedelta

MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)

_MONTH_NUMBERS = {name: number for number, month in enumerate(MONTHS, 1) for name in (month, month[:3])}
_MONTH_NUMBERS["sept"] = 9
_PARTS = {
    "Y": r"(?P<year>\d{4})",
    "A": r"(?P<year>\d{1,4})",
    "M": r"(?P<month>\d\d?)",
    "F": rf"(?P<month>{'|'.join(_MONTH_NUMBERS)})(?![a-z])",
    "J": r"(?P<day>\d\d?)(?:st|nd|rd|th)?",
    " ": r"[ .,-]*",
}
_DATES = [
    re.compile("".join(_PARTS.get(letter, letter) for letter in form) + r"(?![\d:])", re.ASCII)
    for form in (
        *("Y[-/]M[-/]J", "J[-.]M[-.]Y", "A-M-J", "M/J/Y", r"Y(?P<month>\d\d)(?P<day>\d\d)", "Y-M"),
        *("J F A", "F Y", r"F J\b A", "Y F J", "Y F", "F J", "J F", "M/J", "F"),
    )
]
_TIMESTAMP = re.compile(r"^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)")
_UNIX_TIME = re.compile(r"^@(-?\d+)(?:\.\d*)?")
_EPOCH = datetime(1970, 1, 1)
_CLOCK = re.compile(
    r"t?(?<!\d)(\d\d?):(\d\d?)(?::(\d\d?)(?:\.\d+)?)?(?: ?([ap])\.?m\.?)?(?: ?([-+]\d\d):?(\d\d)(?!\d))?"
)
_UNITS = {"sec": 1, "second": 1, "min": 60, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
_MONTHS_IN = {"month": 1, "year": 12}
_RELATIVE = re.compile(
    rf"([-+]* *\d{{1,12}}|next|last|this) *({'|'.join(_UNITS | _MONTHS_IN)})s?\b( ago)?", re.ASCII
)
_AMOUNTS = {"next": 1, "last": -1, "this": 0}
_DAYS = {"today": "00:00", "midnight": "00:00", "tomorrow": "00:00 +1 day", "yesterday": "00:00 -1 day"}
_IDLE = re.compile(
    r"\b(?:now|utc|gmt|z|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)\b|[,.()]"
)
_LONGEST = 200


def read_date(text: str, now: datetime) -> datetime | None:
    """
    >>> print(read_date("31 January 2020 +1 month", datetime(2024, 1, 1, tzinfo=UTC)))
    2020-03-02 00:00:00+00:00
    """
    try:
        return _read(" ".join(text.lower().split()), now) if len(text) <= _LONGEST else None
    except (ValueError, OverflowError):
        return None


def _read(text: str, now: datetime) -> datetime | None:
    text = _UNIX_TIME.sub(lambda found: str(_EPOCH + timedelta(seconds=int(found[1]))), text)
    if len(text) == 4 and text.isdecimal():
        text = f"{text}-{now.month}-{now.day}"
    text = _TIMESTAMP.sub(r"\1-\2-\3 \4:\5:\6", text)
    for word, meaning in _DAYS.items():
        text = text.replace(word, meaning)
    months, seconds = _offsets(text)
    text = _RELATIVE.sub(" ", text)
    clock = _CLOCK.search(text)
    text = _CLOCK.sub(" ", text, count=1).strip()
    date = next(filter(None, (form.search(text) for form in _DATES)), None)
    if _IDLE.sub("", text.replace(date[0], " ", 1) if date else text).strip():
        return None
    year, month, day = _day_of(date.groupdict(), now) if date else (now.year, now.month, now.day)
    if clock:
        seconds += _seconds_of(clock)
    elif not date:
        seconds += 3600 * now.hour + 60 * now.minute + now.second
    if month > 12 or day > 31:
        return None
    stated = _carried(year, month, day)
    return _carried(stated.year, stated.month + months, stated.day) + timedelta(seconds=seconds)


def _carried(year: int, month: int, day: int) -> datetime:
    """Days past the end of a month run on into the next, and months into the next year."""
    year, month = divmod(12 * year + month - 1, 12)
    return datetime(year, month + 1, 1, tzinfo=UTC) + timedelta(days=day - 1)


def _offsets(text: str) -> tuple[int, int]:
    """In months and in seconds."""
    months = seconds = 0
    for amount, unit, ago in _RELATIVE.findall(text):
        number = (
            _AMOUNTS[amount] if amount in _AMOUNTS else int(amount.strip("+- ")) * (-1) ** amount.count("-")
        )
        months += number * _MONTHS_IN.get(unit, 0)
        seconds += number * _UNITS.get(unit, 0)
        if ago:
            months, seconds = -months, -seconds
    return months, seconds


def _day_of(parts: dict[str, str], now: datetime) -> tuple[int, int, int]:
    year = int(written := parts.get("year", str(now.year)))
    if len(written) < 4 and year < 100:
        year += 2000 if year < 70 else 1900
    day = int(parts.get("day", 1 if "year" in parts else now.day))
    return year, _MONTH_NUMBERS.get(parts["month"]) or int(parts["month"]), day


def _seconds_of(clock: re.Match[str]) -> int:
    hour, minute, second = (int(each or 0) for each in clock.group(1, 2, 3))
    if hour > 24 or minute > 59 or second > 60:
        raise ValueError(clock[0])
    if clock[4]:
        hour = hour % 12 + 12 * (clock[4] == "p")
    if clock[5]:
        hour, minute = hour - int(clock[5]), minute - int(clock[5][0] + clock[6])
    return 3600 * hour + 60 * minute + second
