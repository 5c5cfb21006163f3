"""Reads a few pages' rows, in the tables or in the raw parts, without starting an engine."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from kg.stores.folder import DOCUMENTS, Generation
from kg.stores.raw import part_path

# Each takes up to some 20 MB, and 10 ms to unpack.
_GROUPS_KEPT = 16
_SIDES: tuple[Literal["left"], Literal["right"]] = ("left", "right")


def read_rows(
    generation: Generation, table: str, key: str, values: list[int], columns: list[str] | None = None
) -> pa.Table:
    """The rows of a table that is sorted by `key`, reading only the row groups that can hold them.

    Of the `columns`, it has those that the table has.
    """
    path = generation.tables / f"{table}.parquet"
    status = path.stat()
    file = _File(path, status.st_ino, status.st_mtime_ns)
    schema, (least, most) = _outline(file, key)
    columns = [name for name in columns or schema.names if name in schema.names]
    read = tuple(name for name in schema.names if name in (key, *columns))
    wanted = np.unique(np.array(values, np.int64))
    found = [schema.empty_table().select(read)]
    firsts, lasts = np.searchsorted(wanted, least), np.searchsorted(wanted, most, "right")
    for number in np.flatnonzero(firsts < lasts).tolist():
        group = _group(file, number, read)
        keys = group[key].to_numpy()
        inside = wanted[firsts[number] : lasts[number]].astype(keys.dtype)
        starts, stops = (np.searchsorted(keys, inside, side) for side in _SIDES)
        found.append(group.take(np.concatenate(list(map(np.arange, starts, stops)))))
    return pa.concat_tables(found).select(columns)


def read_wiki_rows(path: Path, lang: str, columns: list[str] | None = None) -> pa.Table:
    """One wiki's rows in a file that has a column `lang`."""
    import pyarrow.compute as pc

    with path.open("rb") as opened, pq.ParquetFile(opened, read_dictionary=["lang"]) as file:
        rows = file.read(columns and ["lang", *columns])
    return rows.filter(pc.equal(rows["lang"], lang)).drop_columns("lang")


class _File(NamedTuple):
    """A repair writes another file in the same place."""

    path: Path
    inode: int
    modified: int


@lru_cache(maxsize=64)
def _footer(file: _File) -> pq.FileMetaData:
    return pq.read_metadata(file.path)


@lru_cache(maxsize=64)
def _outline(file: _File, key: str) -> tuple[pa.Schema, NDArray[np.int64]]:
    """Its columns, and the least and the greatest key of each row group."""
    with pq.ParquetFile(file.path) as opened:
        column = opened.schema_arrow.get_field_index(key)
        groups = map(opened.metadata.row_group, range(opened.num_row_groups))
        bounds = [group.column(column).statistics for group in groups]
        return opened.schema_arrow, np.array([(each.min, each.max) for each in bounds], np.int64).reshape(
            -1, 2
        ).T


@lru_cache(maxsize=_GROUPS_KEPT)
def _group(file: _File, number: int, columns: tuple[str, ...]) -> pa.Table:
    with pq.ParquetFile(file.path, metadata=_footer(file)) as opened:
        return opened.read_row_group(number, list(columns)).combine_chunks()


def read_document(generation: Generation, part: str, row: int) -> dict[str, Any]:
    """One of format version 1 lacks the keys that are of version 2."""
    with pq.ParquetFile(part_path(generation, part, DOCUMENTS)) as file:
        return file.read().slice(row, 1).to_pylist()[0]


def read_column(generation: Generation, pages: list[int], column: str) -> dict[int, Any]:
    """By the pages' ids. Each part is read once."""
    places = read_rows(generation, "pages", "id", pages, ["id", "part", "row"]).drop_null()
    values: dict[int, Any] = {}
    for part in places.group_by("part").aggregate([("id", "list"), ("row", "list")]).to_pylist():
        with pq.ParquetFile(part_path(generation, part["part"], DOCUMENTS)) as file:
            found = file.read([column])[column].take(part["row_list"])
        values.update(zip(part["id_list"], found.to_pylist(), strict=True))
    return dict(sorted(values.items()))
