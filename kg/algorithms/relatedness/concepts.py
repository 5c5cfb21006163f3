"""What the measures share that describe each subject by a vector of concepts: articles or categories."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from kg.algorithms.relatedness.measure import IsWanted, SharedPages, Subjects
from kg.arrays import Scores, matrices, strongest
from kg.indexes.terms.index import TermIndex
from kg.stores.neighbours import Counts, Ids

SPARE_CANDIDATES = 100

# The most weights that a batch would have, if each of its subjects had one for every article of the sample.
_WEIGHTS_PER_BATCH = 50_000_000
_PAIRS_PER_BATCH = 50_000


@dataclass(frozen=True)
class ConceptVectors:
    weights: csr_array
    """A unit row for each subject, whose columns are the ids of pages and categories."""
    is_known: NDArray[np.bool_]

    def compare(self, first: Counts, second: Counts) -> Scores:
        return matrices.paired_products(self.weights, first, second)

    def shared(self, kind: str, limit: int) -> SharedPages:
        """What the first two subjects both have a positive weight for, with its part of their cosine."""
        products = self.weights[[0]].maximum(0) * self.weights[[1]]
        products.sort_indices()
        best = strongest(products.data, limit)
        return SharedPages(kind, products.indices[best], products.data[best].astype(float))


class ConceptMeasure(ABC):
    """A `Measure`."""

    def __init__(self, terms: TermIndex) -> None:
        self._terms = terms

    @abstractmethod
    def concept_vectors(self, subjects: Subjects) -> ConceptVectors: ...

    def scores(self, a: Subjects, b: Subjects) -> Scores:
        subjects, places = (a + b).distinct()
        return self._scores(subjects, places[: len(a)], places[len(a) :])

    def most_related(self, subject: Subjects, limit: int, is_wanted: IsWanted) -> tuple[Ids, Scores]:
        pages = np.setdiff1d(self._candidates(subject, limit + SPARE_CANDIDATES, is_wanted), subject.pages)
        pages = pages[is_wanted(pages)]
        scores = self.scores(subject[np.zeros(len(pages), np.int64)], Subjects.of_pages(pages))
        best = strongest(scores, limit)
        return pages[best], scores[best]

    def evidence(self, a: Subjects, b: Subjects, limit: int) -> list[SharedPages]:
        return [self.concept_vectors(a + b).shared("concept", limit)]

    def _candidates(self, subject: Subjects, count: int, is_wanted: IsWanted) -> Ids:
        """Pages that are worth an exact score: here, the articles in which its terms weigh most."""
        terms, bags = matrices.used_columns(self._bags(subject))
        [weights] = (bags @ self._terms.tf_idf(terms)).toarray()
        return self._terms.articles[strongest(weights, count)]

    def _bags(self, subjects: Subjects) -> csr_array:
        """A page stands for its title."""
        return self._terms.bags(subjects.names(self._terms.catalog))

    def _by_page(self, weights: csr_array, pages: Ids) -> csr_array:
        """The same rows, with each column at the id that `pages` gives it."""
        return matrices.at_columns(weights, pages, len(self._terms.catalog.index))

    def _scores(self, subjects: Subjects, first: Counts, second: Counts) -> Scores:
        used, places = np.unique(np.concatenate([first, second]), return_inverse=True)
        scores = np.zeros(len(first))
        if len(first) > 1 and len(used) * len(self._terms.articles) > _WEIGHTS_PER_BATCH:
            # Halving by the side with the wider range leaves each half the fewest distinct subjects.
            for half in np.array_split(np.argsort(max(first, second, key=np.ptp), kind="stable"), 2):
                scores[half] = self._scores(subjects, first[half], second[half])
            return scores
        first, second = np.split(places, 2)
        concept_vectors = self.concept_vectors(subjects[used])
        for start in range(0, len(first), _PAIRS_PER_BATCH):
            batch = slice(start, start + _PAIRS_PER_BATCH)
            scores[batch] = concept_vectors.compare(first[batch], second[batch])
        scores = np.where(first == second, 1, np.clip(scores, 0, 1))
        return np.where(concept_vectors.is_known[first] & concept_vectors.is_known[second], scores, np.nan)
