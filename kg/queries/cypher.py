"""Runs Cypher that only reads, on any engine."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, Protocol

from kg.errors import QueryError
from kg.queries.position import position
from kg.rows import Rows

_TOKEN = re.compile(
    r"""
      (?P<comment> //[^\r\n]* | /\*.*?\*/ )
    | (?P<string> '(?:[^'\\]|\\.)*+' | "(?:[^"\\]|\\.)*+" )
    | (?P<quoted_name> `[^`]*+` )
    | (?P<unclosed> ['"`] | /\* )
    | (?P<parameter> \$\w+ )
    | (?P<number> \d+ (?:\.\d+)? (?:[eE]\d+)? )
    | (?P<word> \w+ )
    | (?P<symbol> \S )
    """,
    re.VERBOSE | re.DOTALL,
)
# Neo4j decodes these before it looks for the ends of strings, so it would see other tokens than we do.
_ESCAPED_DELIMITER = re.compile(r"\\u00(?:22|27|5c|60)", re.IGNORECASE)

_OPENINGS = {"MATCH", "OPTIONAL", "UNWIND", "WITH", "RETURN", "CALL"}
# Whatever else an engine can do is a statement of its own, which no reading opening lets in.
_WRITING_CLAUSES = {"CREATE", "INSERT", "MERGE", "SET", "REMOVE", "DELETE", "DETACH", "FOREACH"}
_PROCEDURES = {
    *("show_tables", "table_info", "show_connection", "show_functions", "db_version"),
    *("db.labels", "db.relationshiptypes", "db.propertykeys", "db.schema.visualization"),
    *("db.schema.nodetypeproperties", "db.schema.reltypeproperties"),
}


class CypherEngine(Protocol):
    def run(self, query: str, parameters: Mapping[str, Any]) -> Rows: ...


def run_cypher(engine: CypherEngine, query: str, parameters: Mapping[str, Any]) -> Rows:
    tokens = _tokens(query)
    _refuse_all_but_reading(tokens)
    used = dict.fromkeys(token[0][1:] for token in tokens if token.lastgroup == "parameter")
    if missing := [name for name in used if name not in parameters]:
        raise QueryError(
            f"The query needs a value for ${missing[0]}. Give it with --param {missing[0]}=VALUE."
        )
    if unused := [name for name in parameters if name not in used]:
        raise QueryError(f"The query has no ${unused[0]}. Check the parameter's name.")
    # The engines differ on where a comment ends, so they get none. Blanks keep the positions in their errors.
    bare = _TOKEN.sub(lambda token: re.sub(r"[^\n]", " ", token[0]) if token["comment"] else token[0], query)
    return engine.run(bare, parameters)


def parameters_in(query: str) -> set[str]:
    return {token[0][1:] for token in _tokens(query) if token.lastgroup == "parameter"}


def _tokens(query: str) -> list[re.Match[str]]:
    if escape := _ESCAPED_DELIMITER.search(query):
        raise QueryError(
            f"Write the character itself in place of {escape[0]} {position(query, escape.start())}"
        )
    tokens = []
    for token in _TOKEN.finditer(query):
        if token["unclosed"]:
            raise QueryError(f"This {token[0]} is never closed {position(query, token.start())}")
        if not token["comment"]:
            tokens.append(token)
    while tokens and tokens[-1][0] == ";":
        tokens.pop()
    return tokens


def _refuse_all_but_reading(tokens: list[re.Match[str]]) -> None:
    words = [token[0].upper() for token in tokens]
    if not words:
        raise QueryError("The query is empty.")

    def refusal(place: int, reason: str) -> QueryError:
        return QueryError(f"{reason} {position(tokens[place].string, tokens[place].start())}")

    first = 1 if words[0] in ("EXPLAIN", "PROFILE") and len(words) > 1 else 0
    if words[first] not in _OPENINGS:
        raise refusal(
            first, "Queries only read, and start with MATCH, OPTIONAL MATCH, UNWIND, WITH or RETURN. See"
        )
    for place, word in enumerate(words):
        before, after = words[place - 1] if place else "", words[place + 1 : place + 8]
        is_name = before in (".", "AS") or after[:1] in ([], [":"], [","], ["."], [")"])
        if word == ";":
            raise refusal(place, "Give one statement at a time. A second starts")
        if word in _WRITING_CLAUSES and not is_name:
            raise refusal(place, f"Queries only read, since the tables are the truth. {word} is not allowed")
        # These two reach files, so they are refused wherever they might be clauses.
        if word == "LOAD" and after[:1] in (["FROM"], ["WITH"], ["CSV"]):
            raise refusal(place, "Queries only read the graph. LOAD is not allowed")
        if word == "CALL" and not _is_harmless_call("".join(after).lower()):
            raise refusal(
                place, "Queries only read. CALL is allowed for subqueries and for the schema, but not"
            )


def _is_harmless_call(following: str) -> bool:
    starts_no_name = not re.match(r"[\w`]", following)
    return starts_no_name or following.partition("(")[0] in _PROCEDURES
