"""A memory-mapped hash table from keys to lists of the dictionary's entries."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from kg.arrays import Flags, Places
from kg.indexes.dictionary.buckets import LAST_KEY, bucket_starts, first_not_below
from kg.stores.arrays import map_numbers, write_numbers
from kg.stores.neighbours import Neighbours
from kg.text.hashes import Keys

ABSENT = -1
PREFIX = -1
"""Stands in for an entry, under a key with which a longer phrase starts."""


def write_postings(folder: Path, batches: Iterable[pa.RecordBatch]) -> None:
    """Store rows of `key` and `entry`, which come sorted by both. Only those of a `PREFIX` may repeat."""
    folder.mkdir()
    with (
        (folder / "keys").open("wb") as all_keys,
        (folder / "offsets").open("wb") as offsets,
        (folder / "entries").open("wb") as all_entries,
        (folder / "goes_on").open("wb") as goes_on,
    ):
        previous, written = LAST_KEY, 0
        for batch in batches:
            keys, entries = batch["key"].to_numpy(), batch["entry"].to_numpy()
            is_first, is_entry = keys != np.append(previous, keys[:-1]), entries != PREFIX
            all_keys.write(keys[is_first].data)
            goes_on.write((~is_entry[is_first]).data)
            offsets.write((written + np.cumsum(is_entry) - is_entry)[is_first].astype(np.uint32).data)
            all_entries.write(entries[is_entry].data)
            previous, written = keys[-1:], written + int(is_entry.sum())
        # A last key without entries ends every search, and is what ABSENT points at.
        all_keys.write(LAST_KEY.data)
        goes_on.write(b"\0")
        offsets.write(np.array([written, written], np.uint32).data)
    write_numbers(folder / "buckets", bucket_starts(map_numbers(folder / "keys", np.uint64)), np.uint32)


class Postings:
    def __init__(self, folder: Path) -> None:
        self.keys = map_numbers(folder / "keys", np.uint64)
        self._offsets = map_numbers(folder / "offsets", np.uint32)
        self._entries = map_numbers(folder / "entries", np.int32)
        self._buckets = map_numbers(folder / "buckets", np.uint32)
        self.goes_on: NDArray[np.bool_] = map_numbers(folder / "goes_on", np.bool_)
        """For each slot, whether a longer phrase starts with its key."""

    def __len__(self) -> int:
        return len(self.keys)

    def is_empty(self) -> Flags:
        """For each slot, whether it has no entry."""
        return self._offsets[1:] == self._offsets[:-1]

    def slots(self, keys: Keys) -> Places:
        """The number of each key, or ABSENT."""
        slots = first_not_below(self.keys, self._buckets, keys)
        return np.where(self.keys[slots] == keys, slots, ABSENT)

    def sizes(self, slots: Places) -> Places:
        return (self._offsets[1:][slots] - self._offsets[:-1][slots]).astype(np.int64)

    def entries(self, slots: Places) -> Neighbours:
        return Neighbours.gather(self._entries, self._offsets[slots].astype(np.int64), self.sizes(slots))
