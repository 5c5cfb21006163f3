"""The routes that find and show pages."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from kg.api.pages import Page, PageOptions
from kg.api.search import SearchOptions
from kg.web.answers import Answer, Text, Title, as_json
from kg.web.context import CurrentWiki, Lang, Model, Server, borrowed, wiki_with
from kg.web.index_builder import SEARCHING, SEARCHING_PASSAGES
from kg.web.options import MOST_ROWS, in_query
from kg.web.threads import usually_quick
from kg.wiki import Wiki

router = APIRouter(prefix="/api", tags=["Pages"])


@router.get("/info")
def info(wiki: CurrentWiki, server: Server) -> Response:
    """What the knowledge base holds. `indexing` is true while searches still show the state before a load."""
    return as_json(wiki.info() | {"indexing": server.wikis.is_indexing})


@router.get("/page", response_model=Page)
@usually_quick
def page(title: Title, wiki: CurrentWiki, section: str | None = in_query(PageOptions, "section")) -> Response:
    """An article, with its text, links, categories, languages, infoboxes, tables and references."""
    return as_json(wiki.page(title, section=section))


async def _searched_wiki(
    request: Request, lang: Lang = None, passages: bool = in_query(SearchOptions, "passages")
) -> AsyncIterator[Wiki]:
    async with borrowed(request, lang, SEARCHING_PASSAGES if passages else SEARCHING) as wiki:
        yield wiki


@router.get("/search")
@usually_quick
def search(
    text: Text,
    wiki: Annotated[Wiki, Depends(_searched_wiki, scope="function")],
    answer: Answer,
    model: Model,
    limit: int = in_query(SearchOptions, "limit", le=MOST_ROWS),
    passages: bool = in_query(SearchOptions, "passages"),
    highlights: bool = in_query(SearchOptions, "highlights"),
) -> Response:
    """The articles or passages about a text, the best first."""
    return answer(wiki.search(text, limit=limit, passages=passages, highlights=highlights, model=model))


@router.get("/complete")
@usually_quick
def complete(
    text: Title,
    wiki: Annotated[Wiki, wiki_with(["titles"])],
    answer: Answer,
    limit: int = in_query(SearchOptions, "limit", le=MOST_ROWS),
) -> Response:
    """The titles that start so, forgiving a typo."""
    return answer(wiki.search(text, limit=limit, complete=True))
