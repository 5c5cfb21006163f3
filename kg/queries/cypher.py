"""Runs Cypher that only reads, on any engine."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import pairwise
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
# LadybugDB's driver pastes the parameter into the query at this, even inside a string, after all our checks.
_PASTED_PARAMETER = re.compile(r"to_json\(\s*\$", re.IGNORECASE)
# Neo4j refuses this too. LadybugDB would give the length of the word True.
_SIZE_OF_PATTERN = re.compile(r"\bSIZE \( \( [^()]*\) (?:< )?- [-\[]")

_PLANS = ("EXPLAIN", "PROFILE")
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
    tokens = tokens_of(query)
    _refuse_all_but_reading(tokens)
    if _SIZE_OF_PATTERN.search(" ".join(token[0].upper() for token in tokens if not token["string"])):
        raise QueryError("size() does not count a pattern's matches. Write COUNT { MATCH (a)-->() }.")
    used = dict.fromkeys(token[0][1:] for token in tokens if token.lastgroup == "parameter")
    if missing := [name for name in used if name not in parameters]:
        raise QueryError(
            f"The query needs a value for ${missing[0]}. Give it with --param {missing[0]}=VALUE."
        )
    if unused := [name for name in parameters if name not in used]:
        raise QueryError(f"The query has no ${unused[0]}. Check the parameter's name.")
    # The engines differ on where a comment ends, so they get none. Blanks keep the positions in their errors.
    bare = _TOKEN.sub(lambda token: re.sub(r"[^\n]", " ", token[0]) if token["comment"] else token[0], query)
    rows = engine.run(bare, {name: _bindable(name, value) for name, value in parameters.items()})
    return rows if tokens[0][0].upper() in _PLANS else _named_as_written(rows, tokens)


def parameters_in(query: str) -> set[str]:
    return {token[0][1:] for token in tokens_of(query) if token.lastgroup == "parameter"}


def tokens_of(query: str) -> list[re.Match[str]]:
    if escape := _ESCAPED_DELIMITER.search(query):
        raise QueryError(
            f"Write the character itself in place of {escape[0]} {position(query, escape.start())}"
        )
    if pasted := _PASTED_PARAMETER.search(query):
        raise QueryError(f"to_json() cannot take a parameter, as {position(query, pasted.start())}")
    tokens = []
    for token in _TOKEN.finditer(query):
        if token["unclosed"]:
            raise QueryError(f"This {token[0]} is never closed {position(query, token.start())}")
        if not token["comment"]:
            tokens.append(token)
    while tokens and tokens[-1][0] == ";":
        tokens.pop()
    return tokens


def _bindable(name: str, value: Any) -> Any:
    """LadybugDB forces a list's items into one type, and matches the fields of maps by place, not by key."""
    if isinstance(value, Mapping):
        return {key: _bindable(name, value[key]) for key in sorted(value)}
    if isinstance(value, int) and not -(1 << 63) <= value < 1 << 63:
        raise QueryError(f"${name} has an integer of over 64 bits, which Cypher lacks. Give it as text.")
    if not isinstance(value, list | tuple | set):
        return value
    items = [_bindable(name, item) for item in value]
    kinds = {tuple(item) if isinstance(item, dict) else type(item) for item in items if item is not None}
    if len(kinds) > 1 and kinds != {int, float}:
        raise QueryError(f"The items of ${name} differ in their types or keys. Make them alike.")
    return items


def _named_as_written(rows: Rows, tokens: list[re.Match[str]]) -> Rows:
    """LadybugDB names a column that has no alias after its plan, as in `COUNT_STAR()`."""
    items: list[list[re.Match[str]]] = []
    depth, before = 0, ""
    for token in tokens:
        keyword = "" if depth or before in (".", "AS") else token[0].upper()
        if items and keyword in ("ORDER", "SKIP", "LIMIT", "UNION"):
            break
        if keyword == "RETURN" or (items and keyword == ","):
            items.append([])
        elif items and keyword != "DISTINCT":
            items[-1].append(token)
        depth += (token[0] in "([{") - (token[0] in ")]}")
        before = token[0].upper()
    if len(items) != len(rows.columns) or any(not item or item[-1][0] == "*" for item in items):
        return rows
    return rows.renamed(
        item[-1][0].strip("`")
        if len(item) == 1 or item[-2][0].upper() == "AS"
        else item[0].string[item[0].start() : item[-1].end()]
        for item in items
    )


def _refuse_all_but_reading(tokens: list[re.Match[str]]) -> None:
    words = [token[0].upper() for token in tokens]
    if not words:
        raise QueryError("The query is empty.")

    def refusal(place: int, reason: str) -> QueryError:
        word, earlier = words[place], set(pairwise(words[: place + 1]))
        hint = "\nIf it is a name, put it in backticks." if ("AS", word) in earlier else ""
        return QueryError(f"{reason} {position(tokens[place].string, tokens[place].start())}{hint}")

    first = 1 if words[0] in _PLANS and len(words) > 1 else 0
    if words[first] not in _OPENINGS:
        raise refusal(
            first,
            "Queries only read, and start with MATCH, OPTIONAL MATCH, UNWIND, WITH or RETURN, unlike this",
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
