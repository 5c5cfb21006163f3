"""The life of a process that answers requests."""

from __future__ import annotations

import os
import pickle
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from dataclasses import dataclass

from kg import progress
from kg.errors import KgError
from kg.runtime.interpreter import tune_interpreter
from kg.web.processes.calls import remote_central
from kg.web.processes.sockets import received_sockets
from kg.web.settings import SECONDS_TO_FINISH, ServerSettings

SECONDS_TO_END = 2 * SECONDS_TO_FINISH


@dataclass(frozen=True)
class Assignment:
    """It comes pickled on standard input, since anyone can read a command line."""

    settings: ServerSettings
    key: str | None
    processes: int
    connections: int
    """The descriptor of the pipe on which clients' connections arrive."""
    calls: int
    """That of the pipe for calls to the main process."""


def answer_requests() -> None:
    """Until the main process closes the pipe of connections, or ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tune_interpreter()
    progress.show_progress()
    from kg.text.encoder import load_encoder
    from kg.web.http_server import http_server

    given: Assignment = pickle.load(sys.stdin.buffer)
    central = remote_central(given.key, socket.socket(fileno=given.calls))
    try:
        if given.settings.model:
            load_encoder(given.settings.model)
        with http_server(given.settings, central, given.processes) as server:
            server.run_on(_until_dismissed(socket.socket(fileno=given.connections)))
    except KgError as error:
        progress.say(str(error))


def _until_dismissed(connections: socket.socket) -> Iterator[socket.socket]:
    yield from received_sockets(connections)
    # A call may run for minutes, and the main process, if it was killed, cannot end this one.
    deadline = threading.Timer(SECONDS_TO_END, os._exit, [1])
    deadline.daemon = True
    deadline.start()
