"""Cuts SPARQL into tokens, on which every check and rewriting of a query works."""

from __future__ import annotations

import re
from typing import Literal

Token = re.Match[str]

_WORDS = """
    BASE PREFIX VERSION SELECT CONSTRUCT DESCRIBE ASK DISTINCT REDUCED AS FROM NAMED WHERE A TRUE FALSE
    OPTIONAL GRAPH UNION MINUS FILTER BIND VALUES UNDEF LATERAL EXISTS NOT IN GROUP BY HAVING ORDER ASC DESC
    LIMIT OFFSET COUNT SUM MIN MAX AVG SAMPLE GROUP_CONCAT SEPARATOR BOUND IF COALESCE SAMETERM ISIRI ISURI
    ISBLANK ISLITERAL ISNUMERIC STR LANG DATATYPE IRI URI BNODE STRDT STRLANG UUID STRUUID STRLEN SUBSTR
    UCASE LCASE STRSTARTS STRENDS CONTAINS STRBEFORE STRAFTER ENCODE_FOR_URI CONCAT LANGMATCHES REGEX
    REPLACE ABS ROUND CEIL FLOOR RAND NOW YEAR MONTH DAY HOURS MINUTES SECONDS TIMEZONE TZ ADJUST MD5 SHA1
    SHA256 SHA384 SHA512 TRIPLE SUBJECT PREDICATE OBJECT ISTRIPLE LANGDIR HASLANG HASLANGDIR STRLANGDIR
    AND OR LIKE DEFINE OPTION TRANSITIVE T_DISTINCT T_NO_CYCLES T_MIN T_MAX
"""
READING_WORDS = _WORDS.split()
"""The keywords that read the store and do nothing else, in the uses that the dialect allows."""

_TOKEN = re.compile(
    r"""
      (?P<comment> \#[^\r\n]* )
    | (?P<iri> <[^<>"{}|^`\x00-\x20]*+> )
    | (?P<string> '{3}(?:[^\\]|\\.)*?'{3} | "{3}(?:[^\\]|\\.)*?"{3}
                | '(?:[^'\\\n]|\\.)*+' | "(?:[^"\\\n]|\\.)*+" )
    | [?$](?P<variable> \w[\w\xb7-\U000effff]*+ )
    | (?P<name> (?:[^\W\d_][\w.-]*+|_)?:(?:[\w:%\xb7-\U000effff-]|\\.|\.++(?=[\w:%\\-]))*+ )
    | (?P<language> @[a-zA-Z]++(?:--?[a-zA-Z0-9]++)*+ )
    | (?P<word> \w+ )
    | \S
    """,
    re.VERBOSE | re.DOTALL,
)

_Place = Literal["pattern", "clause", "constraint", "expression"]
"""A parenthesis opens an expression anywhere but in a pattern. A constraint has one, and a clause many."""
_STARTS: dict[str, _Place] = {
    "SELECT": "clause",
    "BY": "clause",
    "HAVING": "clause",
    "FILTER": "constraint",
    "BIND": "constraint",
    "VALUES": "pattern",
}


def tokens_of(query: str) -> list[Token]:
    """Without comments. Only its place tells a less-than sign from the start of an IRI.

    >>> [token[0] for token in tokens_of("(?a<b>) FILTER(?a<1&&2>?b)")]
    ['(', '?a', '<b>', ')', 'FILTER', '(', '?a', '<', '1', '&', '&', '2', '>', '?b', ')']
    """
    tokens: list[Token] = []
    places: list[_Place] = ["pattern"]
    end = 0
    while token := _TOKEN.search(query, end):
        if token["iri"] and places[-1] == "expression" and _ends_operand(tokens[-1]):
            token = _TOKEN.match(query, token.start(), token.start() + 1)
            assert token is not None
        end = token.end()
        if token[0] in ("(", "{"):
            is_pattern = token[0] == "{" or places[-1] == "pattern" or query.endswith("<<(", 0, end)
            places.append("pattern" if is_pattern else "expression")
        elif token[0] in (")", "}") and len(places) > 1:
            places.pop()
            if places[-1] == "constraint":
                places[-1] = "pattern"
        elif token["word"]:
            places[-1] = _STARTS.get(token[0].upper(), places[-1])
        if not token["comment"]:
            tokens.append(token)
    return tokens


def _ends_operand(token: Token) -> bool:
    return token[0] in (")", "}") or (token.lastgroup is not None and token[0].upper() != "DISTINCT")


def closing_places(tokens: list[Token]) -> dict[int, int]:
    """For the place of each opening parenthesis or brace, that of the token which closes it."""
    closing, unclosed = {}, []
    for place, token in enumerate(tokens):
        if token[0] in ("(", "{"):
            unclosed.append(place)
        elif token[0] in (")", "}") and unclosed:
            closing[unclosed.pop()] = place
    return closing
