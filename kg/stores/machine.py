"""The share of the machine that work may use."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

_MEMORY_SHARE = 0.25


def cores() -> int:
    # A container or a batch job may be given fewer cores than the machine has.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def memory_budget() -> int:
    """The bytes that one engine may hold before it spills to disk."""
    import psutil

    return int(psutil.virtual_memory().total * _MEMORY_SHARE)


@contextmanager
def in_parallel(threads: int, waiting: int) -> Iterator[Callable[..., None]]:
    """Yield a function that starts a call on another thread. The block ends when all calls have.

    That function blocks while more than `waiting` calls wait for a thread, which bounds the memory held.
    """
    pool = ThreadPoolExecutor(threads)
    started: deque[Future[Any]] = deque()

    def run(function: Callable[..., Any], *arguments: Any, **options: Any) -> None:
        if len(started) >= threads + waiting:
            started.popleft().result()
        started.append(pool.submit(function, *arguments, **options))

    try:
        yield run
        for call in started:
            call.result()
    finally:
        pool.shutdown(cancel_futures=True)
