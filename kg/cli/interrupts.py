"""Makes Ctrl-C prompt, even while a database engine is in the middle of a long call."""

import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_SECONDS_TO_TIDY_UP = 1.5
_SHOW_CURSOR = "\x1b[?25h\n"


@contextmanager
def ending_promptly() -> Iterator[None]:
    """For work that survives a kill: soon after a Ctrl-C the process ends, whatever it is doing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    # A handler would run only once the engine returns, but a signal's number is written here at once.
    signals, wakeup = socket.socketpair()
    wakeup.setblocking(False)
    unwound = threading.Event()
    threading.Thread(target=_watch, args=(signals, unwound), daemon=True).start()
    with wakeup:
        earlier = signal.set_wakeup_fd(wakeup.fileno())
        try:
            yield
        finally:
            unwound.set()
            signal.set_wakeup_fd(earlier)


def _watch(signals: socket.socket, unwound: threading.Event) -> None:
    with signals:
        while number := signals.recv(1):
            if number[0] == signal.SIGINT:
                time.sleep(_SECONDS_TO_TIDY_UP)
                if not unwound.is_set():
                    cursor = _SHOW_CURSOR if sys.stderr.isatty() else ""
                    os.write(2, f"{cursor}kg: Interrupted. The knowledge base is as it was.\n".encode())
                # Even after the work has unwound, Python would wait for a thread that it had just started.
                os._exit(130)
