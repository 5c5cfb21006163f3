"""Lists the most central articles."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from typing import TYPE_CHECKING, Literal

from kg.algorithms.categories.options import MemberOptions
from kg.api import choosing
from kg.api.building import MemoryOptions
from kg.errors import KgError
from kg.knowledge_base import KnowledgeBase
from kg.options import listed, option
from kg.rows import Rows
from kg.runtime.machine import within_memory
from kg.schema.graph import ARTICLE, DAMPING, LINKS_TO, PAGERANK

if TYPE_CHECKING:
    from kg.arrays import Array, Places
    from kg.stores.neighbours import Ids

Centrality = Literal["pagerank", "in-degree", "authority", "hub", "betweenness"]


class RankOptions(MemoryOptions):
    method: Centrality = option(default="pagerank", help="`authority` and `hub` are those of HITS.")
    seed: str | Iterable[str] = option(
        default=(), repeats=str, metavar="TITLE", help="Rank as seen from this page. May be repeated."
    )
    limit: int = option(default=20, min=1, metavar="N", help="How many articles to list.")
    category: str | None = option(default=None, metavar="NAME", help="List only its articles.")
    depth: int = option(default=2, min=0, metavar="N", help="Levels of its subcategories to take.")
    of_class: str | None = option(
        default=None, flag="--class", metavar="NAME", help="List only its articles."
    )
    community: int | None = option(default=None, min=1, metavar="N", help="List only its articles.")
    red_links: bool = option(default=False, help="Rank the titles that have no page too.")
    damping: float = option(default=DAMPING, min=0, max=0.99, help="PageRank's chance of following a link.")
    samples: int = option(default=200, min=1, metavar="N", help="Pages to estimate betweenness from.")

    def check(self) -> None:
        if self.method != "pagerank" and (self.seed or self.damping != DAMPING):
            raise KgError(f"A seed and a damping are for pagerank, not for {self.method}.")


# The head of the usual list is kept, since to find it is to go through all articles.
_KEPT = 1000
_USUAL = RankOptions(limit=_KEPT)


def rank(kb: KnowledgeBase, options: RankOptions) -> Rows:
    """The most central articles, as rows of `title` and `score`. PageRank sums to 1 over the wiki.

    A `category`, a class and a `community` narrow the list, and change no score.
    """
    options = replace(options, seed=tuple(listed(options.seed)))
    is_usual = options.limit <= _KEPT and replace(options, limit=_KEPT, memory=None) == _USUAL
    with within_memory(options.memory):
        pages, scores = kb.get(_ranked, _USUAL) if is_usual else _ranked(kb, options)
    pages, scores = pages[: options.limit], scores[: options.limit]
    return Rows({"title": kb.catalog.titles(pages), "score": scores, **kb.catalog.wikidata_column(pages)})


def _ranked(kb: KnowledgeBase, options: RankOptions) -> tuple[Ids, Array]:
    import numpy as np

    from kg.arrays import largest_first

    pages = kb.catalog.index.articles(kb.lang, red_links=options.red_links)
    seeds = _places_of_seeds(kb, pages, listed(options.seed))
    shown = np.searchsorted(pages, reduce(np.intersect1d, _narrowings(kb, options), pages))
    scores = _scores(kb, pages, seeds, options) if len(shown) else np.empty(0)
    if seeds is not None:
        shown = shown[scores[shown] > 0]
    best = shown[largest_first(scores[shown].astype(float), options.limit)]
    return pages[best], scores[best]


def _places_of_seeds(kb: KnowledgeBase, pages: Ids, titles: list[str]) -> Places | None:
    import numpy as np

    seeds = kb.catalog.require_all(titles)
    for seed in seeds[~kb.catalog.index.has_label(seeds, ARTICLE)]:
        raise KgError(f"{kb.catalog.no_page(seed)} No link leads on from it, so give another seed.")
    return np.searchsorted(pages, seeds) if titles else None


def _narrowings(kb: KnowledgeBase, options: RankOptions) -> Iterable[Ids]:
    from kg.api.categories import pages_under

    if options.category is not None:
        yield pages_under(kb, options.category, MemberOptions(depth=options.depth))
    if options.of_class is not None:
        yield choosing.of_class(kb, options.of_class)
    if options.community is not None:
        yield choosing.in_community(kb, options.community)


def _scores(kb: KnowledgeBase, pages: Ids, seeds: Places | None, options: RankOptions) -> Array:
    from kg.stores.analytics.properties import read_values

    if options.method == "in-degree":
        return kb.catalog.index.degrees(LINKS_TO, pages, incoming=True)
    if (
        options.method == "pagerank"
        and seeds is None
        and options.damping == DAMPING
        and not options.red_links
    ):
        return read_values(kb.generation, PAGERANK, kb.lang)
    return _computed_scores(kb, pages, seeds, options)


def _computed_scores(kb: KnowledgeBase, pages: Ids, seeds: Places | None, options: RankOptions) -> Array:
    from kg.algorithms.centrality.hits import hubs_and_authorities
    from kg.stores.analytics.link_matrix import LinkMatrix
    from kg.stores.analytics.pagerank import pagerank

    index, work = kb.catalog.index, "Ranking the articles"
    if options.method == "betweenness":
        from kg.algorithms.centrality.betweenness import BYTES_PER_LINK, betweenness

        return betweenness(LinkMatrix(index, pages, work, BYTES_PER_LINK), options.samples)
    links = LinkMatrix(index, pages, work)
    if options.method == "pagerank":
        return pagerank(links, options.damping, seeds)
    hubs, authorities = hubs_and_authorities(links)
    return hubs if options.method == "hub" else authorities
