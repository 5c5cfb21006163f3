"""The tf-idf cosine of a section with each sampled article, over the terms that weigh most in both."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from kg.algorithms.linking.text_batch import Spans, TextBatch
from kg.arrays import Array, Places, pack, unpack
from kg.arrays.ragged import Ragged, bounds_of, covered
from kg.indexes.terms.weights import DocumentFrequencies, idf, tf_idf
from kg.stores.arrays import StoredArrays
from kg.text.hashes import Keys

_TERMS_OF_AN_ARTICLE = 300


@dataclass(frozen=True)
class TermFrequencies(Ragged):
    """How often each text has each term. A term is its key's slot in a hash table."""

    terms: Array
    counts: Array

    @classmethod
    def of(cls, batch: TextBatch, words: Keys, slots: int) -> TermFrequencies:
        """From a key for each word of the batch."""
        keys, counts = np.unique(pack(batch.owners, (words % slots).view(np.int64)), return_counts=True)
        texts, terms = unpack(keys)
        return cls(np.bincount(texts, minlength=batch.size), terms, counts.astype(np.float32))

    def vectors(self, idfs: Array) -> tuple[Places, Array, Array]:
        """The number of terms that each text keeps, those terms, and their weights, of length 1."""
        weights = tf_idf(self.counts, idfs)
        kept = self.greatest(weights, _TERMS_OF_AN_ARTICLE)
        texts = Ragged(np.minimum(self.sizes, _TERMS_OF_AN_ARTICLE))
        return texts.sizes, self.terms[kept], np.sqrt(texts.shares(weights[kept] ** 2))


@dataclass(frozen=True)
class ArticleIndex(StoredArrays):
    pages: Array
    """The page of each sampled article. Below, an article is its place here."""
    by_page: Array
    """The places that sort `pages`."""
    document_frequencies: Array
    cased_frequencies: Array
    """The same for `TextBatch.cased`."""
    offsets: Array
    postings: Array
    """From `offsets[term]` on, the articles whose vector has the term."""
    weights: Array

    @classmethod
    def learn(cls, pages: Array, batches: Sequence[TermFrequencies], cased: Array) -> ArticleIndex:
        slots = len(cased)
        frequencies = DocumentFrequencies(np.zeros(slots, np.int32))
        for batch in batches:
            frequencies.add(batch.terms)
        vectors = [batch.vectors(idf(frequencies.of(batch.terms), len(pages))) for batch in batches]
        sizes, terms, weights = map(np.concatenate, zip(*vectors, strict=True))
        order = np.argsort(terms, kind="stable")
        postings = np.repeat(np.arange(len(pages), dtype=np.int32), sizes)[order]
        offsets = bounds_of(np.bincount(terms, minlength=slots)).astype(np.int32)
        return cls(pages, np.argsort(pages), frequencies.counts, cased, offsets, postings, weights[order])

    def places(self, pages: Array) -> Places:
        """Of each page among the articles, or one beyond the last."""
        beyond = len(self.pages)
        found = np.append(self.by_page, beyond)[np.searchsorted(self.pages, pages, sorter=self.by_page)]
        return np.where(np.append(self.pages, -1)[found] == pages, found, beyond)

    def frequencies(self, stems: Keys, left_out: int) -> Array:
        """How many articles have each word, without the one that may be left out."""
        return np.maximum(DocumentFrequencies(self.document_frequencies).of(stems) - left_out, 0)

    def as_written(self, batch: TextBatch, spans: Spans, left_out: int) -> Array:
        """How many articles have the rarest word of each span, in the same case."""
        words = batch.cased[covered(spans.firsts, spans.stops)]
        frequencies = np.maximum(DocumentFrequencies(self.cased_frequencies).of(words) - left_out, 0)
        return Ragged(spans.stops - spans.firsts).reduced(np.minimum, frequencies)

    def idf(self, stems: Keys, left_out: int) -> Array:
        return idf(self.frequencies(stems, left_out), len(self.pages))

    def cosines(self, batch: TextBatch, own: Array | None) -> Iterator[Array]:
        """For each section, its cosine with each article but its own. A last 0 is for no article."""
        counted = TermFrequencies.of(batch, batch.stems, len(self.document_frequencies))
        others = self.frequencies(counted.terms, own is not None)
        sizes, terms, weights = counted.vectors(idf(others, len(self.pages)) * (others > 0))
        starts, stops = self.offsets[terms], self.offsets[terms + 1]
        postings, lengths = list(map(slice, starts.tolist(), stops.tolist())), stops - starts
        excluded = np.full(batch.size, -1) if own is None else self.places(own)
        for section, (first, stop) in enumerate(itertools.pairwise(bounds_of(sizes).tolist())):
            cosines = np.zeros(len(self.pages) + 1, np.float32)
            if own_postings := postings[first:stop]:
                # A term has hundreds of postings, which are copied much faster than they are indexed.
                articles = np.concatenate([self.postings[each] for each in own_postings], dtype=np.int64)
                products = np.concatenate([self.weights[each] for each in own_postings])
                np.add.at(cosines, articles, products * np.repeat(weights[first:stop], lengths[first:stop]))
            cosines[excluded[section]] = 0
            yield cosines


def slots_for(articles: int) -> int:
    """Enough that few terms share one."""
    return 1 << min(max(articles, 1).bit_length() + 10, 22)
