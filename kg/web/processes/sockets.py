"""Passes open sockets from one process to another, through a pair of Unix sockets."""

from __future__ import annotations

import socket
from collections.abc import Iterator
from contextlib import suppress


def send_socket(pipe: socket.socket, sent: socket.socket) -> None:
    """The process at the pipe's other end gets a copy of it."""
    socket.send_fds(pipe, [b"\0"], [sent.fileno()])


def received_sockets(pipe: socket.socket) -> Iterator[socket.socket]:
    """Until the other end is closed, as it is when its process ends in any way."""
    with suppress(ConnectionError):
        while True:
            message, descriptors, _, _ = socket.recv_fds(pipe, 1, 1)
            if not message:
                return
            # There is none if this process has too many open files.
            yield from (socket.socket(fileno=each) for each in descriptors)
