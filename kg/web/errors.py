"""The one place where errors become responses."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from kg.errors import DamageError, KgError, LossError, QueryError, StoppedError
from kg.web.explorer.files import unknown_view
from kg.web.guarded.jobs import UnacceptableError
from kg.web.guarded.limits import BusyError

_MOST_FAULTS_NAMED = 5
_LONGEST_MESSAGE = 2000
# The first class that a `KgError` belongs to decides.
_MEANINGS: list[tuple[type[Exception], int, str]] = [
    (BusyError, 503, "busy"),
    (StoppedError, 422, "stopped"),
    (UnacceptableError, 406, "format"),
    (DamageError, 500, "damage"),
    (LossError, 409, "loss"),
    (QueryError, 400, "query"),
    (LookupError, 404, "unknown"),
    (PermissionError, 403, "forbidden"),
    (KgError, 400, "request"),
]
_KINDS = {401: "sign-in", 403: "forbidden", 404: "unknown", 413: "too-large", 414: "too-large", 503: "busy"}


class Problem(BaseModel):
    detail: str
    """The cause and the mend, for a person to read."""
    kind: str


def problem(
    status: int, detail: str, kind: str | None = None, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    # A message may quote what was sent, which need not be short, or text that UTF-8 can hold.
    detail = detail[:_LONGEST_MESSAGE].encode(errors="replace").decode()
    headers = {"Retry-After": "5"} if status == 503 else headers
    return JSONResponse({"detail": detail, "kind": kind or _KINDS.get(status, "request")}, status, headers)


def answer_errors(app: FastAPI, folder: Path) -> None:
    """Where the knowledge base lies on this machine is none of a client's business."""

    @app.exception_handler(KgError)
    async def mendable(_: Request, error: KgError) -> JSONResponse:
        status, kind = next((status, kind) for each, status, kind in _MEANINGS if isinstance(error, each))
        detail = str(error).replace(str(folder), folder.name)
        return problem(status, detail, kind)

    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> Response:
        is_browser = "text/html" in request.headers.get("accept", "")
        if error.status_code == 404 and is_browser and not request.url.path.startswith("/api/"):
            return unknown_view()
        return problem(error.status_code, error.detail, headers=error.headers)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        faults = error.errors()[:_MOST_FAULTS_NAMED]
        return problem(422, " ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}." for each in faults))

    @app.exception_handler(UnicodeError)
    async def not_text(_: Request, error: UnicodeError) -> JSONResponse:
        return problem(400, f"The request has something that is not text in UTF-8: {error}.")

    @app.exception_handler(ClientDisconnect)
    async def abandoned(*_: object) -> JSONResponse:
        return problem(400, "The request was cut off.")

    @app.exception_handler(Exception)
    async def unforeseen(*_: object) -> JSONResponse:
        return problem(500, "The server failed on this request. Its messages say why.", "fault")
