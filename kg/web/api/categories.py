"""The routes that walk the category hierarchy."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response

from kg.algorithms.categories.options import AncestorOptions, CategoryOptions, MemberOptions, TreeOptions
from kg.web.answers import LONGEST_TITLE, Answer, Title
from kg.web.calling import Call, calling
from kg.web.context import Lang
from kg.web.options import in_query

router = APIRouter(prefix="/api/categories", tags=["Categories"])

# A few levels further down reach most of a large wiki. Upwards there are far fewer.
_QUICK_DEPTHS = ("0", "1", "2")
_DEEPEST = 1000


async def _left_out(
    exclude: Annotated[
        list[str], Query(max_length=100, default_factory=list, description="Names, or patterns with `*`.")
    ],
    hidden: bool = in_query(CategoryOptions, "hidden"),
) -> dict[str, Any]:
    return {"exclude": exclude, "hidden": hidden}


LeftOut = Annotated[dict[str, Any], Depends(_left_out)]


async def _walk(request: Request, left_out: LeftOut, lang: Lang = None) -> AsyncIterator[Call]:
    # The route checks the depth, and has a default of its own.
    is_deep = request.query_params.get("depth", "0") not in _QUICK_DEPTHS
    is_upward = request.url.path.endswith("/of")
    is_slow = (is_deep and not is_upward) or any("*" in each for each in left_out["exclude"])
    async with calling(request, lang, indexed=False, is_slow=is_slow) as call:
        yield call


Walk = Annotated[Call, Depends(_walk, scope="function")]


@router.get("/tree")
def tree(
    call: Walk,
    answer: Answer,
    left_out: LeftOut,
    root: Annotated[str | None, Query(max_length=LONGEST_TITLE)] = None,
    depth: int = in_query(TreeOptions, "depth", default=2, le=_DEEPEST),
) -> Response:
    """The categories under a root, by default the wiki's own."""
    return answer(call("categories.tree", root, depth=depth, **left_out))


@router.get("/members")
def members(
    category: Title,
    call: Walk,
    answer: Answer,
    left_out: LeftOut,
    depth: int = in_query(MemberOptions, "depth", le=_DEEPEST),
) -> Response:
    """The articles in a category and in those below it."""
    return answer(call("categories.members", category, depth=depth, **left_out))


@router.get("/of")
def of(
    title: Title,
    call: Walk,
    answer: Answer,
    left_out: LeftOut,
    depth: int = in_query(AncestorOptions, "depth", le=_DEEPEST),
) -> Response:
    """The categories of an article or a category, and those above them."""
    return answer(call("categories.of", title, depth=depth, **left_out))
