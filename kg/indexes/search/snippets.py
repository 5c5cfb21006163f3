"""Picks the stretch of a text that shows best why it was found."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kg.arrays import Places
from kg.indexes.search.query import SearchQuery
from kg.text.language import unaccented
from kg.text.words import split_words

_CHARACTERS = 200
_LEAD_IN = 40
_OPENING = 2000
_SHORTEST_START = 4
# Each keeps a snippet as long as it was, so that the offsets hold.
_AS_SPACES = str.maketrans("\n\r\t", "   ")


@dataclass(frozen=True)
class Snippet:
    text: str
    highlights: list[list[int]]
    """The start and end of each word that was asked for, in code points."""


@dataclass(frozen=True)
class _Stretch:
    snippet: Snippet
    variety: int
    """How many distinct stems it has."""
    is_final: bool
    """It has every stem and is not near the end, so no further text could change it."""


def snippets(texts: list[str], query: SearchQuery) -> list[Snippet]:
    """For each text, an early stretch that has many of the query's words.

    Cutting long articles into words would be most of a search's time, so the likely places are tried first.
    """
    found = _best_stretches([text[:_OPENING] for text in texts], query)

    def look_in(excerpts: dict[int, str]) -> None:
        for place, stretch in zip(excerpts, _best_stretches([*excerpts.values()], query), strict=True):
            if stretch.variety > found[place].variety:
                found[place] = stretch

    long = {place: text for place, text in enumerate(texts) if len(text) > _OPENING}
    look_in({place: likeliest(text, query) for place, text in long.items() if not found[place].is_final})
    look_in({place: text for place, text in long.items() if not found[place].variety})
    return [stretch.snippet for stretch in found]


def likeliest(text: str, query: SearchQuery) -> str:
    """The first paragraph that has the letters of the most stems, and a little of what follows."""
    # Stemming may change a word's last letter, as from happy to happi.
    starts = {stem[:-1] if len(stem) > _SHORTEST_START else stem for stem in query.content_stems}
    starts.update(query.grams)
    lines = text.split("\n")
    lowered = text.lower().split("\n")
    best = int(np.sum([[start in line for line in lowered] for start in starts], axis=0).argmax())
    offset = sum(map(len, lines[:best])) + best
    return text[offset : offset + len(lines[best]) + 2 * _CHARACTERS]


def _best_stretches(texts: list[str], query: SearchQuery) -> list[_Stretch]:
    if not texts:
        return []
    words = split_words(texts)
    which = _asked(words.vocabulary, query)[words.ids]
    stems = len(query.content_stems)
    return [
        _stretch(text, words.starts[first:stop], words.ends[first:stop], which[first:stop], stems)
        for text, first, stop in zip(texts, words.bounds[:-1], words.bounds[1:], strict=True)
    ]


def _asked(vocabulary: pa.Array, query: SearchQuery) -> Places:
    """For each word, which of the query's content stems it stands for, or -1."""
    stems = query.content_stems
    known = pc.index_in(query.language.stems(vocabulary), pa.array(stems, pa.large_string()))
    which = known.fill_null(-1).to_numpy().astype(np.int64)
    if parts := [word for word in query.content if word.inner_grams]:
        forms = unaccented(vocabulary)
        for word in parts:
            spelt = word.inner_grams[0] + "".join(gram[-1] for gram in word.inner_grams[1:])
            is_inside = pc.match_substring(forms, spelt).to_numpy(zero_copy_only=False)
            which[is_inside & (which < 0)] = stems.index(word.stems[0])
    return which


def _stretch(text: str, starts: Places, ends: Places, which: Places, stems: int) -> _Stretch:
    matches = np.flatnonzero(which >= 0)
    start = 0
    best, variety = _richest(starts[matches], ends[matches], which[matches]) if len(matches) else (0, 0)
    if best > _LEAD_IN:
        line_start = text.rfind("\n", 0, best) + 1
        start = (
            line_start
            if line_start >= best - _LEAD_IN
            else int(starts[np.searchsorted(starts, best - _LEAD_IN)])
        )
    end = min(start + _CHARACTERS, len(text))
    if end < len(text) and (whole := ends[(ends > start) & (ends <= end)]).size:
        end = int(whole[-1])
    opening = "…" if start and text[start - 1] != "\n" else ""
    shown = matches[(starts[matches] >= start) & (ends[matches] <= end)]
    snippet = Snippet(
        opening + text[start:end].translate(_AS_SPACES) + ("…" if end < len(text) else ""),
        (np.column_stack([starts[shown], ends[shown]]) - start + len(opening)).tolist(),
    )
    return _Stretch(snippet, variety, variety == stems and best + 2 * _CHARACTERS < len(text))


def _richest(starts: Places, ends: Places, which: Places) -> tuple[int, int]:
    """Where the match starts that has the most distinct stems within reach, and how many."""
    reach = starts + _CHARACTERS - _LEAD_IN
    variety = sum(
        np.searchsorted(ends[which == stem], reach, "right") > np.searchsorted(starts[which == stem], starts)
        for stem in np.unique(which)
    )
    return int(starts[np.argmax(variety)]), int(np.max(variety))
