"""An ensemble of multilayer perceptrons that chooses one item of each list, or none.

The loss is the cross-entropy of a softmax over each list. scikit-learn's perceptron can only judge each
item alone, which gives a higher log loss and takes longer.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kg.arrays import Array, Flags
from kg.arrays.ragged import Ragged
from kg.runtime.machine import in_parallel, parallel_map

_MEMBERS = 3
_WIDTHS = (96, 32)
_EPOCHS = 5
_FEWEST_STEPS = 75
"""A small wiki gets more epochs."""
_LISTS_A_STEP = 256
_STEPS_AT_ONCE = 64
"""Their inputs are made once, and then each member takes them on a thread of its own."""
_LEARNING_RATE = 0.004
_WEIGHT_DECAY = 0.15
# OpenBLAS starts threads of its own for a larger product, and they spin on the cores that ours need.
_ROWS_A_PRODUCT = 16
_ROWS_IN_CACHE = 512


@dataclass(frozen=True)
class Network:
    """An item's last input is its prior log odds against none. The members learn what to add to that."""

    layers: Sequence[Array] = ()
    """Weights and biases in turn, with a matrix for each member. Without any, the priors decide."""

    def save(self, path: Path) -> None:
        np.savez(path, *self.layers)

    @classmethod
    def load(cls, path: Path) -> Network:
        with np.load(path) as stored:
            return cls(list(stored.values()))

    def probabilities(self, lists: Ragged, inputs: Array) -> Array:
        """From the members' mean log odds. Those of a list add up to under 1, since none may be right."""
        log_odds = inputs[:, -1].astype(np.float32)
        for first in range(0, len(inputs) if self.layers else 0, _ROWS_IN_CACHE):
            rows = slice(first, first + _ROWS_IN_CACHE)
            log_odds[rows] += self._mean_output(inputs[rows, :-1])
        return _softmax(lists, log_odds)

    def _mean_output(self, features: Array) -> Array:
        padded = np.zeros((len(features) + -len(features) % _ROWS_A_PRODUCT, features.shape[1]), np.float32)
        padded[: len(features)] = features
        blocks = padded.reshape(-1, 1, _ROWS_A_PRODUCT, features.shape[1])
        return _activations(self.layers, blocks)[-1].mean(axis=1).ravel()[: len(features)]

    @classmethod
    def fit(cls, lists: Ragged, inputs: Array, is_right: Flags) -> Network:
        """By AdamW, with a rate that falls to 0. The members differ in the weights that they start from."""
        from threadpoolctl import threadpool_limits

        random, count = np.random.default_rng(0), len(lists.sizes)
        some = inputs[:: len(inputs) // 50_000 + 1, :-1].astype(np.float32)
        centre, scale = some.mean(axis=0), 1 / np.maximum(some.std(axis=0), 0.05)
        layers = _initial_layers(len(centre), random)
        members = [_Learner([each[member : member + 1] for each in layers]) for member in range(_MEMBERS)]
        steps = count // _LISTS_A_STEP
        epochs = range(max(_EPOCHS, math.ceil(_FEWEST_STEPS / steps)))
        batches = [chosen for _ in epochs for chosen in np.array_split(random.permutation(count), steps)]

        def minibatch(step: int) -> _Minibatch:
            batch, rows = lists.select(batches[step - 1])
            taken = inputs[rows].astype(np.float32)
            rate = _LEARNING_RATE * (1 - step / (len(batches) + 1))
            rate *= (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
            return _Minibatch(batch, (taken[:, :-1] - centre) * scale, taken[:, -1], is_right[rows], rate)

        # With one thread for a product, sums are rounded alike however many cores there are.
        with threadpool_limits(1, "blas"):
            minibatches = parallel_map(minibatch, range(1, len(batches) + 1))
            while some_steps := list(itertools.islice(minibatches, _STEPS_AT_ONCE)):
                with in_parallel(_MEMBERS, waiting=0) as run:
                    for member in members:
                        run(member.learn, some_steps)
            # The first layer takes over the scaling of the features.
            layers[0] *= scale[:, None]
            layers[1] -= centre[None] @ layers[0]
        return cls(layers)


class _Minibatch(NamedTuple):
    lists: Ragged
    features: Array
    priors: Array
    is_right: Flags
    rate: float


class _Learner:
    """One member, with the moments of its gradients. It changes the layers in place."""

    def __init__(self, layers: list[Array]) -> None:
        self._layers = layers
        self._means, self._squares = ([np.zeros_like(each) for each in layers] for _ in range(2))

    def learn(self, minibatches: list[_Minibatch]) -> None:
        for batch in minibatches:
            gradients = _gradients(self._layers, batch)
            for layer, mean, square, gradient in zip(
                self._layers, self._means, self._squares, gradients, strict=True
            ):
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient * gradient - square)
                layer -= batch.rate * (mean / (np.sqrt(square) + 1e-8) + _WEIGHT_DECAY * layer)


def _initial_layers(features: int, random: np.random.Generator) -> list[Array]:
    """The last layer is 0, so learning starts from the priors."""
    layers: list[Array] = []
    for inputs, outputs in itertools.pairwise((features, *_WIDTHS, 1)):
        weights = random.normal(0, inputs**-0.5 * (outputs > 1), (_MEMBERS, inputs, outputs))
        layers += [weights.astype(np.float32), np.zeros((_MEMBERS, 1, outputs), np.float32)]
    return layers


def _activations(layers: Sequence[Array], features: Array) -> list[Array]:
    activations = [features]
    for weights, biases in zip(layers[::2], layers[1::2], strict=True):
        summed = activations[-1] @ weights
        summed += biases
        activations.append(summed if biases is layers[-1] else np.maximum(summed, 0, out=summed))
    return activations


def _gradients(layers: Sequence[Array], batch: _Minibatch) -> list[Array]:
    """Of each member's own loss, by backpropagation."""
    lists, features, priors, is_right, _ = batch
    *inputs, outputs = _activations(layers, features)
    probabilities = _softmax(lists, outputs[..., 0].T + priors[:, None])
    errors = (probabilities.T - is_right)[..., None] / len(lists.sizes)
    gradients: list[Array] = []
    for weights, taken in zip(layers[-2::-2], reversed(inputs), strict=True):
        gradients[:0] = taken.swapaxes(-1, -2) @ errors, errors.sum(axis=1, keepdims=True)
        if taken is not features:
            errors = errors @ weights.swapaxes(-1, -2)
            errors *= taken > 0
    return gradients


def _softmax(lists: Ragged, log_odds: Array) -> Array:
    """Over each list and none, whose log odds are 0."""
    top = lists.maxima(log_odds).clip(0)
    odds = np.exp(log_odds - lists.repeat(top))
    return odds / lists.repeat(lists.sums(odds) + np.exp(-top))
