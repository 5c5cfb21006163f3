"""Where a name is mentioned, linked or not: wherever all of its terms are."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from kg.algorithms.relatedness.esa import without_flat_tails
from kg.algorithms.relatedness.measure import SharedPages, Subjects
from kg.arrays import Scores, matrices, pack, strongest
from kg.indexes.terms.index import TermIndex
from kg.schema.graph import LINKS_TO
from kg.stores.neighbours import Counts

# More terms than these are running text, and no name.
_LONGEST_NAME = 4
_WELL_LINKED = 10
# In passages.
_HALF_KNOWN = 10


def mentioning_articles(index: TermIndex, bags: csr_array) -> csr_array:
    """For each name, a unit row of how much it stands out in each article of the sample."""
    terms, bags = matrices.used_columns(bags)
    counts = index.counts[terms]
    shares = index.lengths[counts.indices] / index.lengths.sum()
    expected = np.repeat(counts.sum(axis=1), np.diff(counts.indptr)) * shares
    salience = np.log(np.maximum(counts.data / expected, 1)) * np.log1p(counts.data)
    return matrices.unit_rows(
        without_flat_tails(_minimum_of_terms(bags, matrices.with_values(counts, salience)))
    )


@dataclass(frozen=True)
class Cooccurrences:
    """For each subject, the passages that mention it or link to it."""

    index: TermIndex
    found: csr_array

    @classmethod
    def of(cls, index: TermIndex, subjects: Subjects, bags: csr_array) -> Cooccurrences:
        pages = np.flatnonzero(subjects.is_page)
        linking = _at_rows(index.link_passages[subjects.pages[pages]], pages, len(subjects))
        found = _meant(index, subjects, _minimum_of_terms(bags, index.term_passages)).maximum(linking)
        return cls(index, found)

    def doubt(self, first: Counts, second: Counts) -> Scores:
        """From 0 where both are in many passages, to 1 where one is in none, as running text is."""
        sizes = np.diff(self.found.indptr)
        return _HALF_KNOWN / (np.minimum(sizes[first], sizes[second]) + _HALF_KNOWN)

    def association(self, first: Counts, second: Counts) -> Scores:
        """Normalised pointwise mutual information, from 0 to 1, with half a passage added to each count."""
        sizes, total = np.diff(self.found.indptr).astype(float), self.found.shape[1]
        shared = matrices.paired_products(self.found, first, second) + 0.5
        expected = sizes[first] * sizes[second] / total + 0.5
        return np.clip(np.log(shared / expected) / np.log((total + 1) / shared), 0, 1)

    def shared(self, kind: str, limit: int) -> SharedPages:
        """The articles with most passages that have both of the first two subjects, with that number."""
        passages = (self.found[[0]] * self.found[[1]]).indices
        counts = np.bincount(self.index.articles_of(passages)).astype(float)
        best = strongest(counts, limit)
        return SharedPages(kind, self.index.articles[best], counts[best])


def _meant(index: TermIndex, subjects: Subjects, mentions: csr_array) -> csr_array:
    """A well-linked page's title means that page only in its own article and in those that link to it."""
    graph = index.catalog.index
    rows = np.flatnonzero(subjects.is_page)
    rows = rows[graph.degrees(LINKS_TO, subjects.pages[rows], incoming=True) >= _WELL_LINKED]
    linking = graph.neighbours(LINKS_TO, subjects.pages[rows], incoming=True)
    owners = matrices.row_numbers(mentions)
    doubted = np.flatnonzero(np.isin(owners, rows, kind="table"))
    owners, articles = owners[doubted], index.articles[index.articles_of(mentions.indices[doubted])]
    is_linked = np.isin(pack(owners, articles), pack(rows[linking.owners], linking.ids))
    values = mentions.data.copy()
    values[doubted] = is_linked | (articles == subjects.pages[owners])
    return matrices.with_values(mentions, values)


def _minimum_of_terms(bags: csr_array, by_term: csr_array) -> csr_array:
    """For each bag that is a name, the least of its terms' values in each column."""
    sizes = np.diff(bags.indptr)
    names = np.flatnonzero((sizes > 0) & (sizes <= _LONGEST_NAME))
    least = by_term[bags.indices[bags.indptr[names]]]
    for place in range(1, sizes[names].max(initial=0)):
        least = least.minimum(by_term[bags.indices[bags.indptr[names] + place % sizes[names]]])
    return _at_rows(least, names, len(sizes))


def _at_rows(matrix: csr_array, places: Counts, rows: int) -> csr_array:
    """The rows moved to these ascending places, with empty ones between."""
    bounds = matrix.indptr[np.searchsorted(places, np.arange(rows + 1))]
    return csr_array((matrix.data, matrix.indices, bounds), (rows, matrix.shape[1]))
