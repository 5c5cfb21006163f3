"""How tables write names, and in which column."""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Mapping, Sequence

import numpy as np

from kg.indexes.dictionary import Dictionary
from kg.indexes.dictionary.spellings import bare, is_wordy

_NOTHING = {"", "null", "n/a", "-", "–", "—", "?"}
NAME_HEADINGS = {"name", "title", "label", "nom", "titre", "titel", "nombre", "nome"}
_NOTE_HEADINGS = {"note", "notes", "comment", "comments", "remark", "remarks", "description", "details"}
_ADDRESS = re.compile(r"://|^www\.|@\w+\.")
_SAMPLED_ROWS = 300
_LONGEST_USUAL_NAME = 80
_LATER_COLUMN = 0.85
# Rows are often less known than their countries or directors, so more than this share says no more.
_WELL_KNOWN = 0.6
_HARDLY_KNOWN = 0.1
# A heading such as `title` or `label` is as often that of a job or a brand.
_NAME_ITSELF = {"name", "nom", "nombre", "nome"}
_LEAST_VARIETY_OF_NAMES = 0.25


def cleaned(cell: str) -> str:
    """A cell without what web pages and databases leave in it.

    >>> cleaned("AT&amp;T&nbsp;  Inc."), cleaned("NULL")
    ('AT&T Inc.', '')
    """
    text = " ".join(unicodedata.normalize("NFKC", html.unescape(cell)).split())
    return "" if text == "NULL" or text in _NOTHING else text


def name_column(columns: Mapping[str, Sequence[str]], dictionary: Dictionary) -> str | None:
    """The column whose cells are most like distinct names that the wiki knows. The left ones are favoured."""
    samples = {
        heading: [cleaned(cell) for cell in column[:: len(column) // _SAMPLED_ROWS + 1]]
        for heading, column in columns.items()
    }
    has_capitals = any(cell != cell.lower() for cells in samples.values() for cell in cells)
    scores: dict[str, float] = {}
    for heading, cells in samples.items():
        names = [cell for cell in cells if is_wordy(cell) and not _ADDRESS.search(cell)]
        words = set(re.findall(r"[^\W_]+", heading.casefold()))
        is_announced = len(words) == 1 and words <= NAME_HEADINGS
        if is_announced:
            names = list(filter(None, cells))
        if not is_announced and len(names) <= sum(map(bool, cells)) / 2:
            continue
        lengths = np.array([len(name) for name in names or [""]])
        known = (dictionary.senses(list(map(bare, names or [""])), "normalised").sizes > 0).mean()
        is_code = np.median(lengths) <= 3 and all(map(str.isascii, names))
        is_prose = has_capitals and known < _HARDLY_KNOWN and 2 * sum(map(_is_prose, names)) > len(names)
        least_variety = _LEAST_VARIETY_OF_NAMES * (is_announced and words <= _NAME_ITSELF and known >= 0.5)
        scores[heading] = (
            max(len(set(names)) / max(len(cells), 1), least_variety)
            * (min(known, _WELL_KNOWN) + 0.1) ** 0.5
            * (lengths <= _LONGEST_USUAL_NAME).mean()
            * (0.3 if is_code else 1)
            * (0.001 if not is_announced and (is_prose or (words and words <= _NOTE_HEADINGS)) else 1)
            * (2 if is_announced else 1.3 if words & NAME_HEADINGS else 1)
            * _LATER_COLUMN ** len(scores)
        )
    return max(scores, key=scores.__getitem__, default=None)


def _is_prose(cell: str) -> bool:
    """
    >>> [_is_prose(cell) for cell in ("visit 3", "Seen in the rain", "Panthera leo", "Bank of Oslo")]
    [True, True, False, False]
    """
    is_plain = cell[:1].islower() or cell.count(" ") > 1 or any(map(str.isdigit, cell))
    return is_plain and cell[1:] == cell[1:].lower()
