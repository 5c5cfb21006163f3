"""Adds what a sentence encoder knows to a measure that was learned from the wiki."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from kg import progress
from kg.algorithms.relatedness.measure import IsWanted, Measure, SharedPages, Subjects
from kg.arrays import Scores, strongest
from kg.arrays.matrices import Vectors
from kg.indexes.meanings import Meanings
from kg.stores.catalog import Catalog
from kg.stores.neighbours import Ids
from kg.text.patterns import matches

_SPARE_CANDIDATES = 30
_PAIRS_AT_ONCE = 256


@dataclass(frozen=True)
class ByMeaning:
    """A `Measure`: the mean of another's score and of the encoder's cosine, which alone knows new words."""

    measure: Measure
    meanings: Meanings
    catalog: Catalog

    def scores(self, a: Subjects, b: Subjects) -> Scores:
        return self._with_cosines(self.measure.scores(a, b), a, b)

    def most_related(self, subject: Subjects, limit: int, is_wanted: IsWanted) -> tuple[Ids, Scores]:
        pages, scores = self.measure.most_related(subject, limit + _SPARE_CANDIDATES, is_wanted)
        order = np.argsort(pages)
        pages, repeated = pages[order], subject[np.zeros(len(pages), np.int64)]
        scores = self._with_cosines(scores[order], repeated, Subjects.of_pages(pages))
        best = strongest(scores, limit)
        return pages[best], scores[best]

    def evidence(self, a: Subjects, b: Subjects, limit: int) -> list[SharedPages]:
        return self.measure.evidence(a, b, limit)

    def _with_cosines(self, scores: Scores, a: Subjects, b: Subjects) -> Scores:
        cosines = np.zeros(len(a))
        with progress.step("Comparing meanings", len(a)) as advance:
            for part in np.array_split(np.arange(len(a)), len(a) // _PAIRS_AT_ONCE + 1):
                cosines[part] = np.einsum("ij,ij->i", self._vectors(a[part]), self._vectors(b[part]))
                advance(len(part))
        return np.where(np.isnan(scores), cosines, (scores + cosines) / 2).clip(0, 1)

    def _vectors(self, subjects: Subjects) -> Vectors:
        """NaN for a text without letters or digits, which means nothing."""
        names = subjects.names(self.catalog)
        is_known = subjects.is_page | matches(names, r"[\pL\pN]")
        return np.where(is_known[:, None], self.meanings.of_texts(names.to_pylist()), np.nan)
