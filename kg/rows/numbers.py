"""Reads a column of numbers, with a decimal point or a decimal comma."""

from __future__ import annotations

import pyarrow as pa
import pyarrow.compute as pc

_SPACES = " '\u00a0\u202f\u2019"
_GROUPING = {".": "," + _SPACES, ",": "." + _SPACES}
"""What may separate the thousands, by decimal mark."""


class UnclearNumberError(ValueError):
    def __init__(self, cell: str, fault: str) -> None:
        super().__init__(f"{cell[:40]!r} {fault}" if cell else "a number is missing. Fill it in.")
        self.cell = cell


def to_numbers(cells: pa.ChunkedArray, usual_mark: str | None) -> pa.ChunkedArray:
    """The whole column shows which mark it uses. `usual_mark` settles a column that has only that one."""
    fits = {mark: pc.match_substring_regex(cells, _pattern(mark)) for mark in _GROUPING}
    if (cell := _first_not(cells, pc.or_(*fits.values()))) is not None:
        raise UnclearNumberError(cell, "is not a number. Write it like 12.5, or remove the row.")
    misfits = {mark: _first_not(cells, fit) for mark, fit in fits.items()}
    marks = [mark for mark, misfit in misfits.items() if misfit is None]
    if not marks:
        raise UnclearNumberError(
            str(misfits["."]), f"has a decimal comma, and {misfits[',']!r} a point. Use one of the two."
        )
    if len(marks) > 1:
        unclear = "," if usual_mark == "." else "[.,]"
        if (cell := _first_not(cells, pc.invert(pc.match_substring_regex(cells, unclear)))) is not None:
            plain = cell.replace(",", ".")
            raise UnclearNumberError(
                cell, f"can be read in two ways. Write {plain}0 or {plain.replace('.', '')}."
            )
    digits = pc.replace_substring_regex(cells, f"[{_GROUPING[marks[0]]}]|^\\+", "")
    numbers = pc.replace_substring(pc.replace_substring(digits, ",", "."), "\u2212", "-").cast(pa.float64())
    if (cell := _first_not(cells, pc.is_finite(numbers))) is not None:
        raise UnclearNumberError(cell, "is too large a number. Mend it, or remove the row.")
    return numbers


def _pattern(mark: str) -> str:
    whole = rf"\d+|[1-9]\d{{0,2}}([{_GROUPING[mark]}]\d{{3}})+"
    return rf"^[-+\x{{2212}}]?(({whole})([{mark}]\d*)?|[{mark}]\d+)([eE][-+]?\d+)?$"


def _first_not(cells: pa.ChunkedArray, holds: pa.ChunkedArray) -> str | None:
    others = cells.filter(pc.invert(holds))
    return others[0].as_py() if len(others) else None
