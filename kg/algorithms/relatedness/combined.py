"""Relatedness from words and links together: what two subjects are about, and where they are found."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from kg.algorithms.relatedness.by_links import ByLinks
from kg.algorithms.relatedness.concepts import ConceptMeasure, ConceptVectors
from kg.algorithms.relatedness.esa import Esa
from kg.algorithms.relatedness.measure import IsWanted, SharedPages, Subjects
from kg.algorithms.relatedness.mentions import Cooccurrences, mentioning_articles
from kg.algorithms.relatedness.senses import senses_of
from kg.arrays import Scores, matrices, strongest
from kg.arrays.matrices import Vectors, unit_rows, unit_vectors
from kg.indexes.terms.index import TermIndex
from kg.indexes.vectors.index import VectorIndex
from kg.schema.graph import ARTICLE, LINKS_TO
from kg.stores.neighbours import Counts, Ids

# A sense or a red link that is known from this many links counts half.
_HALF_TRUST = 3
_PAGES_PER_BATCH = 5000


@dataclass(frozen=True)
class _Features:
    """The first five have a row for each subject, and the others one for each of their senses."""

    text_weights: NDArray[np.float32]
    """The weight of its words. A title's may mean other things, so they count half if the page is known."""
    bags: csr_array
    mentions: csr_array
    senses: csr_array
    """How likely each sense is to be meant."""
    trusted: csr_array
    """The same, but lower too for a page of which little is known."""
    pages: csr_array
    in_links: csr_array


@dataclass(frozen=True)
class _Representations(ConceptVectors):
    vectors: Vectors
    passages: Cooccurrences
    uniform_cosines: Scores
    """Each concept vector's cosine with one that weighs all articles alike."""

    def compare(self, first: Counts, second: Counts) -> Scores:
        cosines = np.einsum("ij,ij->i", self.vectors[first], self.vectors[second])
        overlap = self._overlap(first, second)
        # The association of passages varies half as widely as the others, so it needs twice their weight.
        association = 2 * self.passages.association(first, second)
        # A rare name is seldom beside even what it is related to, so the other two make up for that.
        mean = ((cosines + overlap) * (1 + self.passages.doubt(first, second)) + association) / 4
        has_vector = np.count_nonzero(self.vectors, axis=1) > 0
        return np.where(has_vector[first] & has_vector[second], _above_zero(mean), overlap / 4)

    def _overlap(self, first: Counts, second: Counts) -> Scores:
        """The root of the concept vectors' correlation, which varies about as widely as the cosines."""
        a, b = self.uniform_cosines[first], self.uniform_cosines[second]
        deviations = np.sqrt(np.maximum((1 - a * a) * (1 - b * b), 1e-6))
        return np.sqrt(np.maximum(super().compare(first, second) - a * b, 0) / deviations)


def _above_zero(scores: Scores) -> Scores:
    """Scores from 0.02 up stay as they are, and lower ones approach 0 but keep their order."""
    return np.where(scores < 0.02, 0.02 * np.exp(scores / 0.02 - 1), scores)


class Combined(ConceptMeasure):
    """A mean of how alike two subjects' embeddings, concept vectors and passages are.

    A subject is both words and pages: a page brings its title, and a name its senses.
    """

    def __init__(self, terms: TermIndex, vectors: VectorIndex, by_links: ByLinks) -> None:
        super().__init__(terms)
        self._esa = Esa(terms)
        self._vectors = vectors
        self._by_links = by_links
        self._graph = by_links.pages.graph

    def vectors(self, subjects: Subjects) -> Vectors:
        """Unit vectors, or zeros. Their dot products are a quick stand-in for the score."""
        parts = np.array_split(np.arange(len(subjects)), len(subjects) // _PAGES_PER_BATCH + 1)
        return np.concatenate([self._vectors_of(self._read(subjects[part])) for part in parts])

    def concept_vectors(self, subjects: Subjects) -> _Representations:
        read = self._read(subjects)
        of_words = matrices.scaled_rows(
            unit_rows(self._esa.concepts(read.bags) + read.mentions), read.text_weights
        )
        weights = unit_rows(of_words + matrices.product(read.senses, read.in_links + read.pages))
        uniform_cosines = weights.sum(axis=1, dtype=float) / np.sqrt(self._by_links.pages.articles)
        passages = Cooccurrences.of(self._terms, subjects, read.bags)
        is_known = np.diff(read.senses.indptr) + np.diff(read.bags.indptr) > 0
        return _Representations(weights, is_known, self._vectors_of(read), passages, uniform_cosines)

    def evidence(self, a: Subjects, b: Subjects, limit: int) -> list[SharedPages]:
        found = self.concept_vectors(a + b)
        targets = self._vectors.articles
        nearness = targets.cosines(found.vectors).min(axis=1) * ~np.isin(targets.keys, (a + b).pages)
        nearest = strongest(nearness, limit)
        return [
            found.passages.shared("side by side in", limit),
            found.shared("both stand out in", limit),
            SharedPages("both near", targets.keys[nearest], nearness[nearest].astype(float)),
        ]

    def _candidates(self, subject: Subjects, count: int, is_wanted: IsWanted) -> Ids:
        found = self.concept_vectors(subject)
        articles = self._vectors.articles
        return np.concatenate(
            [
                articles.keys[strongest(articles.cosines(found.vectors)[:, 0], count)],
                found.weights.indices[strongest(found.weights.data, count)],
                self._by_links.most_related(subject, count, is_wanted)[0],
            ]
        )

    def _read(self, subjects: Subjects) -> _Features:
        index = self._terms.catalog.index
        choices = senses_of(subjects, self._by_links.dictionary)
        ids, places = np.unique(choices.pages, return_inverse=True)
        linking = self._graph.neighbours(LINKS_TO, ids, incoming=True)
        is_page = subjects.is_page[choices.owners]
        # An article is known from its text, and a red link only from the links to it.
        of_pages = np.where(index.has_label(ids, ARTICLE), np.inf, linking.sizes)
        links = np.where(is_page, of_pages[places], choices.links)
        trusted = choices.commonness * (1 - _HALF_TRUST / (np.maximum(links, 1) + _HALF_TRUST))
        # One of many links in an article says less than one of few.
        shares = 1 / np.sqrt(index.degrees(LINKS_TO, linking.ids))
        bags = self._bags(subjects)
        by_sense, by_page = (len(subjects), len(ids)), (len(ids), len(index))
        return _Features(
            (1 - np.bincount(choices.owners, trusted * is_page, len(subjects)) / 2).astype(np.float32),
            bags,
            self._by_page(mentioning_articles(self._terms, bags), self._terms.articles),
            matrices.from_entries(choices.owners, places, np.where(is_page, 1, trusted), by_sense),
            matrices.from_entries(choices.owners, places, trusted, by_sense),
            matrices.from_entries(np.arange(len(ids)), ids, 1, by_page),
            unit_rows(matrices.from_entries(linking.owners, linking.ids, shares, by_page)),
        )

    def _vectors_of(self, read: _Features) -> Vectors:
        terms, targets, articles = self._vectors.terms, self._vectors.targets, self._vectors.articles
        of_pages = (
            targets.sums(read.pages) + articles.sums(read.pages) + unit_vectors(articles.sums(read.in_links))
        )
        # The mean of the articles that mention a name makes up for missing links. A lone word needs none.
        is_phrase = np.diff(read.bags.indptr) > 1
        doubt = is_phrase * (1 - read.trusted.sum(axis=1)) / np.maximum(read.mentions.sum(axis=1), 1)
        return unit_vectors(
            unit_vectors(terms.sums(read.bags)) * read.text_weights[:, None]
            + read.trusted @ unit_vectors(of_pages)
            + articles.sums(matrices.scaled_rows(read.mentions, doubt))
        )
