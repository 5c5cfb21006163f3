"""Debian's Firefox, driven by WebDriver BiDi. Playwright needs a build of its own."""

import itertools
import json
from contextlib import contextmanager

from full.browser import PATIENCE
from full.servers import free_port, is_listening, running
from websockets.sync.client import connect

# A proxy that is not there keeps the browser's own calls home. Loopback takes none.
_SETTINGS = {"network.proxy.type": 1, "network.proxy.socks": "127.0.0.1"}


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count(1)
        self.errors = []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def open(self, address):
        self._send("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def until(self, expression):
        """Its value, once that is truthy."""
        waiting = f"""new Promise((done) => {{
            const check = () => {{ const is = {expression}; is ? done(is) : setTimeout(check, 50); }};
            check();
        }})"""
        found = self._send(
            "script.evaluate", expression=waiting, target={"context": self._tab}, awaitPromise=True
        )
        return found["result"].get("value")

    def _send(self, method, **params):
        asked = next(self._ids)
        self._socket.send(json.dumps({"id": asked, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE / 1000))).get("id") != asked:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


@contextmanager
def firefox(folder):
    settings, port = _SETTINGS | {"network.proxy.socks_port": free_port()}, free_port()
    (folder / "user.js").write_text(
        "".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
    )
    command = ["firefox-esr", "--headless", "--profile", folder, f"--remote-debugging-port={port}"]
    with (
        running(command, folder, lambda: is_listening(port) and "listening" in (folder / "log").read_text()),
        connect(f"ws://127.0.0.1:{port}/session", proxy=None) as socket,
    ):
        yield Firefox(socket)
