"""Turns INSERT statements into Arrow columns."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

import numpy as np
import pyarrow as pa

from kg.loaders.native.program import Program
from kg.loaders.sql import kernel
from kg.loaders.sql.kernel.kinds import NUMBER, SKIPPED
from kg.loaders.sql.kernel.state import Job

_PROGRAM = Program(kernel, ["statements.read_statements"], "the reader of SQL dumps")


class UnreadableRowError(ValueError):
    def __init__(self, position: int) -> None:
        self.position = position


def read_rows(
    statements: bytes,
    columns: Sequence[str],
    wanted: Mapping[str, int],
    check: Callable[[bytes], object] = len,
) -> pa.Table:
    """The `wanted` ones of a table's columns, each read as its kind: as 64-bit integers, or as bytes.

    `check` is shown each distinct start of an INSERT, up to its VALUES.
    """
    kinds = [wanted.get(name, SKIPPED) for name in columns]
    numeric = [name for name in columns if wanted.get(name) == NUMBER]
    textual = [name for name in columns if name in wanted and name not in numeric]
    most_rows = len(statements) // (2 * len(columns) + 1) + 1
    job = Job()
    # Each look-up of a field makes a new object, and it is these that keep the arrays alive.
    sql, listed_kinds, openings = job.sql, job.kinds, job.openings
    halves, text, text_ends = job.halves, job.text, job.text_ends
    sql.attach_bytes(statements)
    listed_kinds.attach(np.array([*kinds, 0], np.int32), len(kinds))
    halves.allocate(2 * len(numeric) * most_rows)
    text.allocate(len(statements))
    text_ends.allocate(len(textual) * most_rows + 1, size=1)
    openings.allocate(len(statements) // 3)
    _PROGRAM(job)
    for opening in {statements[start:end] for start, end in openings.to_numpy().reshape(-1, 2).tolist()}:
        check(opening)
    if job.fault >= 0:
        raise UnreadableRowError(job.fault)

    numbers = halves.to_numpy().view(np.int64).reshape(job.rows, len(numeric))
    buffers = [None, pa.py_buffer(text_ends.to_numpy()), pa.py_buffer(text.to_numpy())]
    texts = pa.Array.from_buffers(pa.binary(), job.rows * len(textual), buffers)
    found = {name: _as_arrow(numbers[:, place]) for place, name in enumerate(numeric)}
    for place, name in enumerate(textual):
        places = np.arange(place, len(texts), len(textual))
        found[name] = texts if len(textual) == 1 else texts.take(_as_arrow(places))
    return pa.table(found)


def _as_arrow(numbers: np.ndarray) -> pa.Array:
    return pa.Array.from_buffers(
        pa.int64(), len(numbers), [None, pa.py_buffer(np.ascontiguousarray(numbers))]
    )
