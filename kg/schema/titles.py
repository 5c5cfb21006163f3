"""MediaWiki's rules for spelling a title."""

from __future__ import annotations

import re
import unicodedata

from kg.schema.site import Site

SPACES = " _\u00a0\u1680\u180e\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
DIRECTION_MARKS = "\u200e\u200f\u202a\u202b\u202c\u202d\u202e"

_SPACE_RUN = re.compile(f"[{SPACES}]+")
_DIRECTION_MARK = re.compile(f"[{DIRECTION_MARKS}]")
_DOTTED_CAPITAL_I = {"az", "kaa", "kk", "tr"}


def capital(letter: str, site: Site) -> str:
    """The form that a letter takes at the start of a title."""
    if site.case_sensitive:
        return letter
    if letter == "i" and site.lang in _DOTTED_CAPITAL_I:
        return "İ"
    # Title case leaves Georgian alone, as Wikimedia does; ß and ligatures would become two letters.
    titled = letter.title()
    return titled if len(titled) == 1 else letter


def normalize(title: str, site: Site) -> str:
    """The stored spelling of a title that has no namespace prefix.

    >>> normalize(" tide_mill", Site("en"))
    'Tide mill'
    """
    title = _SPACE_RUN.sub(" ", _DIRECTION_MARK.sub("", unicodedata.normalize("NFC", title))).strip(" ")
    return capital(title[:1], site) + title[1:]
