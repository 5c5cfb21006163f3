"""Texts and phrases as 64-bit numbers, so that looking one up compares no strings.

Among the 50 million names of a large wiki, the odds that any two share a key are 1 in 15,000.
Stored indexes and the names of files in `work/` hold these keys, so they must never change.
"""

from __future__ import annotations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kg.arrays import Places
from kg.arrays.ragged import Ragged, bounds_of
from kg.stores.arrays import joined
from kg.text.tokens import Words

Keys = NDArray[np.uint64]

GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)


def text_keys(texts: pa.Array) -> Keys:
    """Equal for equal bytes."""
    sizes = pc.binary_length(texts).to_numpy()
    octets = np.frombuffer(joined(texts), np.uint8)
    return _sums(placed(octets.astype(np.uint64), Ragged(sizes).places), bounds_of(sizes))


def phrase_keys(words: Words, forms: pa.Array) -> Keys:
    """Equal for texts whose words have the same forms. A text without words has 0."""
    return _sums(_placed_words(words, forms), words.bounds)


def prefix_keys(words: Words, forms: pa.Array, longest: int) -> Keys:
    """The keys of the phrases, of up to `longest` words, with which longer texts start."""
    sizes, places = np.diff(words.bounds), Ragged(np.diff(words.bounds)).places
    sums = np.cumsum(np.append(np.uint64(0), _placed_words(words, forms)))
    keys = sums[1:] - np.repeat(sums[words.bounds[:-1]], sizes)
    return keys[places < np.minimum(np.repeat(sizes, sizes) - 1, longest)]


def placed(keys: Keys, places: Places | int) -> Keys:
    """What each part adds to the key of a sequence."""
    return mixed(keys + np.atleast_1d(places + 1).astype(np.uint64) * GOLDEN_RATIO)


def mixed(keys: Keys) -> Keys:
    """By SplitMix64, which overwrites an array. Compiled, it takes a single key."""
    keys ^= keys >> np.uint64(30)
    keys *= np.uint64(0xBF58476D1CE4E5B9)
    keys ^= keys >> np.uint64(27)
    keys *= np.uint64(0x94D049BB133111EB)
    keys ^= keys >> np.uint64(31)
    return keys


def scattered(keys: Keys) -> Keys:
    """Spread evenly. Different keys stay different, and low bits that are 0 stay so."""
    return keys * GOLDEN_RATIO


def _placed_words(words: Words, forms: pa.Array) -> Keys:
    return placed(text_keys(forms)[words.ids], Ragged(np.diff(words.bounds)).places)


def _sums(parts: Keys, bounds: Places) -> Keys:
    return np.diff(np.cumsum(np.append(np.uint64(0), parts))[bounds])
