"""Makes again what is damaged, from what is not."""

from __future__ import annotations

import dataclasses
import shutil
from collections.abc import Callable

from kg import progress
from kg.loaders.enrichments import with_enrichments
from kg.loaders.expansion.step import expanded, has_damaged_expansion
from kg.loaders.inputs import FORMATS
from kg.loaders.inspection import best_manifest, manifest_fault
from kg.loaders.resolve import resolve
from kg.runtime import files
from kg.stores import checksums
from kg.stores.folder import PAGE_CHANGES, RENAMES, Folder, Generation
from kg.stores.manifest import MANIFEST, Manifest, Source
from kg.stores.ownership import indexes_in, new_generation, withdraw_index
from kg.stores.previous import hand_on_previous
from kg.work.enrichments import stored_enrichments

Derive = Callable[[Generation], None]
"""Builds what must be ready before readers see a generation."""


def repair(folder: Folder, workers: int, derive: Derive) -> None:
    """Mend all that needs no dump. An index or a store is only removed, and is built when next needed."""
    with folder.turn_to_write():
        manifest = best_manifest(folder)
        tables = folder.tables(manifest.generation)
        for path in (folder.path / MANIFEST, tables / MANIFEST):
            if manifest_fault(path, manifest):
                with files.published(path) as draft:
                    draft.write_bytes(manifest.encode())
                progress.say(f"Restored {path} from its copy.")
    with folder.writing():
        generation = Generation(folder, best_manifest(folder))
        for built in indexes_in(generation.derived):
            if generation.damage_in(built):
                withdraw_index(built)
                progress.say(f"Removed {built}, which is built again when it is needed.")
        sources = generation.manifest.sources
        if has_damaged_tables(generation) and not any(has_damaged_rows(generation, each) for each in sources):
            resolve_again(generation, sources, workers, derive)


def has_damaged_tables(generation: Generation) -> bool:
    """The expansions count among them, since they too follow from the raw rows."""
    return bool(generation.damage_in(generation.tables)) or any(
        has_damaged_expansion(generation, source) for source in generation.manifest.sources
    )


def has_damaged_rows(generation: Generation, source: Source) -> bool:
    return bool(generation.damage_in(generation.folder.raw(source.id)))


def resolve_again(before: Generation, sources: list[Source], workers: int, derive: Derive) -> Manifest:
    """Publish the same edition anew, without reading its tables. The caller is writing."""
    progress.say("Making the tables again from the raw rows.")
    folder = before.folder
    manifest = dataclasses.replace(
        before.manifest, generation=new_generation(), sources=sources, enrichments={}
    )
    after = expanded(Generation(folder, manifest), workers)
    manifest = dataclasses.replace(after.manifest, counts=resolve(after, FORMATS, workers))
    if manifest.edition > 1:
        _keep_history(before, after)
    manifest = with_enrichments(Generation(folder, manifest), stored_enrichments(folder, manifest))
    derive(Generation(folder, manifest))
    folder.publish(manifest)
    return manifest


def _keep_history(before: Generation, after: Generation) -> None:
    """What does not follow from the raw rows."""
    renames, changes = f"{RENAMES}.parquet", f"{PAGE_CHANGES}.parquet"
    for name in (renames, changes):
        if not any(checksums.damage_in(before.tables, [name], thorough=True)):
            shutil.copyfile(before.tables / name, after.tables / name)
        elif name == renames:
            progress.warn(
                "The record of renamed pages is lost. What work/ says of a page that moved is now stale."
            )
    hand_on_previous(before, after)
