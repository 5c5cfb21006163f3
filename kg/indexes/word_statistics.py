"""The frequencies and word classes of a wiki's words, as a stand-in for the language at large."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from kg.arrays import Array, after, before
from kg.arrays.ragged import covered
from kg.indexes.building import for_each_wiki
from kg.indexes.corpus import sampled_corpus
from kg.knowledge_base import KnowledgeBase
from kg.stores.derived import Cost, Derived
from kg.text.lemmas import ENGLISH, Lemmas, is_content
from kg.text.patterns import is_among, is_capitalised, matches, places_in
from kg.text.tokens import TokenBatch
from kg.text.word_classes import ADJECTIVE, NOUN, OTHER

# As many as the paper's general corpus, for which its thresholds were set.
GENERAL_ARTICLES = 600

_DETERMINERS = {
    **dict.fromkeys(ENGLISH, "the a an its their his my your our"),
    "de": "der die das den dem des ein eine einen einem einer eines",
    "es": "el la los las un una del su sus",
    "fr": "le la les l' l’ un une du des son sa ses",
    "it": "il lo la i gli le un una del della dei delle",
    "nl": "de het een",
    "pt": "o os as um uma do da dos das",
}
_BEFORE_VERBS = "i you he she we they it who will would can could should must may might"
_NO_NOUN = "(ly|ed|ing|ous|ful|able|less|ive|ish)$"
_FEWEST_USES = 5
# These were chosen on MASC's parts of speech.
_SHARE_IN_PHRASES, _SHARE_OF_HEADS = 0.04, 0.2


def _write_words(words: Array, vocabulary: pa.Array, opens: Array, lang: str, path: Path) -> None:
    """A word is in a noun phrase after a determiner, and is its head if no other content word follows."""
    folded = pc.utf8_lower(vocabulary).dictionary_encode()

    def count(chosen: Array) -> Array:
        written = np.zeros(len(vocabulary), np.int64)
        np.add.at(written, chosen, 1)
        return np.bincount(folded.indices.to_numpy(), written, len(folded.dictionary)).astype(np.int64)

    in_phrase = before(is_among(pc.utf8_lower(vocabulary), _DETERMINERS.get(lang, "").split())[words])
    columns = {
        "word": folded.dictionary,
        "uses": count(words),
        "in_phrases": count(words[in_phrase]),
        "heads": count(words[in_phrase & ~after(is_content(vocabulary, lang)[words] & ~opens)]),
        "inside": count(words[~opens]),
        "capitals": count(words[~opens & is_capitalised(vocabulary)[words]]),
    }
    pq.write_table(pa.table(columns).filter(columns["uses"] > 1), path)


def _write(kb: KnowledgeBase, folder: Path) -> None:
    lang = kb.lang
    corpus = sampled_corpus(kb.generation, lang)
    opens = corpus.starts_sentence()[:-1]
    _write_words(corpus.words, corpus.vocabulary, opens, lang, folder / "words.parquet")

    starts = corpus.sentence_bounds[np.flatnonzero(np.diff(corpus.sentence_pages, prepend=-1))]
    bounds = np.append(starts, len(corpus.words)).astype(np.int64)
    drawn = np.sort(np.random.default_rng(0).permutation(len(starts))[:GENERAL_ARTICLES])
    places = covered(bounds[drawn], bounds[drawn + 1])
    general = Lemmas.of_words(corpus.vocabulary.take(corpus.words[places]), opens[places], lang)
    table = pa.table({"form": general.forms, "opens": general.opens})
    pq.write_table(table, folder / "general.parquet", row_group_size=max(len(table), 1))


WORD_STATISTICS = Derived("usage", "the usage of words", "2", for_each_wiki(_write), lambda _: Cost(35, 2e7))


class WordStatistics:
    def __init__(self, kb: KnowledgeBase) -> None:
        self.lang = kb.lang
        self._folder = WORD_STATISTICS.get(kb.generation) / kb.lang
        self._words = self._read("words.parquet")

    def general_text(self) -> Lemmas:
        table = self._read("general.parquet")
        return Lemmas(table["form"].combine_chunks(), table["opens"].to_numpy())

    def rates(self, words: pa.Array) -> Array:
        """Uses in a million tokens."""
        [uses] = self._counts(words, "uses")
        return uses * 1e6 / (pc.sum(self._words["uses"]).as_py() or 1)

    def capital_shares(self, words: pa.Array) -> Array:
        """How often each has a capital inside a sentence. It is 1 for one that was never seen there."""
        capitals, inside = self._counts(words, "capitals", "inside")
        return (capitals + 1) / (inside + 1)

    def classes(self, tokens: TokenBatch) -> Array:
        """A `Chunker` that needs no model. Where no determiners are known, every content word is a noun."""
        words, ids = pc.utf8_lower(tokens.vocabulary), tokens.ids
        has_content = is_content(words, self.lang)[ids]
        if self.lang not in _DETERMINERS:
            return np.where(has_content, NOUN, OTHER)
        classes, goes_on = self._usual_classes(words)[ids], ~tokens.starts_sentence
        if self.lang in ENGLISH:
            classes[before(is_among(words, _BEFORE_VERBS.split())[ids]) & goes_on] = OTHER
        in_phrase = before(is_among(words, _DETERMINERS[self.lang].split())[ids]) & goes_on
        classes[in_phrase & (classes == OTHER)] = ADJECTIVE
        classes[in_phrase & ~after(has_content & goes_on)] = NOUN
        return classes * has_content

    def _usual_classes(self, words: pa.Array) -> Array:
        uses, in_phrases, heads = self._counts(words, "uses", "in_phrases", "heads")
        is_odd = matches(words, _NO_NOUN) & (self.lang in ENGLISH)
        is_plural = matches(words, "[^su]s$")
        rules: list[tuple[Array, Array | int]] = [
            (uses < _FEWEST_USES, np.where(is_odd, OTHER, NOUN)),
            # Names and plurals need no determiner.
            ((self.capital_shares(words) > 0.8) & (in_phrases < uses / 5), NOUN),
            (in_phrases < uses * _SHARE_IN_PHRASES / (1 + is_plural), OTHER),
            (heads >= in_phrases * _SHARE_OF_HEADS, NOUN),
        ]
        return np.select([fits for fits, _ in rules], [each for _, each in rules], ADJECTIVE)

    def _counts(self, words: pa.Array, *names: str) -> list[Array]:
        known = self._words["word"].combine_chunks()
        places = places_in(pc.utf8_lower(words).cast(known.type), known)
        return [self._words[name].take(places).fill_null(0).to_numpy() for name in names]

    def _read(self, name: str) -> pa.Table:
        with pq.ParquetFile(self._folder / name) as file:
            return file.read()
