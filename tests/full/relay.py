"""Stands between a client and a local server, and goes away in the middle of their talk."""

import select
import socket
import threading
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import urlsplit


@contextmanager
def cut_after(limit, url, start=b""):
    """Yield an address that leads to `url` until `limit` bytes have been sent to it, and then to nothing.

    Bytes count from the first piece that has `start` in it.
    """
    address = urlsplit(url)
    listener = socket.create_server(("127.0.0.1", 0))
    relayed = address._replace(netloc=f"127.0.0.1:{listener.getsockname()[1]}").geturl()
    ended = threading.Event()

    def relay():
        sent, peers, clients = 0, {}, set()
        with ExitStack() as stack, listener, suppress(ConnectionError):
            while sent < limit and not ended.is_set():
                for ready in select.select([listener, *peers], [], [], 0.1)[0]:
                    if ready is listener:
                        client = stack.enter_context(listener.accept()[0])
                        server = stack.enter_context(
                            socket.create_connection((address.hostname, address.port))
                        )
                        peers |= {client: server, server: client}
                        clients.add(client)
                    elif data := ready.recv(1 << 14):
                        peers[ready].sendall(data)
                        sent += len(data) * (ready in clients and (sent > 0 or start in data))
                    else:
                        with suppress(OSError):
                            peers.pop(ready).shutdown(socket.SHUT_WR)

    thread = threading.Thread(target=relay)
    thread.start()
    try:
        yield relayed
    finally:
        ended.set()
        thread.join()
