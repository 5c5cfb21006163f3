"""Parses a query. The grammar has no clause that writes, so this is also the check that it only reads."""

from __future__ import annotations

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

import platformdirs
from lark import Lark, Token, UnexpectedCharacters, UnexpectedToken

from kg.errors import QueryError, suggestion
from kg.queries.cypher.mistakes import Mistake, pointing_into
from kg.queries.cypher.syntax.tokens import Tokens, is_word, unquoted
from kg.queries.cypher.syntax.tree import Tree, offset_of

PROCEDURES = (
    "db.labels",
    "db.relationshipTypes",
    "db.propertyKeys",
    "db.schema.nodeTypeProperties",
    "db.schema.relTypeProperties",
    "db.schema.visualization",
)
"""Those that are known to read the graph and nothing else."""

_WRITING = {"CREATE", "INSERT", "MERGE", "SET", "REMOVE", "DELETE", "DETACH", "NODETACH", "FOREACH", "DROP"}
_REACHING_OUT = {"LOAD", "CALL", "USE", "SHOW", "TERMINATE", ";"}
_READING = {"MATCH", "OPTIONAL", "UNWIND", "WITH", "RETURN"}
_OPENINGS = "MATCH, OPTIONAL MATCH, UNWIND, WITH, RETURN or CALL"
_SYMBOLS = {"RPAR": ")", "RSQB": "]", "RBRACE": "}"}
_ADVICE = {
    "!": "Unequal is written <>.",
    "GROUP": "There is no GROUP BY: what is not aggregated groups.",
    "HAVING": "Aggregate in a WITH, and let WHERE follow it.",
    "LIKE": "Write CONTAINS, STARTS WITH, ENDS WITH or =~.",
    "NOT": "NOT stands before the whole test, as in NOT a IN b.",
    "SHORTEST": "Write p = shortestPath((a)-[*]->(b)).",
}
_ESCAPE = re.compile(r"\\\\|\\u([0-9a-fA-F]{4})")


class UnknownSyntaxError(QueryError):
    """The query does not parse, and has no word that writes or reaches out. A newer Neo4j might run it."""


@dataclass(frozen=True, eq=False)
class Statement:
    text: str
    """As typed."""
    decoded: str
    """With the characters in place of `\\uXXXX`. The tree's offsets count in this."""
    tree: Tree

    @cached_property
    def parameters(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(parameter_name, self.tree.branches("parameter"))))

    def as_written(self, part: Tree) -> str:
        start, end = part.meta.start_pos, part.meta.end_pos
        for escape in _ESCAPE.finditer(self.text) if self.text != self.decoded else ():
            saved = len(escape[0]) - 1 if escape[1] else 0
            start, end = (offset + saved * (escape.start() < offset) for offset in (start, end))
        return self.text[start:end]


def parameter_name(parameter: Tree) -> str:
    return unquoted(parameter.children[0][1:])


@cache
def parser() -> Lark:
    """Its tables are slow to work out, so they are kept in the user's cache."""
    folder = platformdirs.user_cache_path("kg", appauthor=False)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    grammar = Path(__file__).with_name("grammar.lark").read_text("utf-8")
    tables = str(folder / "cypher-parser")
    return Lark(
        grammar, parser="lalr", lexer="basic", propagate_positions=True, tree_class=Tree, cache=tables
    )


@lru_cache(maxsize=512)
def parse(text: str) -> Statement:
    # Neo4j decodes these before it looks for the ends of strings and comments.
    decoded = _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else found[0], text)
    with pointing_into(decoded):
        tree = _tree_of(decoded)
        for call in tree.branches("function", "count_rows"):
            call.children[0] = call.children[0].lower()
        for procedure in tree.branches("procedure"):
            name = ".".join(procedure.children)
            if name not in PROCEDURES:
                message = f"Queries only read. CALL is for subqueries and the schema, and not for {name[:60]}"
                advice = suggestion(name, PROCEDURES) or f"The procedures are {', '.join(PROCEDURES)}."
                raise Mistake(message, offset_of(procedure), advice)
    return Statement(text, decoded, tree)


def _tree_of(text: str) -> Tree:
    parsing = parser().parse_interactive(text)
    try:
        tokens = list(parsing.lexer_thread.lex(parsing.parser_state))
    except UnexpectedCharacters as error:
        problem = (
            f"This {error.char} is never closed" if error.char in "'\"`" else f"Invalid input {error.char!r}"
        )
        raise Mistake(problem, error.pos_in_stream) from None
    if not tokens:
        raise Mistake("The query is empty")
    try:
        for token in Tokens(tokens).settled(parsing.choices):
            parsing.feed_token(token)
        return parsing.feed_eof(tokens[-1])
    except UnexpectedToken as error:
        mistake = _explained(error.token, parsing.accepts(), tokens)
        words = {token.upper() for token in tokens[:-1]} | {tokens[-1].upper()} - {";"}
        if tokens[0].upper() not in _READING or words & (_WRITING | _REACHING_OUT):
            raise mistake from None
        raise UnknownSyntaxError(str(mistake.error(text))) from None


def _explained(token: Token, expected: Collection[str], tokens: list[Token]) -> Mistake:
    closing = " or ".join(symbol for kind, symbol in _SYMBOLS.items() if kind in expected)
    missing = f"A {closing} may be missing." if closing else ""
    if token.type == "$END":
        return Mistake("Invalid input: the query ends too early", token.end_pos, missing)
    word, offset = token.upper(), token.start_pos
    place = next(place for place, each in enumerate(tokens) if each.start_pos == offset)
    if word in _WRITING:
        return Mistake(f"Queries only read, since the tables are the truth. {word} is not allowed", offset)
    if word == "LOAD":
        return Mistake("Queries only read the graph. LOAD is not allowed", offset)
    if place and tokens[place - 1] == ";":
        return Mistake("Give one statement at a time. A second starts", offset)
    keywords = [
        each.name for each in parser().terminals if each.name in expected and each.pattern.value.isalpha()
    ]
    advice = _ADVICE.get(word) or (is_word(token) and suggestion(word, keywords)) or missing
    if place == 0:
        return Mistake(f"Queries only read, and start with {_OPENINGS}, unlike this", offset, advice)
    return Mistake(f"Invalid input {tokens[place][:60]!r}", offset, advice)
