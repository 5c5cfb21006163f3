"""An object in a process of its own, which may crash or be ended at no cost to the caller.

`multiprocessing` would not do: it either forks a process that has threads, or runs the user's script again.
"""

from __future__ import annotations

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Generic, Literal, TypeVar

from kg.errors import QueryError, StoppedError
from kg.runtime.interpreter import command_calling

Held = TypeVar("Held")
Value = TypeVar("Value")
_Kind = Literal["value", "error", "notice"]
_Messages = queue.SimpleQueue[bytearray | None]

_SECONDS_BETWEEN_CHECKS = 0.02
_LENGTH_BYTES = 8
_PR_SET_PDEATHSIG = 1

_answers: IO[bytes] | None = None
"""In a worker, the pipe to its parent."""


class Worker(Generic[Held]):
    """Holds what `make` returns. It serves one call at a time, and ends with its parent at the latest."""

    def __init__(
        self, make: Callable[[], Held], *, quiet: bool = False, environment: Mapping[str, str] | None = None
    ) -> None:
        self._make: Callable[[], Held] | None = make
        """It may be large, so it is sent only until a call has succeeded."""
        self._messages: _Messages = queue.SimpleQueue()
        started: Future[subprocess.Popen[bytes]] = Future()
        _in_background(_attend, started, self._messages, quiet, {**os.environ, **(environment or {})})
        self._process = started.result()
        self.end = weakref.finalize(self, _end, self._process)

    def call(
        self,
        function: Callable[..., Value],
        *arguments: Any,
        check: Callable[[], None],
        on_notice: Callable[[Any], None] = lambda _: None,
    ) -> Value:
        """Return or raise what `function(held, *arguments)` does.

        `check` is called while it runs. If that raises, as on Ctrl-C, the process is ended.
        """
        request = pickled((self._make, function, arguments))
        try:
            with suppress(OSError):  # A process that has died is noticed below.
                _send(self._process.stdin, request)
            kind, content = self._next_message(check)
            while kind == "notice":
                on_notice(content)
                kind, content = self._next_message(check)
        except BaseException:
            self.end()
            raise
        if kind == "error":
            raise content
        self._make = None
        return content

    def is_alive(self) -> bool:
        """False in a fork of the parent too, which must not share the pipes."""
        return self._process.poll() is None

    def memory(self) -> int:
        """In bytes, without mapped files."""
        import psutil

        try:
            used = psutil.Process(self._process.pid).memory_info()
        except psutil.Error:
            return 0
        return used.rss - getattr(used, "shared", 0)

    def _next_message(self, check: Callable[[], None]) -> tuple[_Kind, Any]:
        while True:
            try:
                message = self._messages.get(timeout=_SECONDS_BETWEEN_CHECKS)
            except queue.Empty:
                check()
                continue
            if message is None:
                raise StoppedError(
                    "The engine crashed on this query, or the system ended it. Nothing is lost, and other "
                    "queries go on. Dates outside the years 1 to 9999 and very deep nesting are known causes."
                )
            return pickle.loads(message)


def pickled(request: object) -> bytes:
    """For another process. It may hold a user's parameters."""
    try:
        return pickle.dumps(request)
    except RecursionError:
        raise QueryError("The parameters are nested too deeply.") from None
    except (pickle.PicklingError, TypeError, AttributeError) as error:
        raise QueryError(f"A parameter is not a plain value: {error}.") from None


def is_worker() -> bool:
    return _answers is not None


def notify(notice: object) -> None:
    """From within a worker, call the parent's `on_notice`."""
    _answer("notice", notice)


def _end(process: subprocess.Popen[bytes]) -> None:
    assert process.stdin is not None
    process.kill()
    process.stdin.close()
    process.wait()


def _send(pipe: IO[bytes] | None, message: bytes) -> None:
    assert pipe is not None
    rest = memoryview(len(message).to_bytes(_LENGTH_BYTES) + message)
    while rest:
        rest = rest[pipe.write(rest) :]


def _read(pipe: Any, size: int) -> bytearray:
    rest = memoryview(content := bytearray(size))
    while rest:
        if not (count := pipe.readinto(rest)):
            raise EOFError
        rest = rest[count:]
    return content


def _in_background(function: Callable[..., None], *arguments: Any) -> None:
    threading.Thread(target=function, args=arguments, name="kg-worker", daemon=True).start()


def _receive(pipe: Any, messages: _Messages) -> None:
    """Until the pipe closes. A thread does it, as Windows can neither poll a pipe nor interrupt a read."""
    with pipe, suppress(EOFError, OSError, MemoryError):
        while True:
            messages.put(_read(pipe, int.from_bytes(_read(pipe, _LENGTH_BYTES))))


def _attend(
    started: Future[subprocess.Popen[bytes]], messages: _Messages, quiet: bool, environment: Mapping[str, str]
) -> None:
    """Start a worker, and pass on its messages and then None. On Linux it dies with this thread."""
    try:
        # In a group of its own, so that Ctrl-C reaches the parent alone. If it had a session too, Linux would
        # give it as much of the cores as all the parent's, whatever its priority.
        process = subprocess.Popen(
            command_calling(_serve),
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if quiet else None,
            process_group=0,
            env=environment,
        )
    except Exception as error:
        started.set_exception(error)
        return
    started.set_result(process)
    _receive(process.stdout, messages)
    messages.put(None)
    process.wait()


def _follow_parent(requests: _Messages) -> None:
    """The pipe closes when the parent ends, however it does, and then no query must run on."""
    _receive(os.fdopen(os.dup(0), "rb", buffering=0), requests)
    os._exit(0)


def _answer(kind: _Kind, content: object) -> None:
    _send(_answers, pickle.dumps((kind, content), pickle.HIGHEST_PROTOCOL))


def _serve() -> None:
    global _answers
    # The answers get the pipe to themselves, whatever an engine prints.
    _answers = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _be_expendable()
    requests: _Messages = queue.SimpleQueue()
    _in_background(_follow_parent, requests)
    held = None
    while request := requests.get():
        try:
            make, function, arguments = pickle.loads(request)
            held = make() if held is None and make else held
            _answer("value", function(held, *arguments))
        except Exception as error:
            _answer("error", error)


def _be_expendable() -> None:
    """A crash leaves no core file, and Linux takes this process first when memory runs out."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if sys.platform == "linux":
        import ctypes

        # An engine that holds the interpreter's lock would keep `_follow_parent` from running.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        with suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("1000")
