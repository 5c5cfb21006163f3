"""Lets an answering process call what is `Central`, which the main process holds.

Each call has a line, which is a pair of sockets, to itself. So none waits for another, and closing the line
stops a query.
"""

from __future__ import annotations

import socket
import threading
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from multiprocessing.connection import Connection
from queue import Empty, SimpleQueue
from typing import Any

from kg.runtime.worker import pickled
from kg.web.budgets import Account
from kg.web.central import Central
from kg.web.guarded.jobs import Job, Result, called
from kg.web.guarded.limits import BusyError
from kg.web.guarded.runner import StopFlag, check_wanted
from kg.web.processes.sockets import received_sockets, send_socket

_SECONDS_BETWEEN_CHECKS = 0.02
_MOST_IDLE_LINES = 8
_QUERY = "queries.run"


def remote_central(key: str | None, pipe: socket.socket) -> Central:
    """For an answering process. The main one has the pipe's other end in `answer_calls`."""
    lines = _Lines(pipe)
    parts: dict[str, Any] = {name: _Part(lines, name) for name in ("sign_ins", "builder", "memory", "disk")}
    parts["queries"] = _Queries(lines)
    return Central(key, **parts)


def answer_calls(central: Central, pipe: socket.socket) -> None:
    """Until the process at the other end has gone. Whatever it held is then free again."""
    with pipe, closing(Account(central.memory)) as memory, closing(Account(central.disk)) as disk:
        own, threads = replace(central, memory=memory, disk=disk), list[threading.Thread]()
        for line in received_sockets(pipe):
            thread = threading.Thread(target=_answer, args=(own, Connection(line.detach())), daemon=True)
            thread.start()
            threads = [*filter(threading.Thread.is_alive, threads), thread]
        for thread in threads:
            thread.join()


def _answer(central: Central, line: Connection) -> None:
    with line, suppress(EOFError, OSError):
        while True:
            line.send(_outcome(central, line, *line.recv()))


def _outcome(central: Central, line: Connection, method: str, arguments: Sequence[Any]) -> Any:
    try:
        return called(central, method, *arguments, *([_Hangup(line)] if method == _QUERY else []))
    except Exception as error:
        return error


class _Hangup:
    """A `StopFlag`. During a call, a line has nothing to read but its end."""

    def __init__(self, line: Connection) -> None:
        self._line = line

    def is_set(self) -> bool:
        return self._line.poll()


class _Lines:
    def __init__(self, pipe: socket.socket) -> None:
        self._pipe = pipe
        self._idle: SimpleQueue[Connection] = SimpleQueue()

    def call(self, method: str, *arguments: Any, check: Callable[[], None] | None = None) -> Any:
        """If `check` raises while the call runs, the line is closed."""
        request = pickled((method, arguments))
        try:
            line = self._line()
            outcome = _exchange(line, request, check)
        except (EOFError, OSError):
            raise BusyError("The server is ending, or has too many connections. Try again.") from None
        if self._idle.qsize() < _MOST_IDLE_LINES:
            self._idle.put(line)
        else:
            line.close()
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _line(self) -> Connection:
        with suppress(Empty):
            return self._idle.get_nowait()
        ours, theirs = socket.socketpair()
        with ours, theirs:
            send_socket(self._pipe, theirs)
            return Connection(ours.detach())


def _exchange(line: Connection, request: bytes, check: Callable[[], None] | None) -> Any:
    try:
        line.send_bytes(request)
        while check and not line.poll(_SECONDS_BETWEEN_CHECKS):
            check()
        return line.recv()
    except BaseException:
        line.close()
        raise


class _Part:
    """Stands for the object of that name."""

    def __init__(self, lines: _Lines, name: str) -> None:
        self._lines, self._name = lines, name

    def __getattr__(self, method: str) -> Callable[..., Any]:
        return partial(self._lines.call, f"{self._name}.{method}")


class _Queries:
    """Stands for the `QueryRunner`. Closing it stops the queries of this process alone."""

    def __init__(self, lines: _Lines) -> None:
        self._lines, self._closing = lines, threading.Event()

    def run(self, job: Job, abandoned: StopFlag | None = None) -> Result:
        stops = [self._closing, *filter(None, [abandoned])]
        return self._lines.call(_QUERY, job, check=partial(check_wanted, stops))

    def close(self) -> None:
        self._closing.set()
