"""The routes that say what is central, what belongs together, and what changed."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from kg.algorithms.communities.options import CommunityMapOptions
from kg.api.changes import Changed, ChangeOptions
from kg.api.communities import CommunityOptions
from kg.api.ranking import Centrality, RankOptions
from kg.web.answers import LONGEST_TITLE, Answer, as_json
from kg.web.calling import CachedCall
from kg.web.options import MOST_ROWS, in_query

router = APIRouter(prefix="/api", tags=["The whole wiki"])


@router.get("/rank")
def rank(
    call: CachedCall,
    answer: Answer,
    seed: Annotated[
        list[str], Query(max_length=100, default_factory=list, description="Rank as seen from these pages.")
    ],
    method: Centrality = in_query(RankOptions, "method"),
    limit: int = in_query(RankOptions, "limit", le=MOST_ROWS),
    category: str | None = in_query(RankOptions, "category", max_length=LONGEST_TITLE),
    depth: int = in_query(RankOptions, "depth"),
    of_class: str | None = in_query(RankOptions, "of_class", alias="class", max_length=LONGEST_TITLE),
    community: int | None = in_query(RankOptions, "community"),
    red_links: bool = in_query(RankOptions, "red_links"),
    damping: float = in_query(RankOptions, "damping"),
    samples: int = in_query(RankOptions, "samples"),
) -> Response:
    """The most central articles, of the wiki or of a category, a class or a community."""
    within = {"category": category, "depth": depth, "of_class": of_class, "community": community}
    measure = {"method": method, "seed": seed, "red_links": red_links, "damping": damping, "samples": samples}
    return answer(call("rank", limit=limit, **within, **measure))


@router.get("/communities")
def communities(
    call: CachedCall,
    answer: Answer,
    members: bool = in_query(CommunityOptions, "members"),
    limit: int = in_query(
        CommunityOptions, "limit", default=MOST_ROWS, le=MOST_ROWS, description="How many rows."
    ),
    offset: int = in_query(CommunityOptions, "offset"),
) -> Response:
    """The communities of articles, the largest first, or their members."""
    return answer(call("communities", members=members, limit=limit, offset=offset))


@router.get("/community-map")
def community_map(
    call: CachedCall,
    limit: int = in_query(CommunityMapOptions, "limit", le=MOST_ROWS),
    pages: int = in_query(CommunityMapOptions, "pages"),
) -> Response:
    """The largest `communities`, with their top pages, and the numbers of `links` between them."""
    found = call("community_map", limit=limit, pages=pages)
    return as_json({"communities": list(found.communities), "links": list(found.links)})


@router.get("/changes")
def changes(
    call: CachedCall,
    answer: Answer,
    of: Changed = in_query(ChangeOptions, "of"),
    limit: int = in_query(
        ChangeOptions, "limit", default=MOST_ROWS, le=MOST_ROWS, description="How many rows."
    ),
    offset: int = in_query(ChangeOptions, "offset"),
) -> Response:
    """What the last load changed. `/info` has its `edition`, and the counts of the pages' changes."""
    return answer(call("changes", of=of, limit=limit, offset=offset))
