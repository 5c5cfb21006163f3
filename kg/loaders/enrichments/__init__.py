"""Brings the enrichments in `work/` into a generation."""

from __future__ import annotations

import dataclasses
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path

from kg import progress
from kg.loaders.enrichments.edges import lay_over_graph
from kg.runtime import files
from kg.stores.folder import Folder, Generation
from kg.stores.manifest import Manifest
from kg.stores.ownership import indexes_in, new_generation
from kg.stores.rdf.enriched_triples import ENRICHED
from kg.work.enrichments import Enrichment, enrichment_path, stored_enrichments

Write = Callable[[Path], Enrichment]

# Nothing else that is derived may depend on an enrichment.
STORES = ("graph", "rdf", "ranked", "changes")


def with_enrichments(generation: Generation, enrichments: Mapping[str, Enrichment]) -> Manifest:
    """Put these in place of those that an unpublished generation has, and return its new manifest."""
    if not enrichments and not generation.manifest.enrichments:
        return generation.manifest
    from kg.loaders.enrichments.statements import save_statements

    manifest = dataclasses.replace(
        generation.manifest, enrichments={name: each.id for name, each in enrichments.items()}
    )
    enriched = Generation(generation.folder, manifest)
    with progress.step("Adding the enrichments"):
        files.remove(enriched.tables / f"{ENRICHED}.parquet")
        if enrichments:
            save_statements(enriched, enrichments)
        return lay_over_graph(enriched)


def change_enrichments(
    folder: Folder,
    writers: Mapping[str, Write | None],
    derive: Callable[[Generation], None],
    also: Callable[[files.Changes], None],
) -> None:
    """Publish a generation in which each named enrichment is written anew or, without a writer, is gone.

    What `also` changes in `work/` changes with it or not at all.
    """
    with folder.writing(), files.changing() as changes:
        before = folder.manifest()
        assert before
        also(changes)
        enrichments = stored_enrichments(folder, before)
        for name, write in writers.items():
            path = enrichment_path(folder, name)
            enrichments.pop(name, None)
            if write is None:
                changes.remove(path)
            elif (written := write(changes.draft(path))).applies_to(before):
                enrichments[name] = written
        after = successor(Generation(folder, before), enrichments)
        derive(after)
        folder.publish_with(changes, after.manifest)


def successor(before: Generation, enrichments: Mapping[str, Enrichment]) -> Generation:
    """An unpublished generation with the same pages, ids and indexes, and with these enrichments."""
    before.require_sound_tables()
    after = Generation(before.folder, dataclasses.replace(before.manifest, generation=new_generation()))
    after.tables.mkdir()
    after.derived.mkdir(parents=True)
    for table in before.table_files():
        files.share(table, after.tables / table.name)
    for built in indexes_in(before.derived):
        if built.name.partition("-")[0] not in STORES:
            with files.scratch_path(after.derived) as draft:
                shutil.copytree(built, draft, copy_function=files.share)
                draft.rename(after.derived / built.name)
    return Generation(after.folder, with_enrichments(after, enrichments))
