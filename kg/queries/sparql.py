"""Runs SPARQL that only reads, on any store."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from datetime import date, datetime
from itertools import pairwise
from typing import Any, Protocol

import pyoxigraph

from kg.errors import QueryError, SparqlSyntaxError, StoppedError, UnsupportedError
from kg.position import position
from kg.rows import Rows
from kg.runtime.isolated import Isolated
from kg.schema.rdf import PREFIXES, expand
from kg.stores.rdf.engine import RdfEngine
from kg.stores.rdf.sparql_tokens import Token, tokens_of

FORMS = {"SELECT", "CONSTRUCT", "DESCRIBE", "ASK"}
_UPDATES = {"INSERT", "DELETE", "LOAD", "CLEAR", "CREATE", "DROP", "COPY", "MOVE", "ADD", "WITH"}
_TAGGED_TEXT = re.compile(r'"(.*)"(?:@([a-zA-Z0-9-]+))?', re.DOTALL)


class SparqlEngine(Protocol):
    def run(self, query: str) -> Rows: ...


def run_sparql(engine: SparqlEngine, query: str, parameters: Mapping[str, Any]) -> Rows:
    tokens = tokens_of(query)
    if not tokens:
        raise QueryError("The query is empty.")
    for token in tokens:
        if token[0].upper() in _UPDATES:
            raise QueryError(
                f"Queries only read, since the tables are the truth. {token[0].upper()} is not allowed "
                + position(query, token.start())
            )
    bound = _bind(_with_room_for_values(query, tokens), parameters) if parameters else query
    try:
        return _in_written_order(engine.run(bound), tokens)
    except QueryError as error:
        if parameters and not isinstance(error, StoppedError):
            _check_syntax(query, tokens)
        raise


def _in_written_order(rows: Rows, tokens: list[Token]) -> Rows:
    """The columns of `SELECT *` as the query first names them. Each engine has an order of its own."""
    words = [token[0].upper() for token in tokens if token[0].upper() not in ("DISTINCT", "REDUCED")]
    form = next((pair for pair in pairwise(words) if pair[0] in FORMS), None)
    if form != ("SELECT", "*"):
        return rows
    written = dict.fromkeys(token["variable"] for token in tokens if token["variable"] in rows.columns)
    return rows.reordered(written)


def _with_room_for_values(query: str, tokens: list[Token]) -> str:
    """The long form of a query that has no WHERE, or of `CONSTRUCT WHERE`, which allows only triples."""
    words = [token[0].upper() for token in tokens]
    if "{" not in words:
        return query + "\n{}"
    if "CONSTRUCT" not in words or "}" not in words or words[(place := words.index("CONSTRUCT")) + 1] == "{":
        return query
    template = query[tokens[words.index("{")].start() : tokens[words.index("}")].end()]
    return f"{query[: tokens[place].end()]} {template}{query[tokens[place].end() :]}"


def variables_in(query: str) -> set[str]:
    return {token["variable"] for token in tokens_of(query) if token["variable"]}


def to_term(value: Any) -> pyoxigraph.NamedNode | pyoxigraph.Literal:
    """The RDF term for a parameter. Text is a plain string unless it is spelt as another term.

    >>> [str(to_term(value)) for value in ("dbr:Oslo", '"Oslo"@en', "Oslo")]
    ['<http://dbpedia.org/resource/Oslo>', '"Oslo"@en', '"Oslo"']
    """
    if isinstance(value, pyoxigraph.NamedNode | pyoxigraph.Literal):
        return value
    if isinstance(value, date):
        kind = "xsd:dateTime" if isinstance(value, datetime) else "xsd:date"
        return pyoxigraph.Literal(value.isoformat(), datatype=pyoxigraph.NamedNode(expand(kind)))
    try:
        return _read_term(value) if isinstance(value, str) else pyoxigraph.Literal(value)
    except (ValueError, TypeError) as error:
        raise QueryError(f"{value!r} is not an RDF term: {error}.") from None


def _read_term(text: str) -> pyoxigraph.NamedNode | pyoxigraph.Literal:
    if re.fullmatch(r"<\w+:\S+>|https?://\S+", text):
        return pyoxigraph.NamedNode(text.strip("<>"))
    if (name := re.fullmatch(r"(\w+):\S+", text)) and name[1] in PREFIXES:
        return pyoxigraph.NamedNode(expand(text))
    if tagged := _TAGGED_TEXT.fullmatch(text):
        return pyoxigraph.Literal(tagged[1], language=tagged[2])
    return pyoxigraph.Literal(text)


@dataclass
class _Group:
    start: int
    holds_patterns: bool
    variables: set[str]


def _bind(query: str, parameters: Mapping[str, Any]) -> str:
    """Give the variables their values by VALUES, in each group that uses them.

    One VALUES at the end would not reach filters or subqueries, and would be joined last.
    """
    if unused := sorted(set(parameters) - variables_in(query)):
        raise QueryError(f"The query has no ?{unused[0]}. Check the parameter's name.")
    terms = {name: to_term(value) for name, value in parameters.items()}
    for group in sorted(_groups(tokens_of(query)), key=lambda group: -group.start):
        used = [name for name in terms if name in group.variables]
        values = "".join(f" VALUES ?{name} {{ {terms[name]} }} " for name in used)
        query = query[: group.start] + values + query[group.start :]
    return query


def _groups(tokens: list[Token]) -> list[_Group]:
    """The groups of patterns. A variable outside any counts for the WHERE of its query or subquery."""
    found: list[_Group] = []
    open_groups = [_Group(0, False, set())]
    last_word = ""
    for token in tokens:
        enclosing = open_groups[-1]
        if token[0] == "{":
            is_data = last_word in ("CONSTRUCT", "VALUES")
            group = _Group(
                token.end(), not is_data, set() if enclosing.holds_patterns else enclosing.variables
            )
            open_groups.append(group)
            found.append(group)
            last_word = ""
        elif token[0] == "}" and len(open_groups) > 1:
            open_groups.pop()
            last_word = ""
        elif token["variable"]:
            enclosing.variables.add(token["variable"])
        elif token["word"]:
            last_word = token[0].upper()
            enclosing.holds_patterns &= last_word != "SELECT"
    return [group for group in found if group.holds_patterns]


def _check_syntax(query: str, tokens: list[Token]) -> None:
    """Parse the query as the user wrote it, since binding moves the positions."""
    if any(token[0].upper() == "SERVICE" for token in tokens):
        return  # Even on an empty store, that would call the service.
    with closing(Isolated(RdfEngine)) as empty:
        try:
            empty.call(RdfEngine.run, query)
        except QueryError as error:
            if isinstance(error, SparqlSyntaxError | UnsupportedError):
                raise error from None
