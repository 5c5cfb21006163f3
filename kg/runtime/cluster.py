"""Runs calls on a Dask cluster whose workers see the same folders as this machine."""

from __future__ import annotations

import logging
import os
import time
import uuid
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from kg import progress
from kg.errors import KgError, OutageError
from kg.options import Options, option

if TYPE_CHECKING:
    from distributed import Client, Future

_SECONDS_TO_CONNECT = 10
_SECONDS_WITHOUT_WORKERS = 30
_SECONDS_BETWEEN_LOOKS = 1
_CALLS_FOR_EACH_THREAD = 2
_COMPARED_BYTES = 4096
_VERSION = "kg:__version__"

_in_use: ContextVar[Cluster | None] = ContextVar("cluster", default=None)


class ClusterOptions(Options):
    scheduler: str | None = option(
        default=None, metavar="ADDRESS", help="Share the work among this Dask cluster's workers."
    )


class Cluster:
    """Dask runs a call again if its worker dies, so a call must bear being run twice."""

    def __init__(self, client: Client, address: str) -> None:
        self._client = client
        self._address = address
        self._threads = self._await_workers()
        self._require_this_release()

    @property
    def calls_in_flight(self) -> int:
        """Enough that no worker idles, and few enough to bound the memory held."""
        return self._threads * _CALLS_FOR_EACH_THREAD

    def start(self, call: Callable[..., Any], *inputs: Future[Any]) -> Future[Any]:
        """`call` gets the results of `inputs`, which pass between workers and never come here."""
        with self._explaining_errors():
            return self._client.submit(call, *inputs, key=f"kg-{uuid.uuid4().hex}")

    def result(self, future: Future[Any]) -> Any:
        with self._explaining_errors():
            while not future.done():
                try:
                    future.exception(_SECONDS_BETWEEN_LOOKS)
                except TimeoutError:
                    self._threads = self._await_workers()
            return future.result()

    def results(self, futures: Iterable[Future[Any]]) -> Iterator[Any]:
        """In order. `futures` is drawn from only a little ahead of the results."""
        started: deque[Future[Any]] = deque()
        for future in futures:
            started.append(future)
            if len(started) >= self.calls_in_flight:
                yield self.result(started.popleft())
        while started:
            yield self.result(started.popleft())

    def map(self, calls: Iterable[Callable[[], Any]]) -> Iterator[Any]:
        return self.results(map(self.start, calls))

    def blind_to(self, file: Path, *, writing: bool = False) -> list[str]:
        """The workers that do not see this file at this path, or cannot write beside it."""
        with self._explaining_errors():
            views = self._client.run(partial(_view, file, writing))
        own = _view(file, writing)
        return sorted(worker for worker, view in views.items() if view != own)

    def require_shared(self, folder: Path, file: Path, *, writing: bool = False) -> None:
        """Refuse a folder unless all workers see it, as told by a file in it that exists nowhere else."""
        if blind := self.blind_to(file, writing=writing):
            raise KgError(
                f"The worker {blind[0]} cannot {'see or write' if writing else 'see'} {folder}. Put the "
                "knowledge base in a folder that all machines share, under the same path on each."
            )

    def _await_workers(self) -> int:
        """The number of their threads."""
        deadline = None
        while True:
            with self._explaining_errors():
                if threads := sum(self._client.nthreads().values()):
                    return threads
            if deadline is None:
                progress.say(f"Waiting for a worker to join {self._address}.")
                deadline = time.monotonic() + _SECONDS_WITHOUT_WORKERS
            if time.monotonic() > deadline:
                raise OutageError(
                    f"The scheduler at {self._address} has no workers. "
                    f"Start some with `dask worker {self._address}`, and run the command again."
                )
            time.sleep(_SECONDS_BETWEEN_LOOKS / 4)

    def _require_this_release(self) -> None:
        """Another might cut or scan a file differently. The scheduler unpickles our calls too."""
        ours = resolve_name(_VERSION)
        with self._explaining_errors():
            found = self._client.run(resolve_name, _VERSION, on_error="return")
            try:
                found[self._address] = self._client.run_on_scheduler(resolve_name, _VERSION)
            except (ImportError, AttributeError) as error:
                found[self._address] = error
        for address, version in found.items():
            if version != ours:
                has = f"kg {version}" if isinstance(version, str) else "no kg"
                raise KgError(
                    f"The cluster's process at {address} has {has}. "
                    f"Run `pip install 'wiki-kg[cluster]=={ours}'` there, and start it again."
                )

    @contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        from concurrent.futures import CancelledError

        from distributed import KilledWorker
        from distributed.comm.core import CommClosedError

        try:
            yield
        except KilledWorker as error:
            raise OutageError(
                f"Several workers died on one task, the last at {error.last_worker.address}. "
                "See their logs: they may need more memory. Then run the command again."
            ) from None
        except Exception as error:
            if self._client.status != "running" or isinstance(error, CancelledError | CommClosedError):
                raise OutageError(
                    f"The connection to the cluster at {self._address} was lost. "
                    "Check that its scheduler runs, and run the command again."
                ) from None
            if isinstance(error, FileNotFoundError):
                raise KgError(
                    f"A worker cannot see {error.filename}. Share it with all machines, under the same path."
                ) from None
            raise


@contextmanager
def connect_cluster(address: str | None) -> Iterator[Cluster | None]:
    """The cluster whose scheduler is at this address, if one is given."""
    if address is None:
        yield None
        return
    try:
        import dask
        from distributed import Client
    except ImportError:
        raise KgError("A scheduler needs Dask. Run `pip install 'wiki-kg[cluster]'`.") from None
    # Given no address, Dask would start a cluster of its own.
    if not address.strip():
        raise KgError("The scheduler's address is empty. It looks like tcp://HOST:8786.")
    with ExitStack() as stack:
        stack.enter_context(_without_dask_logs())
        # A chunk of a file that workers cannot read for themselves is larger than Dask expects a call to be.
        stack.enter_context(dask.config.set({"distributed.admin.large-graph-warning-threshold": "1GB"}))
        try:
            client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise KgError(
                f"No Dask scheduler answers at {address} ({error}). "
                "Start one with `dask scheduler`, and name the address that it prints."
            ) from None
        stack.callback(client.close)
        yield Cluster(client, address)


@contextmanager
def building_on(cluster: Cluster | None) -> Iterator[None]:
    """For a block whose builds, and those that they need in turn, share out what they can."""
    token = _in_use.set(cluster)
    try:
        yield
    finally:
        _in_use.reset(token)


def cluster_in_use() -> Cluster | None:
    return _in_use.get()


@contextmanager
def _without_dask_logs() -> Iterator[None]:
    """They would put tracebacks beside our one message."""
    loggers = [logging.getLogger(name) for name in ("distributed", "distributed.client", "tornado")]
    levels = [logger.level for logger in loggers]
    for logger in loggers:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in zip(loggers, levels, strict=True):
            logger.setLevel(level)


def _view(file: Path, writing: bool) -> tuple[int, bytes] | None:
    if not os.access(file, os.R_OK) or (writing and not os.access(file.parent, os.W_OK)):
        return None
    with file.open("rb") as opened:
        return file.stat().st_size, opened.read(_COMPARED_BYTES)
