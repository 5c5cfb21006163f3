"""Runs a short route in a thread, without the cost of two threads that take turns at Python's lock."""

import functools
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

import anyio.to_thread

Given = ParamSpec("Given")
Result = TypeVar("Result")

_SECONDS_ALONE = 0.025

# No call waits here: each has borrowed a wiki, and those are fewer. A thread starts only if none is idle.
_threads = ThreadPoolExecutor(256, thread_name_prefix="kg-route")


def usually_quick(route: Callable[Given, Result]) -> Callable[Given, Awaitable[Result]]:
    """The event loop stands still for the route's first moments, and goes on if it takes longer.

    Arrow and NumPy give up the lock at nearly every call, and passing it around costs more than they do.
    """

    @functools.wraps(route)
    async def run(*given: Given.args, **named: Given.kwargs) -> Result:
        call = _threads.submit(route, *given, **named)
        try:
            return call.result(_SECONDS_ALONE)
        except TimeoutError:
            return await anyio.to_thread.run_sync(call.result)

    return run
