"""Runs calls that hold the interpreter's lock on all cores, each on an object that is costly to make."""

from __future__ import annotations

import pickle
import queue
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import partial

from kg.errors import OutageError, StoppedError
from kg.runtime.cluster import Cluster
from kg.runtime.worker import Held, Value, Worker

_of_this_thread = threading.local()


def map_held(
    make: Callable[[], Held], calls: Sequence[Callable[[Held], Value]], workers: int, cluster: Cluster | None
) -> Generator[Value]:
    """The results in order. Each process, or thread of a cluster, calls `make` once."""
    if cluster:
        recipe = pickle.dumps(make)
        yield from cluster.map(partial(_call_held, recipe, call) for call in calls)
    elif min(workers, len(calls)) > 1:
        yield from _in_processes(make, calls, min(workers, len(calls)))
    else:
        held = make()
        yield from (call(held) for call in calls)


def _in_processes(
    make: Callable[[], Held], calls: Sequence[Callable[[Held], Value]], count: int
) -> Iterator[Value]:
    processes, is_over = [Worker(make) for _ in range(count)], threading.Event()
    idle: queue.SimpleQueue[Worker[Held]] = queue.SimpleQueue()
    for process in processes:
        idle.put(process)

    def check() -> None:
        if is_over.is_set():
            raise CancelledError

    def run(call: Callable[[Held], Value]) -> Value:
        process = idle.get()
        try:
            return process.call(call, check=check)
        finally:
            idle.put(process)

    threads = ThreadPoolExecutor(count)
    try:
        yield from threads.map(run, calls)
    except StoppedError:
        raise OutageError(
            "A worker process crashed, or the system ended it for want of memory. "
            "Run the command again, with fewer --workers: what it has finished is kept."
        ) from None
    finally:
        is_over.set()
        threads.shutdown(cancel_futures=True)
        for process in processes:
            process.end()


def _call_held(recipe: bytes, call: Callable[[Held], Value]) -> Value:
    if getattr(_of_this_thread, "recipe", None) != recipe:
        _of_this_thread.held = pickle.loads(recipe)()
        _of_this_thread.recipe = recipe
    return call(_of_this_thread.held)
