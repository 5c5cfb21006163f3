"""A table that a caller has in memory, as rows."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from kg.errors import InputError
from kg.rows.table import Rows


def is_frame(given: Any) -> bool:
    """`Rows`, an Arrow table or a data frame. A single column is none."""
    return hasattr(given, "columns")


def as_rows(table: Any) -> Rows:
    """`table` is `Rows`, a list of dictionaries, or anything of which Arrow makes a table."""
    import pyarrow as pa

    if isinstance(table, Rows):
        return table
    if isinstance(table, list) and all(isinstance(row, Mapping) for row in table):
        return Rows.from_dicts(table)
    try:
        if is_frame(table) and hasattr(table, "astype"):
            # Arrow refuses a pandas column that mixes text and numbers, as those from spreadsheets do.
            holds_text = [name for name, column in table.items() if any(isinstance(it, str) for it in column)]
            table = table.astype(dict.fromkeys(holds_text, "string"))
        return Rows.from_arrow(pa.table(table))
    except (TypeError, ValueError) as error:
        raise InputError(
            f"That is not a table ({error}). Give a path, a data frame, or a list of dictionaries."
        ) from None
