"""How the embedded property graph is laid out in SQL tables, and what it holds.

`nodes` has `_id`, `_kind` and a column for each property. A table of edges has `_source` and `_target` too.
No edge has the id of a node. A node's kind is its labels, joined by colons, and an edge's is its type.
Each computed property has a table of its own, with `_id`, which is there once a query names it.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from kg.schema.graph import COMPUTED

NODE_TABLE = "nodes"
COMPUTED_TABLES = {each.name: each.table for each in COMPUTED}
IRI_TABLE = "iris"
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


@dataclass(frozen=True)
class Kinds:
    """All the nodes, or all the edges."""

    kinds: dict[str, ElementKind]
    types: dict[str, str]
    """The declared type of each property."""

    @cached_property
    def labels(self) -> dict[str, list[str]]:
        return {name: name.split(LABEL_SEPARATOR) for name in self.kinds}


@dataclass(frozen=True)
class Layout:
    nodes: Kinds
    edges: Kinds


def with_iri(iri: str) -> str:
    """SQL for the ids of the few nodes that may have an IRI, which is given as SQL."""
    return f"SELECT _id FROM {IRI_TABLE} WHERE key = {iri_key(iri)}"


def iri_key(iri: str) -> str:
    """IRIs begin too much alike for the engine to skip by them."""
    return f"md5_number_lower({iri})"


def column(name: str) -> str:
    """A property's name as SQL."""
    return '"' + name.replace('"', '""') + '"'
