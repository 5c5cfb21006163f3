"""Reads one column of the scanned content of many pages."""

from __future__ import annotations

from typing import Any

import pyarrow.parquet as pq

from kg.stores.documents import read_rows
from kg.stores.folder import DOCUMENTS, Generation
from kg.stores.raw import part_path


def read_column(generation: Generation, pages: list[int], column: str) -> dict[int, Any]:
    """By the pages' ids. Each part is read once."""
    places = read_rows(generation, "pages", "id", pages, ["id", "part", "row"]).drop_null()
    values: dict[int, Any] = {}
    for part in places.group_by("part").aggregate([("id", "list"), ("row", "list")]).to_pylist():
        with pq.ParquetFile(part_path(generation.folder, part["part"], DOCUMENTS)) as file:
            found = file.read([column])[column].take(part["row_list"])
        values.update(zip(part["id_list"], found.to_pylist(), strict=True))
    return dict(sorted(values.items()))
