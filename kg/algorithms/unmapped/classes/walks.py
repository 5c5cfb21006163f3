"""Weighs sources of evidence into the probability of each class, by a conditional logit at each level.

At a class, a walk enters one of its children or stops. A source spreads some mass over the classes: what
lies in a child's subtree speaks for entering it, and what lies on the class itself for stopping. No weight
belongs to a class, so one that has no example is judged like any other.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import optimize, sparse

from kg.algorithms.unmapped.classes.taxonomy import ROOT, ClassTree
from kg.arrays import Array
from kg.arrays.matrices import with_values
from kg.arrays.ragged import Ragged

Evidence = Mapping[str, sparse.csr_array]
"""For each source, a row for each page and a column for each class."""
Weights = Mapping[str, tuple[float, float]]
"""For each source, its weight for entering and that for stopping."""

_FAINT = 0.1
# The weights that a fit starts from count as about so many examples.
_STIFFNESS = 8.0
_HIGHEST_SCORE = 60


@dataclass(frozen=True)
class Walks:
    taxonomy: ClassTree
    weights: Weights

    def scores(self, evidence: Evidence) -> Array:
        """A row for each page: the score of entering each class, then of stopping at each. They add up."""
        entering, stopping = (
            sum(
                self.weights[name][way] * _features(self.taxonomy, mass)[way]
                for name, mass in evidence.items()
            )
            for way in (0, 1)
        )
        return sparse.hstack([entering, stopping]).toarray()

    def probabilities(self, scores: Array) -> Array:
        """That of each class, which includes those below it."""
        taxonomy = self.taxonomy
        entering, stopping = np.hsplit(np.exp(np.clip(scores, -_HIGHEST_SCORE, _HIGHEST_SCORE)), 2)
        steps = entering / (entering @ taxonomy.children + stopping)[:, taxonomy.parents]
        steps[:, ROOT] = 1
        return np.exp(np.log(np.maximum(steps, 1e-9)) @ taxonomy.ancestors.T)

    def fitted(self, evidence: Evidence, labels: Array, importance: Array) -> Walks:
        """With the weights under which the examples' walks are likeliest, kept near these."""
        if not len(labels):
            return self
        examples, offers, taken = zip(*_steps(self.taxonomy, labels), strict=True)
        steps, choices = Ragged(np.array(list(map(len, offers)))), np.concatenate(offers)
        pages, is_taken = steps.repeat(np.array(examples)), choices == steps.repeat(np.array(taken))
        weight = importance[pages]
        is_stop, classes = np.divmod(choices, len(self.taxonomy))
        columns = [
            sparse.csc_array((feature.toarray()[pages, classes] * (is_stop == way))[:, None].astype(float))
            for mass in evidence.values()
            for way, feature in enumerate(_features(self.taxonomy, mass))
        ]
        features = sparse.hstack(columns, format="csc")
        start = np.ravel([self.weights[name] for name in evidence])

        def loss(weights: Array) -> tuple[float, Array]:
            scores = steps.below_best(features @ weights)
            shares = steps.shares(np.exp(scores), 0)
            value = -weight[is_taken] @ np.log(shares[is_taken] + 1e-300)
            moved = weights - start
            gradient = features.T @ (weight * (shares - is_taken)) + 2 * _STIFFNESS * moved
            return value + _STIFFNESS * moved @ moved, gradient

        found = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 80}).x
        return Walks(
            self.taxonomy, dict(zip(evidence, map(tuple, found.reshape(-1, 2).tolist()), strict=True))
        )


def _features(taxonomy: ClassTree, mass: sparse.csr_array) -> list[sparse.csr_array]:
    return [with_values(each, np.log1p(each.data / _FAINT)) for each in (mass @ taxonomy.ancestors, mass)]


def _steps(taxonomy: ClassTree, labels: Array) -> Iterator[tuple[int, Array, int]]:
    """Each step of the examples' walks: its example, the columns on offer, and the one taken."""
    size = len(taxonomy)
    offered = [np.append(np.flatnonzero(taxonomy.parents[1:] == at) + 1, size + at) for at in range(size)]
    for example, label in enumerate(labels):
        for at, taken in pairwise([*taxonomy.paths[label], size + label]):
            yield example, offered[at], taken
