"""Runs calls that hold the interpreter's lock on all cores, each on an object that is costly to make."""

from __future__ import annotations

import pickle
import queue
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from functools import partial

from kg.errors import OutageError, StoppedError
from kg.runtime.cluster import Cluster
from kg.runtime.interpreter import tune_interpreter
from kg.runtime.worker import Held, Value, Worker

# Results come in order, so with fewer one slow call would leave the other processes idle.
_CALLS_AHEAD_OF_A_PROCESS = 4

_of_this_thread = threading.local()


def map_held(
    make: Callable[[], Held], calls: Iterable[Callable[[Held], Value]], workers: int, cluster: Cluster | None
) -> Generator[Value]:
    """The results in order. Each process, or thread of a cluster, calls `make` once.

    `calls` is drawn from only a little ahead of the results. With one worker, this process makes them.
    """
    if cluster:
        recipe = pickle.dumps(make)
        yield from cluster.map(partial(_call_held, recipe, call) for call in calls)
    elif workers > 1:
        yield from _in_processes(make, calls, workers)
    else:
        held = make()
        yield from (call(held) for call in calls)


def _in_processes(
    make: Callable[[], Held], calls: Iterable[Callable[[Held], Value]], count: int
) -> Iterator[Value]:
    processes, is_over = [Worker(partial(_in_own_process, make)) for _ in range(count)], threading.Event()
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

    threads, started = ThreadPoolExecutor(count), deque[Future[Value]]()
    try:
        for call in calls:
            started.append(threads.submit(run, call))
            if len(started) > count * _CALLS_AHEAD_OF_A_PROCESS:
                yield started.popleft().result()
        yield from (each.result() for each in started)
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


def _in_own_process(make: Callable[[], Held]) -> Held:
    tune_interpreter()
    return make()


def _call_held(recipe: bytes, call: Callable[[Held], Value]) -> Value:
    if getattr(_of_this_thread, "recipe", None) != recipe:
        _of_this_thread.held = pickle.loads(recipe)()
        _of_this_thread.recipe = recipe
    return call(_of_this_thread.held)
