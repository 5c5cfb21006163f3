"""The step of a load that gives each dump the expansion which its wiki's templates now call for."""

from __future__ import annotations

import hashlib
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from kg import progress
from kg.loaders.xml import XML
from kg.runtime import files
from kg.runtime.cluster import Cluster
from kg.runtime.pool import map_held
from kg.schema.site import Site
from kg.stores.folder import DEFINITIONS, DOCUMENTS, WIKITEXT, Generation
from kg.stores.manifest import Expansion, Source
from kg.stores.raw import RawWriter

# Of packed wikitext. Less is expanded in the time that a process takes to start.
_BYTES_WORTH_A_PROCESS = 3 << 20


def expanded(generation: Generation, workers: int, cluster: Cluster | None = None) -> Generation:
    """A generation that is not yet published, with its expansions. Those that still hold are kept."""
    expansions: dict[str, Expansion] = {}
    for site in generation.manifest.sites:
        dumps = [
            each for each in generation.manifest.sources if (each.lang, each.format) == (site.lang, XML.name)
        ]
        if not any(DEFINITIONS in each.parts for each in dumps):
            continue
        # Any of the wiki's files may hold a template, or a page that one asks about.
        mark = hashlib.sha256(repr((sorted(each.id for each in dumps), site)).encode()).hexdigest()[:12]
        writers = {}
        for source in (each for each in dumps if WIKITEXT in each.parts):
            name, held = f"{source.id}-x{mark}", source.expansion
            if held and held.id == name and not has_damaged_expansion(generation, source):
                expansions[source.id] = held
            else:
                writers[source.id] = RawWriter(generation.folder, replace(source, id=name))
        if writers:
            expansions |= _expand(_with_expansions(generation, dumps, {}), site, writers, workers, cluster)
    return _with_expansions(generation, generation.manifest.sources, expansions)


def has_damaged_expansion(generation: Generation, source: Source) -> bool:
    return bool(source.expansion and generation.damage_in(generation.folder.raw(source.expansion.id)))


def _with_expansions(
    generation: Generation, sources: list[Source], expansions: dict[str, Expansion]
) -> Generation:
    sources = [replace(source, expansion=expansions.get(source.id)) for source in sources]
    return Generation(generation.folder, replace(generation.manifest, sources=sources))


def _expand(
    dumps: Generation, site: Site, writers: dict[str, RawWriter], workers: int, cluster: Cluster | None
) -> dict[str, Expansion]:
    """Write the parts that no interrupted load has written. `writers` are by the id of their source."""
    from kg.loaders.expansion.library import write_library
    from kg.loaders.expansion.parts import PartExpander, describe_expansion

    tasks = [
        (f"{source.id}/{part.stem}", writer)
        for source in dumps.manifest.sources
        if (writer := writers.get(source.id)) and not writer.finished
        for part in dumps.parts(DOCUMENTS, source)
        if not writer.has(int(part.stem))
    ]
    size = sum(part.stat().st_size for part in dumps.parts(WIKITEXT))
    workers = min(workers, max(len(tasks), 1), 1 + size // _BYTES_WORTH_A_PROCESS)
    with (
        progress.step("Expanding templates", len(tasks)) as advance,
        files.scratch(dumps.folder.path / "derived") as scratch,
    ):
        now = _time_of(write_library(dumps, library := scratch / "library.arrow", workers))
        calls = [partial(PartExpander.expand, part=part, destination=writer.parts) for part, writer in tasks]
        with closing(
            map_held(partial(PartExpander, dumps, site, now, library), calls, workers, cluster)
        ) as done:
            for written, (_, writer) in zip(done, tasks, strict=True):
                writer.record(written)
                advance(1)
    return {source_id: describe_expansion(writer.finish()) for source_id, writer in writers.items()}


def _time_of(timestamp: str) -> datetime:
    with suppress(ValueError):
        return datetime.fromisoformat(timestamp).replace(tzinfo=UTC)
    return datetime.fromtimestamp(0, UTC)
