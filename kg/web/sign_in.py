"""Learns from a request's token, cookie or key who is asking."""

import base64
import secrets
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, HTTPException, Request, Response
from pydantic import BaseModel

from kg.web.context import Server, server_of
from kg.web.sessions import SECONDS_SIGNED_IN

router = APIRouter(prefix="/api/session", tags=["Sign-in"])

_UNKNOWN_TOKEN = "This token is unknown, or has been revoked. `kg tokens add NAME` makes a new one."
_TOKEN_NEEDED = "Sign in: send a token from `kg tokens add` as Authorization: Bearer TOKEN."
_KEY_NEEDED = (
    "Tasks need the key: put this path after the whole address that `kg serve` printed at its start."
)


class Session(BaseModel):
    person: str | None
    """Null without a token, a sign-in or the server's key."""
    signed_in: bool
    sign_in_required: bool
    """Whether the wiki needs it too. Tasks always do."""


async def require_reader(request: Request) -> None:
    """What every route with data depends on."""
    server = server_of(request)
    if _asker(request, server) is None and server.settings.needs_sign_in:
        raise _refusal(request, _TOKEN_NEEDED)


async def require_person(request: Request, server: Server) -> str:
    if (person := _asker(request, server)) is None:
        raise _refusal(request, _TOKEN_NEEDED if server.settings.needs_sign_in else _KEY_NEEDED)
    return person


Person = Annotated[str, Depends(require_person)]


@router.get("")
async def session(request: Request, server: Server) -> Session:
    """Who is asking."""
    return _session(_asker(request, server), server)


@router.post("")
async def sign_in(
    token: Annotated[str, Body(embed=True, max_length=200)],
    request: Request,
    response: Response,
    server: Server,
) -> Session:
    """Exchange a token or the server's key for a cookie that no script can read.

    If this request has the header `Kg-Proof`, the cookie counts only beside the same header.
    """
    if (person := server.sessions.owner_of(token.strip())) is None:
        raise _refusal(request, _UNKNOWN_TOKEN)
    cookie = secrets.token_urlsafe(32)
    server.sessions.sign_out(_secret(request, server))
    server.sessions.sign_in(token.strip(), _secret(request, server, cookie))
    response.set_cookie(_cookie_name(server), cookie, SECONDS_SIGNED_IN, **_cookie_rules(request))
    return _session(person, server)


@router.delete("")
async def sign_out(request: Request, response: Response, server: Server) -> Session:
    """End the sign-in, for every copy of its cookie."""
    server.sessions.sign_out(_secret(request, server))
    response.delete_cookie(_cookie_name(server), **_cookie_rules(request))
    return _session(None, server)


def _session(person: str | None, server: Server) -> Session:
    return Session(
        person=person, signed_in=person is not None, sign_in_required=server.settings.needs_sign_in
    )


def _cookie_name(server: Server) -> str:
    return f"kg-token-{server.settings.port}"


def _cookie_rules(request: Request) -> dict[str, Any]:
    # Behind a proxy, the scheme that reaches this server is not the client's.
    secure = any(
        request.headers.get(name, "").startswith("https") for name in ("origin", "x-forwarded-proto")
    )
    return {"httponly": True, "samesite": "strict", "secure": secure}


def _secret(request: Request, server: Server, cookie: str | None = None) -> str:
    """A browser sends a cookie to every port of a host, whoever listens there.

    So the explorer adds a proof from its local storage, which belongs to one port.
    """
    cookie = cookie or request.cookies.get(_cookie_name(server), "")
    return f"{cookie}\n{request.headers.get('kg-proof', '')}"


def _asker(request: Request, server: Server) -> str | None:
    """A wrong token in the header is an error even where none is needed. An earlier server's key is not."""
    sessions = server.sessions
    if (authorization := request.headers.get("authorization")) is None:
        key = request.state.key
        person = sessions.owner_of(key) if key else None
        if person is None and _cookie_name(server) in request.cookies:
            return sessions.signed_in_with(_secret(request, server))
        return person
    if (person := sessions.owner_of(_token_in(authorization))) is None:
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
