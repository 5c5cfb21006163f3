"""How the embedded property graph is laid out in SQL tables, and what it holds.

`nodes` has `_id`, `_kind`, `_labels` and a column for each declared property. A table of edges has `_source`
and `_target` too. No edge has the id of a node. An edge's kind is its type, and all the types that mappings
name share one table. A node's kind is our label for it, then a number for its classes, if it has any.
Each computed property has a table of its own, with `_id`, which is there once a query names it.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from kg.schema.graph import COMPUTED

NODE_TABLE = "nodes"
COMPUTED_TABLES = {each.name: each.table for each in COMPUTED}
IRI_TABLE = "iris"
VALUE_TABLE = "sparse_values"
"""`_id`, `name` and `value` of the properties that mappings give, in the order of their names."""
MAP_TABLE = "sparse_maps"
"""The same by node: `_id`, and a `map` of JSON in the form in which queries hold values of no known type."""
LABEL_SEPARATOR = ":"


@dataclass(frozen=True)
class ElementKind:
    """The nodes that have one set of labels, or the edges of one type."""

    table: str
    count: int
    properties: dict[str, int]
    """How many of them have each property that they may have."""
    sources: frozenset[str] = frozenset()
    targets: frozenset[str] = frozenset()
    """The kinds of node that edges of this type do end at."""
    classes: tuple[str, ...] = ()
    """The labels of these nodes, beside ours."""


@dataclass(frozen=True)
class Kinds:
    """All the nodes, or all the edges."""

    kinds: dict[str, ElementKind]
    types: dict[str, str]
    """The type of each property."""
    sparse: frozenset[str] = frozenset()
    """The properties that are in `VALUE_TABLE`, and have no column."""

    @cached_property
    def labels(self) -> dict[str, list[str]]:
        return {name: [own_label(name), *kind.classes] for name, kind in self.kinds.items()}


@dataclass(frozen=True)
class Layout:
    nodes: Kinds
    edges: Kinds
    has_mappings: bool = False


def own_label(kind: str) -> str:
    return kind.partition(LABEL_SEPARATOR)[0]


def has_iri(node: str, own: str, wanted: str) -> str:
    """SQL for `own = wanted`. As that stands, the engine would compare the IRI of every node."""
    return f"({node}, {own}) IN (SELECT _id, {wanted} FROM {IRI_TABLE} WHERE key = {iri_key(wanted)})"


def iri_key(iri: str) -> str:
    """IRIs begin too much alike for the engine to skip by them. Several may share a key.

    A store holds these keys, so it needs a new version with an engine that gives others:

    >>> import duckdb
    >>> duckdb.sql("SELECT " + iri_key("'http://dbpedia.org/resource/Oslo'")).fetchall()
    [(770067076,)]
    """
    return f"(hash({iri}) >> 32)::UINTEGER"


def by_target(table: str) -> str:
    """The copy of a table of edges that is in the order of their targets."""
    return f"{table}_by_target"


def column(name: str) -> str:
    """A property's name as SQL."""
    return '"' + name.replace('"', '""') + '"'
