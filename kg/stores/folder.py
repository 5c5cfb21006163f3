"""The knowledge base folder, in which one generation at a time is the published one."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from kg.errors import DamageError, KgError, OutageError
from kg.listing import files_in, is_system_file
from kg.runtime import files
from kg.runtime.cluster import Cluster
from kg.stores import checksums, ownership
from kg.stores.checksums import Damage
from kg.stores.manifest import MANIFEST, Manifest, Source, read_manifest

DOCUMENTS = "documents"
"""The raw table of scanned pages, with their text."""

WIKITEXT, DEFINITIONS, OTHER_TITLES = FOR_EXPANSION = "wikitext", "definitions", "other_titles"
"""The raw tables from which templates are expanded.

They hold the source of each document, row by row; the templates, modules and messages; and all other titles.
"""

RENAMES = "renames"
"""The table that says: up to the load that made `edition`, `title` named the page that is called `now`.

A page that `is_gone`, by a merge or a deletion, keeps its last title as `now`, and may come back with its
`page_id`. Rows are sorted by title, then by edition.
"""

PAGE_CHANGES = "page_changes"
"""The table of what the last load did to the articles: `lang`, `change`, `title` and `was`."""

REPAIR = "Run `kg check --repair`."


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
        return self.path / ownership.WRITER_LOCK

    def tables(self, generation: str) -> Path:
        return self.path / "tables" / generation

    def derived(self, generation: str) -> Path:
        return self.path / "derived" / generation

    def raw(self, source_id: str) -> Path:
        return self.path / "tables" / "raw" / source_id

    def manifest(self) -> Manifest | None:
        """The published state, if there is one."""
        path = self.path / MANIFEST
        return read_manifest(path) if path.is_file() else None

    def stamp(self) -> tuple[int, ...]:
        """Changes whenever `manifest` does, and is far quicker to get."""
        try:
            status = (self.path / MANIFEST).stat()
        except OSError:
            return ()
        return status.st_ino, status.st_mtime_ns, status.st_size

    def spare_manifests(self) -> list[Path]:
        """Each generation has a copy of its manifest."""
        copies = (tables / MANIFEST for tables in ownership.generations_in(self.path / "tables"))
        return [path for path in copies if path.exists()]

    def _has_lost_its_manifest(self) -> bool:
        # A first load that is killed just before it publishes leaves the copy too, but also its notes.
        return (
            bool(self.spare_manifests())
            and not self._unfinished_ids()
            and not (self.path / MANIFEST).exists()
        )

    def later_manifest(self) -> Manifest | None:
        """That of the generation which was published last, if `manifest.json` is an older one, put back."""
        if not (stated := self.manifest()):
            return None
        spares = []
        for path in self.spare_manifests():
            with suppress(OSError, DamageError):
                spares += [] if path.parent.name == stated.generation else [read_manifest(path)]
        tables = self.tables(stated.generation)
        if (tables / MANIFEST).exists() or not any(checksums.damage_in(tables)):
            # A load that is killed just before it publishes leaves a later copy too, but also its notes.
            unfinished = self._unfinished_ids()
            spares = [each for each in spares if unfinished.isdisjoint(source.id for source in each.sources)]
            spares = [each for each in spares if each.edition > stated.edition]
        elif any(self.raw(source.id).exists() for source in stated.sources):
            spares = [each for each in spares if each.edition >= stated.edition]
        latest = max(spares, key=lambda each: each.edition, default=None)
        # A load may have published meanwhile.
        return latest if latest and self.manifest() == stated else None

    def open(self) -> Generation:
        """The published generation, which stays whole until it is closed."""
        missing = None
        while (manifest := self.manifest()) is not None:
            if held := files.lock(self.tables(manifest.generation) / MANIFEST, shared=True):
                return Generation(self, manifest, held)
            # A load replaced it between those two steps, unless it is missing twice.
            if missing == manifest.generation:
                self.refuse_if_manifest_is_wrong()
                refuse([Damage(self.tables(missing) / MANIFEST, "it is missing")], REPAIR)
            missing = manifest.generation
        self.refuse_if_manifest_is_wrong()
        raise KgError(
            f"There is no knowledge base in {self.path}. Make one with `kg load DUMP` or `kg demo`, "
            "or name its folder with --kb."
        )

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Be the only writer. Whatever the block does not publish is cleared away."""
        self.refuse_if_unfit()
        was_there = self.path.exists()
        with self.turn_to_write():
            self.refuse_if_manifest_is_wrong()
            interrupted_earlier = self._unfinished_ids()
            try:
                yield
            except OutageError:
                raise
            except Exception:
                # Only an interrupted load keeps its parts: a failed one would fail again, or filled the disk.
                self._forget_unfinished(keep=interrupted_earlier)
                raise
            finally:
                ownership.remove_if_empty(self.unfinished)
                self._collect_garbage()
                self._vacate_if_unused(was_there)

    def turn_to_write(self) -> AbstractContextManager[None]:
        return files.take_turn(self._writer_lock, f"Waiting for another load into {self.path} to end.")

    def publish(self, manifest: Manifest) -> None:
        """Make a generation the one that readers get from now on."""
        with files.changing() as changes:
            self.publish_with(changes, manifest)
        self._forget_unfinished()

    def publish_with(self, changes: files.Changes, manifest: Manifest) -> None:
        """Make a generation's publishing the last of some changes."""
        tables = self.tables(manifest.generation)
        checksums.seal(tables)
        files.flush(tables)
        # The copy says that the tables beside it are whole.
        for path in (tables / MANIFEST, self.path / MANIFEST):
            changes.draft(path).write_bytes(manifest.encode())

    def tidy(self) -> None:
        """Remove the generations that no reader holds, unless a writer is at work and will do so."""
        if held := files.lock(self._writer_lock, wait=False):
            with held:
                self.refuse_if_manifest_is_wrong()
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
        if self._writer_lock.exists() or self.manifest():
            return
        ownership.refuse_own_place(self.path)
        if self.path.exists() and not (
            self.path.is_dir() and all(is_system_file(each.name) for each in self.path.iterdir())
        ):
            raise KgError(
                f"{self.path} holds something that is not a knowledge base, so it was left alone. "
                "Name a new or empty folder with --kb."
            )

    def refuse_if_manifest_is_wrong(self) -> None:
        """Refuse a lost or an outdated one, by which sound files would be taken for garbage."""
        if self._has_lost_its_manifest():
            refuse([Damage(self.path / MANIFEST, "it is missing")], REPAIR)
        if self.later_manifest():
            refuse([Damage(self.path / MANIFEST, "it is of another generation")], REPAIR)

    def _unfinished_ids(self) -> set[str]:
        return {path.name for path in ownership.sources_in(self.unfinished)}

    def _forget_unfinished(self, keep: Collection[str] = ()) -> None:
        for source_id in self._unfinished_ids().difference(keep):
            files.remove(self.unfinished / source_id)

    def _collect_garbage(self) -> None:
        current = self.manifest()
        kept = [current] if current else []
        for tables in ownership.generations_in(self.path / "tables"):
            if current and tables.name == current.generation:
                # A kill just after publishing leaves the draft folder of the manifest's copy.
                files.clear_drafts(tables)
                continue
            if files.remove_unless_locked(tables / MANIFEST):
                ownership.remove_generation(tables, self.derived(tables.name))
            else:
                # Its reader has the manifest in memory, and may need any of the raw rows.
                try:
                    kept.append(read_manifest(tables / MANIFEST))
                except DamageError:
                    return
        wanted = self._unfinished_ids().union(
            *(each.raw_ids for manifest in kept for each in manifest.sources)
        )
        for raw in ownership.sources_in(self.path / "tables" / "raw"):
            if raw.name not in wanted:
                ownership.remove_raw_rows(raw)
        for parent in (self.path, self.path / "derived"):
            files.clear_drafts(parent)

    def _vacate_if_unused(self, was_there: bool) -> None:
        if self.manifest():
            return
        for name in ("tables/raw", "tables", "derived"):
            ownership.remove_if_empty(self.path / name)
        if all(is_system_file(each.name) or each == self._writer_lock for each in self.path.iterdir()):
            # Windows removes no open file. A folder with only the lock is fit for the next load.
            with suppress(OSError):
                self._writer_lock.unlink()
            if not was_there:
                ownership.remove_if_empty(self.path)


@dataclass(frozen=True)
class Generation:
    """One state of the tables, which never changes."""

    folder: Folder
    manifest: Manifest
    _held: BinaryIO | None = None

    @property
    def tables(self) -> Path:
        """The folder of the resolved tables. A reader gets it only if a quick look finds them sound."""
        path = self.folder.tables(self.manifest.generation)
        if self._held:
            refuse(checksums.damage_in(path), REPAIR)
        return path

    @property
    def derived(self) -> Path:
        return self.folder.derived(self.manifest.generation)

    def table_files(self) -> list[Path]:
        """Those of the resolved tables, without any that a user has put among them."""
        tables = self.tables
        if (tables / MANIFEST).exists():
            refuse(checksums.damage_in(tables, []), REPAIR)
            return [tables / name for name in checksums.listed_in(tables) if name.endswith(".parquet")]
        return files_in(tables, "*.parquet")

    def parts(self, table: str, source: Source | None = None) -> list[Path]:
        """The files of a raw table, from one source or from all. Each is checked, and read for that."""
        found = []
        for each in [source] if source else self.manifest.sources:
            if not (expected := each.parts.get(table)):
                continue
            raw, mend = self.home_of(table, each)
            refuse(self.damage_in(raw, []), mend)
            names = [name for name in checksums.listed_in(raw) if name.startswith(f"{table}/")]
            if len(names) != expected:
                refuse(
                    [Damage(raw / table, f"it has {len(names):,} files and should have {expected:,}")], mend
                )
            refuse(self.damage_in(raw, names), mend)
            found += [raw / name for name in names]
        return found

    def home_of(self, table: str, source: Source) -> tuple[Path, str]:
        """The folder that holds a source's raw table, and what mends it."""
        if table == DOCUMENTS and source.expansion:
            return self.folder.raw(source.expansion.id), REPAIR
        return self.folder.raw(source.id), reload_advice(source)

    def source_of(self, part: str) -> Source:
        source_id = part.partition("/")[0]
        return next(source for source in self.manifest.sources if source.id == source_id)

    def damage_in(self, folder: Path, names: Iterable[str] | None = None) -> list[Damage]:
        """What a reading of every byte finds in one of its sealed folders."""
        return list(checksums.damage_in(folder, names, thorough=True))

    def require_sound_tables(self) -> None:
        """For work whose result is kept, and would carry the damage on under a checksum of its own."""
        tables = self.folder.tables(self.manifest.generation)
        is_published = (tables / MANIFEST).exists()
        refuse(self.damage_in(tables) if is_published else [], REPAIR)

    def require_shared_with(self, cluster: Cluster) -> None:
        cluster.require_shared(self.folder.path, self.tables / MANIFEST)

    def borrowed(self) -> Generation:
        """The same state for another process, which may use it for as long as this one holds it."""
        return Generation(self.folder, self.manifest)

    def close(self) -> None:
        if self._held:
            self._held.close()
            # A reader may lack the right to write; the next load tidies up then.
            with suppress(OSError, KgError):
                if (current := self.folder.manifest()) and current.generation != self.manifest.generation:
                    self.folder.tidy()


def refuse(found: Iterable[Damage], mend: str) -> None:
    """Raise the first damage, if there is any."""
    for damage in found:
        raise DamageError(f"{damage} {mend}")


def reload_advice(source: Source) -> str:
    """The mend for a source's raw rows, which nothing in the folder can make again."""
    if source.is_subset:
        return "Make the subset again, in a new folder."
    trial = " with the same --limit" if source.limit else ""
    return f"Run `kg load` on {source.name} again{trial}, or on a newer dump with --replace."
