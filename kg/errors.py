"""The errors that a user can mend."""

import difflib
from collections.abc import Iterable


class KgError(Exception):
    """The input or the state is at fault. The message names the cause and the mend."""


class InputError(KgError):
    """A file cannot be read as what it should be."""


class DamageError(KgError):
    """A file of the knowledge base is not as it was written."""


class LossError(KgError):
    """An act would drop stored data, and was not forced. Nothing has changed."""


class OutageError(KgError):
    """A machine that the work relies on has gone, or has too little memory. What is done so far is kept."""


class QueryError(KgError):
    """A query is malformed, or is not one that only reads."""


class SparqlSyntaxError(QueryError):
    """The embedded store cannot parse a query."""


class UnsupportedError(QueryError):
    """Neo4j or Virtuoso would run this query, and the embedded store cannot be sure of the same answer."""


class StoppedError(QueryError):
    """A query passed a limit, or its process died."""


class UnknownTitleError(KgError, LookupError):
    """The knowledge base has no page of that title."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """
    >>> suggestion("artcle", ["Article", "Category"])
    'Did you mean Article?'
    """
    by_letters = {each.lower(): each for each in known}
    close = difflib.get_close_matches(word.lower()[:100], by_letters, n=1, cutoff=0.7)
    return f"Did you mean {by_letters[close[0]]}?" if close else ""
