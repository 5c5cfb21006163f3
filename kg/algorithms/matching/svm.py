"""Trains one table's support vector machine."""

from __future__ import annotations

import numpy as np

from kg.algorithms.matching.name_features import PairFeatures
from kg.arrays import Flags, Places, Scores

SURE = 0.95
"""The paper's delta: a pair that is judged so surely becomes an example."""
FEWEST_OF_EACH_KIND = 5
LABEL_WEIGHT = 5

_MOST_OF_EACH_KIND = 500
_MARGIN_ODDS = float(np.log(SURE / (1 - SURE)))
_ROWS_AT_ONCE = 4096
_COST, _WIDTH = 3.0, 0.3


def svm_log_odds(
    features: PairFeatures, prior: Scores, probabilities: Scores, is_labelled: Flags
) -> Scores | None:
    """What an SVM trained on the labelled and the sure pairs says of all. None if those are too few."""
    kinds = [np.flatnonzero(is_so) for is_so in (probabilities <= 1 - SURE, probabilities >= SURE)]
    if min(map(len, kinds)) < FEWEST_OF_EACH_KIND:
        return None
    from sklearn.metrics.pairwise import rbf_kernel
    from sklearn.svm import SVC

    examples = np.concatenate([_subsample(kind, is_labelled) for kind in kinds])
    matrix = np.column_stack([*features.values(), prior])
    scales = 1 / np.maximum(matrix.std(axis=0), 0.25)
    # The prior sums up the others, and counts for as much as they do together.
    scales[-1] *= np.sqrt(len(features)) / 2
    gamma = _WIDTH / len(features)
    svm = SVC(C=_COST, gamma=gamma).fit(
        matrix[examples] * scales,
        probabilities[examples] >= SURE,
        np.where(is_labelled[examples], LABEL_WEIGHT, 1),
    )
    # `decision_function` takes one row at a time, and is many times slower.
    batches = np.array_split(matrix * scales, len(matrix) // _ROWS_AT_ONCE + 1)
    kernels = (rbf_kernel(rows, svm.support_vectors_, gamma) for rows in batches)
    margins = np.concatenate([kernel @ svm.dual_coef_[0] for kernel in kernels]) + svm.intercept_[0]
    # Platt's sigmoid cannot be fitted to examples that were chosen for being clear, but the margin is SURE.
    return (_MARGIN_ODDS * margins).clip(-20, 20)


def _subsample(pairs: Places, is_labelled: Flags) -> Places:
    """Time grows with the square of the examples. Labelled ones are the last to be left out."""
    return np.concatenate(
        [
            each[:: len(each) // _MOST_OF_EACH_KIND + 1]
            for each in (pairs[is_labelled[pairs]], pairs[~is_labelled[pairs]])
        ]
    )
