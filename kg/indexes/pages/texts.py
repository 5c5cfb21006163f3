"""Where each article's text lies among the raw rows, so that to read one is to unpack only a few."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import pyarrow as pa
from isal.isal_zlib import crc32
from numpy.typing import NDArray

from kg.knowledge_base import KnowledgeBase
from kg.runtime.machine import parallel_map
from kg.schema.graph import ARTICLE
from kg.stores.arrays import map_numbers, write_numbers
from kg.stores.data_pages import data_pages
from kg.stores.derived import Cost, Derived
from kg.stores.folder import DOCUMENTS, Generation
from kg.stores.manifest import Manifest
from kg.stores.raw import part_path

_OF_ITS_DATA_PAGE = ("offset", "size", "crc32", "is_packed", "unpacked_size")
_PLACE = np.dtype([(name, np.uint32) for name in ("file", *_OF_ITS_DATA_PAGE, "start", "length")])
# Parquet's plain encoding puts its length before each text.
_LENGTH_BYTES = 4


def _write(generation: Generation, folder: Path) -> None:
    from kg.stores.tables import connect, rows_of

    with connect(generation, only=["pages"]) as tables:
        query = f"SELECT part, list(id) AS ids, list(row) AS rows {rows_of(ARTICLE)} AND part IS NOT NULL"
        parts = tables.stream(f"{query} GROUP BY part ORDER BY part").read_all()
    paths = [part_path(generation, part, DOCUMENTS) for part in parts["part"].to_pylist()]

    def places_of_articles(number: int) -> NDArray[Any]:
        return _places_in(paths[number], number)[parts["rows"][number].values.to_numpy()]

    places = np.concatenate([np.empty(0, _PLACE), *parallel_map(places_of_articles, range(len(paths)))])
    ids = parts["ids"].combine_chunks().flatten().to_numpy()
    order = np.argsort(ids)
    write_numbers(folder / "ids", [ids[order]], np.int32)
    write_numbers(folder / "places", [places[order].view(np.uint32)], np.uint32)
    files = [path.relative_to(generation.folder.path).as_posix() for path in paths]
    (folder / "files.json").write_bytes(msgspec.json.encode(files))


def _places_in(path: Path, number: int) -> NDArray[Any]:
    """One for each row of a part."""
    import pyarrow.compute as pc
    import pyarrow.parquet as pq

    with pq.ParquetFile(path) as file:
        metadata, lengths = file.metadata, pc.binary_length(file.read(["text"], use_threads=False)["text"])
    places = np.zeros(len(lengths), _PLACE)
    places["length"] = lengths.fill_null(0)
    ends = np.cumsum(pc.add(lengths, _LENGTH_BYTES).fill_null(0))
    with path.open("rb") as file:
        pages = [
            (
                each.offset,
                len(each.content),
                crc32(each.content),
                each.is_packed,
                each.unpacked_size,
                each.rows,
            )
            for each in data_pages(file, metadata, "text")
        ]
    *columns, rows = np.array(pages).T
    for name, column in zip(_OF_ITS_DATA_PAGE, columns, strict=True):
        places[name] = np.repeat(column, rows)
    following = np.repeat(ends[np.cumsum(rows) - 1], rows) - ends
    places["start"] = places["unpacked_size"] - following - places["length"]
    places["file"] = number
    return places


def _cost(manifest: Manifest) -> Cost:
    totals = manifest.totals()
    return Cost(seconds=(totals["links"] + totals["articles"]) / 4_000_000, size=totals["articles"] * 32)


TEXTS = Derived("texts", "the index of texts", "2", _write, _cost)


class Texts:
    """The text of any article, by its id."""

    def __init__(self, kb: KnowledgeBase) -> None:
        self._generation = kb.generation
        folder = TEXTS.get(kb.generation)
        self._ids = map_numbers(folder / "ids", np.int32)
        self._places = map_numbers(folder / "places", _PLACE)
        self._files = msgspec.json.decode((folder / "files.json").read_bytes(), type=list[str])

    def read(self, page: int) -> str:
        """The empty text for an article that has none."""
        number = self._ids.searchsorted(np.int32(page))
        if number == len(self._ids) or self._ids[number] != page:
            return ""
        part, offset, size, checksum, is_packed, unpacked_size, start, length = self._places[number].item()
        with suppress(OSError), (self._generation.folder.path / self._files[part]).open("rb", 0) as file:
            file.seek(offset)
            if crc32(content := file.read(size)) == checksum:
                unpacked = pa.decompress(content, unpacked_size, "zstd") if is_packed else content
                return str(memoryview(unpacked)[start : start + length], "utf-8")
        from kg.stores.documents import read_column

        # This checks the whole file, and names the damage.
        return read_column(self._generation, [page], "text")[page] or ""


def read_texts(kb: KnowledgeBase, pages: list[int]) -> list[str]:
    return list(map(kb.get(Texts).read, pages))
