"""Keeps the answering processes running, and deals the connections out to them.

If each accepted its own, the first to wake would take a whole burst of clients, and keep them.
"""

from __future__ import annotations

import pickle
import socket
import subprocess
import threading
import time
from collections import deque
from contextlib import suppress
from functools import partial

from kg import progress
from kg.runtime.interpreter import command_calling
from kg.web.central import Central
from kg.web.processes.answering import SECONDS_TO_END, Assignment, answer_requests
from kg.web.processes.calls import answer_calls
from kg.web.processes.sockets import send_socket
from kg.web.settings import ServerSettings

_SECONDS_BETWEEN_LOOKS = 0.5
# So that one which cannot start does not take a core by trying.
_SECONDS_BETWEEN_STARTS = 2


class Supervisor:
    def __init__(self, settings: ServerSettings, central: Central, count: int) -> None:
        self._queries = central.queries
        self._start = partial(_Process, settings, central, count)
        self._processes = deque(self._start() for _ in range(count))

    def run(self, listener: socket.socket) -> None:
        """Until a signal's handler raises."""
        listener.settimeout(_SECONDS_BETWEEN_LOOKS)
        while True:
            if connection := _accept(listener):
                with connection:
                    while not self._deal(connection):
                        time.sleep(_SECONDS_BETWEEN_LOOKS)
                        self._replace_the_dead()
            self._replace_the_dead()

    def close(self) -> None:
        self._queries.close()
        for process in self._processes:
            process.dismiss()
        deadline = time.monotonic() + SECONDS_TO_END
        for process in self._processes:
            process.end_by(deadline)

    def _deal(self, connection: socket.socket) -> bool:
        """Whether any process took it."""
        for _ in range(len(self._processes)):
            self._processes.rotate()
            if self._processes[0].takes(connection):
                return True
        return False

    def _replace_the_dead(self) -> None:
        for place, process in enumerate(list(self._processes)):
            if process.is_dead() and time.monotonic() - process.started > _SECONDS_BETWEEN_STARTS:
                # If the system is short of memory or files, the next look tries again.
                with suppress(OSError):
                    self._processes[place] = self._start()
                    process.dismiss()
                    progress.say("One of the server's processes has ended. Another takes its place.")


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
        self._connections, their_connections = socket.socketpair()
        # One that has stalled must not hold up the connections of the others.
        self._connections.setblocking(False)
        calls, their_calls = socket.socketpair()
        with their_connections, their_calls:
            pipes = their_connections.fileno(), their_calls.fileno()
            # In a group of its own, so that Ctrl-C reaches the main process alone.
            self._process = subprocess.Popen(
                command_calling(answer_requests), stdin=subprocess.PIPE, pass_fds=pipes, process_group=0
            )
        self.started = time.monotonic()
        assert self._process.stdin is not None
        with suppress(BrokenPipeError), self._process.stdin as stdin:
            pickle.dump(Assignment(settings, central.key, count, *pipes), stdin)
        threading.Thread(target=answer_calls, args=(central, calls), name="kg-calls", daemon=True).start()

    def takes(self, connection: socket.socket) -> bool:
        """Not if it is dead, or far behind."""
        try:
            send_socket(self._connections, connection)
        except OSError:
            return False
        return True

    def is_dead(self) -> bool:
        return self._process.poll() is not None

    def dismiss(self) -> None:
        """It finishes the requests that it has, and ends."""
        self._connections.close()

    def end_by(self, deadline: float) -> None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(deadline - time.monotonic())
        self._process.kill()
        self._process.wait()
