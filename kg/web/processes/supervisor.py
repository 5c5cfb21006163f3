"""Keeps the answering processes running, and deals the connections out to them.

If each accepted its own, the first to wake would take a whole burst of clients, and keep them.
"""

from __future__ import annotations

import itertools
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection

from kg import progress
from kg.errors import KgError
from kg.runtime.interpreter import tune_interpreter
from kg.web.central import Central
from kg.web.processes.calls import answer_calls, remote_central
from kg.web.processes.sockets import received_sockets, send_socket
from kg.web.settings import SECONDS_TO_FINISH, ServerSettings

_SECONDS_BETWEEN_LOOKS = 0.5
# So that one which cannot start does not take a core by trying.
_SECONDS_BETWEEN_STARTS = 2
_SECONDS_TO_END = 2 * SECONDS_TO_FINISH


class Supervisor:
    """For the main thread of the `kg` command."""

    def __init__(self, settings: ServerSettings, central: Central, count: int) -> None:
        # As with `-P`: a new interpreter imports nothing from the working folder.
        os.environ["PYTHONSAFEPATH"] = "1"
        self._queries = central.queries
        self._start: Callable[[], _Process] = partial(_Process, settings, central, count)
        self._processes = [self._start() for _ in range(count)]

    def run(self, listener: socket.socket) -> None:
        """Until a signal's handler raises."""
        listener.settimeout(_SECONDS_BETWEEN_LOOKS)
        turns, looked = itertools.cycle(range(len(self._processes))), time.monotonic()
        while True:
            if connection := _accept(listener):
                with connection:
                    for turn in itertools.islice(turns, len(self._processes)):
                        if self._processes[turn].takes(connection):
                            break
            if time.monotonic() - looked >= _SECONDS_BETWEEN_LOOKS:
                self._replace_the_dead()
                looked = time.monotonic()

    def close(self) -> None:
        self._queries.close()
        for process in self._processes:
            process.dismiss()
        deadline = time.monotonic() + _SECONDS_TO_END
        for process in self._processes:
            process.end_by(deadline)

    def _replace_the_dead(self) -> None:
        for place, process in enumerate(self._processes):
            if process.is_dead() and time.monotonic() - process.started > _SECONDS_BETWEEN_STARTS:
                progress.say("One of the server's processes has ended. Starting another.")
                # If the system is short of memory or files, the next look tries again.
                with suppress(OSError):
                    self._processes[place] = self._start()
                    process.dismiss()


def _accept(listener: socket.socket) -> socket.socket | None:
    try:
        return listener.accept()[0]
    except (TimeoutError, ConnectionError):
        return None
    except OSError:
        # Too many files are open. The client waits until some are closed.
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        return None


class _Process:
    def __init__(self, settings: ServerSettings, central: Central, count: int) -> None:
        # A new interpreter, since this one has threads, which a fork would leave in any state.
        context = multiprocessing.get_context("spawn")
        self._connections, their_connections = context.Pipe()
        calls, their_calls = context.Pipe()
        arguments = settings, central.key, count, their_connections, their_calls, os.getpid()
        self._process = context.Process(target=_answer_requests, args=arguments, daemon=True)
        # It inherits this, so that a Ctrl-C during its imports prints no traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            with their_connections, their_calls:
                self._process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        self.started = time.monotonic()
        threading.Thread(target=answer_calls, args=(central, calls), name="kg-calls", daemon=True).start()

    def takes(self, connection: socket.socket) -> bool:
        assert self._process.pid is not None
        try:
            send_socket(self._connections, connection, self._process.pid)
        except OSError:
            return False
        return True

    def is_dead(self) -> bool:
        return not self._process.is_alive()

    def dismiss(self) -> None:
        """It finishes the requests that it has, and ends."""
        self._connections.close()

    def end_by(self, deadline: float) -> None:
        self._process.join(max(deadline - time.monotonic(), 0))
        self._process.kill()
        self._process.join()


def _answer_requests(
    settings: ServerSettings,
    key: str | None,
    count: int,
    connections: Connection,
    calls: Connection,
    main_pid: int,
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tune_interpreter()
    progress.show_progress()
    from kg.text.encoder import load_encoder
    from kg.web.http_server import http_server

    try:
        if settings.model:
            load_encoder(settings.model)
        with http_server(settings, remote_central(key, calls, main_pid), count) as server:
            server.run_on(_until_dismissed(connections))
    except KgError as error:
        progress.say(str(error))


def _until_dismissed(connections: Connection) -> Iterator[socket.socket]:
    yield from received_sockets(connections)
    # A call may run for minutes, and the main process, if it was killed, cannot end this one.
    deadline = threading.Timer(_SECONDS_TO_END, os._exit, [1])
    deadline.daemon = True
    deadline.start()
