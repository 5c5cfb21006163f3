"""Runs a short route in a thread, without the cost of two threads that take turns at Python's lock."""

import asyncio
import functools
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from typing import Any, ParamSpec, TypeVar

Given = ParamSpec("Given")
Result = TypeVar("Result")
_Inbox = SimpleQueue[tuple[Callable[[], Any], Future[Any]]]

_SECONDS_ALONE = 0.025

_idle: SimpleQueue[_Inbox] = SimpleQueue()


def usually_quick(route: Callable[Given, Result]) -> Callable[Given, Awaitable[Result]]:
    """The event loop stands still for the route's first moments, and goes on if it takes longer.

    Arrow and NumPy give up the lock at nearly every call, and passing it around costs more than they do.
    """

    @functools.wraps(route)
    async def run(*given: Given.args, **named: Given.kwargs) -> Result:
        outcome: Future[Result] = Future()
        _idle_thread().put((functools.partial(route, *given, **named), outcome))
        try:
            return outcome.result(_SECONDS_ALONE)
        except TimeoutError:
            return await asyncio.wrap_future(outcome)

    return run


def _idle_thread() -> _Inbox:
    try:
        return _idle.get_nowait()
    except Empty:
        inbox: _Inbox = SimpleQueue()
        # A `ThreadPoolExecutor` would keep the process from ending while a call builds an index.
        threading.Thread(target=_work, args=(inbox,), name="kg-route", daemon=True).start()
        return inbox


def _work(inbox: _Inbox) -> None:
    while True:
        _settle(*inbox.get())
        _idle.put(inbox)


def _settle(call: Callable[[], Result], outcome: Future[Result]) -> None:
    if outcome.set_running_or_notify_cancel():
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)
