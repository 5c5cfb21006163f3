"""A batch of sections as one run of characters and words."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kg.arrays import Array, Flags, Places
from kg.arrays.columns import ArrayTable
from kg.arrays.ragged import count_within
from kg.rows.texts import as_column
from kg.text.hashes import Keys, placed, text_keys
from kg.text.language import Language
from kg.text.patterns import matches
from kg.text.words import split_words

_BETWEEN_SECTIONS = "\n\n"
_YEAR = r"^(1[0-9]|20)[0-9][0-9]s?$"


@dataclass(frozen=True)
class Spans(ArrayTable):
    sections: Places
    starts: Places
    """In the text of the whole batch."""
    ends: Places
    firsts: Places
    """The first word that each touches."""
    stops: Places


class TextBatch:
    def __init__(self, texts: Sequence[str], language: Language) -> None:
        self.language = language
        self.texts = as_column(texts)
        self.size = len(texts)
        self.text = _BETWEEN_SECTIONS.join(["", *texts, ""])
        lengths = np.array([len(text) for text in texts], np.int64)
        self.shifts: Places = np.cumsum(lengths + len(_BETWEEN_SECTIONS)) - lengths
        """Where each section starts in `text`."""
        self.words = split_words(self.texts)
        self.owners = self.words.owners
        self.starts = self.words.starts + self.shifts[self.owners]
        self.ends = self.words.ends + self.shifts[self.owners]
        self.is_stop_word: Flags = language.is_stop_word(self.words.vocabulary)[self.words.ids]

    def __len__(self) -> int:
        return len(self.starts)

    @cached_property
    def points(self) -> Array:
        return np.frombuffer(self.text.encode("utf-32-le", "surrogatepass"), np.uint32)

    @cached_property
    def stems(self) -> Keys:
        """A key for each word."""
        return text_keys(self.language.stems(self.words.vocabulary))[self.words.ids]

    @cached_property
    def cased(self) -> Keys:
        """A key for each word, which tells `who`, `Who` and `WHO` apart."""
        capitals = 1 * self.is_capital(self.starts) + self.is_capital(self.ends - 1)
        return placed(text_keys(self.words.vocabulary)[self.words.ids], capitals)

    @cached_property
    def years(self) -> Places:
        """For each word, the year that it is, or 0."""
        vocabulary = self.words.vocabulary
        numbers = pc.if_else(matches(vocabulary, _YEAR), pc.utf8_slice_codeunits(vocabulary, 0, 4), "0")
        return numbers.cast(pa.int64()).to_numpy()[self.words.ids]

    def of_words(self, firsts: Places, stops: Places) -> Spans:
        return Spans(self.owners[firsts], self.starts[firsts], self.ends[stops - 1], firsts, stops)

    def of_characters(self, sections: Places, starts: Places, ends: Places) -> Spans:
        """From offsets within each section."""
        starts, ends = starts + self.shifts[sections], ends + self.shifts[sections]
        firsts, stops = np.searchsorted(self.ends, starts, "right"), np.searchsorted(self.starts, ends)
        return Spans(sections, starts, ends, firsts, stops)

    def names(self, spans: Spans) -> pa.DictionaryArray:
        """The text of each span as a link would have it: composed, and on one line."""
        text, written = self.text, dict[str, int]()
        edges = zip(spans.starts.tolist(), spans.ends.tolist(), strict=True)
        numbers = np.array(
            [written.setdefault(text[start:end], len(written)) for start, end in edges], np.int32
        )
        tidy = as_column([unicodedata.normalize("NFC", " ".join(name.split())) for name in written])
        return tidy.dictionary_encode().take(numbers)

    def is_capital(self, places: Places) -> Flags:
        """Of the characters at these places of `text`."""
        distinct, which = np.unique(self.points[places], return_inverse=True)
        return np.array([chr(point).isupper() for point in distinct.tolist()], np.bool_)[which]

    def mark_before(self, spans: Spans) -> Places:
        """The nearest character before each span, spaces aside: 0 for a word's, a line end for none."""
        is_first = spans.firsts == self.words.bounds[spans.sections]
        limits = np.append(self.ends, 0)[spans.firsts - 1]
        return np.where(is_first, ord("\n"), self._mark(spans.starts - 1, limits - 1, -1))

    def mark_after(self, spans: Spans) -> Places:
        is_last = spans.stops == self.words.bounds[spans.sections + 1]
        limits = np.where(is_last, len(self.text), np.append(self.starts, 0)[spans.stops])
        return self._mark(spans.ends, limits, 1)

    def _mark(self, places: Places, limits: Places, step: int) -> Places:
        """A single line end is a space, as in wrapped text, so that it does not matter where lines end."""
        solid, lines = self._solid, self._line_ends
        found = solid[np.searchsorted(solid, places, "left" if step > 0 else "right") - (step < 0)]
        is_apart = np.abs(np.searchsorted(lines, found) - np.searchsorted(lines, places + (step < 0))) > 1
        marks = np.where((found - limits) * step >= 0, 0, self.points[found].astype(np.int64))
        return np.where(is_apart | (marks == ord("\n")), ord("\n"), marks)

    @cached_property
    def _solid(self) -> Places:
        """Where the characters are that are no spaces, and the two ends of the text."""
        is_solid = (self.points > ord(" ")) & (self.points != ord("\N{NO-BREAK SPACE}"))
        is_solid[[0, -1]] = True
        return np.flatnonzero(is_solid)

    @cached_property
    def _line_ends(self) -> Places:
        return np.flatnonzero(self.points == ord("\n"))

    def is_in_one_paragraph(self, spans: Spans) -> Flags:
        """A name may be wrapped over two lines, but has no empty line in it."""
        is_break = np.diff(np.searchsorted(self._line_ends, self.starts)) > 1
        return count_within(is_break, spans.firsts, spans.stops - 1) == 0

    def is_compound(self, spans: Spans) -> Flags:
        """Several words, of which none is a stop word."""
        return (spans.stops - spans.firsts > 1) & (
            count_within(self.is_stop_word, spans.firsts, spans.stops) == 0
        )

    def has_content(self, spans: Spans) -> Flags:
        return count_within(~self.is_stop_word, spans.firsts, spans.stops) > 0
