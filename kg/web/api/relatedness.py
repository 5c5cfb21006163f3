"""The routes that say how pages, words and texts are connected."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated, get_args

from fastapi import APIRouter, Body, Depends, Query, Request, Response
from pydantic import StringConstraints

from kg.algorithms.relatedness.options import (
    ExplainingName,
    ExplainOptions,
    Links,
    MeasureName,
    MeasureOptions,
    RelatedOptions,
    WhyOptions,
)
from kg.web.answers import LONGEST_TEXT, Answer, Text, Title
from kg.web.calling import Call, SlowCall, calling
from kg.web.context import CurrentWiki, Lang, server_of
from kg.web.options import MOST_ROWS, in_query
from kg.web.threads import usually_quick

router = APIRouter(prefix="/api", tags=["Relatedness"])

_MOST_PAIRS = 10_000
_LARGEST_SIZE = 10_000

_Subject = Annotated[str, StringConstraints(max_length=LONGEST_TEXT)]


async def _scoring_call(
    request: Request,
    words: bool = in_query(MeasureOptions, "words"),
    measure: MeasureName | None = in_query(MeasureOptions, "measure"),
    links: Links = in_query(MeasureOptions, "links"),
    size: int | None = in_query(MeasureOptions, "size", le=_LARGEST_SIZE),
    rooted: bool = in_query(MeasureOptions, "rooted"),
    lang: Lang = None,
) -> AsyncIterator[Call]:
    """It adds the request's choice of measure to the options of each call."""
    is_combined = MeasureOptions(words=words, measure=measure).name == "combined"
    model = server_of(request).settings.model if is_combined else None
    is_by_links = not words and measure in (None, "milne-witten")
    is_slow = measure in get_args(ExplainingName) or (bool(model) and request.method == "POST")
    async with calling(request, lang, indexed=not is_by_links, is_slow=is_slow) as call:
        yield partial(call, words=words, measure=measure, links=links, size=size, rooted=rooted, model=model)


ScoringCall = Annotated[Call, Depends(_scoring_call, scope="function")]


@router.get("/related")
@usually_quick
def related(
    a: Text,
    call: ScoringCall,
    answer: Answer,
    b: Annotated[str | None, Query(max_length=LONGEST_TEXT)] = None,
    limit: int = in_query(RelatedOptions, "limit", le=MOST_ROWS),
    red_links: bool = in_query(RelatedOptions, "red_links"),
) -> Response:
    """One row with the score of `a` and `b`, from 0 to 1. Without `b`, the articles most related to `a`."""
    if b is None:
        return answer(call("related", a, limit=limit, red_links=red_links))
    return answer(call("related_pair", a, b))


@router.post("/related")
def related_pairs(
    pairs: Annotated[list[tuple[_Subject, _Subject]], Body(embed=True, max_length=_MOST_PAIRS)],
    call: ScoringCall,
    answer: Answer,
) -> Response:
    """The scores of many pairs, with null for one that is unknown."""
    return answer(call("related", pairs=pairs))


@router.get("/why")
@usually_quick
def why(
    a: Text,
    b: Text,
    call: ScoringCall,
    answer: Answer,
    limit: int = in_query(WhyOptions, "limit", le=MOST_ROWS),
) -> Response:
    """A pair's score, once for each piece of evidence."""
    return answer(call("why", a, b, limit=limit))


@router.get("/path")
@usually_quick
def path(a: Title, b: Title, wiki: CurrentWiki, answer: Answer) -> Response:
    """The shortest chain of links from `a` to `b`, or no rows."""
    return answer(wiki.path(a, b))


@router.get("/explain")
def explain(
    text: Text,
    call: SlowCall,
    answer: Answer,
    measure: ExplainingName = in_query(ExplainOptions, "measure"),
    size: int | None = in_query(ExplainOptions, "size", le=_LARGEST_SIZE),
) -> Response:
    """What a word means, in the wiki's categories and articles."""
    return answer(call("explain", text, measure=measure, size=size))
