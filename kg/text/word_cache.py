"""Analyses a wiki's worth of text by analysing each distinct word once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numba import njit

from kg.arrays import Array, Places
from kg.arrays.ragged import bounds_of
from kg.rows.texts import Texts
from kg.stores.arrays import joined
from kg.text import hashes
from kg.text.tokens import Lines

Analyse = Callable[[pa.Array], Sequence[pa.Array]]
"""From texts to some columns of strings or bytes, with an item for each text."""

# With either of these the cache is full, and starts again.
_MOST_RUNS, _MOST_BYTES = 1 << 21, 1 << 26
_FEWEST_SLOTS = 1 << 12
# Bytes are read and written eight at a time, which may be past the end of the last run.
_PADDING = bytes(8)
_IS_IN_RUN = np.array([octet > 127 or chr(octet).isalnum() for octet in range(256)], np.uint8)

_mixed: Any = njit(hashes.mixed)


class WordCache:
    """Cuts texts into runs at ASCII's spaces and punctuation, and joins what `analyse` makes of each run.

    No word of `split_words` spans two runs, so that is what it would make of the whole text.

    >>> cache = WordCache(lambda runs: [pc.utf8_upper(runs)])
    >>> cache.analysed(["Tide-mills, tide", "", "marée"])[0].to_pylist()
    [b'TIDEMILLSTIDE', b'', b'MAR\\xc3\\x89E']
    """

    def __init__(self, analyse: Analyse) -> None:
        self._analyse = analyse
        self._clear()

    def analysed(self, texts: Texts) -> list[pa.LargeBinaryArray]:
        lines = Lines(texts)
        octets = np.frombuffer(bytearray().join([lines.content, _PADDING]), np.uint8)
        edges = _edges(octets, _IS_IN_RUN).reshape(-1, 2)
        self._make_room(len(edges))
        numbers, new = _numbers(_keys(_by_eight(octets), edges), self._slots, self._known)
        if len(new):
            self._known += len(new)
            analysed = self._analyse(lines.cut(edges[new].ravel()))
            for column, items in zip(self._columns, analysed, strict=True):
                column.extend(items)
        bounds = np.searchsorted(edges.ravel(), lines.byte_bounds) // 2
        return [column.joined(numbers, bounds) for column in self._columns]

    def _clear(self) -> None:
        self._known = 0
        self._slots = np.zeros((_FEWEST_SLOTS, 2), np.uint64)
        """A hash table of each run's key, and its number counted from 1."""
        self._columns = [_Column() for _ in self._analyse(pa.array([], pa.large_string()))]

    def _make_room(self, runs: int) -> None:
        if self._known + runs > _MOST_RUNS or any(len(each.content) > _MOST_BYTES for each in self._columns):
            self._clear()
        if 2 * (self._known + runs) > len(self._slots):
            taken = self._slots[self._slots[:, 1] > 0]
            self._slots = np.zeros((2 << (self._known + runs).bit_length(), 2), np.uint64)
            _numbers(taken[np.argsort(taken[:, 1]), 0], self._slots, 0)


class _Column:
    """Some bytes for each known run."""

    def __init__(self) -> None:
        self.content, self._bounds = bytearray(_PADDING), bytearray(np.int64(0).tobytes())

    def extend(self, items: pa.Array) -> None:
        end = len(self.content) - len(_PADDING)
        self._bounds += (end + bounds_of(pc.binary_length(items).to_numpy())[1:]).data
        self.content[end:end] = joined(items)

    def joined(self, numbers: Array, bounds: Places) -> pa.LargeBinaryArray:
        """For each text, the bytes of its runs."""
        own = np.frombuffer(self._bounds, np.int64)
        offsets = _offsets(own, numbers, bounds)
        content = np.empty(offsets[-1] + len(_PADDING), np.uint8)
        _copy(_by_eight(np.frombuffer(self.content, np.uint8)), own, numbers, _by_eight(content))
        buffers = [None, pa.py_buffer(offsets), pa.py_buffer(content)]
        return pa.Array.from_buffers(pa.large_binary(), len(bounds) - 1, buffers)


def _by_eight(octets: Array) -> Array:
    """The same memory, in which item `i` is the eight bytes from `i` on."""
    return np.ndarray(len(octets) - 7, "<u8", octets, strides=(1,))


@njit(cache=True, nogil=True)
def _edges(octets: Array, is_in_run: Array) -> Array:
    """Where runs start and end, in turn."""
    edges, count, before = np.empty(len(octets) + 1, np.int64), np.uint64(0), np.uint64(0)
    for place in range(len(octets)):
        # A branch here would be mispredicted twice for each word.
        edges[count], now = place, np.uint64(is_in_run[octets[place]])
        count, before = count + (now ^ before), now
    return edges[:count]


@njit(cache=True, nogil=True)
def _keys(eights: Array, edges: Array) -> Array:
    """A hash of each run. The shift drops the bytes after its end."""
    keys = np.empty(len(edges), np.uint64)
    for run in range(len(edges)):
        key, place, end = np.uint64(0), edges[run, 0], edges[run, 1]
        while end - place > 8:
            key, place = _mixed(key ^ eights[place]), place + 8
        keys[run] = _mixed(key ^ (eights[place] << np.uint64(8 * (place + 8 - end))))
    return keys


@njit(cache=True, nogil=True)
def _numbers(keys: Array, slots: Array, known: int) -> tuple[Array, Array]:
    """The number of each key, and the places of those that it has added to the table."""
    numbers, new = np.empty(len(keys), np.uint32), np.empty(len(keys), np.int64)
    added, one, last = 0, np.uint64(1), np.uint64(len(slots) - 1)
    for place in range(len(keys)):
        key = keys[place]
        slot = key & last
        while slots[slot, 0] != key and slots[slot, 1]:
            slot = (slot + one) & last
        if not slots[slot, 1]:
            new[added] = place
            added += 1
            slots[slot, 0], slots[slot, 1] = key, known + added
        numbers[place] = slots[slot, 1] - one
    return numbers, new[:added]


@njit(cache=True, nogil=True)
def _offsets(own: Array, numbers: Array, bounds: Array) -> Array:
    offsets, total = np.zeros(len(bounds), np.int64), 0
    for text in range(1, len(bounds)):
        for number in numbers[bounds[text - 1] : bounds[text]]:
            total += own[number + 1] - own[number]
        offsets[text] = total
    return offsets


@njit(cache=True, nogil=True)
def _copy(source: Array, own: Array, numbers: Array, target: Array) -> None:
    written = 0
    for number in numbers:
        start, size = own[number], own[number + 1] - own[number]
        target[written] = source[start]
        for place in range(8, size, 8):
            target[written + place] = source[start + place]
        written += size
