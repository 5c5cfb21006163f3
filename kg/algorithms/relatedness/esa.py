"""Explicit semantic analysis (Gabrilovich and Markovitch, 2007): a text is the articles with its terms."""

from __future__ import annotations

import numpy as np

from kg.algorithms.milne_witten import Scores
from kg.algorithms.relatedness import matrices
from kg.algorithms.relatedness.measure import Subjects, strongest
from kg.algorithms.relatedness.profiled import ProfiledMeasure, Profiles
from kg.algorithms.relatedness.term_index import TermIndex
from kg.stores.catalog import UNKNOWN
from kg.stores.neighbours import Ids


class Esa(ProfiledMeasure):
    """The cosine of two subjects' tf-idf weights for the articles, cut to the `size` largest if given.

    With `within`, only those articles are concepts.
    """

    def __init__(self, terms: TermIndex, size: int | None = None, within: Ids | None = None) -> None:
        super().__init__(terms)
        self._size = size
        self._is_concept = None if within is None else np.isin(terms.articles, within)

    def profiles(self, subjects: Subjects) -> Profiles:
        terms, bags = matrices.used_columns(self._terms.bags(subjects))
        weights = bags @ self._terms.tf_idf(terms)
        if self._is_concept is not None:
            weights = matrices.with_values(weights, weights.data * self._is_concept[weights.indices])
        if self._size:
            weights = matrices.cut_rows(weights, self._size)
        weights = self._by_page(matrices.unit_rows(weights), self._terms.articles)
        return Profiles(weights, np.diff(weights.indptr) > 0)

    def explain(self, subject: Subjects) -> tuple[Ids, Ids, Scores]:
        """As `Chesa.explain`, but the nodes are articles, best first, and have no parents."""
        weights = self.profiles(subject).weights
        weights.sort_indices()
        best = strongest(weights.data, weights.nnz)
        return weights.indices[best], np.full(len(best), UNKNOWN, np.int32), weights.data[best].astype(float)
