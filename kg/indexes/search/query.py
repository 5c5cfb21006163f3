"""What a user's words ask for, as terms."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from kg.arrays import before
from kg.errors import KgError
from kg.text.analysis import EDGE, Analysis
from kg.text.language import Language

LONGEST_QUERY = 1000
"""In words."""
GRAM_WEIGHT = 0.5
"""That of an n-gram, where a stem has 1."""

# In a script without spaces, a longer run of signs is likely to be several words.
_SIGNS_OF_A_WORD = 4


@dataclass(frozen=True)
class AskedWord:
    stems: tuple[str, ...]
    """One, or one for each sign of a run."""
    grams: tuple[str, ...]

    @property
    def inner_grams(self) -> list[str]:
        """Those that a longer word has if this one is inside it. A run of signs is found by its stems."""
        return [gram for gram in self.grams if EDGE not in gram] if len(self.stems) == 1 else []


@dataclass(frozen=True)
class SearchQuery:
    """No character in its text has a meaning of its own."""

    text: str
    language: Language
    stems: list[str]
    """Of all its words, in their order."""
    content: list[AskedWord]
    """The distinct words that are no stop words, or all if that leaves none."""

    @classmethod
    def read(cls, text: str, language: Language) -> SearchQuery:
        analysed = Analysis.of([text], language)
        words = analysed.words
        if len(words) > LONGEST_QUERY:
            raise KgError(f"A search takes up to {LONGEST_QUERY:,} words, not {len(words):,}. Use fewer.")
        stems, grams = analysed.stems.to_pylist(), analysed.grams.to_pylist()
        bounds = np.append(np.flatnonzero(~before(analysed.goes_on)), len(words))
        asked = [
            AskedWord(tuple(stems[first:stop]), tuple(" ".join(grams[first:stop]).split()))
            for first, stop in pairwise(bounds)
        ]
        is_stop_word = (language.is_stop_word(words.vocabulary)[words.ids] & ~analysed.goes_on)[bounds[:-1]]
        content = [word for word, is_stop in zip(asked, is_stop_word, strict=True) if not is_stop]
        return cls(text, language, stems, list(dict.fromkeys(content or asked)))

    @property
    def content_stems(self) -> list[str]:
        return list(dict.fromkeys(stem for word in self.content for stem in word.stems))

    @property
    def grams(self) -> list[str]:
        return list(dict.fromkeys(gram for word in self.content for gram in word.grams))

    @property
    def has_clear_words(self) -> bool:
        """Whether it is plain where each ends, so that a text can be asked to have them all."""
        return all(len(word.stems) <= _SIGNS_OF_A_WORD for word in self.content)
