"""Builds indexes and stores, on request or before a new generation is published."""

from __future__ import annotations

import pkgutil
from typing import TYPE_CHECKING

from kg import progress
from kg.errors import KgError
from kg.knowledge_base import KnowledgeBase
from kg.options import Options, option
from kg.rows import Rows
from kg.runtime.cluster import ClusterOptions, building_on, connect_cluster
from kg.runtime.machine import cores, in_parallel, memory_limit, sharing_memory, within_memory

if TYPE_CHECKING:
    from kg.stores.derived import Derived
    from kg.stores.folder import Generation

_MEMORY_FOR_TWO_AT_ONCE = 4_000_000_000

# By where they are declared, so that naming one imports no engine.
BUILT_BY_NAME = {
    "links": "kg.stores.link_index:LINK_INDEX",
    "graph": "kg.stores.graph_store:GRAPH_STORE",
    "rdf": "kg.stores.rdf.store:RDF_STORE",
    "languages": "kg.algorithms.translation.language_links:LANGUAGE_LINKS",
    "search": "kg.indexes.search:TEXT_INDEX",
    "texts": "kg.indexes.pages.texts:TEXTS",
    "pages": "kg.indexes.pages.store:PAGES",
    "titles": "kg.indexes.search:TITLE_INDEX",
    "passages": "kg.indexes.search.passages:PASSAGE_INDEX",
    "types": "kg.algorithms.page_types:PAGE_TYPES",
    "tagger": "kg.algorithms.tagging.wiki:WIKI_TAGGER",
    "dictionary": "kg.indexes.dictionary:DICTIONARY",
    "linker": "kg.algorithms.linking.wikifier.model:WIKIFIER",
    "terms": "kg.indexes.terms.index:TERM_INDEX",
    "vectors": "kg.indexes.vectors.index:VECTOR_INDEX",
    "usage": "kg.indexes.word_statistics:WORD_STATISTICS",
    "facts": "kg.algorithms.facts.basic:BASIC_FACTS",
    "taxonomy": "kg.algorithms.relatedness.taxonomy:TAXONOMY",
    "profiles": "kg.algorithms.matching.profiles:PROFILES",
    "ranks": "kg.stores.analytics.properties:RANKS",
    "communities": "kg.stores.analytics.properties:COMMUNITIES",
    "map": "kg.algorithms.communities.description:COMMUNITY_MAP",
    "ranked": "kg.stores.rdf.store:RANKED_RDF_STORE",
    "changes": "kg.stores.rdf.changed_triples:CHANGED_TRIPLES",
    "edits": "kg.indexes.changed_passages:CHANGED_PASSAGES",
}
OF_THE_WHOLE_GRAPH = ("ranks", "communities", "map", "ranked", "changes", "edits")
"""No request about a text or a page reads these."""
# They need the state before the last load, and after a first load they would repeat the whole wiki.
_ONLY_BY_NAME = ("changes", "edits")


class MemoryOptions(Options):
    memory: str | int | None = option(
        default=None, metavar="SIZE", help="The most to use, such as 2GB. Else KG_MEMORY, or a third of all."
    )


class BuildOptions(ClusterOptions, MemoryOptions):
    pass


class StoreOptions(Options):
    stores: bool = option(default=True, help="Build the Cypher and SPARQL stores now, or on first use.")


def derived_named(name: str) -> Derived:
    if name not in BUILT_BY_NAME:
        raise KgError(f"Nothing named {name!r} can be built. The names are: {', '.join(BUILT_BY_NAME)}.")
    return pkgutil.resolve_name(BUILT_BY_NAME[name])


def built_names(generation: Generation) -> list[str]:
    """Told by the folders' names, which imports no engine."""
    return [name for name in BUILT_BY_NAME if any(generation.derived.glob(f"{name}-[0-9]*"))]


def build(
    kb: KnowledgeBase, *names: str, memory: str | int | None = None, scheduler: str | None = None
) -> Rows:
    """Build the named indexes and stores, or all, however long it takes. Rows give `size` in bytes.

    `memory`, such as `"2GB"`, bounds what each build holds. With the address of a Dask `scheduler`, its
    workers read the articles for `search`, `passages` and `dictionary`.
    """
    sizes, usual = {}, [name for name in BUILT_BY_NAME if name not in _ONLY_BY_NAME]
    wanted = [derived_named(name) for name in names or usual]
    with within_memory(memory), connect_cluster(scheduler) as cluster, building_on(cluster):
        if cluster:
            kb.generation.require_shared_with(cluster)
        for derived in wanted:
            folder = derived.build(kb.generation)
            sizes[derived.name] = sum(path.stat().st_size for path in folder.rglob("*"))
    return Rows({"name": list(sizes), "size": list(sizes.values())})


def prepare(generation: Generation, *, stores: bool, workers: int | None = None) -> None:
    """Build what a new generation needs. A store that is too slow or too large is left out with a word."""
    builds = []
    for derived in map(derived_named, ["rdf", "graph"] if stores else []):
        try:
            derived.check_affordable(generation)
            builds.append(derived.build)
        except KgError as objection:
            progress.warn(str(objection))
    builds.append(derived_named("links").build)
    at_once = min(workers or cores(), len(builds), 2 if memory_limit() >= _MEMORY_FOR_TWO_AT_ONCE else 1)
    with sharing_memory(at_once), in_parallel(at_once, waiting=len(builds)) as run:
        for build in builds:
            run(build, generation)
