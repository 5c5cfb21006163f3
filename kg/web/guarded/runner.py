"""Hands each query to a worker process, and ends the process if the query passes a limit."""

from __future__ import annotations

import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import msgspec
import psutil

from kg.api.opened import PathLike, folder_at
from kg.errors import KgError, QueryError
from kg.rows import Rows
from kg.web.guarded.jobs import CallJob, Job, Result, RowsJob, Signal
from kg.web.guarded.limits import LONGEST_QUERY, BusyError, Limits, StoppedError

_SECONDS_BETWEEN_CHECKS = 0.02
_SECONDS_BETWEEN_SWEEPS = 0.5
# A query may wait for two runaways before it.
_TIME_LIMITS_WAITED = 2.5
_SHORTEST_WAIT = 30


class QueryRunner:
    """Runs queries that only read, within `limits`, on the latest state. Any thread may call it.

    Neither engine can be relied on to stop when told, and one of them can crash.
    """

    def __init__(
        self, kb: PathLike | None = None, lang: str | None = None, limits: Limits | None = None
    ) -> None:
        self.limits = limits or Limits()
        self._folder, self._lang = folder_at(kb), lang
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

    def run(self, job: Job, abandoned: threading.Event | None = None) -> Result:
        """Setting `abandoned` stops the query."""
        if not isinstance(job, CallJob) and len(job.query) > LONGEST_QUERY:
            raise QueryError(f"A query may have up to {LONGEST_QUERY:,} characters. Pass data as parameters.")
        try:
            message = pickle.dumps(job)
        except RecursionError:
            raise QueryError("The parameters are nested too deeply.") from None
        stops = [self._closing, *filter(None, [abandoned])]
        with self._place(stops):
            while True:
                with self._worker() as worker:
                    answer = worker.answer(message, stops)
                if isinstance(answer, Exception):
                    raise answer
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
    def _place(self, stops: list[threading.Event]) -> Iterator[None]:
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
        worker = worker or _Worker((self._folder.path, self._lang, self.limits), generation)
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
    def __init__(self, setup: tuple[PathLike, str | None, Limits], generation: str | None) -> None:
        self.generation = generation
        self._setup, self._limits = pickle.dumps(setup), setup[-1]
        self._folder = folder_at(setup[0])
        self._started: float | None = None
        self._is_spent = False
        self._verdict: StoppedError | None = None
        # In a session of its own, so that Ctrl-C reaches the server alone.
        self._process = psutil.Popen(
            [sys.executable, "-P", "-m", "kg.web.guarded.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )

    def answer(self, job: bytes, stops: list[threading.Event]) -> Result | Signal | Exception:
        done = threading.Event()
        watchdog = threading.Thread(target=self._watch, args=(done, stops), daemon=True)
        self._started, self._is_spent = None, True
        watchdog.start()
        try:
            self._process.stdin.write(self._setup + job)
            self._process.stdin.flush()
            self._setup = b""
            while (answer := pickle.load(self._process.stdout)) in (Signal.STARTED, Signal.BUILDING):
                self._started = time.monotonic() if answer is Signal.STARTED else None
        except (EOFError, OSError, pickle.UnpicklingError):
            answer = self._verdict or StoppedError(
                "The engine crashed on this query, or the system ended it. Nothing is lost, and other "
                "queries go on. Dates outside the years 1 to 9999 and very deep nesting are known causes."
            )
        finally:
            done.set()
            watchdog.join()
        is_sound = isinstance(answer, Result | KgError) and not isinstance(answer, StoppedError)
        self._is_spent = self._verdict is not None or not is_sound
        return answer

    def is_fit(self) -> bool:
        """What one query has left in memory must not count against the next."""
        return not self._is_spent and self._process.poll() is None and self._share_of_memory() < 0.5

    def end(self) -> None:
        self._kill()
        self._process.communicate()
        # A killed reader cannot clear away the generation that it was the last to hold.
        with suppress(KgError, OSError):
            if (manifest := self._folder.manifest()) and manifest.generation != self.generation:
                self._folder.tidy()

    def _watch(self, done: threading.Event, stops: list[threading.Event]) -> None:
        while not self._verdict and not done.wait(_SECONDS_BETWEEN_CHECKS):
            started = self._started
            if any(stop.is_set() for stop in stops):
                self._verdict = StoppedError(
                    "The query was stopped, since its client left or the server is ending."
                )
            elif started is not None and time.monotonic() - started > self._limits.seconds:
                self._verdict = self._limits.out_of_time()
            elif started is not None and self._share_of_memory() > 1:
                self._verdict = self._limits.out_of_memory()
        if self._verdict:
            self._kill()

    def _share_of_memory(self) -> float:
        """Without mapped files. A limit on address space would not do: LadybugDB reserves 256 GB."""
        try:
            memory = self._process.memory_info()
        except psutil.Error:
            return 0
        return (memory.rss - getattr(memory, "shared", 0)) / 1e6 / self._limits.megabytes

    def _kill(self) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.kill()
