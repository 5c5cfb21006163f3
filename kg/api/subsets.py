"""Picks the pages of one domain, and makes a knowledge base of them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from kg import progress
from kg.algorithms.categories.options import Exclusions, MemberOptions
from kg.api import choosing, querying
from kg.api.building import StoreOptions, prepare
from kg.errors import KgError
from kg.knowledge_base import KnowledgeBase, PathLike, folder_at
from kg.options import listed, option
from kg.runtime.machine import cores
from kg.schema.graph import ARTICLE, LINKS_TO

if TYPE_CHECKING:
    from kg.stores.neighbours import Ids

NOTHING_CHOSEN = (
    "Say which pages the subset has, with --category NAME or --seeds FILE, "
    "or with --template, --class, --community, --cypher or --sparql."
)

_INCOMING = {"out": [False], "in": [True], "both": [False, True]}
_UNKNOWN_SHOWN = 5


class SubsetOptions(StoreOptions, Exclusions):
    category: str | Iterable[str] = option(
        default=(), repeats=str, metavar="NAME", help="Take its articles. May be repeated."
    )
    depth: int = option(default=2, min=0, metavar="N", help="Levels of subcategories to take.")
    seeds: PathLike | Iterable[str] | None = option(default=None, metavar="FILE", help="Titles, one a line.")
    hops: int = option(default=1, min=0, metavar="N", help="Links to follow from the seeds.")
    links: Literal["out", "in", "both"] = option(default="out", help="Which way to follow them.")
    template: str | Iterable[str] = option(
        default=(), repeats=str, metavar="NAME", help="Take the articles that use it. May be repeated."
    )
    of_class: str | Iterable[str] = option(
        default=(), repeats=str, flag="--class", metavar="NAME", help="Take its articles. May be repeated."
    )
    community: int | Iterable[int] = option(
        default=(), repeats=int, metavar="N", help="Take its articles. May be repeated."
    )
    cypher: str | None = option(default=None, metavar="QUERY", help="Take the articles in its first column.")
    sparql: str | None = option(default=None, metavar="QUERY", help="Take the articles in its first column.")

    @property
    def chooses_pages(self) -> bool:
        ways = (self.category, self.template, self.of_class, self.community, self.cypher, self.sparql)
        return any(ways) or self.seeds is not None


def subset(kb: KnowledgeBase, folder: PathLike, options: SubsetOptions) -> KnowledgeBase:
    """Write a smaller knowledge base into a new folder, and open it.

    It has every article that any of the options takes. `seeds` are a file, or a list of titles.
    """
    import numpy as np

    from kg.loaders.load import publish_sources
    from kg.loaders.subset.writing import write_sources

    if not (found := list(_chosen_pages(kb, options))):
        raise KgError(NOTHING_CHOSEN)
    chosen = np.unique(np.concatenate(found)).astype(np.int32)
    if not kb.catalog.index.has_label(chosen, ARTICLE).any():
        raise KgError("That subset would have no article. Raise --depth or --hops, or start elsewhere.")
    kb.generation.require_sound_tables()
    destination = folder_at(Path(folder))
    with destination.writing():
        if destination.manifest():
            raise KgError(f"{destination.path} holds a knowledge base already. Name a new folder.")
        name = f"subset of {kb.catalog.site.dbname or kb.lang}"
        sources = write_sources(kb.generation, kb.catalog.site, chosen, destination, name)
        publish_sources(sources, destination, cores(), partial(prepare, stores=options.stores))
    return KnowledgeBase(destination.path)


def _chosen_pages(kb: KnowledgeBase, options: SubsetOptions) -> Iterator[Ids]:
    from kg.api.categories import pages_under

    under = MemberOptions(depth=options.depth, exclude=listed(options.exclude))
    yield from (pages_under(kb, root, under) for root in listed(options.category))
    if options.seeds is not None:
        yield _around(kb, seed_pages(kb, options.seeds), options.hops, options.links)
    yield from (choosing.using_template(kb, name) for name in listed(options.template))
    yield from (choosing.of_class(kb, name) for name in listed(options.of_class))
    numbers = options.community if isinstance(options.community, Iterable) else [options.community]
    yield from (choosing.in_community(kb, number) for number in numbers)
    if options.cypher is not None:
        yield choosing.named_by(kb, querying.cypher(kb, options.cypher))
    if options.sparql is not None:
        yield choosing.named_by(kb, querying.sparql(kb, options.sparql))


def seed_pages(kb: KnowledgeBase, seeds: PathLike | Iterable[str]) -> Ids:
    import pyarrow as pa

    from kg.rows.reading import read_list
    from kg.stores.catalog import UNKNOWN

    titles = read_list(Path(seeds), "title") if isinstance(seeds, str | os.PathLike) else list(seeds)
    pages = kb.catalog.find(pa.array(titles, pa.string()))
    unknown = [title for title, page in zip(titles, pages, strict=True) if page == UNKNOWN]
    noted = ((title, kb.catalog.new_title(title or "")) for title in unknown[:_UNKNOWN_SHOWN])
    examples = "; ".join(f"{title} (now {now})" if now else title for title, now in noted)
    if len(unknown) == len(titles):
        raise KgError(f"No seed is a page of the {kb.lang} wiki. List one title a line. Got: {examples!r}")
    if unknown:
        progress.warn(f"Seeds that are no pages, and are left out ({len(unknown):,}): {examples!r}")
    return pages[pages != UNKNOWN]


def _around(kb: KnowledgeBase, seeds: Ids, hops: int, links: str) -> Ids:
    import numpy as np

    index = kb.catalog.index
    reached = frontier = np.unique(seeds)
    while hops and len(frontier):
        found = [kb.graph.neighbours(LINKS_TO, frontier, incoming=each).ids for each in _INCOMING[links]]
        frontier = np.setdiff1d(np.concatenate(found), reached)
        frontier = frontier[index.has_label(frontier, ARTICLE)]
        reached = np.union1d(reached, frontier)
        hops -= 1
    return reached[index.has_label(reached, ARTICLE)]
