"""The raw rows of one source, written part by part so that an interrupted load can go on."""

from __future__ import annotations

import os
import threading
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import pyarrow as pa
import pyarrow.parquet as pq

from kg.stores import files
from kg.stores.folder import Folder
from kg.stores.manifest import Source

_JOURNAL = "parts.jsonl"


@dataclass(frozen=True)
class _Entry:
    number: int
    tables: list[str]
    tallies: dict[str, int]


def part_path(folder: Folder, part: str, table: str) -> Path:
    """The file that holds one table of the part with this name."""
    source_id, number = part.split("/")
    return folder.raw(source_id) / table / f"{number}.parquet"


class RawWriter:
    def __init__(self, folder: Folder, source: Source) -> None:
        self._source = source
        self._destination = folder.raw(source.id)
        self._path = folder.unfinished / source.id
        self._path.mkdir(parents=True, exist_ok=True)
        self._journal = self._path / _JOURNAL
        self._journal.touch()
        self._journal_lock = threading.Lock()
        self._entries: dict[int, _Entry] = {}
        for line in self._journal.read_bytes().splitlines():
            # A kill can cut an entry short; that part is then scanned again.
            with suppress(msgspec.DecodeError):
                entry = msgspec.json.decode(line, type=_Entry)
                if all(self._file(entry.number, table).exists() for table in entry.tables):
                    self._entries[entry.number] = entry

    @property
    def parts_written(self) -> int:
        return len(self._entries)

    def has(self, number: int) -> bool:
        return number in self._entries

    def name(self, number: int) -> str:
        return f"{self._source.id}/{number:06}"

    def write(self, number: int, tables: dict[str, pa.Table], tallies: Counter[str]) -> None:
        for name, table in tables.items():
            path = self._file(number, name)
            path.parent.mkdir(exist_ok=True)
            with path.open("wb") as file:
                pq.write_table(
                    table,
                    file,
                    compression="zstd",
                    compression_level=1,
                    use_dictionary=False,
                    write_statistics=False,
                )
                file.flush()
                os.fsync(file.fileno())
        entry = _Entry(number, list(tables), dict(tallies))
        with self._journal_lock, self._journal.open("ab") as journal:
            journal.write(b"\n" + msgspec.json.encode(entry))
            self._entries[number] = entry

    def finish(self) -> Source:
        """Move the parts among the tables, and return the source with what they hold."""
        parts: Counter[str] = Counter()
        tallies: Counter[str] = Counter()
        for entry in self._entries.values():
            parts.update(entry.tables)
            tallies.update(entry.tallies)
        self._destination.parent.mkdir(parents=True, exist_ok=True)
        # An older generation that a reader still holds may have the same rows there.
        if not self._destination.exists():
            self._path.rename(self._destination)
            files.remove(self._destination / _JOURNAL)
        return replace(self._source, parts=dict(sorted(parts.items())), tallies=dict(sorted(tallies.items())))

    def _file(self, number: int, table: str) -> Path:
        return self._path / table / f"{number:06}.parquet"
