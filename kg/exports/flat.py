"""The property graph as one table of edges or of nodes."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain
from typing import BinaryIO

import pyarrow as pa

from kg.exports.table_file import TableWriter
from kg.schema.graph import EDGES, NODES
from kg.schema.typed import CLASSES
from kg.stores.entries import entries_as_json
from kg.stores.mapped import has_table
from kg.stores.tables import Tables
from kg.stores.typed_graph import (
    NAMED_EDGES,
    STATED_ENTRIES,
    TYPED_NODES,
    define_named_edges,
    define_typed_nodes,
)

Query = Callable[[Tables], str]


def node_rows(tables: Tables) -> str:
    """SQL for the `label` and the declared properties. With mappings, also for `classes` and `entries`."""
    nodes = " UNION ALL BY NAME ".join(
        f"SELECT id, label, {', '.join(each.name for each in node.properties)} FROM ({tables.labelled(node)})"
        for node in NODES
    )
    if not define_typed_nodes(tables):
        return f"SELECT * EXCLUDE (id) FROM ({nodes})"
    return f"""
        SELECT node.* EXCLUDE (id), nullif(array_to_string(classes, ' '), '') AS {CLASSES},
               {STATED_ENTRIES} AS entries
        FROM ({nodes}) node LEFT JOIN {TYPED_NODES} USING (id)
    """


def nodes_query(tables: Tables) -> str:
    rows = node_rows(tables)
    if not has_table(tables.generation):
        return rows
    return f"SELECT * EXCLUDE (entries), {entries_as_json('entries')} AS properties FROM ({rows})"


def edges_query(tables: Tables) -> str:
    define_named_edges(tables)
    edges = " UNION ALL BY NAME ".join(f"SELECT '{edge.name}' AS type, * FROM {edge.table}" for edge in EDGES)
    edges += f" UNION ALL BY NAME FROM {NAMED_EDGES}"
    return f"""
        SELECT tail.iri AS source, head.iri AS target, edge.* EXCLUDE (source, target),
               tail.title AS source_title, head.title AS target_title,
               tail.label AS source_label, head.label AS target_label
        FROM ({edges}) edge JOIN nodes head ON head.id = edge.target JOIN nodes tail ON tail.id = edge.source
    """


def write_flat(query: Query, write: TableWriter, tables: Tables, file: BinaryIO) -> None:
    reader = tables.stream(query(tables))
    write(chain([reader.schema.empty_table()], map(pa.table, reader)), file)
