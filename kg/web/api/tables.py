"""The routes that judge rows which the client sends."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from kg.api import facts
from kg.web.answers import LONGEST_TITLE, Answer, Asked, Limit, Title
from kg.web.context import IndexedWiki

router = APIRouter(prefix="/api", tags=["Tables"])

_MOST_ROWS = 10_000

Cell = Annotated[str, Field(max_length=LONGEST_TITLE)]


class Triples(Asked):
    triples: list[tuple[Cell, Cell, Cell]] = Field(
        max_length=_MOST_ROWS, examples=[[["Tiger", "lives in", "Asia"], ["It", "is", "big"]]]
    )
    method: facts.Method | None = Field(None, examples=["specific"])


@router.get("/facts")
def facts_about(
    about: Title, wiki: IndexedWiki, answer: Answer, method: facts.Method | None = None, limit: Limit = 100
) -> Response:
    """What the knowledge base holds about a page, the most interesting first."""
    return answer(wiki.facts.rank(about=about, method=method, limit=limit))


@router.post("/facts")
def rank_facts(asked: Triples, wiki: IndexedWiki, answer: Answer) -> Response:
    """Triples of subject, relation and object, the most interesting first."""
    return answer(wiki.facts.rank(asked.triples, method=asked.method))
