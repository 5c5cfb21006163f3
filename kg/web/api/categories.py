"""The routes that walk the category hierarchy."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response

from kg.web.answers import LONGEST_TITLE, Answer, Title
from kg.web.context import CurrentWiki

router = APIRouter(prefix="/api/categories", tags=["Categories"])

Depth = Annotated[int, Query(ge=0, le=1000, description="How many levels to go.")]


async def _left_out(
    exclude: Annotated[
        list[str], Query(max_length=100, default_factory=list, description="Names, or patterns with `*`.")
    ],
    hidden: Annotated[bool, Query(description="Include hidden categories.")] = False,
) -> dict[str, Any]:
    return {"exclude": exclude, "hidden": hidden}


LeftOut = Annotated[dict[str, Any], Depends(_left_out)]


@router.get("/tree")
def tree(
    wiki: CurrentWiki,
    answer: Answer,
    left_out: LeftOut,
    root: Annotated[str | None, Query(max_length=LONGEST_TITLE)] = None,
    depth: Depth = 2,
) -> Response:
    """The categories under a root, by default the wiki's own."""
    return answer(wiki.categories.tree(root, depth=depth, **left_out))


@router.get("/members")
def members(
    category: Title, wiki: CurrentWiki, answer: Answer, left_out: LeftOut, depth: Depth = 0
) -> Response:
    """The articles in a category and in those below it."""
    return answer(wiki.categories.members(category, depth=depth, **left_out))


@router.get("/of")
def of(title: Title, wiki: CurrentWiki, answer: Answer, left_out: LeftOut, depth: Depth = 0) -> Response:
    """The categories of an article or a category, and those above them."""
    return answer(wiki.categories.of(title, depth=depth, **left_out))
