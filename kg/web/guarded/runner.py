"""Hands each query to a worker process, and ends the process if the query passes a limit."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, Protocol

import msgspec

from kg.errors import KgError, QueryError, StoppedError
from kg.knowledge_base import PathLike, folder_at
from kg.rows import Rows
from kg.runtime.worker import Worker
from kg.web.guarded.jobs import CallJob, Job, Result, RowsJob, Signal
from kg.web.guarded.limits import LONGEST_QUERY, MOST_QUERIES, BusyError, Limits, too_many_queries
from kg.web.guarded.worker import Answerer

_SECONDS_BETWEEN_SWEEPS = 0.5
# A query may wait for two runaways before it.
_TIME_LIMITS_WAITED = 2.5
_SHORTEST_WAIT = 30


class StopFlag(Protocol):
    """Such as a `threading.Event`."""

    def is_set(self) -> bool: ...


def check_wanted(stops: Sequence[StopFlag]) -> None:
    if any(stop.is_set() for stop in stops):
        raise StoppedError("The query was stopped, since its client left or the server is ending.")


class QueryRunner:
    """Runs queries that only read, within `limits`, on the latest state. Any thread may call it.

    Neither engine can be relied on to stop when told, and one of them can crash.
    """

    def __init__(
        self, kb: PathLike | None = None, lang: str | None = None, limits: Limits | None = None
    ) -> None:
        self.limits = limits or Limits()
        self._folder, self._lang = folder_at(kb), lang
        self._queue = threading.Semaphore(MOST_QUERIES)
        self._places = threading.Semaphore(self.limits.workers)
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._closing = threading.Event()
        self._sweeper = threading.Thread(target=self._sweep, name="kg-queries", daemon=True)
        self._sweeper.start()

    def cypher(self, query: str, params: Mapping[str, Any] | None = None) -> Rows:
        return self._rows(RowsJob("cypher", query, params or {}))

    def sparql(self, query: str, params: Mapping[str, Any] | None = None) -> Rows:
        return self._rows(RowsJob("sparql", query, params or {}))

    def query(self, name: str, params: Mapping[str, Any] | None = None, lang: str | None = None) -> Rows:
        return self._rows(RowsJob("named", name, params or {}, lang))

    def run(self, job: Job, abandoned: StopFlag | None = None) -> Result:
        """Setting `abandoned` stops the query."""
        if not isinstance(job, CallJob) and len(job.query) > LONGEST_QUERY:
            raise QueryError(f"A query may have up to {LONGEST_QUERY:,} characters. Pass data as parameters.")
        stops = [self._closing, *filter(None, [abandoned])]
        with self._queued(), self._place(stops):
            while True:
                with self._worker() as worker:
                    answer = worker.answer(job, stops)
                if isinstance(answer, Result):
                    return answer

    def close(self) -> None:
        self._closing.set()
        self._sweeper.join()
        self._end_idle(keeping=None)

    def _rows(self, job: RowsJob) -> Rows:
        table = msgspec.json.decode(self.run(job).body)
        return Rows.from_records(table["columns"], table["rows"])

    @contextmanager
    def _queued(self) -> Iterator[None]:
        if not self._queue.acquire(blocking=False):
            raise too_many_queries()
        try:
            yield
        finally:
            self._queue.release()

    @contextmanager
    def _place(self, stops: Sequence[StopFlag]) -> Iterator[None]:
        deadline = time.monotonic() + max(_TIME_LIMITS_WAITED * self.limits.seconds, _SHORTEST_WAIT)
        while not self._places.acquire(timeout=_SECONDS_BETWEEN_SWEEPS):
            if time.monotonic() > deadline or any(stop.is_set() for stop in stops):
                raise BusyError("The server is busy with other queries. Try again in a moment.")
        try:
            yield
        finally:
            self._places.release()

    @contextmanager
    def _worker(self) -> Iterator[_Worker]:
        generation = self._published()
        self._end_idle(keeping=generation)
        with self._lock:
            worker = self._idle.pop() if self._idle else None
        worker = worker or _Worker(self._folder.path, self._lang, self.limits, generation)
        try:
            yield worker
        finally:
            with self._lock:
                if is_kept := worker.is_fit() and not self._closing.is_set():
                    self._idle.append(worker)
            if not is_kept:
                worker.end()

    def _published(self) -> str | None:
        manifest = self._folder.manifest()
        return manifest.generation if manifest else None

    def _sweep(self) -> None:
        """An idle worker would keep a replaced generation on the disk."""
        while not self._closing.wait(_SECONDS_BETWEEN_SWEEPS):
            with suppress(KgError, OSError):
                self._end_idle(keeping=self._published())

    def _end_idle(self, keeping: str | None) -> None:
        with self._lock:
            ended = [each for each in self._idle if each.generation != keeping or not each.is_fit()]
            self._idle = [each for each in self._idle if each not in ended]
        for worker in ended:
            worker.end()


class _Worker:
    def __init__(self, kb: PathLike, lang: str | None, limits: Limits, generation: str | None) -> None:
        self.generation = generation
        self._folder, self._limits = folder_at(kb), limits
        self._started: float | None = None
        self._is_spent = False
        self._process = Worker(partial(Answerer, kb, lang, limits))

    def answer(self, job: Job, stops: Sequence[StopFlag]) -> Result | Signal:
        self._started, self._is_spent = None, True
        try:
            check = partial(self._check, stops)
            answer = self._process.call(Answerer.answer, job, check=check, on_notice=self._time)
        except KgError as error:
            self._is_spent = isinstance(error, StoppedError)
            raise
        self._is_spent = answer is Signal.BUILT
        return answer

    def is_fit(self) -> bool:
        """What one query has left in memory must not count against the next."""
        return not self._is_spent and self._process.is_alive() and self._share_of_memory() < 0.5

    def end(self) -> None:
        self._process.end()
        # A killed reader cannot clear away the generation that it was the last to hold.
        with suppress(KgError, OSError):
            if (manifest := self._folder.manifest()) and manifest.generation != self.generation:
                self._folder.tidy()

    def _time(self, signal: Signal) -> None:
        self._started = time.monotonic() if signal is Signal.STARTED else None

    def _check(self, stops: Sequence[StopFlag]) -> None:
        check_wanted(stops)
        if self._started is not None and time.monotonic() - self._started > self._limits.seconds:
            raise self._limits.out_of_time()
        if self._started is not None and self._share_of_memory() > 1:
            raise self._limits.out_of_memory()

    def _share_of_memory(self) -> float:
        return self._process.memory() / 1e6 / self._limits.megabytes
