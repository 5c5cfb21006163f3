"""Virtuoso's operators and functions, and its answers where the standard has only a type error."""

from __future__ import annotations

import re
from collections.abc import Iterator

from kg.stores.rdf.dialect.free_text import contains
from kg.stores.rdf.dialect.functions import COMPARE, FUNCTIONS, LIKE, STANDARD_NAMES, START
from kg.stores.rdf.rewriting import AGGREGATES, Rewriting
from kg.stores.rdf.values import NUMBER_TYPES

_CONNECTIVES = {"AND": "&&", "OR": "||"}
_BETWEEN_RELATIONS = {"&", "|", ",", ";", "AS", "DISTINCT", *_CONNECTIVES}
_CAST = re.compile(r"xsd:(\w+)|<http://www\.w3\.org/2001/XMLSchema#(\w+)>")
_OURS = {function.value.upper() for function in FUNCTIONS}


def rewrite(query: Rewriting) -> None:
    for place in query.find(*_CONNECTIVES):
        query.replace(place, place, _CONNECTIVES[query.word(place)])
    for place in query.find("COUNT"):
        if (query.word(place + 1), query.kind(place + 2)) == ("DISTINCT", "variable"):
            query.wrap(place + 1, place + 2, "(", ")")
    # Inner brackets close first.
    for bracket in query.closing:
        if query.word(bracket) == "(" and bracket in query.own:
            for places in _relations(query, bracket):
                _relation(query, places)
            _call(query, bracket - 1, query.arguments(bracket))


def _relations(query: Rewriting, bracket: int) -> Iterator[list[int]]:
    """The places of each part of an expression that no connective cuts."""
    places: list[int] = []
    for place in query.level(bracket + 1):
        if query.word(place) in _BETWEEN_RELATIONS:
            yield places
            places = []
        else:
            places.append(place)
    yield places


def _relation(query: Rewriting, places: list[int]) -> None:
    signs = [place for place in places[1:-1] if query.word(place) in ("<", ">", "LIKE")]
    if len(signs) != 1:
        return
    first, sign, last = places[0], signs[0], query.end(places[-1])
    if query.word(sign) == "LIKE":
        query.replace(sign, sign, ",")
        query.wrap(first, last, f"{LIKE}(", ")")
        return
    # A copy of a comparison in a comparison would double with each level.
    if sum(query.word(place) in ("<", ">", "{") for place in range(first, last + 1)) == 1:
        sign_end = sign + (query.word(sign + 1) == "=")
        operands = f"{query.text(first, sign - 1)}, {query.text(min(sign_end + 1, last), last)}"
        query.wrap(first, last, "COALESCE(", f", {COMPARE}({operands}) {query.text(sign, sign_end)} 0)")


def _call(query: Rewriting, name: int, arguments: list[tuple[int, int]]) -> None:
    word = query.word(name)
    if word in STANDARD_NAMES:
        word = query.pieces[name] = STANDARD_NAMES[word]
    elif word == "BIF:CONTAINS" and len(arguments) == 2:
        condition = contains(query, query.text(*arguments[0]), *arguments[1])
        query.replace(name, query.end(name + 1), condition)
    elif word.startswith(("BIF:", "SQL:")) and word not in _OURS:
        raise query.refusal(name, f"Virtuoso's {word.lower()}", "Use SPARQL's own functions.")
    if not arguments:
        return
    if word in AGGREGATES:
        _aggregate(query, word, arguments)
    elif word == "REGEX":
        query.wrap(*arguments[0], "STR(", ")")
    elif word in ("REPLACE", "CONCAT"):
        for first, last in arguments if word == "CONCAT" else arguments[:1]:
            _as_text(query, first, last)
    elif name >= 0 and (cast := _CAST.fullmatch(query.tokens[name][0])):
        _cast(query, name, cast[1] or cast[2], *arguments[0])


def _aggregate(query: Rewriting, word: str, arguments: list[tuple[int, int]]) -> None:
    first, last = arguments[0]
    first += query.word(first) == "DISTINCT"
    # Virtuoso reads a name here, and ignores it.
    if query.word(last - 1) == "AS":
        query.replace(last - 1, last)
    if word == "GROUP_CONCAT" and first <= last:
        if len(arguments) == 2:
            query.replace(last + 1, last + 1, "; SEPARATOR =")
        options = (place for place in query.level(first, last) if query.word(place) == ";")
        query.wrap(first, next(options, last + 1) - 1, "STR(", ")")


def _as_text(query: Rewriting, first: int, last: int) -> None:
    """A text keeps its language, and any other term is read as text."""
    if first == last and query.kind(first) == "variable":
        variable = query.pieces[first]
        query.wrap(first, last, "COALESCE(SUBSTR(", f", 1), STR({variable}))")


def _cast(query: Rewriting, name: int, datatype: str, first: int, last: int) -> None:
    """Of a number in a unit or a language, and of a year or month to its first day."""
    if first != last or query.kind(first) != "variable":
        return
    cast, variable = query.pieces[name], query.pieces[first]
    if datatype in NUMBER_TYPES:
        query.wrap(name, last + 1, "COALESCE(", f", {cast}(STR({variable})))")
    elif datatype in ("date", "dateTime"):
        query.wrap(name, last + 1, "COALESCE(", f", {cast}({START}({variable})))")
