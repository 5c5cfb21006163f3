"""Passes open sockets from one process to another."""

from __future__ import annotations

import socket
import sys
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.reduction import recv_handle, send_handle


def send_socket(pipe: Connection, sent: socket.socket, pid: int) -> None:
    """The process at the pipe's other end gets a copy of it."""
    if sys.platform == "win32":
        pipe.send_bytes(sent.share(pid))
        return
    try:
        send_handle(pipe, sent.fileno(), pid)
    except RuntimeError as error:
        # On macOS it waits for a receipt, which a dead process never gives.
        raise BrokenPipeError from error


def received_sockets(pipe: Connection) -> Iterator[socket.socket]:
    """Until the other end is closed, as it is when its process ends in any way."""
    with suppress(EOFError, ConnectionError):
        while True:
            # One that arrives while this process has too many open files is lost.
            with suppress(RuntimeError):
                yield _receive(pipe)


def _receive(pipe: Connection) -> socket.socket:
    if sys.platform == "win32":
        return socket.fromshare(pipe.recv_bytes())
    return socket.socket(fileno=recv_handle(pipe))
