"""Speaks HTTP for the routes, in one process."""

from __future__ import annotations

import asyncio
import socket
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile

import uvicorn

from kg.web.app import make_app
from kg.web.central import Central
from kg.web.connections import SECONDS_OF_PATIENCE, TimedConnection
from kg.web.context import Shared
from kg.web.gate import LONGEST_ADDRESS
from kg.web.sessions import Sessions
from kg.web.settings import SECONDS_TO_FINISH, WAITING_CONNECTIONS, ServerSettings
from kg.web.wiki_pool import WikiPool
from kg.work.tokens import Tokens


class HttpServer(uvicorn.Server):
    def __init__(self, shared: Shared) -> None:
        config = uvicorn.Config(
            make_app(shared),
            log_config=None,
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            lifespan="off",
            ws="none",
            http=TimedConnection,
            h11_max_incomplete_event_size=2 * LONGEST_ADDRESS,
            backlog=WAITING_CONNECTIONS,
            # Clients such as httpx reuse a connection for 5 seconds, and fail if it closes just then.
            timeout_keep_alive=SECONDS_OF_PATIENCE,
            timeout_graceful_shutdown=SECONDS_TO_FINISH,
        )
        super().__init__(config)
        self._queries = shared.central.queries
        self._handed: Iterable[socket.socket] | None = None

    def run_on(self, connections: Iterable[socket.socket]) -> None:
        """Serve those that another process has accepted, until there are no more."""
        self._handed = connections
        self.run([])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self._handed is not None:
            arguments = self._handed, asyncio.get_running_loop()
            threading.Thread(target=self._adopt, args=arguments, name="kg-connections", daemon=True).start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Cancelling a request does not end the thread that waits for its query.
        self._queries.close()
        await super().shutdown(sockets)

    def _adopt(self, connections: Iterable[socket.socket], loop: asyncio.AbstractEventLoop) -> None:
        try:
            for connection in takewhile(lambda _: not self.should_exit, connections):
                asyncio.run_coroutine_threadsafe(self._connect(connection), loop)
        finally:
            self.should_exit = True

    async def _connect(self, connection: socket.socket) -> None:
        # The client may have left already.
        with suppress(OSError):
            await asyncio.get_running_loop().connect_accepted_socket(
                lambda: TimedConnection(self.config, self.server_state, app_state={}), connection
            )


@contextmanager
def http_server(settings: ServerSettings, central: Central, processes: int = 1) -> Iterator[HttpServer]:
    """`processes` says how many of these the server has."""
    with WikiPool(settings.kb, settings.lang, central.builder) as wikis:
        sessions = Sessions(Tokens(wikis.folder), central.key, central.sign_ins)
        yield HttpServer(Shared(settings, central, wikis, sessions, processes))
