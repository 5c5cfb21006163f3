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
    return Cost(seconds=rows / 350_000, size=rows * 42)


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
    """Reads from the store if that is built, or soon can be, and else from the tables."""

    def __init__(self, kb: KnowledgeBase) -> None:
        self._kb = kb
        self._is_first, self._may_build = True, True
        self._store: _Store | None = None

    def read(self, page: int, shape: type[Shape]) -> Shape:
        """An article's record as a `dict`, or as a dataclass with some of its fields."""
        # A command asks for one page, which is read sooner than the store is even opened.
        if not (self._is_first or self._store):
            self._open_store()
        self._is_first = False
        if self._store:
            return self._store.read(page, shape)
        from kg.indexes.pages.records import read_record

        return msgspec.convert(read_record(self._kb.catalog, page), shape)

    def _open_store(self) -> None:
        generation = self._kb.generation
        is_quick = PAGES.cost(generation.manifest).seconds <= self._kb.patience
        if all(each.is_built(generation) for each in (TEXTS, PAGES)):
            self._store = _Store(self._kb)
        elif self._may_build and is_quick and os.access(generation.derived, os.W_OK):
            try:
                self._store = _Store(self._kb)
            except KgError:
                # Neither a full disk nor damage to other pages need stop this one.
                self._may_build = False
