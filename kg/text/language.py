"""The stems and stop words of a language."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import Stemmer
from numpy.typing import NDArray

from kg.arrays import Places
from kg.rows.texts import Texts
from kg.text.affixes import AFFIXING, without_affixes
from kg.text.tokens import Words
from kg.text.words import split_words

_WRITTEN_LIKE = {"nb": "no", "nn": "no", "simple": "en"}
# Accents, then the points of Hebrew and of Arabic, which are mostly left unwritten.
_ACCENTS = "[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u0670]"
# Unicode does not take these apart.
_PLAIN_LETTERS = {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
# The published English list also holds "fire", "computer" and "world", which are topics here.
_ENGLISH_STOP_WORDS = """
    a an the this that these those each every either neither some any no all both such other another own same
    i me my we us our ours you your yours he him his she her hers it its they them their theirs
    myself ourselves yourself himself herself itself themselves who whom whose which what when where why how
    am is are was were be been being have has had having do does did doing
    can could may might must shall should will would not nor s t d ll re ve m don didn doesn isn wasn
    and or but if because as while although though whether than so yet however thus also
    about above across after against along among at before below between by down during for from in into of
    off on onto out over since through to toward towards under until up upon via with within without
    again here there then too very just only more most much many few
"""


@dataclass(frozen=True)
class Language:
    """By its tag, such as `fr`. One that has no Snowball stemmer keeps its endings.

    >>> Language("fr").stemmed(["Les Moulins à marée"]).to_pylist()
    ['le moulin a mar']
    >>> Language("fr").normalised(["Les Moulins à marée"]).to_pylist()
    ['les moulins a maree']
    """

    tag: str

    @property
    def _code(self) -> str:
        code = self.tag.partition("-")[0]
        return _WRITTEN_LIKE.get(code, code)

    @property
    def has_grams(self) -> bool:
        """Whether search needs n-grams. English has few endings, and writes its compounds apart."""
        return self._code != "en"

    def stems(self, vocabulary: pa.Array) -> pa.Array:
        """The stem of each word, without accents, and without the particles that are joined to it."""
        if self._code in AFFIXING:
            vocabulary = without_affixes(unaccented(vocabulary), self._code)
        with suppress(KeyError):
            # A stemmer serves one thread, and is quick to make. Its cache is of no use on distinct words.
            stemmer = Stemmer.Stemmer(self._code, 0)
            vocabulary = pa.array(stemmer.stemWords(vocabulary.to_pylist()), vocabulary.type)
        return unaccented(vocabulary)

    def may_have_stems(self, vocabulary: pa.Array, stems: Sequence[str]) -> Places:
        """The words that are worth stemming to find these. In English, a stem keeps the first letter.

        >>> Language("en").may_have_stems(pa.array(["mills", "dying", "écoles"]), ["die"]).tolist()
        [1, 2]
        """
        if self._code != "en":
            return np.arange(len(vocabulary))
        initials = {stem[:1] for stem in stems}
        words = enumerate(vocabulary.to_pylist())
        return np.array(
            [place for place, word in words if word[:1] in initials or not word.isascii()], np.int64
        )

    def is_stop_word(self, vocabulary: pa.Array) -> NDArray[np.bool_]:
        return pc.is_in(vocabulary, _stop_words(self._code)).to_numpy(zero_copy_only=False)

    def terms(self, texts: Texts) -> Words:
        """The stems of the words that are no stop words.

        >>> terms = Language("en").terms(["The mills of a mill"])
        >>> terms.vocabulary.to_pylist(), terms.ids.tolist(), terms.starts.tolist()
        (['mill'], [0, 0], [4, 15])
        """
        words = split_words(texts)
        is_term = ~self.is_stop_word(words.vocabulary)
        stems = self.stems(words.vocabulary.filter(is_term)).dictionary_encode()
        kept = np.flatnonzero(is_term[words.ids])
        terms = stems.take((np.cumsum(is_term) - 1)[words.ids[kept]])
        return Words(terms, np.searchsorted(kept, words.bounds), words.starts[kept], words.ends[kept])

    def normalised(self, texts: Texts) -> pa.Array:
        """Each text without its case, accents and punctuation."""
        words = split_words(texts)
        return words.spelt(unaccented(words.vocabulary))

    def stemmed(self, texts: Texts) -> pa.Array:
        """Each text as its stems, those of stop words too."""
        words = split_words(texts)
        return words.spelt(self.stems(words.vocabulary))


def unaccented(vocabulary: pa.Array) -> pa.Array:
    """The words without accents. The marks of other scripts, such as Devanagari, are vowels, and stay."""
    is_wide = pc.invert(pc.string_is_ascii(vocabulary))
    if not is_wide.true_count:
        return vocabulary
    plain = pc.replace_substring_regex(pc.utf8_normalize(vocabulary.filter(is_wide), "NFD"), _ACCENTS, "")
    for letter, spelling in _PLAIN_LETTERS.items():
        plain = pc.replace_substring(plain, letter, spelling)
    return pc.replace_with_mask(vocabulary, is_wide, pc.utf8_normalize(plain, "NFC"))


@cache
def _stop_words(code: str) -> pa.Array:
    if code == "en":
        return pa.array(_ENGLISH_STOP_WORDS.split(), pa.large_string())
    from stopwordsiso import stopwords

    listed = split_words(sorted(stopwords(code)))
    # The parts of a listed phrase may mean something alone.
    return listed.vocabulary.take(listed.ids[listed.bounds[:-1][np.diff(listed.bounds) == 1]])
