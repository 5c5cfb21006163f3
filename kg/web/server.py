"""Runs the server, in the foreground or beside a program."""

from __future__ import annotations

import socket
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

from kg import progress
from kg.binding import spread
from kg.errors import KgError
from kg.knowledge_base import KnowledgeBase
from kg.options import option
from kg.runtime.machine import cores
from kg.web.central import Central, central_for
from kg.web.processes.supervisor import Supervisor
from kg.web.settings import WAITING_CONNECTIONS, ServerSettings, address_in
from kg.work.tokens import Tokens

# Each holds its own libraries and open indexes, and few servers have the clients to keep more busy.
_MOST_PROCESSES_UNASKED = 8


def run(settings: ServerSettings, processes: int | None = None) -> None:
    """Serve until the process is told to end."""
    with _prepared(settings) as (settings, central, listener):
        if (processes := _count_processes(processes)) > 1:
            with closing(Supervisor(settings, central, processes)) as supervisor:
                _announce(settings, central)
                supervisor.run(listener)
        else:
            from kg.web.http_server import http_server

            with http_server(settings, central) as server:
                _announce(settings, central)
                server.run([listener])


def _count_processes(asked: int | None) -> int:
    if sys.platform == "linux":
        return asked or min(cores(), _MOST_PROCESSES_UNASKED)
    # Windows passes no sockets between processes in this way, and macOS can lose them on the way.
    if asked and asked > 1:
        progress.say("Only on Linux can several processes answer. One will.")
    return 1


class _OnAnyPort(ServerSettings):
    port: int = option(default=0, min=0, max=65535, help="By default, any free one.")


@contextmanager
def serve_in_thread(options: ServerSettings) -> Iterator[str]:
    """Serve from another thread while the block runs, and yield the address.

    Unless sign-in is required, the address ends in the key to your tasks.
    """
    from kg.web.http_server import http_server

    with _prepared(options) as (settings, central, listener), http_server(settings, central) as server:
        thread = threading.Thread(target=server.run, args=([listener],), name="kg-server", daemon=True)
        thread.start()
        while thread.is_alive() and not server.started:
            time.sleep(0.005)
        try:
            yield _url(settings, central.key)
        finally:
            server.should_exit = True
            thread.join()


serve = spread(serve_in_thread, _OnAnyPort)


@contextmanager
def _prepared(settings: ServerSettings) -> Iterator[tuple[ServerSettings, Central, socket.socket]]:
    """Refuse what cannot work. The settings that it yields have the port that was taken."""
    if settings.model:
        from kg.text.encoder import load_encoder

        load_encoder(settings.model)
    with KnowledgeBase(settings.kb, lang=settings.lang) as kb:
        folder = kb.folder
    if settings.needs_sign_in and not Tokens(folder).all():
        raise KgError(
            "People have to sign in to a server that others can reach, and nobody has a token. "
            "Make one with `kg tokens add NAME`."
        )
    with _listen(settings.host, settings.port) as listener, central_for(settings) as central:
        yield replace(settings, kb=folder.path, port=listener.getsockname()[1]), central, listener


def _announce(settings: ServerSettings, central: Central) -> None:
    progress.say(f"Serving at {_url(settings, central.key)} until you press Ctrl-C.")
    if central.key:
        progress.say("Its key opens your tasks. Without /key/..., the address shows only the wiki.")


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=WAITING_CONNECTIONS)
    except (OSError, OverflowError, TypeError) as error:
        raise KgError(
            f"Cannot listen on port {port} of {host}: {error}. Choose another --port or --host."
        ) from None
    # Connections inherit this. Without it, an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _url(settings: ServerSettings, key: str | None) -> str:
    address = address_in(settings.host)
    host = (
        socket.gethostname() if not settings.host or (address and address.is_unspecified) else settings.host
    )
    return f"http://{f'[{host}]' if ':' in host else host}:{settings.port}{f'/key/{key}' if key else ''}"
