"""Keeps bodies on disk while they travel, so that a slow client holds no memory and holds up nobody."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import SpooledTemporaryFile

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kg.runtime.machine import size_in_words
from kg.web.budgets import Budget
from kg.web.errors import problem
from kg.web.guarded.limits import BusyError

LARGEST_BODY = 10_000_000

_SMALL = 65_536
"""So many bytes stay in memory, and are never refused."""
_BUSY = "Too many large requests or answers are under way. Try again in a moment."


def _take(budget: Budget, size: int) -> None:
    """The budget may be another process's, so it is asked only if it must be."""
    with suppress(BusyError):
        if not size or budget.take(size):
            return
    raise HTTPException(503, _BUSY)


def _give_back(budget: Budget, size: int) -> None:
    if size:
        # If the main process has gone, so has the budget.
        with suppress(BusyError):
            budget.give_back(size)


class _Body:
    """Its file has no name, so it goes with the process."""

    def __init__(self, file: SpooledTemporaryFile[bytes], disk: Budget) -> None:
        self._file, self._disk = file, disk
        self.size = self.excess = 0

    def add(self, piece: bytes) -> None:
        self.size += len(piece)
        excess = max(self.size - _SMALL, 0)
        _take(self._disk, excess - self.excess)
        self.excess = excess
        try:
            if excess:
                self._file.rollover()
            self._file.write(piece)
            self._file.flush()
        except OSError:
            raise HTTPException(503, "The server's disk is full. Try again later.") from None

    def messages(self, kind: str) -> Iterator[Message]:
        self._file.seek(0)
        for start in range(0, self.size or 1, _SMALL):
            yield {"type": kind, "body": self._file.read(_SMALL), "more_body": start + _SMALL < self.size}


class Buffering:
    """The app gets a request once it is whole, and has ended before the client gets any of the answer."""

    def __init__(self, app: ASGIApp, folder: Path, memory: Budget, disk: Budget) -> None:
        self._app = app
        # The system's temporary folder is often small or in memory.
        self._folder = str(folder) if os.access(folder, os.W_OK) else None
        self._memory, self._disk = memory, disk

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        head: list[Message] = []
        refusal: HTTPException | None = None

        async def keep(message: Message) -> None:
            nonlocal refusal
            if message["type"] == "http.response.start":
                head.append(message)
            elif refusal is None:
                try:
                    answer.add(message.get("body", b""))
                except HTTPException as error:
                    # Its traceback would hold the whole answer.
                    refusal = HTTPException(error.status_code, error.detail)

        with self._body() as answer:
            try:
                await self._work(scope, receive, keep)
            except HTTPException as error:
                refusal = error
            finally:
                # An app that fails answers first, and then raises for the log.
                if refusal:
                    await problem(refusal.status_code, refusal.detail)(scope, receive, send)
                elif head:
                    await send(head[0])
                    for message in answer.messages("http.response.body"):
                        await send(message)

    async def _work(self, scope: Scope, receive: Receive, send: Send) -> None:
        _check_size(int(Headers(scope=scope).get("content-length", 0)))
        with self._body() as request:
            while (message := await receive())["type"] == "http.request":
                # A body that comes in chunks has stated no length.
                _check_size(request.size + len(message["body"]))
                request.add(message["body"])
                if not message["more_body"]:
                    break
            else:
                return
            received = request.messages("http.request")

            async def receive_again() -> Message:
                return next(received, None) or await receive()

            _take(self._memory, request.excess)
            try:
                await self._app(scope, receive_again, send)
            finally:
                _give_back(self._memory, request.excess)

    @contextmanager
    def _body(self) -> Iterator[_Body]:
        file = SpooledTemporaryFile(dir=self._folder)  # noqa: SIM115
        body = _Body(file, self._disk)
        try:
            yield body
        finally:
            _give_back(self._disk, body.excess)
            # On a full disk, closing tries once more to write.
            with suppress(OSError):
                file.close()


def _check_size(size: int) -> None:
    if size > LARGEST_BODY:
        raise HTTPException(413, f"A request may have up to {size_in_words(LARGEST_BODY)}. Send it in parts.")
