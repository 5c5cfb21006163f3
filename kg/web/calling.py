"""Runs a call that may be costly in a query's worker, so that the same limits end it."""

import pickle
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated, Any, Protocol

from fastapi import Depends, Request

from kg.binding import Holder
from kg.knowledge_base import KnowledgeBase
from kg.web.context import Lang, borrowed, server_of
from kg.web.guarded.jobs import CallJob, Method, Result, called
from kg.web.querying import watching_client

# A smaller request is over before a worker could have opened the indexes.
LARGEST_IN_THE_SERVER = 10_000
_MOST_ANSWERS_CACHED = 32


class Call(Protocol):
    def __call__(self, method: Method, /, *arguments: Any, **options: Any) -> Any: ...


@asynccontextmanager
async def calling(
    request: Request, lang: str | None, *, indexed: bool, is_slow: bool, is_cached: bool = False
) -> AsyncIterator[Call]:
    """For a dependency. `is_slow` says that even a small request may be much work."""
    size = len(request.scope["query_string"]) + len(await request.body())
    if not is_slow and size <= LARGEST_IN_THE_SERVER:
        async with borrowed(request, lang, indexed) as wiki:
            yield partial(called, wiki)
        return
    async with (
        watching_client(request) as abandoned,
        borrowed(request, lang, indexed, lane="workers") as wiki,
    ):
        run = partial(server_of(request).central.queries.run, abandoned=abandoned)
        yield partial(in_a_worker, partial(_cached, run, wiki) if is_cached else run, wiki)


def in_a_worker(
    run: Callable[..., Any], wiki: Holder, method: Method, /, *arguments: Any, **options: Any
) -> Any:
    kb = wiki.knowledge_base
    return pickle.loads(
        run(CallJob(kb.generation.borrowed(), kb.asked_lang, method, arguments, options)).body
    )


def _cached(run: Callable[[CallJob], Result], wiki: Holder, job: CallJob) -> Result:
    """A worker opens the wiki for each call, so it would work out every overview again."""
    answers, key = wiki.knowledge_base.get(_answers), repr((job.method, job.arguments, job.options))
    if (result := answers.get(key)) is None:
        if len(answers) >= _MOST_ANSWERS_CACHED:
            answers.clear()
        result = answers[key] = run(job)
    return result


def _answers(_: KnowledgeBase) -> dict[str, Result]:
    return {}


def _lending(*, is_slow: bool, is_cached: bool = False) -> Any:
    async def lend(request: Request, lang: Lang = None) -> AsyncIterator[Call]:
        async with calling(request, lang, indexed=True, is_slow=is_slow, is_cached=is_cached) as call:
            yield call

    return Depends(lend, scope="function")


SizedCall = Annotated[Call, _lending(is_slow=False)]
"""In place of `IndexedWiki`, for work that grows with the request. It takes a `Method` and its arguments."""
SlowCall = Annotated[Call, _lending(is_slow=True)]
"""The same for work that may be long however small the request."""
CachedCall = Annotated[Call, _lending(is_slow=True, is_cached=True)]
"""A `SlowCall` with a bounded answer that only a load or an enrichment changes."""
