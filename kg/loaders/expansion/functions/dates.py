"""`#time`, and the variables of the present, which is when the dump was made."""

from __future__ import annotations

import calendar
import re
from collections.abc import Callable
from datetime import datetime
from functools import partial

from kg.loaders.expansion.context import WikiContext
from kg.loaders.expansion.functions.calling import ParserFunction, Variable, eager, error
from kg.loaders.expansion.functions.date_reading import MONTHS, read_date
from kg.loaders.expansion.language import WikiLanguage, wiki_language

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_CODE = re.compile(r'x[ijkmot].|x.|\\.|"[^"]*"|.', re.DOTALL)
_NUMBERS: dict[str, Callable[[datetime], object]] = {
    "Y": lambda time: f"{time.year:04}",
    "y": lambda time: f"{time.year % 100:02}",
    "L": lambda time: int(calendar.isleap(time.year)),
    "o": lambda time: time.isocalendar().year,
    "xkY": lambda time: time.year + 543,
    "xoY": lambda time: time.year - 1911,
    "n": lambda time: time.month,
    "m": lambda time: f"{time.month:02}",
    "t": lambda time: calendar.monthrange(time.year, time.month)[1],
    "j": lambda time: time.day,
    "d": lambda time: f"{time.day:02}",
    "z": lambda time: time.timetuple().tm_yday - 1,
    "W": lambda time: f"{time.isocalendar().week:02}",
    "N": lambda time: time.isoweekday(),
    "w": lambda time: time.isoweekday() % 7,
    "g": lambda time: time.hour % 12 or 12,
    "h": lambda time: f"{time.hour % 12 or 12:02}",
    "G": lambda time: time.hour,
    "H": lambda time: f"{time.hour:02}",
    "i": lambda time: f"{time.minute:02}",
    "s": lambda time: f"{time.second:02}",
    "U": lambda time: int(time.timestamp()),
}
_MESSAGES: dict[str, Callable[[datetime], str]] = {
    "F": lambda time: MONTHS[time.month - 1].replace("may", "may_long"),
    "xg": lambda time: f"{MONTHS[time.month - 1]}-gen",
    "M": lambda time: MONTHS[time.month - 1][:3],
    "l": lambda time: _WEEKDAYS[time.weekday()],
    "D": lambda time: _WEEKDAYS[time.weekday()][:3],
}
_WORDS: dict[str, Callable[[datetime], str]] = {
    "a": lambda time: "am" if time.hour < 12 else "pm",
    "A": lambda time: "AM" if time.hour < 12 else "PM",
    "c": lambda time: time.isoformat(),
    "r": lambda time: format_date("D, d M Y H:i:s O", time, wiki_language("en")),
}
_FIXED = {"e": "UTC", "T": "UTC", "I": "0", "Z": "0", "O": "+0000", "P": "+00:00", "xx": "x"}
_ROMAN = {"M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40}
_ROMAN |= {"X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}
_LARGEST_ROMAN = 10_000
_OF_THE_PRESENT = {
    "year": "Y",
    "month": "m",
    "month1": "n",
    "monthname": "F",
    "monthnamegen": "xg",
    "monthabbrev": "M",
    "day": "j",
    "day2": "d",
    "dow": "w",
    "dayname": "l",
    "time": "H:i",
    "hour": "H",
    "week": "W",
    "timestamp": "xNYmdHis",
}
_OF_THE_REVISION = {
    "year": "Y",
    "month": "m",
    "month1": "n",
    "day": "j",
    "day2": "d",
    "timestamp": "xNYmdHis",
}


def format_date(pattern: str, time: datetime, language: WikiLanguage) -> str:
    """By PHP's codes, to which MediaWiki adds those that start with x. Other calendars give an error."""
    pieces, style, is_raw = [], "", False
    for code in _CODE.findall(pattern):
        if code in _NUMBERS:
            number = str(_NUMBERS[code](time))
            if style == "xr":
                number = _roman(int(number))
            pieces.append(number if is_raw or style else number.translate(language.own_digits))
            style = ""
        elif code in _MESSAGES:
            pieces.append(language.messages[_MESSAGES[code](time)])
        elif code in _WORDS:
            pieces.append(_WORDS[code](time))
        elif code in ("xn", "xr", "xh"):
            style = code
        elif code == "xN":
            is_raw = not is_raw
        elif code[0] == "x" and len(code) == 3:
            return error("Error: Unknown calendar.")
        else:
            pieces.append(_FIXED.get(code) or (code[1:-1] if code[0] == '"' and code[1:] else code[-1]))
    return "".join(pieces)


def _roman(number: int) -> str:
    if not 0 < number <= _LARGEST_ROMAN:
        return str(number)
    letters = ""
    for letter, value in _ROMAN.items():
        times, number = divmod(number, value)
        letters += letter * times
    return letters


def _time(wiki: WikiContext, pattern: str, date: str = "", code: str = "", *_: str) -> str:
    wiki.meter.charge(len(pattern) + len(date))
    if (time := read_date(date, wiki.now)) is None:
        return error("Error: Invalid time.")
    return format_date(pattern, time, wiki_language(code) if code else wiki.language)


def _present(pattern: str, wiki: WikiContext) -> str:
    text = format_date(pattern, wiki.now, wiki.language)
    return text.lstrip("0") if pattern == "W" else text


def _revision(pattern: str, wiki: WikiContext) -> str:
    return _time(wiki, pattern, wiki.current().timestamp)


FUNCTIONS: dict[str, ParserFunction] = {
    "#time": eager(_time),
    "#timel": eager(_time),
    "#formatdate": lambda frame, date, call: date,
}
VARIABLES: dict[str, Variable] = {
    **{
        place + name: partial(_present, pattern)
        for place in ("current", "local")
        for name, pattern in _OF_THE_PRESENT.items()
    },
    **{f"revision{name}": partial(_revision, pattern) for name, pattern in _OF_THE_REVISION.items()},
}
