"""Chooses a media type by a request's Accept header."""

from collections.abc import Iterable

from werkzeug.datastructures import MIMEAccept
from werkzeug.http import parse_accept_header


def best_media_type(accept: str | None, offered: Iterable[str]) -> str | None:
    """Of equally welcome types, the first that is offered.

    >>> best_media_type("text/*;q=0.5, text/csv; charset=utf-8", ["text/turtle", "text/csv"])
    'text/csv'
    """
    # All that we send is UTF-8, and a parameter such as that would match no bare type.
    asked = parse_accept_header((accept or "").strip() or "*/*", MIMEAccept)
    return MIMEAccept([(each.partition(";")[0], quality) for each, quality in asked]).best_match(
        list(offered)
    )
