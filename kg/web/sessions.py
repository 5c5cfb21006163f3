"""Knows whom a secret stands for: a token, the server's key, or a browser's sign-in."""

from __future__ import annotations

import threading
import time
from dataclasses import dataclass

from kg.tasks.people import local_person
from kg.work.tokens import Tokens, digest

SECONDS_SIGNED_IN = 30 * 24 * 3600
MOST_SIGN_INS = 100
"""With one token. A further one ends the oldest."""


@dataclass(frozen=True)
class _SignIn:
    token: str
    ends: float


class SignIns:
    """Which token each secret was exchanged for, both as digests. They end with the server."""

    def __init__(self) -> None:
        self._by_secret: dict[str, _SignIn] = {}
        self._lock = threading.Lock()

    def token_of(self, secret: str) -> str | None:
        found = self._by_secret.get(secret)
        return found.token if found and time.time() < found.ends else None

    def add(self, secret: str, token: str) -> None:
        with self._lock:
            self._by_secret[secret] = _SignIn(token, time.time() + SECONDS_SIGNED_IN)
            for old in [name for name, each in self._by_secret.items() if each.token == token][
                :-MOST_SIGN_INS
            ]:
                del self._by_secret[old]

    def remove(self, secret: str) -> None:
        with self._lock:
            self._by_secret.pop(secret, None)


class Sessions:
    def __init__(self, tokens: Tokens, key: str | None, sign_ins: SignIns) -> None:
        self.tokens, self._key, self._sign_ins = tokens, key, sign_ins

    def owner_of(self, token: str) -> str | None:
        return self._owner(digest(token))

    def signed_in_with(self, secret: str) -> str | None:
        token = self._sign_ins.token_of(digest(secret))
        return self._owner(token) if token else None

    def sign_in(self, token: str, secret: str) -> None:
        self._sign_ins.add(digest(secret), digest(token))

    def sign_out(self, secret: str) -> None:
        self._sign_ins.remove(digest(secret))

    def _owner(self, token: str) -> str | None:
        if self._key and token == digest(self._key):
            return local_person()
        return next((each.person for each in self.tokens.all() if each.sha256 == token), None)
