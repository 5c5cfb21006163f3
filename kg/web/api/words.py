"""The routes from words to pages, and to other languages."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from kg.algorithms.translation.options import TranslateOptions
from kg.indexes.options import Match, SenseOptions
from kg.web.answers import Answer, Limit, Title
from kg.web.context import IndexedWiki
from kg.web.options import in_query
from kg.web.threads import usually_quick

router = APIRouter(prefix="/api", tags=["Words"])

Term = Annotated[str, Query(max_length=2000, examples=["tiger"])]


@router.get("/senses")
@usually_quick
def senses(
    text: Term,
    wiki: IndexedWiki,
    answer: Answer,
    match: Match = in_query(SenseOptions, "match"),
    limit: Limit = 100,
) -> Response:
    """The pages that a text names, commonest first."""
    return answer(wiki.senses(text, match=match, limit=limit))


@router.get("/names")
@usually_quick
def names(title: Title, wiki: IndexedWiki, answer: Answer, limit: Limit = 100) -> Response:
    """The texts that name a page, commonest first."""
    return answer(wiki.names(title, limit=limit))


@router.get("/translate")
def translate(
    text: Term,
    to: Annotated[str, Query(max_length=40, description="A language's code.", examples=["fr"])],
    wiki: IndexedWiki,
    answer: Answer,
    threshold: float | None = in_query(TranslateOptions, "threshold"),
    features: bool = in_query(TranslateOptions, "features"),
) -> Response:
    """A term in another language, the likeliest first."""
    return answer(wiki.translate(text, to, threshold=threshold, features=features))
