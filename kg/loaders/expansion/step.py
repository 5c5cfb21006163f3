"""The step of a load that gives each dump the expansion which its wiki's templates now call for."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from kg import progress
from kg.runtime import files
from kg.runtime.cluster import Cluster
from kg.runtime.pool import map_in_workers
from kg.schema.site import Site
from kg.stores.folder import DOCUMENTS, WIKITEXT, Generation
from kg.stores.manifest import DEFINITIONS_KEPT, Expansion, Source
from kg.stores.raw import RawWriter




def with_expansions(generation: Generation, workers: int, cluster: Cluster | None = None) -> list[Source]:
    """The sources of a generation that is not yet published. What is expanded already is kept, if sound."""
    manifest = generation.manifest
    plain = [replace(source, expansion=None) for source in manifest.sources]
    unexpanded = Generation(generation.folder, replace(manifest, sources=plain))
    sources = {source.id: source for source in plain}
    for site in manifest.sites:
        dumps = [each for each in manifest.sources if each.lang == site.lang and each.format == "xml"]
        if not any(each.tallies.get(DEFINITIONS_KEPT) for each in dumps):
            continue
        # Any of the wiki's files may hold a template, or a page that one asks about.
        mark = hashlib.sha256(repr((sorted(each.id for each in dumps), site)).encode()).hexdigest()[:12]
        wanted = {each.id: f"{each.id}-x{mark}" for each in dumps if WIKITEXT in each.parts}
        for each in dumps:
            if each.expansion and each.expansion.id == wanted[each.id] and not has_damaged_expansion(generation, each):
                sources[each.id] = each
                del wanted[each.id]
        for source_id, expansion in _expand(unexpanded, site, wanted, workers, cluster):
            sources[source_id] = replace(sources[source_id], expansion=expansion)
    return list(sources.values())


def has_damaged_expansion(generation: Generation, source: Source) -> bool:
    return bool(source.expansion and generation.damage_in(generation.folder.raw(source.expansion.id)))


def _expand(
    generation: Generation, site: Site, wanted: dict[str, str], workers: int, cluster: Cluster | None
) -> Iterator[tuple[str, Expansion]]:
    """`wanted` has the id of each source, with that of its expansion."""
    dumps = [each for each in generation.manifest.sources if each.lang == site.lang and each.format == "xml"]
    writers = {each.id: RawWriter(generation.folder, replace(each, id=wanted[each.id])) for each in dumps if each.id in wanted}
    tasks = [
        (f"{source.id}/{part.stem}", writer)
        for source in dumps
        if (writer := writers.get(source.id)) and not writer.finished
        for part in generation.parts(DOCUMENTS, source)
        if not writer.has(int(part.stem))
    ]
    if tasks:
        _run(generation, site, dumps, tasks, workers, cluster)
    for source_id, writer in writers.items():
        yield source_id, Expansion(wanted[source_id], writer.finish().tallies)


def _run(
    generation: Generation,
    site: Site,
    dumps: list[Source],
    tasks: list[tuple[str, RawWriter]],
    workers: int,
    cluster: Cluster | None,
) -> None:
    from kg.loaders.expansion.library import write_library
    from kg.loaders.expansion.parts import PartExpander, WikiToExpand

    with (
        progress.step("Expanding templates", len(tasks)) as advance,
        files.scratch(generation.folder.path / "derived") as scratch,
    ):
        library = scratch / "library.arrow"
        newest = write_library(generation, dumps, library, workers)
        wiki = WikiToExpand(generation, site, _time_of(newest), library)
        calls = [partial(PartExpander.expand, part=part, destination=writer.parts) for part, writer in tasks]
        make = partial(PartExpander, wiki)
        results = cluster.map_held(make, calls) if cluster else map_in_workers(make, calls, workers)
        for (_, writer), written in zip(tasks, results, strict=True):
            writer.record(written)
            advance(1)


def _time_of(timestamp: str) -> datetime:
    with suppress(ValueError):
        return datetime.fromisoformat(timestamp).replace(tzinfo=UTC)
    return datetime.fromtimestamp(0, UTC)
