"""Lists the groups of articles that link mostly to each other."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kg.algorithms.communities.options import CommunityMapOptions
from kg.api.building import MemoryOptions
from kg.knowledge_base import KnowledgeBase
from kg.options import option
from kg.rows import Rows
from kg.runtime.machine import within_memory
from kg.schema.graph import COMMUNITY

if TYPE_CHECKING:
    import pyarrow as pa


class CommunityOptions(MemoryOptions):
    members: bool = option(default=False, help="List the articles, each with its community.")
    limit: int | None = option(
        default=None, min=1, metavar="N", help="How many rows to list. By default, all."
    )
    offset: int = option(default=0, min=0, is_in_command=False, help="How many rows to skip.")


@dataclass(frozen=True)
class CommunityMap:
    communities: Rows
    """`community`, `size`, `name`, its most telling `categories`, and its `pages` of the highest PageRank."""
    links: Rows
    """How many `links` lead from the articles of a `source` to those of a `target`, which may be the same."""


def communities(kb: KnowledgeBase, options: CommunityOptions) -> Rows:
    """The communities of articles, the largest first, as rows of `community`, `size` and `name`.

    With `members`, the rows have each article's `title` and `community`.
    """
    from kg.algorithms.communities.description import DESCRIPTIONS

    with within_memory(options.memory):
        rows = (
            kb.get(_members) if options.members else kb.get(_read, DESCRIPTIONS, "community", "size", "name")
        )
    return Rows.from_arrow(rows[options.offset :][: options.limit])


def community_map(kb: KnowledgeBase, options: CommunityMapOptions) -> CommunityMap:
    """The largest communities, with their top pages, and the numbers of links between them."""
    import pyarrow.compute as pc

    from kg.algorithms.communities.description import DESCRIPTIONS, LINKS

    largest = kb.get(_read, DESCRIPTIONS, "community", "size", "name", "categories", "pages")[: options.limit]
    pages = pc.list_slice(largest["pages"], 0, options.pages)
    links = kb.get(_read, LINKS, "source", "target", "links")
    is_shown = pc.less_equal(pc.max_element_wise(links["source"], links["target"]), len(largest))
    return CommunityMap(
        Rows.from_arrow(largest.drop_columns("pages").append_column("pages", pages)),
        Rows.from_arrow(links.filter(is_shown)),
    )


def _members(kb: KnowledgeBase) -> pa.Table:
    import numpy as np
    import pyarrow as pa

    from kg.stores.analytics.properties import read_values

    numbers = read_values(kb.generation, COMMUNITY, kb.lang)
    order = np.argsort(numbers, kind="stable")
    articles = kb.catalog.index.articles(kb.lang)[order]
    columns = {"title": kb.catalog.titles(articles), "community": numbers[order]}
    return pa.table(columns | kb.catalog.wikidata_column(articles))


def _read(kb: KnowledgeBase, file: str, *columns: str) -> pa.Table:
    from kg.algorithms.communities.description import COMMUNITY_MAP
    from kg.stores.documents import read_wiki_rows

    return read_wiki_rows(COMMUNITY_MAP.get(kb.generation) / file, kb.lang, list(columns))
