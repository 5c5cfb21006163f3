"""Reads the scanned content of single pages."""

from __future__ import annotations

from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from kg.stores.folder import DOCUMENTS, Generation
from kg.stores.raw import part_path


def read_rows(
    generation: Generation, table: str, key: str, values: list[int], columns: list[str] | None = None
) -> pa.Table:
    """The rows of a table that is sorted by `key`, reading only the row groups that can hold them."""
    with pq.ParquetFile(generation.tables / f"{table}.parquet") as file:
        column = file.schema_arrow.get_field_index(key)
        bounds = [
            file.metadata.row_group(group).column(column).statistics for group in range(file.num_row_groups)
        ]
        groups = [
            group
            for group, each in enumerate(bounds)
            if any(each.min <= value <= each.max for value in values)
        ]
        rows = file.read_row_groups(groups, columns)
    return rows.filter(pc.is_in(rows[key], pa.array(values, pa.int32())))


def read_document(generation: Generation, part: str, row: int) -> dict[str, Any]:
    with pq.ParquetFile(part_path(generation.folder, part, DOCUMENTS)) as file:
        return file.read().slice(row, 1).to_pylist()[0]
