"""What the tables ask a server to hold, in a form that can be compared with what it does hold."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from kg.schema.graph import ARTICLE, EDGES, NODES, Property
from kg.schema.typed import OWN_TYPES
from kg.servers.neo4j.terms import with_terms_digested
from kg.stores.tables import Tables, rows_of
from kg.stores.typed_graph import NAMED_EDGES, TYPED_NODES, define_named_edges, define_typed_nodes

# Neo4j cannot index a value of over about 8 kB, and refuses the write.
_LONGEST_INDEXED = 8000
_INDEXED = ("iri", "title")


@dataclass(frozen=True)
class Summary:
    """Equal for equal graphs, whatever the order and the ids. Computed properties are no part of it."""

    checksum: str
    nodes: int
    edges: int
    """Of the declared types, which a server can count without reading them."""


def digest(properties: Iterable[Property], prefix: str = "") -> str:
    """SQL for a number that stands for the values of these columns, be they typed or text."""
    values = ", ".join(f"TRY_CAST({prefix}{each.name} AS {each.type})::VARCHAR" for each in properties)
    return f"md5_number_lower(to_json([{values}]))" if values else "0::UBIGINT"


def define_wanted(tables: Tables) -> Summary:
    """Make `wanted_nodes (id, label, iri, digest)` and `wanted_edges (type, source, target, digest)`."""
    define_typed_nodes(tables)
    define_named_edges(tables)
    nodes = " UNION ALL ".join(
        f"SELECT id, label, iri, {digest(node.properties)} AS digest FROM ({tables.labelled(node)})"
        for node in NODES
    )
    edges = " UNION ALL ".join(
        f"SELECT '{edge.name}' AS type, source, target, {digest(edge.properties)} AS digest FROM {edge.table}"
        for edge in EDGES
    )
    tables.execute(f"""
        CREATE TEMP TABLE wanted_nodes AS {with_terms_digested(nodes, TYPED_NODES)};
        CREATE TEMP VIEW wanted_edges AS {edges} UNION ALL SELECT *, {digest(())} FROM {NAMED_EDGES};
    """)
    return summarise(tables, "wanted_nodes", "wanted_edges")


def summarise(tables: Tables, nodes: str, edges: str) -> Summary:
    [(node_count, node_sum)] = tables.execute(
        f"SELECT count(*), coalesce(sum(md5_number_lower(concat(label, digest))), 0) FROM {nodes}"
    ).fetchall()
    [(edge_count, edge_sum)] = tables.execute(f"""
        SELECT count(*) FILTER (type IN {sorted(OWN_TYPES)}),
               coalesce(sum(md5_number_lower(concat_ws(' ', type, tail.iri, head.iri, edge.digest))), 0)
        FROM {edges} edge JOIN {nodes} head ON head.id = target JOIN {nodes} tail ON tail.id = source
    """).fetchall()
    return Summary(f"{(node_sum + edge_sum) % 2**64:016x}", node_count, edge_count)


def indexed_properties(tables: Tables) -> dict[tuple[str, str], bool]:
    """The labels and properties that should have an index, with whether their values allow one."""
    return {
        (node.label, each.name): not tables.execute(
            f"{rows_of(node)} AND strlen({each.name}) > {_LONGEST_INDEXED} LIMIT 1"
        ).fetchall()
        for node in NODES
        for each in node.properties
        if each.name in _INDEXED
    } | {(ARTICLE.label, each.name): True for each in tables.computed}
