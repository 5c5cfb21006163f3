"""The looser SELECT: commas, columns with no name or brackets, and grouping that is left unsaid."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from kg.stores.rdf.ordering import conditions
from kg.stores.rdf.rewriting import AGGREGATES, Rewriting

UNNAMED = "callret·"
"""Starts the variable of an unnamed column. Virtuoso's `callret-0` is no name that SPARQL allows."""

_CLAUSES = ("GROUP", "GROUPBY", "HAVING", "ORDER", "ORDERBY", "LIMIT", "OFFSET", "VALUES")
_TAKE_AN_OPERAND = ("AS", "NOT", "EXISTS", "IN", "DISTINCT", "AND", "OR", "LIKE")


def column_name(variable: str) -> str:
    return variable.replace(UNNAMED, "callret-")


@dataclass(frozen=True)
class _Column:
    first: int
    last: int
    expression: range
    alias: int | None
    """The place of the variable after AS."""


def selects_of(query: Rewriting) -> list[_Select]:
    """The query and its subqueries. What is malformed is left for the engine to report."""
    found = []
    for place in query.find("SELECT"):
        start = place + 1 + (query.word(place + 1) in ("DISTINCT", "REDUCED"))
        level = list(query.level(start))
        groups = [each for each in level if query.word(each) == "{" and query.word(each - 1) != "EXISTS"]
        if groups and groups[0] in query.closing:
            found.append(_Select(query, level, groups[0]))
    return found


class _Select:
    def __init__(self, query: Rewriting, level: list[int], group: int) -> None:
        self._query, self._where = query, range(group, query.end(group) + 1)
        stop = next(place for place in level if place == group or query.word(place) in ("FROM", "WHERE"))
        self._head = [place for place in level if place < stop]
        is_star = query.word(level[0]) == "*"
        self._columns = [] if is_star else [self._column(*bounds) for bounds in self._column_bounds()]
        starts = [place for place in level if place > group and query.word(place) in _CLAUSES]
        stops = [*starts[1:], query.end(level[-1]) + 1]
        self._clauses = {
            query.word(start).removesuffix("BY"): range(start + 1 + (query.word(start + 1) == "BY"), stop)
            for start, stop in zip(starts, stops, strict=False)
        }

    def _column_bounds(self) -> Iterator[tuple[int, int]]:
        query, first, last = self._query, None, 0
        for place in self._head:
            is_comma = query.word(place) == ","
            if first is not None and (is_comma or not self._goes_on(last, place)):
                yield first, last
                first = None
            if not is_comma:
                first, last = place if first is None else first, query.end(place)
        if first is not None:
            yield first, last

    def _goes_on(self, last: int, place: int) -> bool:
        """Whether an expression that has come to `last` takes the next token too."""
        query = self._query
        wants_operand = query.word(last) in _TAKE_AN_OPERAND or (
            query.kind(last) is None and query.word(last) not in (")", "}")
        )
        if query.word(place) == "(":
            return wants_operand or query.kind(last) in ("word", "name", "iri")
        is_operator = query.kind(place) in (None, "language") or query.word(place) in _TAKE_AN_OPERAND
        return wants_operand or is_operator

    def _column(self, first: int, last: int) -> _Column:
        query = self._query
        start, end = first, last
        while query.closing.get(start) == end:
            start, end = start + 1, end - 1
        has_alias = query.word(end - 1) == "AS" and query.kind(end) == "variable" and end - 1 > start
        return _Column(
            first, last, range(start, end - 1 if has_alias else end + 1), end if has_alias else None
        )

    def _name(self, place: int | None) -> str | None:
        return None if place is None else self._query.tokens[place]["variable"]

    def _variables(self, places: range) -> tuple[list[int], list[int]]:
        """The places of those outside aggregates and patterns, and of those inside."""
        query, inner_end = self._query, -1
        outside: list[int] = []
        inside: list[int] = []
        for place in places:
            if query.word(place) in AGGREGATES or query.word(place) == "EXISTS":
                inner_end = max(inner_end, query.end(place + 1) + (query.word(place + 1) == "DISTINCT"))
            elif self._name(place):
                (inside if place <= inner_end else outside).append(place)
        return outside, inside

    def _has_aggregate(self, places: range) -> bool:
        """One in a pattern belongs to a subquery."""
        pattern_end = -1
        for place in places:
            if self._query.word(place) == "{":
                pattern_end = max(pattern_end, self._query.end(place))
            elif place > pattern_end and self._query.word(place) in AGGREGATES:
                return True
        return False

    def free_aliases(self) -> None:
        """A column may be named as a variable of the pattern, which then gets another name."""
        in_pattern = {self._name(place) for place in self._where}
        for column in self._columns:
            if column.alias is None or (name := self._name(column.alias)) not in in_pattern:
                continue
            places = [*self._where, *self._clauses.get("GROUP", ()), *range(self._head[0], column.alias)]
            later = [range(column.alias + 1, self._where.start), *self._clauses.values()]
            places += [place for each in later for place in self._variables(each)[1]]
            for place in set(places):
                if self._name(place) == name:
                    self._query.pieces[place] += "·"

    def rewrite(self) -> None:
        query = self._query
        if not self._columns:
            return
        self._fill_in_aliases()
        names = [self._name_column(number, column) for number, column in enumerate(self._columns)]
        order = self._clauses.get("ORDER", range(0))
        for place in [*self._head, *query.level(order.start, order.stop)]:
            if query.word(place) == ",":
                query.replace(place, place)
        for first, last in conditions(query, order.start) if order else ():
            place = last - 1 if query.word(first) in ("ASC", "DESC") and last == first + 3 else first
            if query.word(place).isdecimal() and 1 <= int(query.word(place)[:9]) <= len(names):
                query.pieces[place] = names[int(query.word(place)[:9]) - 1]

    def _fill_in_aliases(self) -> None:
        """HAVING may name a column. By the standard that is unbound there, and no group passes."""
        query = self._query
        meanings = {self._name(each.alias): each.expression for each in self._columns if each.expression}
        for place in self._variables(self._clauses.get("HAVING", range(0)))[0]:
            if (meaning := meanings.get(self._name(place))) and not query.holds(meaning[0], meaning[-1], "{"):
                written = f"({query.text(meaning[0], meaning[-1])})"
                query.pieces[place] = query.pieces[place].replace(query.tokens[place][0], written, 1)

    def group(self) -> None:
        """Aggregates with no GROUP BY, or the reverse, group by every other variable that is selected."""
        query, keys = self._query, self._unsaid_keys()
        if keys and "GROUP" in self._clauses:
            query.pieces[self._clauses["GROUP"].start - 1] += f" {' '.join(keys)} "
        elif keys:
            query.pieces[self._where[-1]] += f" GROUP BY {' '.join(keys)} "
        self._sample_keys()

    def _sample_keys(self) -> None:
        """With `GROUP BY YEAR(?a)`, Virtuoso lets a column repeat that call. Any row of a group gives it."""
        query = self._query
        if not (group := self._clauses.get("GROUP")):
            return
        keys = [self._words(first, last) for first, last in conditions(query, group.start, group.stop)]
        for places in self._said_of_groups():
            repeated = {
                place
                for first, key in product(places, keys)
                if len(key) > 1 and self._words(first, first + len(key) - 1) == key
                for place in range(first, first + len(key))
            }
            for place in repeated.intersection(self._variables(places)[0]):
                query.wrap(place, place, "SAMPLE(", ")")

    def _words(self, first: int, last: int) -> list[str]:
        """Without needless brackets. Only keywords are the same in any case."""
        query = self._query
        while query.closing.get(first) == last:
            first, last = first + 1, last - 1
        tokens = query.tokens[first : last + 1]
        return [token[0].upper() if token["word"] else token[0] for token in tokens]

    def _said_of_groups(self) -> list[range]:
        later = [self._clauses[name] for name in ("HAVING", "ORDER") if name in self._clauses]
        return [*(column.expression for column in self._columns), *later]

    def _unsaid_keys(self) -> list[str]:
        selected = [column.expression for column in self._columns]
        used = self._said_of_groups()
        if any(map(self._has_aggregate, used)) == ("GROUP" in self._clauses):
            return []
        # With none among the columns, the query is the standard's, and has its answer.
        return self._ungrouped(used) if self._ungrouped(selected) else []

    def _ungrouped(self, expressions: list[range]) -> list[str]:
        def variables(places: Iterable[int]) -> Iterator[str]:
            return ("?" + self._query.pieces[place][1:] for place in places if self._name(place))

        aliases = [column.alias for column in self._columns if column.alias is not None]
        said = set(variables([*self._clauses.get("GROUP", ()), *aliases]))
        plain = variables(place for each in expressions for place in self._variables(each)[0])
        return [each for each in dict.fromkeys(plain) if each not in said]

    def _name_column(self, number: int, column: _Column) -> str:
        """Bring it to the form `?a` or `(… AS ?a)`, and return the variable."""
        query, expression = self._query, column.expression
        if not expression:
            return ""
        if column.alias is None and len(expression) == 1 and (name := self._name(expression[0])):
            variable = query.pieces[expression[0]]
            earlier = [self._name(each.first) for each in self._columns[:number] if each.first == each.last]
            if name not in earlier:
                query.replace(column.first, column.last, variable)
                return variable
            variable = f"?{name}__{earlier.count(name)}"
        elif column.alias is None:
            variable = f"?{UNNAMED}{number}"
        else:
            if column.alias == column.last:
                query.wrap(column.first, column.last, "(", ")")
            return query.pieces[column.alias]
        query.wrap(column.first, column.last, "(", f" AS {variable})")
        return variable
