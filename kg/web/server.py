"""Runs the server, in the foreground or beside a program."""

from __future__ import annotations

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace

import uvicorn

from kg import progress
from kg.binding import spread
from kg.errors import KgError
from kg.options import option
from kg.text.encoder import load_encoder
from kg.web.app import make_app
from kg.web.connections import TimedConnection
from kg.web.context import Shared
from kg.web.gate import LONGEST_ADDRESS
from kg.web.guarded.runner import QueryRunner
from kg.web.sessions import Sessions
from kg.web.settings import ServerSettings, address_in
from kg.web.wiki_pool import SEARCHING, WikiPool
from kg.work.tokens import Tokens

_SECONDS_TO_FINISH = 2
_WAITING_CONNECTIONS = 2048


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, queries: QueryRunner) -> None:
        super().__init__(config)
        self._queries = queries

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Cancelling a request does not end the thread that waits for its query.
        self._queries.close()
        await super().shutdown(sockets)


def run(settings: ServerSettings) -> None:
    """Serve until the process is told to end."""
    with _prepared(settings) as (server, listener, url):
        progress.say(f"Serving at {url} until you press Ctrl-C.")
        if not settings.needs_sign_in:
            progress.say("Its key opens your tasks. Without /key/..., the address shows only the wiki.")
        server.run([listener])


class _OnAnyPort(ServerSettings):
    port: int = option(default=0, min=0, max=65535, help="By default, any free one.")


@contextmanager
def serve_in_thread(options: ServerSettings) -> Iterator[str]:
    """Serve from another thread while the block runs, and yield the address.

    Unless sign-in is required, the address ends in the key to your tasks.
    """
    with _prepared(options) as (server, listener, url):
        thread = threading.Thread(target=server.run, args=([listener],), name="kg-server", daemon=True)
        thread.start()
        while thread.is_alive() and not server.started:
            time.sleep(0.005)
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()


serve = spread(serve_in_thread, _OnAnyPort)


@contextmanager
def _prepared(settings: ServerSettings) -> Iterator[tuple[uvicorn.Server, socket.socket, str]]:
    if settings.model:
        load_encoder(settings.model)
    with ExitStack() as stack:
        wikis = stack.enter_context(WikiPool(settings.kb, settings.lang, ready=SEARCHING))
        tokens = Tokens(wikis.folder)
        if settings.needs_sign_in and not tokens.all():
            raise KgError(
                "People have to sign in to a server that others can reach, and nobody has a token. "
                "Make one with `kg tokens add NAME`."
            )
        listener = stack.enter_context(_listen(settings.host, settings.port))
        settings = replace(settings, port=listener.getsockname()[1])
        queries = stack.enter_context(closing(QueryRunner(wikis.folder.path, settings.lang, settings.limits)))
        sessions = Sessions(tokens, has_key=not settings.needs_sign_in)
        config = uvicorn.Config(
            make_app(Shared(settings, wikis, queries, sessions)),
            log_config=None,
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            lifespan="off",
            ws="none",
            http=TimedConnection,
            h11_max_incomplete_event_size=2 * LONGEST_ADDRESS,
            backlog=_WAITING_CONNECTIONS,
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )
        yield _Server(config, queries), listener, _url(settings, sessions.key)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=_WAITING_CONNECTIONS)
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
