"""The names by which people are known in tasks."""

from __future__ import annotations

import getpass
import os

from kg.errors import KgError
from kg.tasks.wording import checked

_LONGEST_NAME = 100


def local_person() -> str:
    """The name in `KG_PERSON`, else the login name."""
    try:
        return os.environ.get("KG_PERSON") or getpass.getuser()
    except (KeyError, OSError):
        # A container may run under a number that has no name.
        return "local"


def person_named(name: str) -> str:
    if not (name := checked(name, "person's name", _LONGEST_NAME)).isprintable():
        raise KgError(f"The name {name!r} has characters that cannot be seen. Type it again.")
    return name
