"""Trains the support vector machine on labelled candidates."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, StratifiedKFold, cross_val_predict
from sklearn.svm import SVC

from kg.algorithms.translation.candidates import Features
from kg.algorithms.translation.labels import Labels
from kg.algorithms.translation.model import Svm

_GRID = {"C": [0.5, 4.0, 32.0], "gamma": [0.125, 0.5, 2.0]}
_MOST_FOR_TUNING = 2000


def folds(labels: Labels, most: int) -> StratifiedKFold:
    return StratifiedKFold(min(most, *np.bincount(labels)), shuffle=True, random_state=0)


def train(features: Features, labels: Labels) -> Svm:
    """As LIBSVM's scripts do: scale the features, then choose C and gamma by cross-validation."""
    scales = 1 / np.maximum(np.abs(features).max(axis=0), 1)
    scaled = features * scales
    tuning = _balanced_sample(labels)
    search = GridSearchCV(
        SVC(class_weight="balanced"), _GRID, scoring="average_precision", cv=folds(labels, 5)
    )
    machine = search.fit(scaled[tuning], labels[tuning]).best_estimator_
    margins = cross_val_predict(machine, scaled, labels, cv=folds(labels, 5), method="decision_function")
    sigmoid = LogisticRegression(C=100).fit(margins[:, None], labels)
    slope, offset = sigmoid.coef_[0, 0], sigmoid.intercept_[0]
    machine.fit(scaled, labels)
    return Svm(
        scales.tolist(),
        machine.gamma,
        machine.support_vectors_.tolist(),
        (slope * machine.dual_coef_[0]).tolist(),
        float(slope * machine.intercept_[0] + offset),
    )


def _balanced_sample(labels: Labels) -> NDArray[np.int64]:
    """Time grows with the square of the labels, and the best settings hardly change past a few thousand."""
    shuffled = np.random.default_rng(0).permutation(len(labels))
    return np.concatenate(
        [shuffled[labels[shuffled] == kind][: _MOST_FOR_TUNING // 2] for kind in (False, True)]
    )
