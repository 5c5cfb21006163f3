"""Tells the engine where to start, where a query's only constant is one that it would come to last.

The engine has no statistics. It would read all labels for `?s rdfs:label ?l FILTER(?s = dbr:Oslo)`, and climb
from every page for `?s dct:subject/skos:broader* dbc:Cats`. No answer changes.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from kg.stores.rdf.dialect.triples_blocks import Span, Triple, leading_triples, letters_of
from kg.stores.rdf.rewriting import Rewriting

# Only these are equal to nothing but themselves: 1 = 1.0.
_CONSTANT = re.compile("i|sl")
_COMPARISON = r"\(*+(?:v=(?:i|sl)|(?:i|sl)=v|vn\((?:i|sl)(?:,(?:i|sl))*+\))\)*+"
_ALTERNATIVES = re.compile(rf"{_COMPARISON}(?:(?:\|\||o){_COMPARISON})*+")
_VALUES = re.compile(r"wv\{(?:i|sl)++\}")
# Such a group may be run for each row of what is before it, which is then the better start.
_DEPENDENT = ("OPTIONAL", "EXISTS", "LATERAL")


def rewrite(query: Rewriting) -> None:
    letters, braces, skipped_to = letters_of(query), query.find("{"), -1
    # The first group of a CONSTRUCT is its template.
    for brace in braces[bool(query.find("CONSTRUCT")) :]:
        if query.word(brace - 1) in _DEPENDENT or query.pieces[max(brace - 2, 0)].upper() == "GRAPH":
            skipped_to = max(skipped_to, query.end(brace))
        if brace > skipped_to:
            _Group(query, letters, brace).choose_start()


class _Group:
    """Only its leading triples are moved or narrowed. Every row of the group has their variables bound."""

    def __init__(self, query: Rewriting, letters: str, brace: int) -> None:
        self._query, self._letters, self._brace = query, letters, brace
        self._triples, self._last = leading_triples(letters, brace)

    def choose_start(self) -> None:
        if not self._triples or any(self._kind(each.subject) == "i" for each in self._triples):
            return
        for variable, constants in self._restrictions():
            if self._is_selective(variable, constants):
                listed = " ".join(self._query.text(*each) for each in constants)
                # One term may be written twice, and in two ways.
                start = f" {{ SELECT DISTINCT ?{variable} {{ VALUES ?{variable} {{ {listed} }} }} }} "
                self._query.wrap(self._brace, self._brace, "", start)
                return
        if not any(self._kind(each.object) == "sl" for each in self._triples):
            self._start_at_closure()

    def _restrictions(self) -> Iterator[tuple[str, list[Span]]]:
        """Each variable that a FILTER or VALUES allows only some constants, with those."""
        query = self._query
        for place in query.level(self._last + 1):
            if query.word(place) == "VALUES" and (found := _VALUES.match(self._letters, place)):
                yield self._variable(place + 1), self._constants(place, found.end())
            elif query.word(place) == "FILTER" and query.word(place + 1) == "(":
                for start, stop in self._conjuncts(place + 1):
                    variables = set(map(self._variable, range(start, stop))) - {""}
                    if len(variables) == 1 and _ALTERNATIVES.fullmatch(self._letters, start, stop):
                        yield variables.pop(), self._constants(start, stop)

    def _conjuncts(self, bracket: int) -> list[tuple[int, int]]:
        """The ranges of the conditions that must all hold."""
        query = self._query
        level = list(query.level(bracket + 1))
        is_disjunction = any(query.word(place) in ("|", "OR") for place in level)
        ands = [] if is_disjunction else [place for place in level if query.word(place) in ("&", "AND")]
        return list(zip([place + 1 for place in (bracket, *ands)], [*ands, query.end(bracket)], strict=True))

    def _is_selective(self, variable: str, constants: list[Span]) -> bool:
        """Few triples have one subject or one text, but a class or a property may be a worse start."""
        if not any(self._is(span, variable) for each in self._triples for span in each):
            return False
        return (
            any(self._is(each.subject, variable) for each in self._triples)
            or all(self._kind(each) == "sl" for each in constants)
            or all(self._kind(each.object) == "v" for each in self._triples)
        )

    def _start_at_closure(self) -> None:
        for triple in self._triples:
            if self._kind(triple.object) == "i" and (start := self._walked_back(triple)):
                rest = " . ".join(self._text(*each) for each in self._triples if each is not triple)
                self._query.replace(self._brace + 1, self._last, f"{start} LATERAL {{ {rest} }}")
                return

    def _walked_back(self, triple: Triple) -> str | None:
        """The pattern, to be walked from its object, if its last step is repeated."""
        first, last = triple.path
        level = {self._letters[place]: place for place in self._query.level(first, last + 1)}
        if self._letters[last] not in "*+" or "|" in level:
            return None
        if "/" not in level:
            return self._text(*triple)
        subject, slash = self._text(triple.subject), level["/"]
        tail = f"{subject}_ {self._text((slash + 1, last), triple.object)}"
        head = f"{self._text(triple.subject, (first, slash - 1))} {subject}_"
        return f"{{ SELECT {subject} {{ {tail} LATERAL {{ {head} }} }} }}"

    def _constants(self, start: int, stop: int) -> list[Span]:
        return [(each.start(), each.end() - 1) for each in _CONSTANT.finditer(self._letters, start, stop)]

    def _kind(self, span: Span) -> str:
        return self._letters[span[0] : span[1] + 1]

    def _variable(self, place: int) -> str:
        """Its name as it now is, or nothing for another token."""
        return self._query.pieces[place].strip()[1:] if self._letters[place] == "v" else ""

    def _is(self, span: Span, variable: str) -> bool:
        return self._variable(span[0]) == variable

    def _text(self, *spans: Span) -> str:
        return " ".join(self._query.text(*each) for each in spans)
