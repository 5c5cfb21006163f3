"""Picks the stretch of a text that shows best why it was found."""

from __future__ import annotations

import re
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
# Each becomes one space, so that the offsets hold.
_SPACING = re.compile("[\n\r\t]")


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
    best, most, offset = slice(0), -1, 0
    for line in text.split("\n"):
        if (count := sum(map(line.lower().__contains__, starts))) > most:
            best, most = slice(offset, offset + len(line) + 2 * _CHARACTERS), count
            if most == len(starts):
                break
        offset += len(line) + 1
    return text[best]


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
    numbers = {stem: number for number, stem in enumerate(stems)}
    likely = query.language.may_have_stems(vocabulary, stems)
    which = np.full(len(vocabulary), -1)
    which[likely] = [
        numbers.get(stem, -1) for stem in query.language.stems(vocabulary.take(likely)).to_pylist()
    ]
    if parts := [word for word in query.content if word.inner_grams]:
        forms = unaccented(vocabulary)
        for word in parts:
            spelt = word.inner_grams[0] + "".join(gram[-1] for gram in word.inner_grams[1:])
            is_inside = pc.match_substring(forms, spelt).to_numpy(zero_copy_only=False)
            which[is_inside & (which < 0)] = stems.index(word.stems[0])
    return which


def _stretch(text: str, starts: Places, ends: Places, which: Places, stems: int) -> _Stretch:
    places = (which >= 0).nonzero()[0]
    matches = list(zip(starts[places].tolist(), ends[places].tolist(), which[places].tolist(), strict=True))
    best, variety = _richest(matches, stems)
    start = 0
    if best > _LEAD_IN:
        line_start = text.rfind("\n", 0, best) + 1
        start = (
            line_start if line_start >= best - _LEAD_IN else int(starts[starts.searchsorted(best - _LEAD_IN)])
        )
    end = min(start + _CHARACTERS, len(text))
    if end < len(text) and (whole := ends.searchsorted(end, "right")) and ends[whole - 1] > start:
        end = int(ends[whole - 1])
    opening = "…" if start and text[start - 1] != "\n" else ""
    shift = len(opening) - start
    snippet = Snippet(
        opening + _SPACING.sub(" ", text[start:end]) + ("…" if end < len(text) else ""),
        [[first + shift, last + shift] for first, last, _ in matches if first >= start and last <= end],
    )
    return _Stretch(snippet, variety, variety == stems and best + 2 * _CHARACTERS < len(text))


def _richest(matches: list[tuple[int, int, int]], stems: int) -> tuple[int, int]:
    """Where the match starts that has the most distinct stems within reach, and how many.

    Each is a start, an end and the number of a stem.
    """
    best, most, stop = matches[0][0] if matches else 0, 0, 0
    for place, (start, _, _) in enumerate(matches):
        while stop < len(matches) and matches[stop][1] <= start + _CHARACTERS - _LEAD_IN:
            stop += 1
        if (variety := len({stem for _, _, stem in matches[place:stop]})) > most:
            best, most = start, variety
            if most == stems:
                break
    return best, most
