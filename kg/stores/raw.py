"""The raw rows of one source, written part by part so that an interrupted load can go on."""

from __future__ import annotations

import os
import threading
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from pkgutil import resolve_name

import msgspec
import pyarrow as pa
import pyarrow.parquet as pq

from kg.stores import files
from kg.stores.folder import Folder
from kg.stores.manifest import Source

_JOURNAL = "parts.jsonl"
_FINISHED = "finished.json"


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
    """Parts gather in the unfinished folder, with a journal, and move among the tables when all are there."""

    def __init__(self, folder: Folder, source: Source) -> None:
        self._source = source
        self._destination = folder.raw(source.id)
        # Another release may cut a file into other chunks.
        self._notes = folder.unfinished / source.id / resolve_name("kg:__version__")
        self._parts = self._notes / "parts"
        self._parts.mkdir(parents=True, exist_ok=True)
        self._journal = self._notes / _JOURNAL
        self._journal.touch()
        self._journal_lock = threading.Lock()
        self._entries: dict[int, _Entry] = {}
        for line in self._journal.read_bytes().splitlines():
            # A kill can cut an entry short; that part is then scanned again.
            with suppress(msgspec.DecodeError):
                entry = msgspec.json.decode(line, type=_Entry)
                if all(self._file(entry.number, table).exists() for table in entry.tables):
                    self._entries[entry.number] = entry
        self.finished = self._finished_earlier()
        """The source with what it holds, once all its parts are among the tables."""

    @property
    def parts_written(self) -> int:
        return max(self.finished.parts.values(), default=0) if self.finished else len(self._entries)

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
                    column_encoding={
                        each.name: "DELTA_BINARY_PACKED" for each in table.schema if each.type == pa.int64()
                    },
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
        if self.finished:
            return self.finished
        parts: Counter[str] = Counter()
        tallies: Counter[str] = Counter()
        for entry in self._entries.values():
            parts.update(entry.tables)
            tallies.update(entry.tallies)
        source = replace(
            self._source, parts=dict(sorted(parts.items())), tallies=dict(sorted(tallies.items()))
        )
        (self._notes / _FINISHED).write_bytes(msgspec.json.encode(source))
        # A generation that a reader still holds may have these rows there, or a killed removal a few of them.
        if not self._is_in_place(source):
            files.remove(self._destination)
            self._destination.parent.mkdir(parents=True, exist_ok=True)
            self._parts.rename(self._destination)
        self.finished = source
        return source

    def _finished_earlier(self) -> Source | None:
        with suppress(FileNotFoundError, msgspec.DecodeError):
            noted = msgspec.json.decode((self._notes / _FINISHED).read_bytes(), type=Source)
            if self._is_in_place(noted):
                return replace(self._source, parts=noted.parts, tallies=noted.tallies)
        return None

    def _is_in_place(self, source: Source) -> bool:
        found = Counter(path.parent.name for path in self._destination.glob("*/*.parquet"))
        return found == Counter(source.parts)

    def _file(self, number: int, table: str) -> Path:
        return self._parts / table / f"{number:06}.parquet"
