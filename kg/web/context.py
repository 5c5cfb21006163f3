"""What a route can ask for by annotating a parameter: the wiki, and the server's own parts."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, get_args

import anyio
from fastapi import Depends, Query, Request

from kg.web.central import Central
from kg.web.guarded.limits import MOST_QUERIES, BusyError
from kg.web.sessions import Sessions
from kg.web.settings import ServerSettings
from kg.web.wiki_pool import WikiPool
from kg.wiki import Wiki

# More would only take turns at Python's one lock, each with its own open indexes.
_WIKIS_AT_ONCE = 8
_MOST_WAITING = 256

Lane = Literal["plain", "indexed", "workers"]
"""Apart, so that calls which wait for an index to be built, or for a worker, hold up no others."""


Lang = Annotated[str | None, Query(max_length=40, description="Which of the loaded wikis.")]


@dataclass(frozen=True)
class Shared:
    """What all requests to one process have in common."""

    settings: ServerSettings
    central: Central
    wikis: WikiPool
    sessions: Sessions
    processes: int
    turns: dict[Lane, anyio.Semaphore] = field(
        default_factory=lambda: {
            lane: anyio.Semaphore(_WIKIS_AT_ONCE, fast_acquire=True) for lane in get_args(Lane)
        }
    )
    query_threads: anyio.CapacityLimiter = field(default_factory=lambda: anyio.CapacityLimiter(MOST_QUERIES))


def server_of(request: Request) -> Shared:
    """For a dependency of many routes: FastAPI solves each `Server` anew, for every request."""
    return request.app.state.shared


async def _shared(request: Request) -> Shared:
    return server_of(request)


Server = Annotated[Shared, Depends(_shared)]


async def _model(request: Request) -> str | None:
    return server_of(request).settings.model


Model = Annotated[str | None, Depends(_model)]
"""The sentence encoder that the server's owner chose. A client cannot name one."""


@asynccontextmanager
async def borrowed(
    request: Request, lang: str | None, indexed: bool | Collection[str], lane: Lane | None = None
) -> AsyncIterator[Wiki]:
    # A route's path names the wiki for clients that write the query themselves.
    server, lang = server_of(request), request.path_params.get("code", lang)
    turns = server.turns[lane or ("indexed" if indexed else "plain")]
    if turns.statistics().tasks_waiting * server.processes >= _MOST_WAITING:
        raise BusyError("Too many requests are waiting. Try again in a moment.")
    async with turns:
        with server.wikis.wiki(lang, indexed=indexed) as wiki:
            yield wiki


def wiki_with(indexed: bool | Collection[str]) -> Any:
    """The dependency on a wiki that has these indexes, as `WikiPool.wiki` takes them."""

    async def lend(request: Request, lang: Lang = None) -> AsyncIterator[Wiki]:
        async with borrowed(request, lang, indexed) as wiki:
            yield wiki

    return Depends(lend, scope="function")


CurrentWiki = Annotated[Wiki, wiki_with(indexed=False)]
"""The latest state, in the request's `lang`, for this request alone and until its function returns."""
IndexedWiki = Annotated[Wiki, wiki_with(indexed=True)]
"""The same for what reads an index of text, which after a load is the earlier state until that is built."""
