"""What the person who starts a server has chosen."""

from __future__ import annotations

import ipaddress
from collections.abc import Sequence
from urllib.parse import urlsplit

from kg.errors import KgError
from kg.indexes.options import ModelOptions
from kg.knowledge_base import PathLike
from kg.options import option
from kg.web.guarded.limits import Limits

SECONDS_TO_FINISH = 2
"""For the requests that are under way when the server is told to end."""
WAITING_CONNECTIONS = 2048

_USUAL_PORTS = {"http": 80, "https": 443}


class ServerSettings(ModelOptions):
    kb: PathLike | None = option(
        default=None, kw_only=False, is_in_command=False, help="The knowledge base's folder."
    )
    lang: str | None = option(default=None, metavar="CODE", help="The wiki to show unless asked.")
    port: int = option(default=8000, min=0, max=65535, metavar="N", help="0 takes any free one.")
    host: str = option(
        default="127.0.0.1", metavar="ADDRESS", help="Where to listen. Any but loopback requires sign-in."
    )
    sign_in: bool = option(default=False, help="Require a token on loopback too.")
    allow_origins: Sequence[str] = option(
        default=(),
        repeats=str,
        flag="--allow-origin",
        metavar="URL",
        help="Let this site's pages read. May be repeated.",
    )
    allow_hosts: Sequence[str] = option(
        default=(),
        repeats=str,
        flag="--allow-host",
        metavar="NAME",
        help="A further name of this server. Requires sign-in. May be repeated.",
    )
    limits: Limits = option(default=Limits(), is_in_command=False, help="What one query may use.")

    def check(self) -> None:
        for origin in self.allow_origins:
            if origin_of(origin) is None or urlsplit(origin).path.strip("/") or "*" in origin:
                raise KgError(f"{origin!r} is no origin. Give one site, as in http://127.0.0.1:3333.")
        for name in self.allow_hosts:
            if host_name(name) is None or "*" in name:
                raise KgError(f"{name!r} is no host name. Give one name, as in kg.example.org.")

    @property
    def needs_sign_in(self) -> bool:
        """Behind a proxy, others reach even a loopback address."""
        return self.sign_in or bool(self.allow_hosts) or not is_loopback(self.host)

    @property
    def origins(self) -> list[str]:
        """`allow_origins` as a browser spells them."""
        return [origin for each in self.allow_origins if (origin := origin_of(each))]


def address_in(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = address_in(host)
    return address.is_loopback if address else host.lower() == "localhost"


def host_name(authority: str) -> str | None:
    """
    >>> host_name("LocalHost:80"), host_name("[::1]:80"), host_name("a@localhost"), host_name("localhost/a")
    ('localhost', '::1', None, None)
    """
    try:
        parts = urlsplit(f"//{authority}")
    except ValueError:
        return None
    return parts.hostname if parts.netloc == authority and "@" not in authority else None


def origin_of(url: str) -> str | None:
    """
    >>> origin_of("HTTP://Example.org:80/a"), origin_of("http://[::1]:3333"), origin_of("null")
    ('http://example.org', 'http://[::1]:3333', None)
    """
    try:
        parts = urlsplit(url.lower())
        if parts.scheme not in _USUAL_PORTS or not host_name(parts.netloc):
            return None
    except ValueError:
        return None
    return f"{parts.scheme}://{parts.netloc.removesuffix(f':{_USUAL_PORTS[parts.scheme]}')}"
