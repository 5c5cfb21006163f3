"""Finds the rows for nodes and single relationships, and applies each condition as soon as it can."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from kg.queries.cypher.sql.entities import all_of, edge_rows, kinds_of, kinds_with
from kg.queries.cypher.sql.expressions import evaluate
from kg.queries.cypher.sql.logic import condition
from kg.queries.cypher.sql.patterns import Hop
from kg.queries.cypher.sql.select import Select
from kg.queries.cypher.sql.types import NODE, RELATIONSHIP, STRING
from kg.queries.cypher.sql.values import Value, fresh
from kg.queries.cypher.syntax.tree import Tree, is_random, names_in
from kg.stores.graph_layout import NODE_TABLE, has_iri

_KEYS = ("title", "iri", "page_id", "wikidata")
_BY_LABEL, _BY_CONDITION, _BOUND, _BY_KEY = range(1, 5)


class Joins:
    """`unbound` has the variables that are yet to be found, and `conditions` those that wait for them."""

    def __init__(self, select: Select, unbound: Iterable[str], conditions: Iterable[Tree]) -> None:
        self.select = select
        self.unbound = set(unbound)
        self.conditions = list(conditions)

    def bind(self, name: str, value: Value) -> None:
        """Give a variable its value, or require that it has that one."""
        if name in self.unbound:
            self.select.bind(name, replace(value, is_keyed=value.is_keyed or self.is_keyed(name)))
            self.unbound.remove(name)
        else:
            self.select.where(f"{self.select[name].sql} = {value.sql}")

    def apply_conditions(self, *, is_last: bool = False) -> None:
        """One with `rand()` must see every row."""
        for tree in list(self.conditions):
            if is_last or not (names_in(tree) & self.unbound or is_random(tree)):
                self.conditions.remove(tree)
                self.select.where(self._by_iri(tree) or condition(self.select, tree))
                self._learn_from(tree)

    def _by_iri(self, tree: Tree) -> str | None:
        """SQL for a condition that asks for the node with a given IRI."""
        match tree:
            case Tree("comparison", [Tree("property", [subject, "iri"]) as own, "=", given]):
                if self._is_constant(given):
                    node, wanted = evaluate(self.select, subject), evaluate(self.select, given)
                    if (node.type, wanted.type) == (NODE, STRING):
                        return has_iri(node.sql, evaluate(self.select, own).sql, wanted.sql)
        return None

    def _learn_from(self, tree: Tree) -> None:
        match tree:
            case Tree("has_labels", [Tree("variable", [name]), labels]) if name in self.select.variables:
                value = self.select[name]
                if value.type == NODE:
                    kinds = kinds_of(self.select, value) & kinds_with(all_of(self.select, NODE), labels)
                    self.select.variables[name] = replace(value, kinds=kinds)

    def is_keyed(self, name: str) -> bool:
        """Whether the node is looked up by a given title or the like."""
        if name not in self.unbound:
            return self.select[name].is_keyed
        for tree in self.conditions:
            match tree:
                case Tree("comparison", [Tree("property", [Tree("variable", [own]), key]), "=", given]):
                    if own == name and key in _KEYS and self._is_constant(given):
                        return True
        return False

    def _is_constant(self, tree: Tree) -> bool:
        return all((value := self.select.find(name)) and value.is_constant for name in names_in(tree))

    def selectivity(self, name: str) -> int:
        """The higher, the fewer nodes a walk that starts here is likely to start from."""
        if self.is_keyed(name):
            return _BY_KEY
        if name not in self.unbound:
            return _BOUND
        own = [tree for tree in self.conditions if names_in(tree) & self.unbound == {name}]
        return max((_BY_LABEL if tree.data == "has_labels" else _BY_CONDITION for tree in own), default=0)

    def _leads(self, end: str, other: str) -> bool:
        """Whether an edge is best found from this end."""
        return self.selectivity(end) > max(self.selectivity(other), _BY_LABEL)

    def possible_kinds(self, name: str) -> frozenset[str]:
        nodes = all_of(self.select, NODE)
        kinds = kinds_with(nodes, None) if name in self.unbound else kinds_of(self.select, self.select[name])
        for tree in self.conditions:
            if tree.data == "has_labels" and tree.children[0].children == [name]:
                kinds &= kinds_with(nodes, tree.children[1])
        return kinds

    def scan(self, name: str) -> None:
        alias = fresh("n")
        self.select.join(f"{NODE_TABLE} {alias}")
        self.select.aliases[f"{alias}._id"] = alias
        self.bind(name, Value(f"{alias}._id", NODE, is_present=True))

    def follow(self, hop: Hop) -> None:
        """Join only those types, in only those directions, that can have such ends."""
        select, alias, edges = self.select, fresh("r"), all_of(self.select, RELATIONSHIP)
        named, left, right = kinds_with(edges, hop.types), *map(self.possible_kinds, (hop.left, hop.right))

        def between(
            sources: frozenset[str], targets: frozenset[str]
        ) -> dict[str, tuple[frozenset[str], ...]]:
            ends = {name: (edges.kinds[name].sources, edges.kinds[name].targets) for name in named}
            return {
                name: pair
                for name, pair in ends.items()
                if not (pair[0].isdisjoint(sources) or pair[1].isdisjoint(targets))
            }

        forward = between(left, right) if hop.direction >= 0 else {}
        backward = between(right, left) if hop.direction <= 0 else {}
        forward_rows = edge_rows(select, forward, from_targets=self._leads(hop.right, hop.left))
        backward_rows = edge_rows(select, backward, from_targets=self._leads(hop.left, hop.right))
        if forward and backward:
            # A loop would be found in both directions.
            rows = f"""(
                SELECT *, _source AS _left, _target AS _right FROM {forward_rows}
                UNION ALL BY NAME
                SELECT *, _target AS _left, _source AS _right FROM {backward_rows}
                WHERE _source <> _target
            )"""
            columns = ("_left", "_right")
        else:
            rows = forward_rows if forward else backward_rows
            columns = ("_source", "_target") if forward else ("_target", "_source")
        select.join(f"{rows} {alias}")
        select.aliases[f"{alias}._id"] = alias
        types = frozenset({*forward, *backward})
        self.bind(hop.name, Value(f"{alias}._id", RELATIONSHIP, kinds=types, is_present=True))
        pairs = [*forward.values(), *(pair[::-1] for pair in backward.values())]
        for side, name in enumerate((hop.left, hop.right)):
            kinds = frozenset[str]().union(*(pair[side] for pair in pairs))
            self.bind(name, Value(f"{alias}.{columns[side]}", NODE, kinds=kinds, is_present=True))
