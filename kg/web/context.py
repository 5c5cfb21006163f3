"""What a route can ask for by annotating a parameter: the wiki, the person, and the server's own parts."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from typing import Annotated

import anyio
from fastapi import Depends, Query, Request

from kg.api.following import Following
from kg.api.wiki import Wiki
from kg.stores.tokens import Tokens
from kg.tasks.people import local_person
from kg.web.guarded.runner import QueryRunner
from kg.web.settings import Settings

# More would only take turns at Python's one lock, each with its own open indexes.
_WIKIS_AT_ONCE = 8
# Running or waiting for a worker.
_MOST_QUERIES = 256

Lang = Annotated[str | None, Query(max_length=40, description="Which of the loaded wikis.")]


@dataclass(frozen=True)
class Shared:
    """What all requests to one server have in common."""

    settings: Settings
    wikis: Following
    queries: QueryRunner
    tokens: Tokens
    turns: dict[bool, anyio.Semaphore] = field(
        # Apart, so that calls which wait for an index to be built hold up no others.
        default_factory=lambda: {indexed: anyio.Semaphore(_WIKIS_AT_ONCE) for indexed in (False, True)}
    )
    query_threads: anyio.CapacityLimiter = field(default_factory=lambda: anyio.CapacityLimiter(_MOST_QUERIES))


async def _shared(request: Request) -> Shared:
    return request.app.state.shared


Server = Annotated[Shared, Depends(_shared)]


def _lending(indexed: bool) -> Callable[..., AsyncIterator[Wiki]]:
    async def lend(server: Server, lang: Lang = None) -> AsyncIterator[Wiki]:
        async with server.turns[indexed]:
            with server.wikis.wiki(lang, indexed=indexed) as wiki:
                yield wiki

    return lend


async def _person(request: Request) -> str:
    return request.state.person or local_person()


CurrentWiki = Annotated[Wiki, Depends(_lending(indexed=False), scope="function")]
"""The latest state, in the request's `lang`, for this request alone and until its function returns."""
IndexedWiki = Annotated[Wiki, Depends(_lending(indexed=True), scope="function")]
"""The same for what reads an index of text, which after a load is the earlier state until that is built."""
Person = Annotated[str, Depends(_person)]
"""Whose token came with the request. Where none is needed and none came, whoever started the server."""
