"""Learns from a request's token who is asking."""

import base64
from typing import Annotated

from fastapi import APIRouter, Body, HTTPException, Request, Response
from pydantic import BaseModel

from kg.tasks.people import local_person
from kg.web.context import Server

router = APIRouter(prefix="/api/session", tags=["Sign-in"])

_SECONDS_IN_A_MONTH = 30 * 24 * 3600
_UNKNOWN_TOKEN = "This token is unknown, or has been revoked. `kg tokens add NAME` makes a new one."


class Session(BaseModel):
    person: str | None
    """Null while a token is needed and none has been given."""
    signed_in: bool
    sign_in_required: bool


async def require_person(request: Request, server: Server) -> None:
    """What every route with data depends on. It notes the token's owner for `Person`."""
    request.state.person = _owner(request, server)
    if request.state.person is None and server.settings.needs_sign_in:
        raise _refusal(request, "Sign in: send a token from `kg tokens add` as Authorization: Bearer TOKEN.")


@router.get("")
async def session(request: Request, server: Server) -> Session:
    """Who is asking."""
    return _session(_owner(request, server), server)


@router.post("")
async def sign_in(
    token: Annotated[str, Body(embed=True, max_length=200)],
    request: Request,
    response: Response,
    server: Server,
) -> Session:
    """Keep a token in a cookie that no script can read."""
    if (person := server.tokens.owner(token.strip())) is None:
        raise _refusal(request, _UNKNOWN_TOKEN)
    response.set_cookie(
        _cookie(server),
        token.strip(),
        max_age=_SECONDS_IN_A_MONTH,
        httponly=True,
        samesite="strict",
        secure=request.headers.get("origin", "").startswith("https:"),
    )
    return _session(person, server)


@router.delete("")
async def sign_out(response: Response, server: Server) -> Session:
    """Remove the cookie."""
    response.delete_cookie(_cookie(server), httponly=True, samesite="strict")
    return _session(None, server)


def _session(owner: str | None, server: Server) -> Session:
    required = server.settings.needs_sign_in
    return Session(
        person=owner or (None if required else local_person()),
        signed_in=owner is not None,
        sign_in_required=required,
    )


def _cookie(server: Server) -> str:
    """A browser shares cookies among all ports of a host."""
    return f"kg-token-{server.settings.port}"


def _owner(request: Request, server: Server) -> str | None:
    """A wrong token in the header is an error even where none is needed: it must not pass for the owner."""
    if (authorization := request.headers.get("authorization")) is None:
        kept = request.cookies.get(_cookie(server))
        return server.tokens.owner(kept) if kept else None
    if (person := server.tokens.owner(_token_in(authorization))) is None:
        raise _refusal(request, _UNKNOWN_TOKEN)
    return person


def _token_in(authorization: str) -> str:
    """Clients that know only passwords send the token as one."""
    scheme, _, credentials = authorization.partition(" ")
    if scheme.lower() != "basic":
        return credentials.strip()
    try:
        return base64.b64decode(credentials).decode().rpartition(":")[2]
    except ValueError:
        return ""


def _refusal(request: Request, reason: str) -> HTTPException:
    # Asked for a password, a browser would put its own dialog over the explorer's.
    scheme = "Bearer" if request.url.path.startswith("/api/") else "Basic"
    return HTTPException(401, reason, {"WWW-Authenticate": f'{scheme} realm="kg"'})
