"""The terms under which a text is searched: stems, and character n-grams (McNamee and Mayfield, 2004).

N-grams find what a stemmer cannot: a part of a compound, a rare ending, a word in a script without spaces.
"""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kg.arrays import Flags, Places, after
from kg.rows.texts import Texts
from kg.text.language import Language, unaccented
from kg.text.tokens import Words, phrases
from kg.text.words import is_sign, split_words

EDGE = "_"
"""Stands for the start and the end of a word in its n-grams."""

# An n-gram is about as long as a morpheme: the more that a character says, the fewer it takes.
_SIZES = {
    **dict.fromkeys(["CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "HANGUL", "YI"], 2),
    **dict.fromkeys(["THAI", "LAO", "KHMER", "MYANMAR", "ARABIC", "HEBREW", "ETHIOPIC"], 3),
}
_SIZE_IN_AN_ALPHABET = 4
_LONGEST_WORD = 64


@dataclass(frozen=True)
class Analysis:
    """Each array has an item for each word.

    >>> analysed = Analysis.of(["Der Flüsse", "東京都"], Language("de"))
    >>> analysed.spelt(analysed.stems)
    ['der fluss', '東 京 都']
    >>> analysed.spelt(analysed.grams)
    ['_der der_ _flu flus luss usse sse_', '東京 京都 ']
    """

    words: Words
    language: Language

    @classmethod
    def of(cls, texts: Texts, language: Language) -> Analysis:
        return cls(split_words(texts), language)

    @cached_property
    def stems(self) -> pa.Array:
        return self.language.stems(self.words.vocabulary).take(self.words.ids)

    @cached_property
    def is_sign(self) -> Flags:
        """Which are single signs of a script without spaces."""
        flags = [is_sign(word[:1]) for word in self.words.vocabulary.to_pylist()]
        return np.array(flags, np.bool_)[self.words.ids]

    @cached_property
    def goes_on(self) -> Flags:
        """Which signs touch the next one."""
        words = self.words
        touches = (after(words.starts) == words.ends) & (after(words.owners) == words.owners)
        return self.is_sign & after(self.is_sign) & touches

    @cached_property
    def grams(self) -> pa.Array:
        """A word's n-grams between spaces, or the one that starts at a sign. Empty if there is none."""
        ids = self.words.ids
        if not self.language.has_grams:
            return pa.repeat(pa.scalar("", pa.large_string()), len(ids))
        forms = unaccented(self.words.vocabulary)
        written = forms.to_pylist()
        grams = pa.array(map(_grams_of, written), pa.large_string()).take(ids)
        sizes = np.array([_size(word[-1:]) for word in written], np.int8)[ids]
        fits = self.goes_on
        for size in (2, 3):
            starts = fits & (sizes == size)
            signs = [forms.take(ids[np.flatnonzero(starts) + place]) for place in range(size)]
            joined = pc.binary_join_element_wise(*signs, pa.scalar("", forms.type))
            grams = pc.replace_with_mask(grams, pa.array(starts), joined)
            fits = fits & after(fits)
        return grams

    def spelt(self, terms: pa.Array, ranges: tuple[Places, Places] | None = None) -> list[str]:
        """The `stems` or `grams` of each text, or of each range of words, between spaces."""
        firsts, stops = ranges or (self.words.bounds[:-1], self.words.bounds[1:])
        return phrases(terms, firsts, stops).to_pylist()


def _grams_of(word: str) -> str:
    if is_sign(word[:1]):
        return ""
    size, word = _size(word[-1:]), f"{EDGE}{word[:_LONGEST_WORD]}{EDGE}"
    return " ".join([word[start : start + size] for start in range(len(word) - size + 1)]) or word


@cache
def _size(character: str) -> int:
    name = unicodedata.name(character, "") if character else ""
    return _SIZES.get(name.replace("-", " ").partition(" ")[0], _SIZE_IN_AN_ALPHABET)
