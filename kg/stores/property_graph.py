"""The rows that every property graph is filled from."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from kg.schema.graph import Edge, Node
from kg.stores.tables import Tables, rows_of


@dataclass(frozen=True)
class EdgeGroup:
    """The edges of one type between nodes of two labels."""

    edge: Edge
    source: Node
    target: Node

    @property
    def query(self) -> str:
        """SQL for `source` and `target` as IRIs, then the properties."""
        properties = "".join(f", edge.{each.name}" for each in self.edge.properties)
        return f"""
            SELECT tail.iri AS source, head.iri AS target{properties}
            FROM {self.edge.table} edge
            JOIN ({rows_of(self.target)}) head ON head.id = edge.target
            JOIN ({rows_of(self.source)}) tail ON tail.id = edge.source
        """


def node_query(tables: Tables, node: Node) -> str:
    """SQL for the properties of the nodes with one label, in the declared order."""
    return f"SELECT {', '.join(each.name for each in node.properties)} FROM ({tables.labelled(node)})"


def edge_groups(tables: Tables, edge: Edge) -> Iterator[EdgeGroup]:
    """The groups of this type that have any edges."""
    if not tables.execute(f"FROM {edge.table} LIMIT 1").fetchall():
        return
    present = tables.execute(f"""
        SELECT DISTINCT tail.label, head.label FROM {edge.table} edge
        JOIN nodes head ON head.id = edge.target
        JOIN nodes tail ON tail.id = edge.source
    """).fetchall()
    for source in edge.sources:
        for target in edge.targets:
            if (source.label, target.label) in present:
                yield EdgeGroup(edge, source, target)
