"""Scores candidates, by what the editors chose for the keys that they mapped."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from kg.algorithms.unmapped.keys.candidates import Candidates
from kg.algorithms.unmapped.keys.properties import OUTSIDE, Numbers
from kg.algorithms.unmapped.keys.samples import UsedKey
from kg.algorithms.unmapped.keys.value_fit import RANGE_KINDS

_FEWEST_MAPPED_KEYS = 200
# One model's confidence in a rare key depends much on its seed.
_MODELS = 3
# Editors leave out keys that mean nothing, but also many that they never got to.
_ONE_UNMAPPED_IN = 12
# Editors choose one of several right properties, as `dbo:parent` and not `dbo:father`. So the odds that a
# candidate is right are higher than those that it is their choice.
_ODDS = 2.0
_TRUST_IN_A_SUSPECT = 0.72
_LEAST_AGREEMENT = 0.3
_LEAST_KINSHIP = 0.4


class KeyClassifier:
    def __init__(self, examples: Sequence[Candidates], answers: Mapping[UsedKey, set[str]]) -> None:
        """`examples` are keys of mapped templates. Those without `answers` teach what is no property."""
        from sklearn.ensemble import HistGradientBoostingClassifier
        from threadpoolctl import threadpool_limits

        self._models = []
        unmapped = [each for each in examples if each.key not in answers]
        examples = [each for each in examples if each.key in answers] + unmapped[::_ONE_UNMAPPED_IN]
        is_right = [iri in answers.get(each.key, ()) for each in examples for iri in each.properties]
        if not _FEWEST_MAPPED_KEYS <= sum(is_right) < len(is_right):
            return
        self._models = [
            HistGradientBoostingClassifier(
                max_iter=120,
                learning_rate=0.08,
                min_samples_leaf=40,
                l2_regularization=5,
                max_bins=63,
                max_features=0.2,
                early_stopping=False,
                random_state=seed,
            )
            for seed in range(_MODELS)
        ]
        matrix = _matrix(examples)
        # The learner cannot bin a feature that is never known.
        matrix[:, np.isnan(matrix).all(axis=0)] = 0
        # On so few rows, threads wait for each other longer than they work.
        with threadpool_limits(1):
            for model in self._models:
                model.fit(matrix, is_right)

    def confidences(self, keys: Sequence[Candidates]) -> list[Numbers]:
        """For each key, the probability of each of its candidates."""
        from threadpoolctl import threadpool_limits

        if not self._models or not any(each.properties for each in keys):
            return [_untrained(each.features) for each in keys]
        matrix = _matrix(keys)
        with threadpool_limits(1):
            scores = np.mean([model.predict_proba(matrix)[:, 1] for model in self._models], axis=0)
        scores = _ODDS * scores / (1 + (_ODDS - 1) * scores)
        is_suspect = np.concatenate([_is_suspect(each.features) for each in keys])
        scores = np.where(is_suspect, scores * _TRUST_IN_A_SUSPECT, scores)
        return np.split(scores, np.cumsum([len(each.properties) for each in keys[:-1]], dtype=int))


def _is_suspect(features: Mapping[str, Numbers]) -> NDArray[np.bool_]:
    """The examples hardly teach these faults, since editors pass over the keys that would show them.

    A `wheel_diameter` is no `diameter`, a club's `shorts` are not a launch pad's `short` name, a year is no
    `foundationPlace`, and a song has no `previousEvent`.
    """
    has_no_kin = features["same_class"] < _LEAST_KINSHIP
    has_no_precedent = (features["votes"] == 0) | ((features["votes"] <= 1) & has_no_kin)
    is_by_name_alone = has_no_precedent & (features["agreement"] < _LEAST_AGREEMENT)
    is_of_another_class = (features["domain"] == OUTSIDE) & has_no_kin
    is_half_named = features["key_covered_in_context"] < 1
    has_numbers = features["DATE"] + features["YEAR"] + features["INTEGER"] > 1 / 2
    is_no_thing = has_numbers & (features["range"] == RANGE_KINDS.index("thing"))
    return (is_by_name_alone & is_half_named) | is_of_another_class | is_no_thing


def _matrix(keys: Sequence[Candidates]) -> NDArray[np.float32]:
    return np.vstack([np.array(list(each.features.values()), np.float32).T for each in keys])


def _untrained(features: Mapping[str, Numbers]) -> Numbers:
    """With too few mapped keys to train on: the same name if class and values fit, or the same facts."""
    by_name = np.maximum(0.9 * features["share_class"], 0.8 * (features["label"] == 1))
    fit = (features["domain"] >= 0) * np.minimum(1, 2 * features["readable"])
    # Of two properties with the same values, as of a birth's place and a death's, the name decides.
    return np.maximum(by_name * fit, features["agreement"] * (0.8 + 0.15 * features["label"]))
