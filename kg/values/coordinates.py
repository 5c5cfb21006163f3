"""Reads latitudes and longitudes."""

from __future__ import annotations

import re

from kg.values.spelling import plain
from kg.values.vocabulary import Vocabulary, any_of

_NUMBER = r"[0-9]{1,3}(?:[.,][0-9]+)?"
_MARKS = r"""[ °'"′″/|]"""
_SIXTY = 60


class Points:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._sides = vocabulary.meanings("hemispheres")
        parts = rf"([-+]?{_NUMBER})(?:{_MARKS}+({_NUMBER}))?(?:{_MARKS}+({_NUMBER}))?{_MARKS}*"
        side = f"({any_of(self._sides)})"
        self._angle = re.compile(rf"{parts}{side}?")
        self._pair = re.compile(rf"(?<![0-9.,]){parts}{side}[ ,;/|]*{parts}{side}")
        self._decimals = re.compile(r"([-+]?[0-9]{1,2}\.[0-9]+)°? ?[ ,;/|] ?([-+]?[0-9]{1,3}\.[0-9]+)°?")

    def angle(self, degrees: str, minutes: str = "", seconds: str = "", hemisphere: str = "") -> float | None:
        """Signed degrees, from the fields that hold their parts. The first may hold them all."""
        written = " ".join(filter(None, [degrees, minutes or ("0" if seconds else ""), seconds, hemisphere]))
        match = self._angle.fullmatch(plain(written).lower()) if degrees else None
        return match and self._signed(*match.groups(""))

    def side(self, hemisphere: str) -> str | None:
        """`N`, `S`, `E` or `W`."""
        return self._sides.get(plain(hemisphere).lower())

    def point(self, text: str) -> tuple[float, float] | None:
        """The latitude and longitude that one field holds."""
        text = plain(text).lower()
        lat = lon = None
        if decimals := self._decimals.fullmatch(text):
            lat, lon = map(float, decimals.groups())
        elif (
            (pair := self._pair.search(text))
            and self._sides[pair[4]] in "NS"
            and self._sides[pair[8]] in "EW"
        ):
            lat, lon = self._signed(*pair.groups("")[:4]), self._signed(*pair.groups("")[4:])
        return None if lat is None or lon is None or abs(lat) > 90 or abs(lon) > 180 else (lat, lon)

    def _signed(self, degrees: str, minutes: str, seconds: str, side: str) -> float | None:
        whole, *parts = (abs(float(each.replace(",", ".") or 0)) for each in (degrees, minutes, seconds))
        if max(parts) > _SIXTY or whole > 180:
            return None
        is_negative = degrees.startswith("-") or self._sides.get(side) in ("S", "W")
        return round((whole + parts[0] / _SIXTY + parts[1] / _SIXTY**2) * (-1 if is_negative else 1), 7)
