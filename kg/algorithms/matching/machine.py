"""Trains one table's support vector machine."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from kg.algorithms.matching.entities import Numbers
from kg.algorithms.matching.features import Features
from kg.algorithms.translation.model import Svm

SURE = 0.95
"""The paper's delta: a pair that is judged so surely becomes an example."""
FEWEST_OF_EACH_KIND = 5
LABEL_WEIGHT = 5

_MOST_OF_EACH_KIND = 500
_MARGIN_ODDS = float(np.log(SURE / (1 - SURE)))
_COST, _WIDTH = 3.0, 0.3


def svm_log_odds(
    features: Features, prior: Numbers, beliefs: Numbers, is_labelled: NDArray[np.bool_]
) -> Numbers | None:
    """What a machine trained on the labelled and the sure pairs says of all. None if those are too few."""
    kinds = [np.flatnonzero(is_so) for is_so in (beliefs <= 1 - SURE, beliefs >= SURE)]
    if min(map(len, kinds)) < FEWEST_OF_EACH_KIND:
        return None
    from sklearn.svm import SVC

    examples = np.concatenate([_spread(kind, is_labelled) for kind in kinds])
    matrix = np.column_stack([*features.values(), prior])
    scales = 1 / np.maximum(matrix.std(axis=0), 0.25)
    # The prior sums up the others, and counts for as much as they do together.
    scales[-1] *= np.sqrt(len(features)) / 2
    gamma = _WIDTH / len(features)
    machine = SVC(C=_COST, gamma=gamma).fit(
        matrix[examples] * scales, beliefs[examples] >= SURE, np.where(is_labelled[examples], LABEL_WEIGHT, 1)
    )
    # Platt's sigmoid cannot be fitted to examples that were chosen for being clear, but the margin is SURE.
    weights, bias = _MARGIN_ODDS * machine.dual_coef_[0], _MARGIN_ODDS * machine.intercept_[0]
    svm = Svm(scales.tolist(), gamma, machine.support_vectors_.tolist(), weights.tolist(), bias)
    probabilities = svm(matrix).clip(1e-9, 1 - 1e-9)
    return np.log(probabilities / (1 - probabilities))


def _spread(pairs: NDArray[np.int64], is_labelled: NDArray[np.bool_]) -> NDArray[np.int64]:
    """Time grows with the square of the examples. Labelled ones are the last to be left out."""
    return np.concatenate(
        [
            each[:: len(each) // _MOST_OF_EACH_KIND + 1]
            for each in (pairs[is_labelled[pairs]], pairs[~is_labelled[pairs]])
        ]
    )
