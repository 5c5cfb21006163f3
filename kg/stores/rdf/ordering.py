"""Makes ORDER BY, MIN and MAX compare by `sort_key`.

Oxigraph compares literals of unlike types by their text. Then 9 < 10 < "5" < 9, and its sort fails or panics.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import partial
from operator import gt, lt
from typing import Any

from pyoxigraph import Literal, NamedNode

from kg.stores.rdf.rewriting import Rewriting
from kg.stores.rdf.sort_keys import sort_key

UNBOUND = NamedNode("urn:kg:unbound")
"""Stands for a value that an aggregate skips."""

_KEY = NamedNode("urn:kg:sort-key")
_EXTREMES = {"MIN": NamedNode("urn:kg:min"), "MAX": NamedNode("urn:kg:max")}
_AFTER_CONDITIONS = re.compile(r"(?:LIMIT|OFFSET)\d*|VALUES")


class _Extreme:
    def __init__(self, beats: Callable[[str, str], bool]) -> None:
        self._beats = beats
        self._key, self._term = "", None

    def accumulate(self, term: Any) -> None:
        if term == UNBOUND:
            return
        key = sort_key(term)
        if not self._key or self._beats(key, self._key):
            self._key, self._term = key, term

    def finish(self) -> Any:
        return self._term


FUNCTIONS = {_KEY: lambda term: Literal(sort_key(term))}
AGGREGATE_FUNCTIONS = {_EXTREMES["MIN"]: partial(_Extreme, lt), _EXTREMES["MAX"]: partial(_Extreme, gt)}


def replace_extremes(query: Rewriting) -> None:
    for place in query.find(*_EXTREMES):
        query.pieces[place] = str(_EXTREMES[query.word(place)])
        # It changes neither, and the engine does not parse it in an aggregate of ours.
        if (query.word(place + 1), query.word(place + 2)) == ("(", "DISTINCT"):
            query.replace(place + 2, place + 2)


def order_by_keys(query: Rewriting) -> None:
    """
    >>> order_by_keys(query := Rewriting("ORDER BY ?a DESC(?b)"))
    >>> print(query)
    ORDER BY <urn:kg:sort-key>(?a) DESC(<urn:kg:sort-key>((?b)))
    """
    for place in query.find("ORDERBY", "BY"):
        if query.word(place) == "ORDERBY" or query.word(place - 1) == "ORDER":
            for first, last in conditions(query, place + 1):
                if query.word(first) in ("ASC", "DESC"):
                    query.wrap(first + 1, last, f"({_KEY}(", "))")
                else:
                    query.wrap(first, last, f"{_KEY}(", ")")


def conditions(query: Rewriting, first: int, stop: int | None = None) -> Iterator[tuple[int, int]]:
    """The first and last places of each. It ends with a variable, a column's number, or its first bracket."""
    for place in query.level(first, stop):
        word = query.word(place)
        if _AFTER_CONDITIONS.fullmatch(word):
            return
        if word == ",":
            first = place + 1
        elif place in query.closing or query.kind(place) == "variable" or word.isdecimal():
            yield first, query.end(place)
            first = query.end(place) + 1
