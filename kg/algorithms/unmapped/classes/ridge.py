"""Ridge regression from features to classes, with what it would say of templates that it had not seen."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import linalg, sparse

from kg.arrays import Array
from kg.arrays.matrices import at_columns, unit_rows, with_values

_PENALTY = 1.0
_LEAST_MASS = 0.02


@dataclass(frozen=True)
class Ridge:
    """It has no intercept, so a page that is like no example gets no mass."""

    idf: Array
    columns: Array
    weights: Array
    """A row for each of the `columns`, and a column for each of the `classes`."""
    classes: Array
    size: int

    def predict(self, views: Sequence[sparse.csr_array]) -> sparse.csr_array:
        return self.as_mass(_weighted(views, self.idf)[:, self.columns] @ self.weights)

    def as_mass(self, scores: Array) -> sparse.csr_array:
        kept = sparse.csr_array(np.where(scores >= _LEAST_MASS, scores, 0))
        return at_columns(kept, self.classes, self.size)


def fit_ridge(
    views: Sequence[sparse.csr_array], labels: Array, groups: Array, size: int
) -> tuple[Ridge, sparse.csr_array, sparse.csr_array]:
    """The model, and for each example what it would predict without that example, and without its group.

    In the dual form those need no further fit (An, Liu and Venkatesh, 2007). A large group weighs as the
    square root of its size.
    """
    frequencies = sum(np.bincount(view.indices, minlength=view.shape[1]) for view in views)
    idf = np.log((len(labels) + 2) / (frequencies + 1), dtype=np.float32)
    columns = np.flatnonzero(frequencies > 1)
    examples = _weighted(views, idf)[:, columns]
    classes, targets = np.unique(labels, return_inverse=True)
    truth = np.eye(len(classes), dtype=np.float32)[targets]

    kernel = (examples @ examples.T).toarray()
    kernel[np.diag_indices_from(kernel)] += _PENALTY * np.bincount(groups)[groups] ** 0.5 / 3
    inverse = linalg.inv(kernel, overwrite_a=True)
    duals, unseen = inverse @ truth, truth.copy()
    for group in np.unique(groups):
        rows = np.flatnonzero(groups == group)
        unseen[rows] -= np.linalg.solve(inverse[np.ix_(rows, rows)], duals[rows])
    model = Ridge(idf, columns, examples.T @ duals, classes, size)
    return model, model.as_mass(truth - duals / inverse.diagonal()[:, None]), model.as_mass(unseen)


def _weighted(views: Sequence[sparse.csr_array], idf: Array) -> sparse.csr_array:
    """Each view weighs the same, however many words it has."""
    scaled = [unit_rows(with_values(view, view.data * idf[view.indices])) for view in views]
    return unit_rows(sum(scaled[1:], scaled[0]))
