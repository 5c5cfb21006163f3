"""The SPARQL that a stranger may send: only the words that are known to read the store and nothing else."""

from __future__ import annotations

import re

import pyoxigraph

from kg.errors import QueryError
from kg.position import position
from kg.stores.rdf.dialect import EXTENSIONS, for_the_engine
from kg.stores.rdf.dialect.prefixes import missing_declarations
from kg.stores.rdf.engine import misspelling, syntax_error
from kg.stores.rdf.rewriting import Rewriting
from kg.stores.rdf.sparql_tokens import READING_WORDS

_ALLOWED = re.compile(rf"(?:{'|'.join(READING_WORDS)})\d*|\d*E?\d*", re.IGNORECASE | re.ASCII)
_ESCAPED_LETTER = re.compile(r"\\(?:u00|U000000)(4[1-9a-fA-F]|[57][0-9aA]|6[1-9a-fA-F])")
_SERVICE = re.compile("(servic)e", re.IGNORECASE)
_REFUSAL = "Queries sent to a server only read its own store."


def check_sparql(query: str) -> None:
    rewritten = for_the_engine(query)
    if not rewritten.tokens:
        raise QueryError("The query is empty.")
    for token in rewritten.tokens:
        if token["word"] and not _ALLOWED.fullmatch(token[0]):
            raise misspelling(rewritten) or QueryError(
                f"{_REFUSAL} {token[0][:60]} is not among the allowed keywords "
                + position(query, token.start())
            )
    _check_with_the_engine(rewritten)


def _check_with_the_engine(query: Rewriting) -> None:
    """The engine may cut words elsewhere than we do: it reads `SERVICEdbr:x` as two.

    So its own parser judges. With those letters misspelt, a query parses only if none of them were a keyword.
    """
    unescaped = _ESCAPED_LETTER.sub(lambda escape: chr(int(escape[1], 16)), str(query))
    if not _SERVICE.search(unescaped):
        return
    misspelt = _SERVICE.sub(lambda word: word[1] + ("Q" if word[0][-1] == "E" else "q"), unescaped)
    prefixes = missing_declarations(query.tokens)
    try:
        pyoxigraph.Store().query(misspelt, prefixes=prefixes, base_iri="http://localhost/", **EXTENSIONS)
    except SyntaxError as error:
        raise QueryError(
            f"{_REFUSAL} This one has SERVICE, which is not allowed, or is malformed.\n"
            f"{syntax_error(query, error)}"
        ) from None
    except RuntimeError as error:
        raise QueryError(f"The query failed: {error}") from None
