"""One spelling for digits, spaces and signs, and a line without its notes."""

from __future__ import annotations

import re
import unicodedata

_SIGNS = str.maketrans(
    {chr(0xFEE0 + code): chr(code) for code in range(0x21, 0x7F)}
    | dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000\t", " ")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff▲▼△▽↑↓↗↘", "")
    | dict.fromkeys("‒—―〜～", "–")
    | {"−": "-", "‐": "-", "‑": "-", "٬": ",", "٫": ".", "،": ",", "٪": "%", "’": "'", "⁄": "/", "º": "°"}
    | {"¼": " 1/4", "½": " 1/2", "¾": " 3/4", "⅛": " 1/8", "⅜": " 3/8", "⅝": " 5/8", "⅞": " 7/8"}
    | {"￥": "¥", "￡": "£", "￦": "₩", "ي": "ی", "ك": "ک"}
)
DIGIT = re.compile(r"\d")
_FOREIGN_DIGIT = re.compile(r"[^\D0-9]")
NOTE = re.compile(r"[(\[（][^()\[\]（）]*(?:\([^()]*\)[^()\[\]（）]*)*[)\]）]")


def plain(text: str) -> str:
    """
    >>> plain("۱٬۲۳۴\u00a0 ｋｍ")
    '1,234 km'
    """
    if not text.isascii():
        text = _FOREIGN_DIGIT.sub(lambda digit: str(unicodedata.decimal(digit[0])), text.translate(_SIGNS))
    return " ".join(text.split())


def without_notes(text: str) -> tuple[str, list[str]]:
    """A plain line without what stands in brackets, and those notes.

    >>> without_notes("345,900 (2020) [est.]")
    ('345,900', ['2020', 'est.'])
    """
    notes = NOTE.findall(text) if "(" in text or "[" in text else []
    if notes:
        text = " ".join(NOTE.sub(" ", text).split())
    return text.strip(" ,;"), [note[1:-1].strip() for note in notes]
