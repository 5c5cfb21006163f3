"""What a route can ask for by annotating a parameter: the wiki, and the server's own parts."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, get_args

import anyio
from fastapi import Depends, Query, Request

from kg.web.guarded.limits import BusyError
from kg.web.guarded.runner import QueryRunner
from kg.web.sessions import Sessions
from kg.web.settings import ServerSettings
from kg.web.wiki_pool import WikiPool
from kg.wiki import Wiki

# More would only take turns at Python's one lock, each with its own open indexes.
_WIKIS_AT_ONCE = 8
# Running or waiting for a worker.
_MOST_QUERIES = 256
_MOST_WAITING = 256

Lane = Literal["plain", "indexed", "workers"]
"""Apart, so that calls which wait for an index to be built, or for a worker, hold up no others."""


async def _lang(
    request: Request,
    lang: Annotated[str | None, Query(max_length=40, description="Which of the loaded wikis.")] = None,
) -> str | None:
    """A route's path names it for clients that write the query themselves."""
    return request.path_params.get("code", lang)


Lang = Annotated[str | None, Depends(_lang)]


@dataclass(frozen=True)
class Shared:
    """What all requests to one server have in common."""

    settings: ServerSettings
    wikis: WikiPool
    queries: QueryRunner
    sessions: Sessions
    turns: dict[Lane, anyio.Semaphore] = field(
        default_factory=lambda: {lane: anyio.Semaphore(_WIKIS_AT_ONCE) for lane in get_args(Lane)}
    )
    query_threads: anyio.CapacityLimiter = field(default_factory=lambda: anyio.CapacityLimiter(_MOST_QUERIES))


async def _shared(request: Request) -> Shared:
    return request.app.state.shared


Server = Annotated[Shared, Depends(_shared)]


async def _model(server: Server) -> str | None:
    return server.settings.model


Model = Annotated[str | None, Depends(_model)]
"""The sentence encoder that the server's owner chose. A client cannot name one."""


@asynccontextmanager
async def borrowed(
    server: Shared, lang: str | None, indexed: bool | Collection[str], lane: Lane | None = None
) -> AsyncIterator[Wiki]:
    turns = server.turns[lane or ("indexed" if indexed else "plain")]
    if turns.statistics().tasks_waiting >= _MOST_WAITING:
        raise BusyError("Too many requests are waiting. Try again in a moment.")
    async with turns:
        with server.wikis.wiki(lang, indexed=indexed) as wiki:
            yield wiki


def wiki_with(indexed: bool | Collection[str]) -> Any:
    """The dependency on a wiki that has these indexes, as `WikiPool.wiki` takes them."""

    async def lend(server: Server, lang: Lang = None) -> AsyncIterator[Wiki]:
        async with borrowed(server, lang, indexed) as wiki:
            yield wiki

    return Depends(lend, scope="function")


CurrentWiki = Annotated[Wiki, wiki_with(indexed=False)]
"""The latest state, in the request's `lang`, for this request alone and until its function returns."""
IndexedWiki = Annotated[Wiki, wiki_with(indexed=True)]
"""The same for what reads an index of text, which after a load is the earlier state until that is built."""
