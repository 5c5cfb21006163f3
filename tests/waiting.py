"""Waits for what another thread or process is about to do."""

import time


def wait_until(condition):
    """The first true value of a function. The deadline only keeps a failing test from hanging."""
    deadline = time.monotonic() + 300
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found
