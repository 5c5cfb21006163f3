"""Tells the names of things to download from the names of local files."""

from __future__ import annotations

import re
from datetime import date

from kg.errors import InputError
from kg.schema.site import identify

DBPEDIA = "dbpedia:"
DBPEDIA_MAPPINGS = "dbpedia-mappings:"

_DATE = re.compile(r"(\d{4})[-.]?(\d\d)[-.]?(\d\d)")


def is_address(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))


def is_remote(text: str, has_mirror: bool = False) -> bool:
    """Whether this could name a download. A name with a dot or a slash is that of a file.

    >>> [is_remote(text) for text in ("simplewiki", "dbpedia:en", "simplewiki.xml", "simplewikki")]
    [True, True, False, False]
    """
    is_wiki = identify(text) or (has_mirror and re.fullmatch(r"[a-z0-9_]+wiki", text))
    return is_address(text) or text.startswith((DBPEDIA, DBPEDIA_MAPPINGS)) or bool(is_wiki)


def read_date(text: str) -> date:
    try:
        if match := _DATE.fullmatch(text):
            return date(*map(int, match.groups()))
    except ValueError:
        pass
    raise InputError(f"{text!r} is not a date. Write it as 2026-12-01.")
