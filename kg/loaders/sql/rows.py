"""Turns INSERT statements into Arrow columns."""

from __future__ import annotations

import threading
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np
import pyarrow as pa

from kg.loaders.native.layout import Bytes, Ints, room_for
from kg.loaders.sql import kernel
from kg.loaders.sql.kernel.kinds import NUMBER, SKIPPED
from kg.loaders.sql.kernel.state import Job

if TYPE_CHECKING:
    from kg.loaders.native.loader import Program

_loading = threading.Lock()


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
    job: Any = Job()
    sql, halves, text, text_ends = job.sql, job.halves, job.text, job.text_ends
    # A zero follows every bytes object, and serves as the spare item.
    sql.address = np.frombuffer(statements, np.uint8).ctypes.data
    sql.size = sql.capacity = len(statements)
    listed_kinds = np.array([*kinds, 0], np.int32)
    job.kinds.attach(listed_kinds, len(kinds))
    halves.attach(room_for(Ints, 2 * len(numeric) * most_rows), 0)
    text.attach(room_for(Bytes, len(statements)), 0)
    text_ends.attach(room_for(Ints, len(textual) * most_rows + 1), 1)
    text_ends.array[0] = 0
    openings = job.openings
    openings.attach(room_for(Ints, len(statements) // 3), 0)
    with _loading:
        program = _program()
    program(job)
    for opening in {statements[start:end] for start, end in openings.items().reshape(-1, 2).tolist()}:
        check(opening)
    if job.fault >= 0:
        raise UnreadableRowError(job.fault)

    numbers = halves.items().view(np.int64).reshape(job.rows, len(numeric))
    buffers = [None, pa.py_buffer(text_ends.items()), pa.py_buffer(text.items())]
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


@cache
def _program() -> Program:
    from kg.loaders.native.loader import Program

    return Program(kernel, "statements.read_statements", before_compiling=lambda: None)
