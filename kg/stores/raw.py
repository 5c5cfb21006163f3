"""The raw rows of one source, written part by part so that an interrupted load can go on."""

from __future__ import annotations

import shutil
import threading
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, BinaryIO

import msgspec

from kg.runtime import files
from kg.stores import checksums, ownership
from kg.stores.checksums import Checksum
from kg.stores.folder import DOCUMENTS, WIKITEXT, Folder, Generation, refuse
from kg.stores.manifest import Source

if TYPE_CHECKING:
    import pyarrow as pa

_JOURNAL = "parts.jsonl"
_FINISHED = "finished.json"
# To read one text is to unpack its data page.
_BYTES_IN_A_PAGE_OF_TEXTS = 64 << 10
_TEXTS_AT_ONCE = 4


@dataclass(frozen=True)
class Written:
    """What the journal says of one part."""

    number: int
    tables: dict[str, Checksum]
    tallies: dict[str, int]


def part_path(generation: Generation, part: str, table: str) -> Path:
    """The file that holds one table of the part with this name. It is checked, and read for that."""
    raw, mend = generation.home_of(table, generation.source_of(part))
    name = f"{table}/{part.partition('/')[2]}.parquet"
    refuse(generation.damage_in(raw, [name]), mend)
    return raw / name


def read_part(generation: Generation, part: str, table: str, columns: list[str] | None = None) -> pa.Table:
    import pyarrow.parquet as pq

    with pq.ParquetFile(part_path(generation, part, table)) as file:
        return file.read(columns, use_threads=False)


@dataclass(frozen=True)
class PartFiles:
    """Where the parts of one source gather. Any process that sees the folder can write one."""

    source_id: str
    folder: Path

    def name(self, number: int) -> str:
        return f"{self.source_id}/{number:06}"

    def file(self, number: int, table: str) -> Path:
        return self.folder / table / f"{number:06}.parquet"

    def write(self, number: int, tables: dict[str, pa.Table], tallies: Counter[str]) -> Written:
        for name in tables:
            path = self.file(number, name)
            path.parent.mkdir(exist_ok=True)
            # A cluster may run a task twice at once. What a killed worker leaves stays out of the parts.
            with files.published(path, drafts_in=self.folder.parent) as draft, draft.open("wb") as file:
                _write_table(tables, name, file)
        measured = {name: checksums.measure(self.file(number, name)) for name in tables}
        return Written(number, measured, dict(tallies))


def _write_table(tables: dict[str, pa.Table], name: str, file: BinaryIO) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    from kg.stores.wikitext import pack_wikitext

    table, page_size = tables[name], None
    if name == WIKITEXT:
        table = pack_wikitext(table["wikitext"].chunk(0), tables[DOCUMENTS]["text"].chunk(0))
    elif name == DOCUMENTS:
        # The writer looks at a page's size after each chunk of a column.
        chunks = [batch["text"] for batch in table.select(["text"]).to_batches(_TEXTS_AT_ONCE)]
        table = table.set_column(
            table.column_names.index("text"), "text", pa.chunked_array(chunks, pa.string())
        )
        page_size = _BYTES_IN_A_PAGE_OF_TEXTS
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
        data_page_size=page_size,
    )


class RawWriter:
    """Parts gather in the unfinished folder, with a journal, and move among the tables when all are there."""

    def __init__(self, folder: Folder, source: Source) -> None:
        self._source = source
        self._destination = folder.raw(source.id)
        # Another release may cut a file into other chunks.
        self._notes = folder.unfinished / source.id / resolve_name("kg:__version__")
        self.parts = PartFiles(source.id, self._notes / "parts")
        self.parts.folder.mkdir(parents=True, exist_ok=True)
        self._journal = self._notes / _JOURNAL
        self._journal.touch()
        self._journal_lock = threading.Lock()
        self._entries: dict[int, Written] = {}
        for line in self._journal.read_bytes().splitlines():
            # A kill can cut an entry short; that part is then scanned again.
            with suppress(ValueError):
                entry = msgspec.json.decode(line, type=Written)
                if not any(
                    checksums.fault_of(self.parts.file(entry.number, table), checksum)
                    for table, checksum in entry.tables.items()
                ):
                    self._entries[entry.number] = entry
        self.finished = self._finished_earlier()
        """The source with what it holds, once all its parts are among the tables."""

    @property
    def parts_written(self) -> int:
        return max(self.finished.parts.values(), default=0) if self.finished else len(self._entries)

    def has(self, number: int) -> bool:
        return number in self._entries

    def write(self, number: int, tables: dict[str, pa.Table], tallies: Counter[str]) -> None:
        self.record(self.parts.write(number, tables, tallies))

    def record(self, entry: Written) -> None:
        """Note that a part's files are there."""
        for table, checksum in entry.tables.items():
            checksums.vouch(self.parts.file(entry.number, table), checksum)
        with self._journal_lock, self._journal.open("ab") as journal:
            journal.write(b"\n" + msgspec.json.encode(entry))
            self._entries[entry.number] = entry

    def finish(self) -> Source:
        """Move the parts among the tables, and return the source with what they hold."""
        if self.finished:
            return self.finished
        parts: Counter[str] = Counter()
        tallies: Counter[str] = Counter()
        for entry in self._entries.values():
            parts.update(list(entry.tables))
            tallies.update(entry.tallies)
        source = replace(
            self._source, parts=dict(sorted(parts.items())), tallies=dict(sorted(tallies.items()))
        )
        (self._notes / _FINISHED).write_bytes(msgspec.json.encode(source))
        # A generation that a reader still holds may have these rows there, or a killed removal a few of them.
        if not self._is_in_place(source):
            known = {
                self.parts.file(number, table).relative_to(self.parts.folder).as_posix(): checksum
                for number, entry in sorted(self._entries.items())
                for table, checksum in entry.tables.items()
            }
            checksums.seal(self.parts.folder, known)
            self._move_in()
        self.finished = source
        return source

    def _move_in(self) -> None:
        ownership.remove_raw_rows(self._destination)
        self._destination.parent.mkdir(parents=True, exist_ok=True)
        try:
            self.parts.folder.rename(self._destination)
        except OSError:
            # The user has files there, or has put `derived` on another disk.
            shutil.copytree(self.parts.folder, self._destination, dirs_exist_ok=True)
            files.flush(self._destination)

    def _finished_earlier(self) -> Source | None:
        with suppress(FileNotFoundError, ValueError):
            noted = msgspec.json.decode((self._notes / _FINISHED).read_bytes(), type=Source)
            if self._is_in_place(noted):
                return replace(self._source, parts=noted.parts, tallies=noted.tallies)
        return None

    def _is_in_place(self, source: Source) -> bool:
        if any(checksums.damage_in(self._destination, thorough=True)):
            return False
        tables = (name.partition("/")[0] for name in checksums.listed_in(self._destination))
        return Counter(tables) == Counter(source.parts)
