"""Each article's record but for its text, ready-made and packed by itself."""

from __future__ import annotations

import os
from array import array
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np
import pyarrow as pa

from kg.errors import KgError
from kg.indexes.pages.texts import TEXTS, Texts
from kg.knowledge_base import KnowledgeBase
from kg.stores.arrays import map_numbers, write_numbers
from kg.stores.catalog import Catalog
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation
from kg.stores.link_index import LinkIndex
from kg.stores.manifest import Manifest

Shape = TypeVar("Shape")

# A page can be read without the store, so nobody should wait long for it.
_LONGEST_UNASKED_SECONDS = 60


def _write(generation: Generation, folder: Path) -> None:
    from kg.indexes.pages.records import stream_records

    index, codec = LinkIndex(generation), pa.Codec("zstd", compression_level=1)
    entries = array("q")
    with (folder / "packed").open("wb") as file:
        for site in generation.manifest.sites:
            for record in stream_records(Catalog(index, site), without=["text"]):
                encoded = msgspec.msgpack.encode(record)
                entries.extend([record["id"], file.tell(), file.write(codec.compress(encoded)), len(encoded)])
    ids, *places = np.asarray(entries).reshape(-1, 4).T
    order = np.argsort(ids)
    write_numbers(folder / "ids", [ids[order]], np.int32)
    write_numbers(folder / "places", [np.column_stack(places)[order]], np.int64)


def _cost(manifest: Manifest) -> Cost:
    totals = manifest.totals()
    rows = totals["links"] + 20 * totals["articles"]
    return Cost(seconds=rows / 500_000, size=rows * 40)


PAGES = Derived("pages", "the store of pages", "2", _write, _cost)


class _Store:
    def __init__(self, kb: KnowledgeBase) -> None:
        folder = PAGES.get(kb.generation)
        self._texts = kb.get(Texts)
        self._packed = map_numbers(folder / "packed", np.uint8)
        self._ids = map_numbers(folder / "ids", np.int32)
        self._places = map_numbers(folder / "places", np.int64).reshape(-1, 3)

    def read(self, page: int, shape: type[Shape]) -> Shape:
        start, size, unpacked_size = self._places[self._ids.searchsorted(np.int32(page))].tolist()
        encoded = pa.decompress(self._packed[start : start + size], unpacked_size, "zstd")
        record: Any = msgspec.msgpack.decode(encoded, type=shape)
        text = self._texts.read(page)
        return record | {"text": text} if shape is dict else replace(record, text=text)


class PageReader:
    """Reads the first page from the tables, as a command asks for no other, and the rest from the store."""

    def __init__(self, kb: KnowledgeBase) -> None:
        self._kb = kb
        self._is_first = True

    def read(self, page: int, shape: type[Shape]) -> Shape:
        """An article's record as a `dict`, or as a dataclass with some of its fields."""
        is_first, self._is_first = self._is_first, False
        if not is_first and (store := self._kb.get(_open_store)):
            return store.read(page, shape)
        from kg.indexes.pages.records import read_record

        return msgspec.convert(read_record(self._kb.catalog, page), shape)


def _open_store(kb: KnowledgeBase) -> _Store | None:
    """None if it is not built, and to build it would take long or cannot be done here."""
    generation = kb.generation
    for derived in (PAGES, TEXTS):
        if derived.is_built(generation):
            continue
        is_quick = derived.cost(kb.manifest).seconds <= _LONGEST_UNASKED_SECONDS
        if not (is_quick and os.access(generation.derived, os.W_OK)):
            return None
        try:
            derived.check_affordable(generation)
        except KgError:
            return None
    return _Store(kb)
