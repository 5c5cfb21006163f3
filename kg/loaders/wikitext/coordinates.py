"""Reads coordinates as the rules for templates write them."""

from __future__ import annotations

import re

_NUMBER = r"\d{1,3}(?:\.\d+)?"
# The German wiki parts degrees, minutes and seconds with slashes.
_ANGLE = rf"([-−]?)({_NUMBER})(?:[°/](?:({_NUMBER})?[′/](?:({_NUMBER})?[″/])?)?)?"
_POINT = re.compile(rf"{_ANGLE}([NS]?) {_ANGLE}([EW]?)", re.ASCII | re.IGNORECASE)
_POLE, _HALF_TURN, _TURN = 90, 180, 360


def read_point(text: str) -> dict[str, float] | None:
    """
    >>> read_point("33°15′S 19°30′0″E")
    {'lat': -33.25, 'lon': 19.5}
    """
    if not (match := _POINT.fullmatch(text)):
        return None
    lat, lon = _degrees(*match.groups("")[:5]), _degrees(*match.groups("")[5:])
    if abs(lat) > _POLE or not -_HALF_TURN <= lon <= _TURN:
        return None
    return {"lat": lat, "lon": lon - _TURN if lon > _HALF_TURN else lon}


def _degrees(sign: str, degrees: str, minutes: str, seconds: str, hemisphere: str) -> float:
    size = float(degrees) + float(minutes or 0) / 60 + float(seconds or 0) / 3600
    return -size if sign or hemisphere.upper() in ("S", "W") else size
