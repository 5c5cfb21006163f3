"""A batch of sections as one run of characters and words."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Self

import numpy as np
import pyarrow as pa

from kg.algorithms.dictionary.keys import Keys, text_keys
from kg.algorithms.text.tokens import Array, Flags, Places, count_within
from kg.algorithms.words import Language, split_words
from kg.rows.texts import as_column

_BETWEEN_SECTIONS = "\n\n"


@dataclass(frozen=True)
class Columns:
    """Arrays of one length, which are taken from and joined together."""

    def __len__(self) -> int:
        return len(getattr(self, fields(self)[0].name))

    def __getitem__(self, rows: Array) -> Self:
        return type(self)(*(getattr(self, each.name)[rows] for each in fields(self)))

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([getattr(part, each.name) for part in parts]) for each in fields(cls)))


@dataclass(frozen=True)
class Spans(Columns):
    sections: Places
    starts: Places
    """In the text of the whole batch."""
    ends: Places
    firsts: Places
    """The first word that each touches."""
    stops: Places


class Reading:
    def __init__(self, texts: Sequence[str], language: Language) -> None:
        self.language = language
        self.size = len(texts)
        self.text = _BETWEEN_SECTIONS.join(["", *texts, ""])
        lengths = np.array([len(text) for text in texts], np.int64)
        self.shifts: Places = np.cumsum(lengths + len(_BETWEEN_SECTIONS)) - lengths
        """Where each section starts in `text`."""
        self.words = split_words(texts)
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

    def of_words(self, firsts: Places, stops: Places) -> Spans:
        return Spans(self.owners[firsts], self.starts[firsts], self.ends[stops - 1], firsts, stops)

    def of_characters(self, sections: Places, starts: Places, ends: Places) -> Spans:
        """From offsets within each section."""
        starts, ends = starts + self.shifts[sections], ends + self.shifts[sections]
        firsts, stops = np.searchsorted(self.ends, starts, "right"), np.searchsorted(self.starts, ends)
        return Spans(sections, starts, ends, firsts, stops)

    def names(self, spans: Spans) -> pa.Array:
        """The text of each span as a link would have it: composed, and on one line."""
        text = self.text
        written = as_column(
            [text[start:end] for start, end in zip(spans.starts.tolist(), spans.ends.tolist(), strict=True)]
        ).dictionary_encode()
        tidy = [
            unicodedata.normalize("NFC", " ".join(name.split())) for name in written.dictionary.to_pylist()
        ]
        return as_column(tidy).take(written.indices)

    def has_content(self, spans: Spans) -> Flags:
        return count_within(~self.is_stop_word, spans.firsts, spans.stops) > 0
