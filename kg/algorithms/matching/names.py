"""How tables write names, and in which column."""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Mapping, Sequence

import numpy as np

from kg.algorithms.dictionary import Dictionary

_NOTES = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]")
_RANK = re.compile(r"^#?\d+[.)]\s+")
_ARTICLE = re.compile(r"(?i)^the\s+")
_NOTHING = {"", "null", "n/a", "-", "–", "—", "?"}
_NAME_HEADINGS = {"name", "title", "label", "nom", "titre", "titel", "nombre", "nome"}
_ADDRESS = re.compile(r"://|^www\.|@\w+\.")
_SAMPLED_ROWS = 300
_LONGEST_NAME = 255
_LONGEST_USUAL_NAME = 80
_LATER_COLUMN = 0.85
# Rows are often less known than their countries or directors, so more than this share says no more.
_WELL_KNOWN = 0.6


def cleaned(cell: str) -> str:
    """A cell without what web pages and databases leave in it.

    >>> cleaned("AT&amp;T&nbsp;  Inc."), cleaned("NULL")
    ('AT&T Inc.', '')
    """
    text = " ".join(unicodedata.normalize("NFKC", html.unescape(cell)).split())
    return "" if text == "NULL" or text in _NOTHING else text


def bare(name: str) -> str:
    """Without a rank before it, or anything in brackets."""
    return _RANK.sub("", _NOTES.sub("", name[:_LONGEST_NAME])).strip()


def spellings(name: str) -> tuple[list[str], list[str]]:
    """The ways to write the whole of a name, and then parts of it that may be names too.

    >>> spellings("Korea, South [1]")
    (['Korea, South [1]', 'Korea, South', 'South Korea'], ['Korea'])
    >>> spellings("2. Burma (Myanmar)")
    (['2. Burma (Myanmar)', 'Burma', 'The Burma'], ['Myanmar'])
    """
    if not name or len(name) > _LONGEST_NAME:
        return [], []
    plain = bare(name)
    whole, parts = [name, plain, plain.replace(" & ", " and ")], _NOTES.findall(name)
    head, comma, tail = plain.partition(", ")
    if comma:
        whole.append(f"{tail} {head}")
        parts.append(head)
    else:
        whole.append(_ARTICLE.sub("", plain) if _ARTICLE.match(plain) else f"The {plain}")
    if "/" in plain:
        parts += map(str.strip, plain.split("/"))
    return list(dict.fromkeys(filter(None, whole))), [part for part in parts if _is_wordy(part)]


def notes(name: str) -> str:
    """What a name says beside itself, as in `Alien (1979)` or `Cambridge, Massachusetts`."""
    return " ".join([*_NOTES.findall(name), _NOTES.sub("", name).partition(", ")[2]]).strip()


def name_column(columns: Mapping[str, Sequence[str]], dictionary: Dictionary) -> str | None:
    """The column whose cells are most like distinct names that the wiki knows. The left ones are favoured."""
    scores: dict[str, float] = {}
    for heading, column in columns.items():
        cells = [cleaned(cell) for cell in column[:: len(column) // _SAMPLED_ROWS + 1]]
        names = [cell for cell in cells if _is_wordy(cell) and not _ADDRESS.search(cell)]
        words = set(re.findall(r"[^\W_]+", heading.casefold()))
        is_announced = len(words) == 1 and words <= _NAME_HEADINGS
        if is_announced:
            names = list(filter(None, cells))
        if not is_announced and len(names) <= sum(map(bool, cells)) / 2:
            continue
        lengths = np.array([len(name) for name in names or [""]])
        known = dictionary.senses(list(map(bare, names or [""])), "normalised").sizes > 0
        is_code = np.median(lengths) <= 3 and all(map(str.isascii, names))
        scores[heading] = (
            len(set(names))
            / max(len(cells), 1)
            * (min(known.mean(), _WELL_KNOWN) + 0.1) ** 0.5
            * (lengths <= _LONGEST_USUAL_NAME).mean()
            * (0.3 if is_code else 1)
            * (2 if is_announced else 1.3 if words & _NAME_HEADINGS else 1)
            * _LATER_COLUMN ** len(scores)
        )
    return max(scores, key=scores.__getitem__, default=None)


def _is_wordy(text: str) -> bool:
    return sum(map(str.isalpha, text)) > sum(map(str.isdigit, text))
