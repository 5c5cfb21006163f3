"""The words or tokens of a batch of texts, held by column."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike

from kg.arrays import Array, Flags, Places, pack
from kg.arrays.ragged import bounds_of, covered, owners
from kg.rows.texts import Texts, as_column
from kg.stores.arrays import joined
from kg.text.patterns import is_among, matches

_NOTHING, _LINE_END = (pa.scalar(text, pa.large_string()) for text in ("", "\n"))


@dataclass(frozen=True)
class WordLists:
    words: pa.Array
    """Those of all lists, one list after the other. They may be dictionary-encoded."""
    bounds: Places
    """List `i` has the words from `bounds[i]` up to `bounds[i + 1]`."""

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def _encoded(self) -> pa.DictionaryArray:
        return self.words.dictionary_encode()

    @cached_property
    def vocabulary(self) -> pa.Array:
        return self._encoded.dictionary

    @cached_property
    def ids(self) -> Array:
        """Each word's place in `vocabulary`."""
        return self._encoded.indices.to_numpy()

    @property
    def owners(self) -> Places:
        """For each word, the number of its list."""
        return owners(self.bounds)

    def where(self, pattern: str) -> Flags:
        return matches(self.vocabulary, pattern)[self.ids]

    def among(self, words: Iterable[str]) -> Flags:
        return is_among(self.vocabulary, words)[self.ids]

    def spelt(self, forms: pa.Array) -> pa.Array:
        """Each list between single spaces, given a form for each word of the vocabulary."""
        return self.spaced(forms.take(self.ids))

    def spaced(self, forms: pa.Array) -> pa.Array:
        """The same, given a form for each word of the lists."""
        return _spaced(forms, self.bounds)


@dataclass(frozen=True)
class Words(WordLists):
    """A list for each text."""

    starts: Places
    """Where each word starts in its own text, in code points."""
    ends: Places

    def locate(self, texts: ArrayLike, starts: ArrayLike, ends: ArrayLike) -> tuple[Places, Places]:
        """For spans of code points in the numbered texts: the first word that each touches, and the stop."""
        return (
            np.searchsorted(pack(self.owners, self.ends), pack(texts, starts), "right"),
            np.searchsorted(pack(self.owners, self.starts), pack(texts, ends), "left"),
        )


@dataclass(frozen=True)
class TokenBatch(Words):
    """As they are written, with punctuation."""

    sentence_bounds: Places
    """No sentence is empty, and none crosses the end of a line."""

    @property
    def sentences(self) -> pa.LargeListArray:
        return pa.LargeListArray.from_arrays(self.sentence_bounds, self.words)

    @property
    def sentence_texts(self) -> Places:
        """The number of the text that each sentence is in."""
        return np.searchsorted(self.bounds, self.sentence_bounds[:-1], "right") - 1

    @property
    def starts_sentence(self) -> Flags:
        flags = np.zeros(len(self), np.bool_)
        flags[self.sentence_bounds[:-1]] = True
        return flags


class Lines:
    """A batch of texts as one run of UTF-8 with a line end after each, from which words are cut."""

    def __init__(self, texts: Texts) -> None:
        self._lines = pc.binary_join_element_wise(as_column(texts), _NOTHING, _LINE_END)
        self.content = joined(self._lines)

    @property
    def byte_bounds(self) -> Places:
        return bounds_of(pc.binary_length(self._lines).to_numpy())

    def cut(self, edges: Places) -> pa.Array:
        """The words that start and end, in turn, at these bytes."""
        # Seen as strings, the batch is a gap, a word, a gap and so on.
        buffers = pa.py_buffer(np.append(0, edges)), pa.py_buffer(self.content)
        return pa.LargeStringArray.from_buffers(len(edges), *buffers).take(np.arange(1, len(edges), 2))

    def by_text(self, starts: Places, ends: Places) -> tuple[Places, Places, Places]:
        """The `bounds`, `starts` and `ends` of `Words`, from code points of the whole batch."""
        firsts = bounds_of(pc.utf8_length(self._lines).to_numpy())
        bounds = np.searchsorted(starts, firsts)
        shifts = np.repeat(firsts[:-1], np.diff(bounds))
        return bounds, starts - shifts, ends - shifts


def phrases(words: pa.Array, firsts: Places, stops: Places) -> pa.Array:
    """The words in each range, between single spaces."""
    return _spaced(words.take(covered(firsts, stops)).cast(pa.large_string()), bounds_of(stops - firsts))


def _spaced(words: pa.Array, bounds: Places) -> pa.Array:
    return pc.binary_join(pa.LargeListArray.from_arrays(bounds, words), pa.scalar(" ", words.type))
