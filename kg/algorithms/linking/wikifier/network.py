"""A small neural network that chooses one item of each list, or none."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from kg.algorithms.linking.lists import Lists
from kg.algorithms.text.tokens import Array, Flags, Places

_WIDTHS = (96, 32)
_FEWEST_LISTS = 1500
_EPOCHS = 4
_LISTS_A_STEP = 256
_RATE = 0.004
_DECAY = 0.15


@dataclass(frozen=True)
class Choices:
    """Examples to learn from. At most one item of a list is right."""

    lists: Lists
    features: Array
    priors: Array
    """The log odds of each item against none, by a fixed rule. The network learns what to add."""
    is_right: Flags

    @classmethod
    def joined(cls, parts: Sequence[Choices]) -> Choices:
        columns = zip(*((p.lists.sizes, p.features, p.priors, p.is_right) for p in parts), strict=True)
        sizes, *others = map(np.concatenate, columns)
        return cls(Lists(sizes), *others)

    def take(self, chosen: Places) -> Choices:
        lists, rows = self.lists.take(chosen)
        return Choices(lists, self.features[rows], self.priors[rows], self.is_right[rows])


@dataclass(frozen=True)
class Network:
    layers: Sequence[Array] = ()
    """Weights and biases in turn. Without any, the priors decide."""

    def save(self, path: Path) -> None:
        np.savez(path, *self.layers)

    @classmethod
    def load(cls, path: Path) -> Network:
        with np.load(path) as stored:
            return cls(list(stored.values()))

    def chances(self, lists: Lists, features: Array, priors: Array) -> Array:
        return _softmax(lists, priors + (_activations(self.layers, features)[-1][:, 0] if self.layers else 0))

    @classmethod
    def learn(cls, examples: Choices) -> Network:
        """AdamW on the cross-entropy, which is least when the chances are calibrated."""
        count = len(examples.lists.sizes)
        if count < _FEWEST_LISTS:
            return cls()
        random = np.random.default_rng(0)
        some = examples.features[:: len(examples.features) // 50_000 + 1].astype(np.float32)
        centre, scale = some.mean(axis=0), 1 / np.maximum(some.std(axis=0), 0.05)
        layers = []
        for inputs, outputs in itertools.pairwise((len(centre), *_WIDTHS, 1)):
            spread = np.sqrt(1 / inputs) * (outputs > 1)
            layers += [
                np.float32(spread) * random.standard_normal((inputs, outputs), np.float32),
                np.zeros(outputs, np.float32),
            ]
        means, squares = ([np.zeros_like(each) for each in layers] for _ in range(2))
        batches = [
            chosen
            for _ in range(_EPOCHS)
            for chosen in np.array_split(random.permutation(count), count // _LISTS_A_STEP)
        ]
        for step, chosen in enumerate(batches, 1):
            batch = examples.take(chosen)
            rate = _RATE * (1 - step / (len(batches) + 1)) * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
            gradients = _gradients(layers, (batch.features - centre) * scale, batch)
            for layer, mean, square, gradient in zip(layers, means, squares, gradients, strict=True):
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient * gradient - square)
                layer -= rate * (mean / (np.sqrt(square) + 1e-8) + _DECAY * layer)
        # The first layer takes over the scaling of the features.
        layers[0] *= scale[:, None]
        layers[1] -= centre @ layers[0]
        return cls(layers)


def _activations(layers: Sequence[Array], features: Array) -> list[Array]:
    activations = [features.astype(np.float32, copy=False)]
    for weights, biases in zip(layers[::2], layers[1::2], strict=True):
        summed = activations[-1] @ weights + biases
        activations.append(np.maximum(summed, 0, out=summed) if len(biases) > 1 else summed)
    return activations


def _gradients(layers: Sequence[Array], features: Array, batch: Choices) -> list[Array]:
    *inputs, scores = _activations(layers, features)
    chances = _softmax(batch.lists, batch.priors + scores[:, 0])
    errors = ((chances - batch.is_right) / len(batch.lists.sizes)).astype(np.float32)[:, None]
    gradients: list[Array] = []
    for weights, taken in zip(layers[-2::-2], reversed(inputs), strict=True):
        gradients[:0] = taken.T @ errors, errors.sum(axis=0)
        if taken is not inputs[0]:
            errors = (errors @ weights.T) * (taken > 0)
    return gradients


def _softmax(lists: Lists, scores: Array) -> Array:
    """None has the score 0."""
    top = lists.maxima(scores).clip(0)
    odds = np.exp(scores - lists.spread(top))
    return odds / lists.spread(lists.sums(odds) + np.exp(-top))
