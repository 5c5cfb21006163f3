"""Looks up batches of texts and of pages."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from kg.arrays import Places
from kg.arrays.ragged import covered
from kg.errors import KgError
from kg.indexes.dictionary.candidates import LinkCounts, Matched, Senses, merged
from kg.indexes.dictionary.entries import COLUMNS, LEVELS, MATCHES
from kg.indexes.dictionary.index import DICTIONARY
from kg.indexes.dictionary.phrases import Spots, spot
from kg.indexes.dictionary.postings import Postings
from kg.indexes.dictionary.variants import NameVariants
from kg.indexes.options import SOURCES, LinkSource, Match
from kg.knowledge_base import KnowledgeBase
from kg.rows.texts import Texts, as_column
from kg.stores.arrays import map_numbers, map_strings
from kg.stores.neighbours import Counts, Ids
from kg.text.hashes import phrase_keys, text_keys
from kg.text.language import Language, unaccented
from kg.text.tokens import Words
from kg.text.words import split_words


@dataclass(frozen=True)
class PageNames(LinkCounts):
    texts: pa.Array
    redirected: Counts
    """The links that are written to the redirect of this name."""


class Dictionary:
    """One wiki's names: P(page | text) = count(text, page) / count(text), and P(text | page) likewise."""

    def __init__(self, kb: KnowledgeBase) -> None:
        site = kb.manifest.site(kb.lang)
        self.language = Language(site.language_tag)
        self.articles = kb.manifest.counts.get(site.lang, {}).get("articles", 0)
        folder = DICTIONARY.get(kb.generation)
        self._texts = map_strings(folder / "text")
        self._columns = {name: map_numbers(folder / name, kind) for name, kind in COLUMNS.items()}
        self._postings = {level: Postings(folder / site.lang / level) for level in LEVELS}
        self._variants = NameVariants(folder / site.lang / "variants", self._texts, self.language)
        self._linking, self._containing = (
            map_numbers(folder / site.lang / "normalised" / name, np.uint32)
            for name in ("linking", "containing")
        )

    def candidates(
        self, texts: Texts, matches: Sequence[Match], sources: Sequence[LinkSource] = SOURCES
    ) -> list[Senses]:
        """The pages that each text names by any of the `matches`, with what each match counts for them.

        All the results have the same pages, in the order of the first. `best` is the strictest match that
        finds a link, or failing that the strictest that finds a name. `variant` finds the titles and
        redirects that a text spells in another way, and counts the links that have those as their text.
        """
        distinct = as_column(texts).dictionary_encode()
        found = [self._matched(distinct.dictionary, match, sources) for match in matches]
        return merged(found, self._columns, sources, distinct.indices.to_numpy())

    def senses(self, texts: Texts, match: Match = "best", sources: Sequence[LinkSource] = SOURCES) -> Senses:
        return self.candidates(texts, [match], sources)[0]

    def names(self, pages: Ids, sources: Sequence[LinkSource] = SOURCES) -> PageNames:
        """The texts that name each page, which may be of any loaded wiki."""
        pages = np.asarray(pages, np.int32)
        firsts, stops = (np.searchsorted(self._columns["page"], pages, side) for side in ("left", "right"))
        sizes = stops - firsts
        ids = covered(firsts, stops)
        counts = self._counts(ids, sources)
        order = np.lexsort((-counts, np.repeat(np.arange(len(pages)), sizes)))
        ids = ids[order]
        return PageNames(
            sizes,
            counts[order],
            {source: self._column(source, ids) for source in SOURCES},
            self._columns["flags"][ids],
            self._texts.take(ids),
            self._column("redirected", ids),
        )

    def links(self, texts: Texts) -> Counts:
        """How many links have exactly each text, from all sources."""
        distinct = as_column(texts).dictionary_encode()
        entries = self._postings["exact"].entries(self._slots(distinct.dictionary, "exact"))
        return entries.sums(self._counts(entries.ids, SOURCES))[distinct.indices.to_numpy()]

    def link_probability(self, texts: Texts) -> NDArray[np.float64]:
        """Of the articles with a name in their running text, the share that link it there. Else 0."""
        return self._link_probability(self._slots(as_column(texts), "normalised"))

    def articles_with(self, texts: Texts) -> tuple[Counts, Counts]:
        """The two counts behind `link_probability`: the articles that link each name, and that contain it."""
        slots = self._slots(as_column(texts), "normalised")
        return self._linking[slots].astype(np.int64), self._containing[slots].astype(np.int64)

    def spot(self, words: Words, *, stemmed: bool = False) -> Spots:
        """Where names occur among the words of `split_words`, whatever their case and accents."""
        level: Match = "stemmed" if stemmed else "normalised"
        return spot(self._postings[level], words, self._forms(words, level))

    def spot_link_probability(self, spots: Spots) -> NDArray[np.float64]:
        """`link_probability` for spots that are not stemmed, with no second look-up."""
        return self._link_probability(spots.slots)

    def spot_articles(self, spots: Spots) -> tuple[Counts, Counts]:
        """`articles_with` for spots that are not stemmed."""
        return self._linking[spots.slots].astype(np.int64), self._containing[spots.slots].astype(np.int64)

    def _link_probability(self, slots: Places) -> NDArray[np.float64]:
        return self._linking[slots] / np.maximum(self._containing[slots], 1)

    def _forms(self, words: Words, level: Match) -> pa.Array:
        return (self.language.stems if level == "stemmed" else unaccented)(words.vocabulary)

    def _slots(self, texts: pa.Array, level: Match) -> Places:
        if level == "exact":
            return self._postings[level].slots(text_keys(texts))
        words = split_words(texts)
        return self._postings[level].slots(phrase_keys(words, self._forms(words, level)))

    def _column(self, name: str, ids: NDArray[Any]) -> Counts:
        return self._columns[name][ids].astype(np.int64)

    def _counts(self, ids: NDArray[Any], sources: Sequence[LinkSource]) -> Counts:
        if not sources or not set(sources) <= set(SOURCES):
            raise KgError(f"The sources are one or more of {', '.join(SOURCES)}, not {sources!r}.")
        return np.sum([self._column(source, ids) for source in set(sources)], axis=0)

    def _matched(self, texts: pa.Array, match: Match, sources: Sequence[LinkSource]) -> Matched:
        if match == "variant":
            names, ids, variations = self._variants.find(texts)
            return Matched(names, ids, np.full(len(texts), MATCHES.index(match)), variations)
        levels, has_names = np.zeros(len(texts), np.uint8), np.zeros(len(texts), np.bool_)
        asked, found = np.arange(len(texts)), []
        for level in LEVELS if match == "best" else [match]:
            entries = self._postings[level].entries(self._slots(texts.take(asked), level))
            links = entries.sums(self._counts(entries.ids, sources))
            levels[asked[(links > 0) | ~has_names[asked]]] = LEVELS.index(level)
            has_names[asked] |= entries.sizes > 0
            found.append((entries.repeat(asked), entries.ids, np.full(len(entries.ids), LEVELS.index(level))))
            if not len(asked := asked[links == 0]):
                break
        names, ids, own_levels = map(np.concatenate, zip(*found, strict=True))
        is_answer = levels[names] == own_levels
        return Matched(names[is_answer], ids[is_answer], levels)
