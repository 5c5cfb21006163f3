"""The state before the last load, which is kept until the next so that the two can be compared on request.

To compare them during the load would take longer than the load. To keep one takes only hard links.
"""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from kg.errors import DamageError, KgError
from kg.runtime import files
from kg.stores import checksums
from kg.stores.folder import FOR_EXPANSION, Folder, Generation
from kg.stores.manifest import MANIFEST, read_manifest

# Named like an index, so that it is checked, handed on and removed like one.
_KEPT = "previous-1"
_INSTEAD = "The next load keeps it. Until then, a copy elsewhere needs a whole `kg export`."


@dataclass(frozen=True)
class _KeptFolder(Folder):
    """Has the tables, and the raw rows that the load dropped. The others are where they were."""

    kept: Path
    scratch: Path

    def tables(self, generation: str) -> Path:
        return self.kept / "tables"

    def derived(self, generation: str) -> Path:
        return self.scratch

    def raw(self, source_id: str) -> Path:
        return dropped if (dropped := self.kept / source_id).exists() else super().raw(source_id)


def keep_previous(before: Generation, after: Generation) -> None:
    """For a writer who has not yet published `after`."""
    with files.published(after.derived / _KEPT) as draft:
        _share_sealed(before.tables, draft / "tables")
        (draft / "tables" / MANIFEST).write_bytes(before.manifest.encode())
        for dropped in _raw_ids(before) - _raw_ids(after):
            # To replace a source is one way to mend it.
            with suppress(FileNotFoundError, ValueError):
                _share_sealed(before.folder.raw(dropped), draft / dropped)
        checksums.seal(draft)


def hand_on_previous(before: Generation, after: Generation) -> None:
    """To the same edition, made anew."""
    if not any(checksums.damage_in(kept := before.derived / _KEPT, thorough=True)):
        with files.published(after.derived / _KEPT) as draft:
            shutil.copytree(kept, draft, copy_function=files.share)


def _raw_ids(generation: Generation) -> set[str]:
    return {each for source in generation.manifest.sources for each in source.raw_ids}


def _share_sealed(folder: Path, destination: Path) -> None:
    for name in [checksums.LIST, *checksums.listed_in(folder)]:
        # Nothing is expanded again, so the wikitext can go.
        if name.partition("/")[0] not in (MANIFEST, *FOR_EXPANSION):
            (destination / name).parent.mkdir(parents=True, exist_ok=True)
            files.share(folder / name, destination / name)


@contextmanager
def previous_state(generation: Generation, scratch: Path) -> Iterator[Generation | None]:
    """None after a first load. What is derived from it goes in `scratch`."""
    if generation.manifest.edition == 1:
        yield None
        return
    if not (kept := generation.derived / _KEPT).exists():
        raise KgError(
            "The state before the last load is not there to compare with: an earlier kg did not keep it, or "
            f"derived/ was deleted. {_INSTEAD}"
        )
    if generation.damage_in(kept):
        raise KgError(f"The state before the last load, in {kept}, is damaged. {_INSTEAD}")
    manifest = read_manifest(kept / "tables" / MANIFEST)
    try:
        yield Generation(_KeptFolder(generation.folder.path, kept, scratch), manifest)
    except DamageError as error:
        if str(kept) not in str(error):
            raise
        raise KgError(f"The state before the last load was damaged already. {_INSTEAD}") from None
