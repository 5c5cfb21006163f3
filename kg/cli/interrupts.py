"""Makes Ctrl-C prompt, even while a database engine is in the middle of a long call."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_SECONDS_TO_TIDY_UP = 1.5
_SHOW_CURSOR = "\x1b[?25h\n"


@contextmanager
def ending_promptly() -> Iterator[None]:
    """For work that survives a kill: if it has not unwound soon after a Ctrl-C, the process just ends."""
    if (
        threading.current_thread() is not threading.main_thread()
        or signal.getsignal(signal.SIGINT) is not signal.default_int_handler
    ):
        yield
        return
    timer = threading.Timer(_SECONDS_TO_TIDY_UP, _end)
    timer.daemon = True

    def interrupt(*_: object) -> None:
        # A second Ctrl-C would only break into the tidying.
        if timer.ident is None:
            timer.start()
            raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    except Exception:
        # An engine may report the interruption as a failure of its own.
        if timer.ident is None:
            raise
        raise KeyboardInterrupt from None
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, signal.default_int_handler)


def _end() -> None:
    cursor = _SHOW_CURSOR if sys.stderr.isatty() else ""
    os.write(2, f"{cursor}kg: Interrupted. The knowledge base is as it was.\n".encode())
    os._exit(130)
