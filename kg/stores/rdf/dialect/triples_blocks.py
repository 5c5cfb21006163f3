"""Reads the triple patterns with which a group begins."""

from __future__ import annotations

import re
from typing import NamedTuple

from kg.stores.rdf.rewriting import Rewriting

Span = tuple[int, int]
"""The first and last place of a term or a path."""

_BY_WORD = {"A": "a", "IN": "n", "OR": "o", "OPTION": "x", "BIF:CONTAINS": "x"}
_BY_KIND = {"variable": "v", "iri": "i", "name": "i", "string": "s", "language": "l", "word": "w"}
_STEP = r"[\^!(]*+[ia][)*+?]*+"
_OBJECT = re.compile(r"[vi]|s(?:l|\^\^i)?+")
_PREDICATE = re.compile(rf"(v|{_STEP}(?:[/|]{_STEP})*+)((?:{_OBJECT.pattern})(?:,(?:{_OBJECT.pattern}))*+)")
_OF_ONE_SUBJECT = re.compile(rf"[vi]{_PREDICATE.pattern}(?:;++{_PREDICATE.pattern})*+;*+(?:\.|(?=[{{}}w]))")


class Triple(NamedTuple):
    subject: Span
    path: Span
    object: Span


def letters_of(query: Rewriting) -> str:
    """A letter for each token, so that regular expressions can stand for a grammar.

    >>> letters_of(Rewriting('{ ?s a dbo:City ; rdfs:label "Oslo"@en FILTER(?s != _:b) }'))
    '{vai;islw(v!=x)}'
    """
    return "".join(_letter(query, place) for place in range(len(query.tokens)))


def _letter(query: Rewriting, place: int) -> str:
    word = query.word(place)
    if word.startswith("_:"):
        return "x"
    return _BY_WORD.get(word) or _BY_KIND.get(query.kind(place) or "", word)


def leading_triples(letters: str, brace: int) -> tuple[list[Triple], int]:
    """With the last place that they take. They stop before anything rare: a blank node, list or number."""
    triples, place = [], brace + 1
    while found := _OF_ONE_SUBJECT.match(letters, place):
        for predicate in _PREDICATE.finditer(letters, place + 1, found.end()):
            path = predicate.start(1), predicate.end(1) - 1
            objects = _OBJECT.finditer(letters, *predicate.span(2))
            triples += [Triple((place, place), path, (each.start(), each.end() - 1)) for each in objects]
        place = found.end()
    return triples, place - 1
