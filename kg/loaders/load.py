"""A load from start to end: all of it is published, or none."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence

from kg import progress
from kg.loaders.enrichments import successor, with_enrichments
from kg.loaders.expansion.step import expanded
from kg.loaders.forecast import require_room
from kg.loaders.inputs import FORMATS, Input
from kg.loaders.mappings.checking import check_mappings
from kg.loaders.mending import Derive, has_damaged_rows, has_damaged_tables, resolve_again
from kg.loaders.resolve import resolve
from kg.loaders.scanning import scan
from kg.loaders.sql.companions import foresee_missing_tables
from kg.loaders.updates.changes import record_changes
from kg.loaders.updates.mixing import refuse_mixed_names, refuse_mixed_pages
from kg.loaders.updates.replacing import Replacement
from kg.loaders.updates.sources import examples_to_drop, outdated_sources, sites_of, sources_to_add
from kg.runtime import files
from kg.runtime.cluster import Cluster
from kg.stores.folder import Folder, Generation
from kg.stores.manifest import Manifest, Source
from kg.stores.ownership import new_generation
from kg.stores.previous import keep_previous
from kg.work.enrichments import stored_enrichments


def load_inputs(
    inputs: Sequence[Input],
    folder: Folder,
    *,
    replace: bool,
    force: bool,
    workers: int,
    derive: Derive,
    cluster: Cluster | None = None,
) -> None:
    """Add the inputs to a knowledge base. `force` lets a load lose or mix data."""
    with folder.writing():
        if manifest := folder.manifest():
            manifest = _mended(Generation(folder, manifest), inputs, workers, derive)
        before = Generation(folder, manifest or _next_manifest([], None))
        old, named = before.manifest.sources, [each.source for each in inputs]
        outdated, examples = outdated_sources(before, inputs, replace), examples_to_drop(old, named)
        dropped = [*examples, *(each.source for each in outdated)]
        kept, added = [each for each in old if each not in dropped], sources_to_add(old, named, replace)
        if not added and not dropped:
            progress.say("These files are loaded already.")
            # A load that was killed just after it published has left its notes.
            for raw_id in (each for source in old for each in source.raw_ids):
                files.remove(folder.unfinished / raw_id)
            _catch_up_with_work(before, derive)
            return
        # What can be refused before the long work is.
        fresh, replacement = (
            [each for each in inputs if each.source in added],
            Replacement(before, outdated, force),
        )
        sites_of([*kept, *added], [])
        replacement.check_names()
        if not force:
            refuse_mixed_names(kept, added)
        foresee_missing_tables(kept, [(each.source, each.reader) for each in fresh])
        require_room(fresh, folder)
        sources = [*kept, *scan(fresh, folder, workers, cluster)]
        replacement.check_rows(sources)
        if not force:
            refuse_mixed_pages(Generation(folder, _next_manifest(sources, manifest)), added)
        check_mappings(Generation(folder, _next_manifest(sources, manifest)), added)
        if examples:
            progress.say("Removing the example wiki, so that it does not mix with your data.")
        for each in outdated:
            share = "" if each.source.is_whole else ", of which a part was loaded"
            progress.say(f"Replacing {each.source.name}{share}.")
        publish_sources(sources, folder, workers, derive, cluster)


def _next_manifest(sources: list[Source], before: Manifest | None) -> Manifest:
    return Manifest(
        generation=new_generation(),
        sites=sites_of(sources, before.sites if before else []),
        sources=sources,
        edition=before.edition + 1 if before else 1,
    )


def _mended(generation: Generation, inputs: Sequence[Input], workers: int, derive: Derive) -> Manifest:
    """A loaded file that is named again is scanned again, if its raw rows are damaged."""
    loaded = {source.id: source for source in generation.manifest.sources}
    damaged = [
        each for each in inputs if each.source.id in loaded and has_damaged_rows(generation, each.source)
    ]
    if not damaged and not has_damaged_tables(generation):
        return generation.manifest
    for each in damaged:
        progress.say(f"The raw rows of {each.source.name} are damaged, so it is read again.")
    loaded |= {source.id: source for source in scan(damaged, generation.folder, workers)}
    return resolve_again(generation, list(loaded.values()), workers, derive)


def _index_links(generation: Generation) -> None:
    from kg.stores.link_index import LINK_INDEX

    LINK_INDEX.build(generation)


def _catch_up_with_work(generation: Generation, derive: Derive) -> None:
    """An enrichment's file may have been removed, or copied in."""
    enrichments = stored_enrichments(generation.folder, generation.manifest)
    if {name: each.id for name, each in enrichments.items()} == generation.manifest.enrichments:
        derive(generation)
        return
    after = successor(generation, enrichments)
    derive(after)
    generation.folder.publish(after.manifest)


def publish_sources(
    sources: list[Source], folder: Folder, workers: int, derive: Derive, cluster: Cluster | None = None
) -> None:
    """Publish the generation of these sources, whose raw rows are in place. The caller is writing."""
    before = folder.manifest()
    generation = expanded(Generation(folder, _next_manifest(sources, before)), workers, cluster)
    counts = resolve(generation, FORMATS, workers, with_graph=_index_links)
    changes = record_changes(Generation(folder, before), generation, workers) if before else {}
    manifest = dataclasses.replace(generation.manifest, counts=counts, changes=changes)
    manifest = with_enrichments(Generation(folder, manifest), stored_enrichments(folder, manifest))
    if before:
        keep_previous(Generation(folder, before), Generation(folder, manifest))
    derive(Generation(folder, manifest))
    folder.publish(manifest)
    if manifest.enrichments and (edited := sum(each["edited"] + each["added"] for each in changes.values())):
        progress.warn(
            f"Enrichments know nothing of the new and edited articles ({edited:,}) until you run them again: "
            f"{', '.join(manifest.enrichments)}."
        )
