"""The share of the machine that work may use."""

from __future__ import annotations

import os
import shutil
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kg.errors import KgError

_MEMORY_SHARE = 0.25


def cores() -> int:
    # A container or a batch job may be given fewer cores than the machine has.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def memory_budget() -> int:
    """The bytes that one engine may hold before it spills to disk."""
    import psutil

    return int(psutil.virtual_memory().total * _MEMORY_SHARE)


def size_in_words(size: float) -> str:
    """
    >>> size_in_words(388_400_000), size_in_words(1_250_000_001)
    ('388 MB', '1.3 GB')
    """
    for unit, factor in (("GB", 1e9), ("MB", 1e6), ("kB", 1e3)):
        if size >= factor:
            return f"{size / factor:,.{1 if size < 10 * factor else 0}f} {unit}"
    return f"{size:.0f} bytes"


def require_disk(folder: Path, size: float, work: str, other_mend: str) -> None:
    """Refuse work that would fill the disk of a folder, which need not exist yet."""
    free = shutil.disk_usage(next(each for each in (folder, *folder.parents) if each.exists())).free
    if size > free:
        raise KgError(
            f"{work} needs about {size_in_words(size)} of disk, and {folder} has {size_in_words(free)} free. "
            f"Free some space, or {other_mend}."
        )


@contextmanager
def in_parallel(threads: int, waiting: int) -> Iterator[Callable[..., Future[Any]]]:
    """Yield a function that starts a call on another thread. The block ends when all calls have.

    That function blocks while more than `waiting` calls wait for a thread, which bounds the memory held.
    """
    pool = ThreadPoolExecutor(threads)
    started: deque[Future[Any]] = deque()

    def run(function: Callable[..., Any], *arguments: Any, **options: Any) -> Future[Any]:
        if len(started) >= threads + waiting:
            started.popleft().result()
        started.append(pool.submit(function, *arguments, **options))
        return started[-1]

    try:
        yield run
        for call in started:
            call.result()
    finally:
        pool.shutdown(cancel_futures=True)
