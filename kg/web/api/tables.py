"""The routes that judge rows which the client sends."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from kg.api import facts
from kg.web.answers import LONGEST_TITLE, Answer, Asked, Limit, Title
from kg.web.calling import SizedCall, SlowCall
from kg.web.context import IndexedWiki

router = APIRouter(prefix="/api", tags=["Tables"])

_MOST_ROWS = 10_000

Cell = Annotated[str, Field(max_length=LONGEST_TITLE)]


class Names(Asked):
    names: list[Cell] = Field(min_length=1, max_length=_MOST_ROWS, examples=[["Tiger", "lion"]])
    properties: list[Annotated[dict[Cell, Cell], Field(max_length=100)]] | None = Field(
        None, max_length=_MOST_ROWS, description="For each name, its row's other cells.", examples=[None]
    )
    type: Cell | None = Field(None, description="What the names are, in any words.", examples=[None])
    limit: int = Field(5, ge=1, le=100, description="How many candidates for each name.")


class Triples(Asked):
    triples: list[tuple[Cell, Cell, Cell]] = Field(
        max_length=_MOST_ROWS, examples=[[["Tiger", "lives in", "Asia"], ["It", "is", "big"]]]
    )
    method: facts.Method | None = Field(None, examples=["specific"])


@router.post("/match")
def match(asked: Names, call: SlowCall, answer: Answer) -> Response:
    """The articles that each name may mean, by its `row`. A `probability` over 0.5 is a match."""
    return answer(call("match_candidates", **asked.model_dump()))


@router.get("/facts")
def facts_about(
    about: Title, wiki: IndexedWiki, answer: Answer, method: facts.Method | None = None, limit: Limit = 100
) -> Response:
    """What the knowledge base holds about a page, the most interesting first."""
    return answer(wiki.facts.rank(about=about, method=method, limit=limit))


@router.post("/facts")
def rank_facts(asked: Triples, call: SizedCall, answer: Answer) -> Response:
    """Triples of subject, relation and object, the most interesting first."""
    return answer(call("facts.rank", asked.triples, method=asked.method))
