"""Finds the rows that the last load removed and added, of any kind that both states can give."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from kg.runtime import files
from kg.stores.folder import Generation
from kg.stores.previous import previous_state
from kg.stores.tables import Tables, connect, read_parquet

REMOVED, ADDED = "removed", "added"

Write = Callable[[Tables, str, Path], None]
"""Takes one state's tables, the change that rows of it alone would be, and a folder to fill with Parquet."""


@dataclass(frozen=True)
class Comparison:
    states: dict[str, Generation]
    """By `REMOVED` and `ADDED`. After a first load there is only the second."""
    scratch: Path

    def differing(self, name: str, write: Write, key: str) -> str:
        """SQL for the rows whose `key`, an SQL text, the other state lacks, each with its `change`."""
        rows = {}
        for change, state in self.states.items():
            (folder := self.scratch / f"{change} {name}").mkdir()
            with connect(state) as tables:
                write(tables, change, folder)
            rows[change] = read_parquet(sorted(folder.iterdir()))
        # A join holds one side in memory, so of that side it takes only a hash.
        hashed = f"md5_number({key})"
        return " UNION ALL ".join(
            f"SELECT '{change}' AS change, * FROM {own}"
            + "".join(
                f" ANTI JOIN (SELECT {hashed} AS known FROM {rows[other]}) ON known = {hashed}"
                for other in rows.keys() - {change}
            )
            for change, own in rows.items()
        )


@contextmanager
def comparing(generation: Generation) -> Iterator[Comparison]:
    with files.scratch(generation.derived) as scratch, previous_state(generation, scratch) as before:
        yield Comparison(({REMOVED: before} if before else {}) | {ADDED: generation}, scratch)
