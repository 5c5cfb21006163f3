"""GROUNDER (Fader, Soderland and Etzioni, 2009): a search engine's prior times the cosine of two texts."""

from __future__ import annotations

import copy
from functools import lru_cache

import numpy as np
import pyarrow as pa

from kg.algorithms.linking.ranking import Mentions, RankedMentions, RankedPages
from kg.algorithms.linking.text_batch import TextBatch
from kg.arrays import Array, Flags, Places, matrices, pack, unpack
from kg.arrays.ragged import Ragged
from kg.indexes.dictionary import Dictionary
from kg.indexes.search.full_text import TextIndex
from kg.indexes.terms.index import TermIndex
from kg.knowledge_base import KnowledgeBase
from kg.schema.graph import ARTICLE, LINKS_TO
from kg.stores.catalog import UNKNOWN
from kg.stores.neighbours import Ids

ALPHA = 15
"""The paper's: the in-links at which a page's boost is 1 + log 2."""

_HITS = 20
_SHARPNESS = 2
_BOOST_OF_TITLE = 2.0
_LIKELY_LINK = 0.1
_UNKNOWN_COSINE = 0.05
_REMEMBERED_SEARCHES = 20_000


class Grounder:
    threshold = 0.02
    knows_variants = False

    def __init__(self, kb: KnowledgeBase) -> None:
        self._catalog, self._dictionary = kb.catalog, kb.get(Dictionary)
        self._terms = kb.get(TermIndex)
        self._search = lru_cache(_REMEMBERED_SEARCHES)(kb.get(TextIndex).search)
        self.smoothing, self.uses_context = 0.0, True

    def variant(self, *, smoothing: float = 0.0, context: bool = True) -> Grounder:
        """With a `smoothing` of 1 the cosine alone decides. Without `context`, the prior does."""
        variant = copy.copy(self)
        variant.smoothing, variant.uses_context = smoothing, context
        return variant

    def rank(self, batch: TextBatch, mentions: Mentions, is_wanted: Flags) -> RankedMentions:
        """The paper is given its mentions. Here the others are the names that are often links."""
        often_linked = (
            self._dictionary.link_probability(batch.names(mentions).dictionary_decode()) >= _LIKELY_LINK
        )
        mentions = mentions[is_wanted & (mentions.is_given | often_linked)]
        names = batch.names(mentions)
        by_name, pages, priors = self._priors(names.dictionary)
        lists, rows = by_name.select(names.indices.to_numpy())
        scores = self.smoothing / lists.repeat(lists.sizes) + (1 - self.smoothing) * priors[rows]
        if self.uses_context:
            scores *= self._cosines(batch, lists, lists.repeat(mentions.sections), pages[rows])
        ranked = RankedPages.of(lists.owners, pages[rows], scores, len(mentions))
        return RankedMentions(mentions, ranked, ranked.best_scores)

    def _priors(self, names: pa.Array) -> tuple[Ragged, Ids, Array]:
        """How well each article matches, times 1 + log(1 + in-links / ALPHA). No anchor is looked at."""
        hits = [self._search(name, _HITS) for name in names.to_pylist()]
        found = Ragged(np.array([len(each.pages) for each in hits], np.int64))
        searched = pack(found.owners, np.concatenate([np.zeros(0, np.int32), *(each.pages for each in hits)]))
        scores = np.concatenate([np.zeros(0), *(each.scores for each in hits)])
        senses, index = self._dictionary.senses(names, "stemmed"), self._catalog.index
        is_title = (senses.flags > 0) & index.has_label(senses.pages, ARTICLE)
        titled = pack(senses.owners, senses.pages)[is_title]

        keys = np.union1d(searched, titled)
        matches = np.zeros(len(keys))
        matches[np.searchsorted(keys, searched)] = scores / found.repeat(found.maxima(scores))
        # BM25 hardly tells the page of that name from those that mention it, as Wikipedia's search does.
        matches[np.searchsorted(keys, titled)] = _BOOST_OF_TITLE
        owners, pages = unpack(keys)
        lists = Ragged.from_owners(owners, len(names))
        boosts = 1 + np.log1p(index.degrees(LINKS_TO, pages, incoming=True) / ALPHA)
        return lists, pages, lists.shares(matches**_SHARPNESS * boosts)

    def _cosines(self, batch: TextBatch, lists: Ragged, sections: Places, pages: Ids) -> Array:
        """An article outside the index of terms gets the mean of its rivals, so that its prior decides."""
        terms = self._terms
        places = np.searchsorted(terms.articles, pages)
        is_indexed = np.append(terms.articles, UNKNOWN)[places] == pages
        cosines = np.zeros(len(pages))
        if is_indexed.any():
            used, bags = matrices.used_columns(matrices.unit_rows(terms.bags(batch.texts)))
            articles, columns = np.unique(places[is_indexed], return_inverse=True)
            cosines[is_indexed] = (bags @ terms.tf_idf(used)[:, articles]).toarray()[
                sections[is_indexed], columns
            ]
        known = lists.sums(1 * is_indexed)
        means = np.where(known > 0, lists.sums(cosines) / known.clip(1), _UNKNOWN_COSINE)
        return np.where(is_indexed, cosines, lists.repeat(means)).clip(0, 1)
