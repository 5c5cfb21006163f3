"""The keys of a column of anchors or titles."""

from __future__ import annotations

from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kg.arrays import Flags
from kg.arrays.ragged import Ragged
from kg.rows.texts import as_column
from kg.text.hashes import Keys, phrase_keys, placed, text_keys
from kg.text.language import Language, unaccented
from kg.text.words import split_words


class NameKeys:
    """`exact`, `normalised` and `stemmed` are the dictionary's keys for each phrase."""

    def __init__(self, texts: pa.Array, language: Language) -> None:
        self.texts = as_column(texts)
        self.words = split_words(self.texts)
        self.lists = Ragged(np.diff(self.words.bounds))
        self._forms = language.stems(self.words.vocabulary)
        self.stems = text_keys(self._forms)[self.words.ids]
        """A key for each word."""

    @cached_property
    def exact(self) -> Keys:
        return text_keys(self.texts)

    @cached_property
    def as_title(self) -> Keys:
        """Equal for texts that differ only in the case of their first letter, and so link to one page."""
        first, rest = pc.utf8_slice_codeunits(self.texts, 0, 1), pc.utf8_slice_codeunits(self.texts, 1)
        return placed(text_keys(pc.utf8_upper(first)), 0) + text_keys(rest)

    @cached_property
    def normalised(self) -> Keys:
        return phrase_keys(self.words, unaccented(self.words.vocabulary))

    @cached_property
    def stemmed(self) -> Keys:
        return phrase_keys(self.words, self._forms)

    @cached_property
    def is_number(self) -> Flags:
        """For each word."""
        return pc.utf8_is_digit(self.words.vocabulary).to_numpy(zero_copy_only=False)[self.words.ids]

    @cached_property
    def bag_keys(self) -> Keys:
        """Equal for phrases with the same stems in any order, whatever their numbers are."""
        return self.lists.sums(np.where(self.is_number, np.uint64(1), self.stems))
