"""Runs a request's query for as long as its client waits."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import anyio.to_thread
from fastapi import Request

from kg.web.context import Shared
from kg.web.guarded.jobs import Job, Result
from kg.web.guarded.limits import too_many_queries


async def run_for(request: Request, server: Shared, job: Job) -> Result:
    """Call it once the request's body has been read."""
    if not server.query_threads.available_tokens:
        raise too_many_queries()
    async with watching_client(request) as abandoned:
        return await anyio.to_thread.run_sync(
            server.central.queries.run, job, abandoned, limiter=server.query_threads
        )


@asynccontextmanager
async def watching_client(request: Request) -> AsyncIterator[threading.Event]:
    """The event is set when the client leaves, or the block ends."""
    abandoned = threading.Event()

    async def notice_leaving() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        abandoned.set()

    listener = asyncio.create_task(notice_leaving())
    try:
        yield abandoned
    finally:
        abandoned.set()
        listener.cancel()
