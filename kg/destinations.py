"""The one guard for every file that a command writes where the user says."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from kg.errors import KgError
from kg.listing import files_under, is_visible
from kg.runtime import files
from kg.stores.folder import Generation
from kg.stores.ownership import refuse_own_place


@contextmanager
def output_file(generation: Generation, path: Path) -> Iterator[BinaryIO]:
    """An open file that takes the place of `path` once it is whole."""
    with output_draft(generation, path) as draft, draft.open("wb") as file:
        yield file


@contextmanager
def output_draft(generation: Generation, path: Path) -> Iterator[Path]:
    """As `output_file`, for a writer that wants a path. A link stays, and its target is replaced."""
    check_outputs(generation, [path])
    with files.published(path.resolve()) as draft:
        yield draft


def check_outputs(generation: Generation, paths: Sequence[Path], inputs: Iterable[Path] = ()) -> None:
    """Refuse what a command must not write. One with long work before its writing asks first."""
    read = list(inputs)
    for number, path in enumerate(paths):
        target = Path(os.path.realpath(path))
        check_place(path)
        check_output_folder(generation, path)
        if any(Path(os.path.realpath(earlier)) == target for earlier in paths[:number]):
            raise KgError(f"{path} is named for two results. Give each a file of its own.")
        if os.path.lexists(target) and (reason := _reason_to_keep(generation, target, read)):
            raise KgError(f"{path} {reason}, so it was left alone. Write the result under another name.")


def check_place(path: Path) -> None:
    """Refuse a place where no new file can or should go."""
    refuse_own_place(path)
    if not (folder := Path(os.path.realpath(path)).parent).is_dir():
        raise KgError(f"The folder {folder} does not exist. Make it first.")
    if not os.access(folder, os.W_OK):
        raise KgError(f"You may not write in {folder}. Name another folder.")


def check_output_folder(generation: Generation, path: Path) -> None:
    """Refuse a place among the own files of any knowledge base."""
    refuse_own_place(path)
    # Parts of this one may be links to another disk.
    folder, target = generation.folder, Path(os.path.realpath(path))
    for part in (folder.work, folder.path / "tables", generation.derived):
        if target.is_relative_to(part.resolve()):
            refuse_own_place(part / target.relative_to(part.resolve()))


def earlier_export(generation: Generation, folder: Path, is_export: Callable[[set[str]], bool]) -> list[Path]:
    """The files that an export into a folder will replace. `is_export` tells by the names of all there."""
    check_output_folder(generation, folder)
    if not folder.exists():
        return []
    if folder.is_dir():
        names = {path.name for path in folder.iterdir() if is_visible(path.name)}
        if not names or is_export(names):
            check_outputs(generation, paths := [folder / name for name in sorted(names)])
            return paths
    raise KgError(f"{folder} holds something else than an export, so it was left alone. Name a new folder.")


def _reason_to_keep(generation: Generation, path: Path, inputs: Sequence[Path]) -> str | None:
    from kg.work.ontologies import read_from, stored_names

    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        return "is not a regular file"
    if any(_is_same_file(status, each) for each in inputs):
        return "is an input"
    if any(_is_same_file(status, each) for each in files_under(generation.folder.work)):
        return "is a file of the knowledge base"
    # By content, since a dump may have been renamed, and the knowledge base keeps no paths.
    digests = {source.sha256 for source in generation.manifest.sources if source.size == status.st_size}
    if digests and files.sha256(path) in digests:
        return "is a source of the knowledge base"
    if name := read_from(generation.folder, path):
        return f"is a source of the ontology {name}"
    if stored_names(generation.folder):
        # Format 1 kept no note of an ontology's file, so only reading this one can tell.
        from kg.loaders.ontologies.naming import held_ontology

        if name := held_ontology(generation.folder, path):
            return f"holds the ontology {name}"
    # The superuser has access to any file.
    if not status.st_mode & stat.S_IWUSR or not os.access(path, os.W_OK):
        return "is read-only"
    return None


def _is_same_file(status: os.stat_result, other: Path) -> bool:
    with suppress(OSError):
        # Standard input may be a file too.
        return os.path.samestat(status, os.fstat(0) if str(other) == "-" else other.stat())
    return False
