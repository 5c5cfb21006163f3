"""Reads what a server holds of ours, for DuckDB to compare with the tables."""

from __future__ import annotations

from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from kg import progress
from kg.schema.graph import ARTICLE, COMPUTED, EDGES, IRI, NODES, OWNER, VANISHED, Property
from kg.schema.typed import OWN_TYPES
from kg.servers.neo4j.connection import Connection
from kg.servers.neo4j.contents import Summary, digest, summarise
from kg.servers.neo4j.terms import HELD_TERMS, define_held_terms, with_terms_digested
from kg.stores.tables import Tables, read_parquet

PROPERTIES = {node.label: node.properties for node in NODES} | {VANISHED: (IRI,)}
IS_OUR_TYPE = f"(type(e) IN {sorted(OWN_TYPES)} OR e.{OWNER} IS NOT NULL)"
"""Cypher for an edge `e`. A user's may have a type that the mappings name, so those have our mark."""

_NODES_PER_BATCH = 5000
_EDGE_PROPERTIES = list(dict.fromkeys(each.name for edge in EDGES for each in edge.properties))
_EDGE_SCHEMA = pa.schema(
    [(name, pa.int64()) for name in ("id", "source", "target")]
    + [(name, pa.string()) for name in ("type", *_EDGE_PROPERTIES)]
)


def define_held(server: Connection, tables: Tables, scratch: Path) -> Summary:
    """Make `held_nodes` and `held_edges`, like the wanted ones but with the server's ids.

    `held_articles` has the computed properties, as text.
    An edge is ours if it has one of our types or our mark, and joins two of our nodes.
    """
    total = sum(server.value(f"MATCH (n:{label}) RETURN count(n)") for label in PROPERTIES)
    edges_file = scratch / "edges.parquet"
    selections = []
    with (
        progress.step("Reading what Neo4j holds", total) as advance,
        pq.ParquetWriter(edges_file, _EDGE_SCHEMA) as edges,
    ):
        for label, properties in PROPERTIES.items():
            file = scratch / f"{label}.parquet"
            computed = COMPUTED if label == ARTICLE.label else ()
            _read_label(server, label, (*properties, *computed), file, edges, advance)
            selections.append(
                f"SELECT id, '{label}' AS label, iri, {digest(properties)} AS digest "
                f"FROM {read_parquet([file])}"
            )
        define_held_terms(server, tables, scratch)
    digests = " ".join(f"WHEN '{edge.name}' THEN {digest(edge.properties)}" for edge in EDGES)
    tables.execute(f"""
        CREATE TEMP TABLE held_nodes AS {with_terms_digested(" UNION ALL ".join(selections), HELD_TERMS)};
        CREATE TEMP VIEW held_articles AS FROM {read_parquet([scratch / f"{ARTICLE.label}.parquet"])};
        CREATE TEMP VIEW present_nodes AS FROM held_nodes WHERE label <> '{VANISHED}';
        CREATE TEMP VIEW held_edges AS
            SELECT id, type, source, target, CASE type {digests} ELSE {digest(())} END AS digest
            FROM {read_parquet([edges_file])} WHERE target IN (SELECT id FROM held_nodes);
    """)
    return summarise(tables, "present_nodes", "held_edges")


def _read_label(
    server: Connection,
    label: str,
    properties: tuple[Property, ...],
    file: Path,
    edges: pq.ParquetWriter,
    advance: progress.Advance,
) -> None:
    # As text, since a user may have put a value of any type there.
    values = ", ".join(f"toStringOrNull(n.{each.name})" for each in properties)
    edge_values = "".join(f", toStringOrNull(e.{name})" for name in _EDGE_PROPERTIES)
    records = server.records(f"""
        MATCH (n:{label}) WHERE n.{OWNER} = '{label}'
        RETURN id(n), {values},
            [(n)-[e]->(other) WHERE {IS_OUR_TYPE} | [id(e), id(n), id(other), type(e){edge_values}]]
    """)
    schema = pa.schema([("id", pa.int64()), *((each.name, pa.large_string()) for each in properties)])
    with pq.ParquetWriter(file, schema) as nodes:
        while batch := list(islice(records, _NODES_PER_BATCH)):
            *columns, outgoing = zip(*map(tuple.__iter__, batch), strict=True)
            nodes.write_table(pa.table(columns, schema=schema))
            if found := [edge for each in outgoing for edge in each]:
                edges.write_table(pa.table(list(zip(*found, strict=True)), schema=_EDGE_SCHEMA))
            advance(len(batch))
