"""The memory that the kernel reads and writes."""

from kg.loaders.native.layout import Bytes, Ints, Struct, struct

NULL = -1
"""Stands for a missing number. A missing text is empty."""


@struct
class Job(Struct):
    """Values are written row after row, in the order of their columns."""

    sql: Bytes
    kinds: Ints
    halves: Ints  # The low and the high 32 bits of each number.
    text: Bytes
    text_ends: Ints
    openings: Ints  # Where each INSERT starts, and where its VALUES does.
    rows: int
    fault: int  # Where the row or line starts that cannot be read; else -1.
