"""Virtuoso's operators and functions, and its answers where the standard has only a type error."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pyoxigraph import NamedNode

from kg.stores.rdf.dialect import aggregates
from kg.stores.rdf.dialect.coercions import AS_DECIMAL, AS_DOUBLE, AS_MOMENT, AS_TEXT, COMPARE, IN_SECONDS
from kg.stores.rdf.dialect.free_text import contains
from kg.stores.rdf.dialect.functions import BACKTRACKING_REGEX, FUNCTIONS, LIKE, STANDARD_NAMES
from kg.stores.rdf.rewriting import AGGREGATES, Rewriting
from kg.stores.rdf.values import NUMBER_TYPES, XSD

_CONNECTIVES = {"AND": "&&", "OR": "||"}
_BETWEEN_RELATIONS = {"&", "|", ",", ";", "AS", "DISTINCT", *_CONNECTIVES}
_CAST = re.compile(r"xsd:(\w+)|<http://www\.w3\.org/2001/XMLSchema#(\w+)>")
_OURS = {function.value.upper() for function in FUNCTIONS}
_COERCION_FOR = {"date": AS_MOMENT, "dateTime": AS_MOMENT, "double": AS_DOUBLE, "float": AS_DOUBLE}
# For each function, the arguments that it reads without their datatype or language.
_PLAIN_TEXTS = {
    "REGEX": slice(2),
    "REPLACE": slice(1, 3),
    **dict.fromkeys(("STRLEN", "ENCODE_FOR_URI", "MD5", "SHA1", "SHA256", "STRLANG", "STRDT"), slice(1)),
}
# Look-arounds and back-references, as a string of SPARQL spells them. The engine's patterns have neither.
_NEEDS_BACKTRACKING = re.compile(r"(?<!\\)(?:\(\?<?[=!]|\\\\[1-9])")


def rewrite(query: Rewriting) -> None:
    for place in query.find(*_CONNECTIVES):
        query.replace(place, place, _CONNECTIVES[query.word(place)])
    for place in query.find("COUNT"):
        if (query.word(place + 1), query.kind(place + 2)) == ("DISTINCT", "variable"):
            query.wrap(place + 1, place + 2, "(", ")")
    _dividends(query)
    # Inner brackets close first.
    for bracket in query.closing:
        if query.word(bracket) == "(" and bracket in query.own:
            if query.word(bracket + 1) in ("SELECT", "ASK"):
                advice = "Put it in braces, after EXISTS or among the patterns."
                raise query.refusal(bracket, "a subquery as a value", advice)
            for places in _relations(query, bracket):
                _relation(query, places)
            _call(query, bracket - 1, query.arguments(bracket))


def _dividends(query: Rewriting) -> None:
    """`(?died - ?born) / 86400` is a number of days."""
    opening = {last: first for first, last in query.closing.items()}
    for place in query.find("/"):
        first, last = opening.get(place - 1, place - 1), place - 1
        if query.kind(first) == "variable":
            query.wrap(first, last, f"COALESCE({query.pieces[first]} + 0, {IN_SECONDS}(", "))")
        elif query.holds(first, last, "-") and query.is_operand(first):
            query.wrap(first, last, f"{IN_SECONDS}(", ")")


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
        aggregates.rewrite(query, name, word, arguments)
    elif name >= 0 and (cast := _CAST.fullmatch(query.tokens[name][0])):
        _cast(query, name, cast[1] or cast[2], *arguments[0])
    else:
        _texts(query, word, arguments)
    if word in ("REGEX", "REPLACE") and len(arguments) > 1:
        _pattern(query, name, word, arguments)


def _texts(query: Rewriting, function: str, arguments: list[tuple[int, int]]) -> None:
    for first, last in arguments[_PLAIN_TEXTS.get(function, slice(0))]:
        if not _is_string(query, first, last):
            query.wrap(first, last, "STR(", ")")
    # These keep a text's language.
    for first, last in {"CONCAT": arguments, "REPLACE": arguments[:1]}.get(function, ()):
        if first == last and query.kind(first) == "variable":
            query.wrap(first, last, "COALESCE(SUBSTR(", f", 1), STR({query.pieces[first]}))")
        elif not _is_string(query, first, last):
            query.wrap(first, last, f"{AS_TEXT}(", ")")


def _is_string(query: Rewriting, first: int, last: int) -> bool:
    if query.word(first) == "STR":
        return query.end(first + 1) == last
    return first == last and query.kind(first) == "string"


def _pattern(query: Rewriting, name: int, function: str, arguments: list[tuple[int, int]]) -> None:
    pattern = arguments[1][0]
    if query.kind(pattern) == "string" and _NEEDS_BACKTRACKING.search(query.tokens[pattern][0]):
        if function == "REPLACE":
            advice = "Match the neighbours in groups, and put them back as $1 and $2."
            raise query.refusal(pattern, "a look-around or back-reference in REPLACE", advice)
        query.pieces[name] = str(BACKTRACKING_REGEX)


def _cast(query: Rewriting, name: int, datatype: str, first: int, last: int) -> None:
    """Of a number in a unit or a language, and of a year or month to its first day."""
    if datatype not in (*NUMBER_TYPES, "date", "dateTime"):
        return
    # The engine casts to no other kind of integer.
    if NUMBER_TYPES.get(datatype) is int:
        query.pieces[name] = str(NamedNode(XSD + "integer"))
    coercion = _COERCION_FOR.get(datatype, AS_DECIMAL)
    # The engine's own cast is many times as fast, but makes 5500000.000000000176 of the double 5.5E6.
    if first == last and datatype != "decimal":
        query.wrap(name, last + 1, "COALESCE(", f", {query.pieces[name]}({coercion}({query.pieces[first]})))")
    else:
        query.wrap(first, last, f"{coercion}(", ")")
