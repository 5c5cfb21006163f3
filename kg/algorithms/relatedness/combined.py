"""Relatedness from words and links together: half what two subjects are about, half where they are found."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from kg.algorithms.milne_witten import Scores
from kg.algorithms.relatedness import matrices
from kg.algorithms.relatedness.by_links import ByLinks
from kg.algorithms.relatedness.matrices import Vectors, unit_rows, unit_vectors
from kg.algorithms.relatedness.measure import Evidence, IsWanted, Subjects, strongest
from kg.algorithms.relatedness.profiled import ProfiledMeasure, Profiles
from kg.algorithms.relatedness.senses import senses_of
from kg.algorithms.relatedness.term_index import TermIndex
from kg.algorithms.relatedness.vector_index import VectorIndex
from kg.schema.graph import LINKS_TO
from kg.stores.neighbours import Counts, Ids

# A sense that is known from this many links counts half.
_HALF_TRUST = 3
# Up to this many terms are taken for a name, which an article mentions only if it has them all.
_LONGEST_NAME = 4
_OWN_ARTICLE = 0.5
_PAGES_PER_BATCH = 5000


@dataclass(frozen=True)
class _Meanings(Profiles):
    vectors: Vectors
    by_chance: Scores
    """Each profile's cosine with one that weighs all articles alike."""

    def compare(self, first: Counts, second: Counts) -> Scores:
        a, b = self.by_chance[first], self.by_chance[second]
        spread = np.sqrt(np.maximum((1 - a * a) * (1 - b * b), 1e-6))
        # Most correlations are near 0, and the root spreads them about as widely as the cosines.
        overlap = np.sqrt(np.maximum(super().compare(first, second) - a * b, 0) / spread)
        cosines = np.einsum("ij,ij->i", self.vectors[first], self.vectors[second])
        has_vector = np.count_nonzero(self.vectors, axis=1) > 0
        # Below 0, the mean would lose the order among the least related pairs.
        mean = (cosines + overlap) / 2
        return np.where(has_vector[first] & has_vector[second], _above_zero(mean), overlap)


def _above_zero(scores: Scores) -> Scores:
    """Scores from 0.05 up stay as they are, and lower ones approach 0 smoothly."""
    return np.where(scores < 0.05, 0.05 * np.exp(scores / 0.05 - 1), scores)


class Combined(ProfiledMeasure):
    """The mean of the cosine of two vectors and the root of the correlation of two profiles over articles.

    A subject is its words and its pages in equal parts: a page brings its title, and a name its senses.
    """

    def __init__(self, terms: TermIndex, vectors: VectorIndex, by_links: ByLinks) -> None:
        super().__init__(terms)
        self._vectors = vectors
        self._by_links = by_links
        self._graph = by_links.pages.graph

    def vectors(self, subjects: Subjects) -> Vectors:
        """Unit vectors, or zeros. Their dot products are a much quicker half of the score."""
        parts = np.array_split(np.arange(len(subjects)), len(subjects) // _PAGES_PER_BATCH + 1)
        return np.concatenate([self._vectors_of(*self._read(subjects.take(part))) for part in parts])

    def profiles(self, subjects: Subjects) -> _Meanings:
        bags, senses, pages, in_links = self._read(subjects)
        mentions = self._by_page(self._mentions(bags), self._terms.articles)
        weights = unit_rows(mentions + senses @ (in_links + _OWN_ARTICLE * pages))
        vectors = self._vectors_of(bags, senses, pages, in_links)
        by_chance = weights.sum(axis=1, dtype=float) / np.sqrt(self._by_links.pages.articles)
        is_known = np.diff(senses.indptr) + np.diff(bags.indptr) > 0
        return _Meanings(weights, is_known, vectors, by_chance)

    def evidence(self, a: Subjects, b: Subjects, limit: int) -> list[Evidence]:
        meanings = self.profiles(a + b)
        targets = self._vectors.articles
        nearness = targets.cosines(meanings.vectors).min(axis=1) * ~np.isin(targets.keys, (a + b).pages)
        nearest = strongest(nearness, limit)
        return [
            meanings.shared("found together in", limit),
            Evidence("both near", targets.keys[nearest], nearness[nearest].astype(float)),
        ]

    def _candidates(self, subject: Subjects, count: int, is_wanted: IsWanted) -> Ids:
        meanings = self.profiles(subject)
        articles = self._vectors.articles
        return np.concatenate(
            [
                articles.keys[strongest(articles.cosines(meanings.vectors)[:, 0], count)],
                meanings.weights.indices[strongest(meanings.weights.data, count)],
                self._by_links.most_related(subject, count, is_wanted)[0],
            ]
        )

    def _read(self, subjects: Subjects) -> tuple[csr_array, csr_array, csr_array, csr_array]:
        """Each subject's terms and its weights for some senses; each sense's page and its in-links."""
        choices = senses_of(subjects, self._by_links.dictionary)
        ids, places = np.unique(choices.pages, return_inverse=True)
        trust = 1 - _HALF_TRUST / (np.maximum(choices.links, 1) + _HALF_TRUST)
        senses = matrices.from_entries(
            choices.owners, places, choices.commonness * trust, (len(subjects), len(ids))
        )
        shape = len(ids), len(self._terms.catalog.index)
        linking = self._graph.neighbours(LINKS_TO, ids, incoming=True)
        # One of many links in an article says less than one of few.
        weights = 1 / np.sqrt(self._terms.catalog.index.degrees(LINKS_TO, linking.ids))
        in_links = unit_rows(matrices.from_entries(linking.owners(), linking.ids, weights, shape))
        return (
            self._terms.bags(subjects),
            senses,
            matrices.from_entries(np.arange(len(ids)), ids, 1, shape),
            in_links,
        )

    def _vectors_of(
        self, bags: csr_array, senses: csr_array, pages: csr_array, in_links: csr_array
    ) -> Vectors:
        index = self._vectors
        of_pages = index.targets.sums(pages) + index.articles.sums(pages) + index.articles.sums(in_links)
        return unit_vectors(index.terms.sums(bags) + senses @ unit_vectors(of_pages))

    def _mentions(self, bags: csr_array) -> csr_array:
        """A unit row for each bag, of how much it stands out in each article of the sample."""
        terms, bags = matrices.used_columns(bags)
        counts = self._terms.counts[terms]
        lengths = self._terms.lengths
        expected = (
            np.repeat(counts.sum(axis=1), np.diff(counts.indptr)) * lengths[counts.indices] / lengths.sum()
        )
        salience = np.log(np.maximum(counts.data / expected, 1)) * np.log1p(counts.data)
        by_term = matrices.with_values(counts, salience)

        sizes = np.diff(bags.indptr)
        names = np.flatnonzero((sizes > 0) & (sizes <= _LONGEST_NAME))
        together = by_term[bags.indices[bags.indptr[names]]]
        for place in range(1, sizes[names].max(initial=0)):
            together = together.minimum(by_term[bags.indices[bags.indptr[names] + place % sizes[names]]])
        as_name = matrices.from_entries(names, np.arange(len(names)), 1, (len(sizes), len(names))) @ together
        return unit_rows(as_name + matrices.scaled_rows(bags, np.diff(as_name.indptr) == 0) @ by_term)
