"""The knowledge base folder, in which one generation at a time is the published one."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from kg.errors import KgError
from kg.stores import files
from kg.stores.manifest import Manifest, Source, read_manifest

DOCUMENTS = "documents"
"""The raw table of scanned pages, with their text."""

_MANIFEST = "manifest.json"
# Put there by the system, so a folder with nothing else is empty to its owner.
_SYSTEM_FILES = {".DS_Store", "lost+found"}


@dataclass(frozen=True)
class Folder:
    path: Path

    @property
    def work(self) -> Path:
        """What users made. No load touches it."""
        return self.path / "work"

    @property
    def unfinished(self) -> Path:
        """What a load has scanned so far, by source. Raw rows with an entry here are not garbage."""
        return self.path / "derived" / "loading"

    @property
    def _writer_lock(self) -> Path:
        return self.path / ".kg-lock"

    def tables(self, generation: str) -> Path:
        return self.path / "tables" / generation

    def derived(self, generation: str) -> Path:
        return self.path / "derived" / generation

    def raw(self, source_id: str) -> Path:
        return self.path / "tables" / "raw" / source_id

    def manifest(self) -> Manifest | None:
        """The published state, if there is one."""
        path = self.path / _MANIFEST
        return read_manifest(path) if path.is_file() else None

    def open(self) -> Generation:
        """The published generation, which stays whole until it is closed."""
        missing = None
        while (manifest := self.manifest()) is not None:
            if held := files.lock(self.tables(manifest.generation) / _MANIFEST, shared=True):
                return Generation(self, manifest, held)
            # A load replaced it between those two steps, unless it is missing twice.
            if missing == manifest.generation:
                raise KgError(f"The tables of {self.path} are missing. Load its sources into a new folder.")
            missing = manifest.generation
        raise KgError(
            f"There is no knowledge base in {self.path}. Make one with `kg load DUMP` or `kg demo`, "
            "or name its folder with --kb."
        )

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Be the only writer. Whatever the block does not publish is cleared away."""
        self.refuse_if_unfit()
        was_there = self.path.exists()
        with files.take_turn(self._writer_lock, f"Waiting for another load into {self.path} to end."):
            interrupted_earlier = set(self.unfinished.glob("*"))
            try:
                yield
            except Exception:
                # Only an interrupted load keeps its parts: a failed one would fail again, or filled the disk.
                for path in set(self.unfinished.glob("*")) - interrupted_earlier:
                    files.remove(path)
                raise
            finally:
                with suppress(OSError):
                    self.unfinished.rmdir()
                self._collect_garbage()
                self._vacate_if_unused(was_there)

    def publish(self, manifest: Manifest) -> None:
        """Make a generation the one that readers get from now on."""
        tables = self.tables(manifest.generation)
        (tables / _MANIFEST).write_bytes(manifest.encode())
        files.flush(tables)
        with files.published(self.path / _MANIFEST) as draft:
            draft.write_bytes(manifest.encode())
        files.remove(self.unfinished)

    def tidy(self) -> None:
        """Remove the generations that no reader holds, unless a writer is at work and will do so."""
        if held := files.lock(self._writer_lock, wait=False):
            with held:
                self._collect_garbage()

    def refuse_if_unfit(self) -> None:
        """Refuse a place that cannot hold a knowledge base, or that holds something else."""
        text = str(self.path)
        # DuckDB takes only UTF-8, and splits a pattern at every backslash.
        if re.search("[\ud800-\udfff]", text) or (os.sep == "/" and "\\" in text and set(text) & set("[*?")):
            raise KgError(
                f"The path {text!r} is not UTF-8, or has a backslash beside [, * or ?, and the database "
                "engines cannot work there. Name another folder with --kb."
            )
        if not self.path.exists() or self._writer_lock.exists() or self.manifest():
            return
        if not self.path.is_dir() or {entry.name for entry in self.path.iterdir()} - _SYSTEM_FILES:
            raise KgError(
                f"{self.path} holds something that is not a knowledge base, so it was left alone. "
                "Name a new or empty folder with --kb."
            )

    def _collect_garbage(self) -> None:
        current = self.manifest()
        kept = [current] if current else []
        for path in self.path.glob(f"tables/*/{_MANIFEST}"):
            if current and path.parent.name == current.generation:
                continue
            if unread := files.lock(path, wait=False):
                with unread:
                    path.unlink()
            else:
                kept.append(read_manifest(path))
        names = {manifest.generation for manifest in kept}
        source_ids = {source.id for manifest in kept for source in manifest.sources}
        source_ids.update(path.name for path in self.unfinished.glob("*"))
        for pattern, wanted in [
            ("tables/*", {*names, "raw"}),
            ("derived/*", {*names, self.unfinished.name}),
            ("tables/raw/*", source_ids),
        ]:
            for path in self.path.glob(pattern):
                if path.name not in wanted:
                    files.remove(path)
        for draft in files.drafts(self.path / _MANIFEST):
            draft.unlink()

    def _vacate_if_unused(self, was_there: bool) -> None:
        if self.manifest() or self.unfinished.exists() or self.work.exists():
            return
        for path in (self.path / "tables", self.path / "derived", self._writer_lock):
            files.remove(path)
        if not was_there:
            with suppress(OSError):
                self.path.rmdir()


@dataclass(frozen=True)
class Generation:
    """One state of the tables, which never changes."""

    folder: Folder
    manifest: Manifest
    _held: BinaryIO | None = None

    @property
    def tables(self) -> Path:
        return self.folder.tables(self.manifest.generation)

    @property
    def derived(self) -> Path:
        return self.folder.derived(self.manifest.generation)

    def parts(self, table: str, source: Source | None = None) -> list[Path]:
        """The files of a raw table, from one source or from all."""
        found = []
        for each in [source] if source else self.manifest.sources:
            parts = sorted((self.folder.raw(each.id) / table).glob("*.parquet"))
            if len(parts) != each.parts.get(table, 0):
                raise KgError(
                    f"Files are missing from {self.folder.raw(each.id)}. Load the sources into a new folder."
                )
            found += parts
        return found

    def close(self) -> None:
        if self._held:
            self._held.close()
            # A reader may lack the right to write; the next load tidies up then.
            with suppress(OSError, KgError):
                if (current := self.folder.manifest()) and current.generation != self.manifest.generation:
                    self.folder.tidy()
