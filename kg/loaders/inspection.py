"""Reads every byte of a knowledge base, and says what is damaged."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from kg import progress
from kg.errors import DamageError, KgError
from kg.runtime.machine import size_in_words
from kg.stores import checksums
from kg.stores.checksums import Damage
from kg.stores.folder import REPAIR, Folder, Generation, reload_advice
from kg.stores.manifest import MANIFEST, Manifest, read_manifest
from kg.stores.ownership import indexes_in

_START_AGAIN = "Load the sources into a new folder, and copy work/ into it."


@dataclass(frozen=True)
class Report:
    damage: Damage
    mend: str


def inspect(folder: Folder) -> list[Report]:
    """A load may run meanwhile."""
    from kg.work.damage import damage_in_work

    reports: list[Report] = []
    try:
        folder.refuse_if_manifest_is_wrong()
        generation = folder.open()
    except DamageError:
        manifest = best_manifest(folder)
        generation = Generation(folder, manifest)
        reports += _manifest_reports(folder.path / MANIFEST, manifest)
    with closing(generation):
        tables = folder.tables(generation.manifest.generation)
        reports += _manifest_reports(tables / MANIFEST, generation.manifest)
        mends = {
            **{folder.raw(source.id): reload_advice(source) for source in generation.manifest.sources},
            **{
                folder.raw(each.expansion.id): REPAIR
                for each in generation.manifest.sources
                if each.expansion
            },
            **dict.fromkeys([tables, *indexes_in(generation.derived)], REPAIR),
        }
        sizes = {sealed: checksums.size_of(sealed) for sealed in mends}
        with progress.step("Checking", sum(sizes.values())) as advance:
            for sealed, mend in mends.items():
                found = checksums.damage_in(sealed, thorough=True, afresh=True, advance=advance)
                reports += [Report(damage, mend) for damage in found]
    mend = "Put back a copy of it, or remove it and make it again."
    reports += [Report(damage, mend) for damage in damage_in_work(folder)]
    if not reports:
        progress.say(f"No damage in {folder.path} ({size_in_words(sum(sizes.values()))} checked).")
    return reports


def best_manifest(folder: Folder) -> Manifest:
    """The published one or, if that is damaged or outdated, the copy that the latest generation has."""
    try:
        if manifest := folder.later_manifest() or folder.manifest():
            return manifest
    except DamageError:
        if not folder.spare_manifests():
            raise DamageError(
                f"{folder.path / MANIFEST} is damaged and has no copy, or this is no knowledge base. "
                f"Name another folder with --kb. Or: {_START_AGAIN}"
            ) from None
    try:
        return max(map(read_manifest, folder.spare_manifests()), key=lambda each: each.edition)
    except DamageError:
        raise DamageError(f"{folder.path / MANIFEST} and its copy are damaged. {_START_AGAIN}") from None


def manifest_fault(path: Path, expected: Manifest) -> str | None:
    try:
        return None if read_manifest(path) == expected else "it is of another generation"
    except (FileNotFoundError, NotADirectoryError):
        return "it is missing"
    except KgError:
        return "its content has changed"


def _manifest_reports(path: Path, expected: Manifest) -> Iterator[Report]:
    if fault := manifest_fault(path, expected):
        yield Report(Damage(path, fault), REPAIR)
