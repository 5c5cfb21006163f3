"""Finds the few names that are worth comparing with a text, as neighbours in one sorted list of keys.

This is the sorted neighbourhood method (Hernández and Stolfo, 1995). A typo spares the start or the end of a
name, so each is listed forwards and backwards. The work for a text hardly grows with the wiki.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from rapidfuzz import fuzz, process

from kg.arrays import Array, Flags, Places
from kg.arrays.ragged import Ragged, covered
from kg.stores.arrays import map_numbers, map_strings, write_numbers, write_strings

if TYPE_CHECKING:
    from kg.stores.tables import Tables

FORWARDS, BACKWARDS, INITIAL, SURNAME, ACRONYM = "fbisa"
"""The first letter of each kind of key."""

_MOST_EQUAL = 20
_NEIGHBOURS = 5
_LEAST_RATIO = 60


class BlockingKeys(NamedTuple):
    """Some keys of one kind, and the places of the texts that they are of."""

    kind: str
    owners: Places
    keys: pa.Array

    @classmethod
    def of(cls, kind: str, keys: pa.Array, is_wanted: Flags | bool = True) -> BlockingKeys:
        owners = np.flatnonzero((pc.binary_length(keys).to_numpy() > 0) & is_wanted)
        marked = pc.utf8_replace_slice(keys.take(owners), 0, 0, kind)
        return cls(kind, owners, marked.cast(pa.large_string()))


def spelling_keys(cores: pa.Array) -> Iterator[BlockingKeys]:
    """Those that a text and a name get alike."""
    letters = pc.replace_substring(cores, " ", "")
    yield BlockingKeys.of(FORWARDS, letters)
    yield BlockingKeys.of(BACKWARDS, pc.utf8_reverse(letters))
    yield BlockingKeys.of(INITIAL, pc.replace_substring_regex(cores, r"^(.).* ", r"\1 "), has_words(cores))


def has_words(texts: pa.Array) -> Flags:
    return pc.match_substring(texts, " ").to_numpy(zero_copy_only=False)


def write_blocks(tables: Tables, parts: list[Path], folder: Path) -> None:
    """From Parquet files of `key`, `name` and `links`. Among equal keys the most linked is first."""
    import pyarrow.parquet as pq

    from kg.stores.tables import read_parquet

    ordered = folder / "ordered.parquet"
    tables.copy(f"SELECT key, name FROM {read_parquet(parts)} ORDER BY key, links DESC, name", ordered)
    with pq.ParquetFile(ordered) as file:
        write_strings(folder / "keys", (batch["key"] for batch in file.iter_batches(columns=["key"])))
        names = (batch["name"] for batch in file.iter_batches(columns=["name"]))
        write_numbers(folder / "names", names, np.uint32)
    ordered.unlink()


class Blocks:
    def __init__(self, folder: Path) -> None:
        self._keys, self._names = map_strings(folder / "keys"), map_numbers(folder / "names", np.uint32)

    def near(self, asked: BlockingKeys) -> tuple[Places, Array]:
        """Pairs of a text and a name whose keys are equal or, for spellings, alike."""
        firsts, stops = (
            pc.search_sorted(self._keys, asked.keys, side=side).to_numpy().astype(np.int64)
            for side in ("left", "right")
        )
        reach = _NEIGHBOURS * (asked.kind in (FORWARDS, BACKWARDS))
        stops = (np.minimum(stops, firsts + _MOST_EQUAL) + reach).clip(max=len(self._keys))
        firsts = (firsts - reach).clip(0)
        lists, places = Ragged(stops - firsts).owners, covered(firsts, stops)
        if reach and len(places):
            keys, own = asked.keys.take(lists).to_pylist(), self._keys.take(places).to_pylist()
            is_alike = process.cpdist(keys, own, scorer=fuzz.ratio, score_cutoff=_LEAST_RATIO) > 0
            is_alike |= np.array(list(map(str.startswith, own, keys)))
            lists, places = lists[is_alike], places[is_alike]
        return asked.owners[lists], self._names[places]
