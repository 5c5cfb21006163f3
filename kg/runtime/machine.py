"""The share of the machine that work may use."""

from __future__ import annotations

import os
import re
import shutil
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar, copy_context
from pathlib import Path
from typing import Any, TypeVar

from kg import progress
from kg.errors import KgError

_DEFAULT_SHARE_OF_MEMORY = 1 / 3
# The rest is for the interpreter, the libraries, and the batches that pass between engines.
_ENGINE_SHARE = 0.5
_ARRAYS_SHARE = 0.85
_LEAST_MEMORY = 1_000_000_000
_FEWEST_THREADS = 2
_MEMORY_OF_A_THREAD = _LEAST_MEMORY // _FEWEST_THREADS
_SIZE = re.compile(r"(\d+(?:\.\d+|,\d{1,2})?)\s*([mgt])(i?)b?", re.IGNORECASE)
_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")

Result = TypeVar("Result")

_asked_memory: ContextVar[int | None] = ContextVar("memory", default=None)


def cores(asked: int | None = None) -> int:
    """How many threads to work on: as asked or one for each core, but no more than the memory allows."""
    # A container or a batch job may be given fewer cores than the machine has.
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    threads = asked or usable
    return threads if threads <= _FEWEST_THREADS else min(threads, memory_limit() // _MEMORY_OF_A_THREAD)


def memory_limit() -> int:
    """The bytes that this work may hold in all: as asked, or in `KG_MEMORY`, or a share of the machine's."""
    if asked := _asked_memory.get() or _read_memory(os.environ.get("KG_MEMORY") or None):
        return asked
    import psutil

    stated = (path.read_text().strip() for path in map(Path, _CONTAINER_LIMITS) if path.exists())
    total = min([psutil.virtual_memory().total, *(int(each) for each in stated if each.isdecimal())])
    return max(int(total * _DEFAULT_SHARE_OF_MEMORY), _LEAST_MEMORY)


def memory_budget() -> int:
    """The bytes that one engine may hold before it spills to disk."""
    return int(memory_limit() * _ENGINE_SHARE)


def announce_memory(work: str, size: float) -> None:
    """For work whose result must be the same on any machine, and which so cannot shrink to fit the limit."""
    if size > memory_limit():
        limit = size_in_words(memory_limit())
        progress.say(f"{work} takes about {size_in_words(size)} of memory, over the limit of {limit}.")


def require_memory(work: str, size: float) -> None:
    """Refuse work that can neither shrink nor spill, and that would not fit."""
    if size > _ARRAYS_SHARE * memory_limit():
        raise KgError(
            f"{work} needs about {size_in_words(size / _ARRAYS_SHARE)} of memory, and may use "
            f"{size_in_words(memory_limit())}. Allow more with --memory or KG_MEMORY."
        )


@contextmanager
def within_memory(size: str | int | None) -> Iterator[None]:
    """Set `memory_limit` for this block, and for what it starts through `in_parallel`."""
    with _limited_to(_read_memory(size) or _asked_memory.get()):
        yield


def sharing_memory(parts: float) -> AbstractContextManager[None]:
    """For a block in which this many builds, or engines, run at once."""
    return _limited_to(int(memory_limit() / parts))


@contextmanager
def _limited_to(size: int | None) -> Iterator[None]:
    token = _asked_memory.set(size)
    try:
        yield
    finally:
        _asked_memory.reset(token)


def _read_memory(size: str | int | None) -> int | None:
    """
    >>> [_read_memory(size) for size in ("2GB", "1,5 g", "2GiB", "1200mb", 3_000_000_000)]
    [2000000000, 1500000000, 2147483648, 1200000000, 3000000000]
    """
    if size is None:
        return None
    if isinstance(size, str):
        if not (match := _SIZE.fullmatch(size.strip())):
            raise KgError(f"{size!r} is not a size of memory. Give a number and a unit, such as 2GB.")
        unit = (1024 if match[3] else 1000) ** (2 + "mgt".index(match[2].lower()))
        size = int(float(match[1].replace(",", ".")) * unit)
    if size < _LEAST_MEMORY:
        raise KgError(f"{size_in_words(size)} of memory is too little. Allow at least 1GB.")
    return size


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
        started.append(pool.submit(copy_context().run, function, *arguments, **options))
        return started[-1]

    try:
        yield run
        for call in started:
            call.result()
    finally:
        pool.shutdown(cancel_futures=True)


def parallel_map(function: Callable[[Any], Result], items: Iterable[Any]) -> Iterator[Result]:
    """Like `map`, on all cores. Few items are read ahead."""
    threads, calls = cores(), deque[Future[Result]]()
    with in_parallel(threads, waiting=1) as run:
        for item in items:
            calls.append(run(function, item))
            if len(calls) > threads:
                yield calls.popleft().result()
        yield from (call.result() for call in calls)
