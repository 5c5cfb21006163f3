"""A batch of texts as an Arrow column, however a caller gives it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

import pyarrow as pa

Texts: TypeAlias = pa.Array | pa.ChunkedArray | Sequence[str]


def as_column(texts: Texts) -> pa.Array:
    """The texts as one array of large strings, with the empty text for null."""
    if not isinstance(texts, pa.Array | pa.ChunkedArray):
        # Bytes that a shell passes on and that are not UTF-8 are part of no word.
        return pa.array([(text or "").encode(errors="replace") for text in texts], pa.large_string())
    column = texts.cast(pa.large_string()).fill_null("")
    return column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column
