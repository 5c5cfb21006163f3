"""Compares and writes the labels and properties that mappings give to our nodes in a server.

A user may have given the same nodes others, of any name. Ours are those that the node's `TERMS` lists.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from neo4j.time import Date

from kg.schema.graph import OWNER
from kg.schema.typed import LABEL_SIGN, OWN_LABELS, OWN_PROPERTIES, TERMS
from kg.servers.neo4j.connection import Connection
from kg.stores.entries import ITEM_SEPARATOR, read_value
from kg.stores.mapped import has_table
from kg.stores.tables import Tables, read_parquet
from kg.stores.typed_graph import TYPED_NODES

HELD_TERMS = "held_terms"
"""Like `typed_nodes`, with the server's ids, and with the names of the user's own terms in `others`."""

SET_TERMS = "REMOVE n:$($dropped[i]) SET n:$($classes[i]), n += $values[i]"
"""Cypher for row `i` of `term_changes`. One transaction writes a node's terms and its list of them."""
OF_LEAVING_NODES = f"""
    SELECT id AS handle, classes AS had_classes, entries AS had_entries, NULL AS classes, NULL AS entries
    FROM {HELD_TERMS} ANTI JOIN placed ON handle = {HELD_TERMS}.id WHERE len(had_entries) > 0
"""
OF_CHANGED_NODES = f"""
    SELECT handle, held.classes AS had_classes, held.entries AS had_entries, wanted.classes, wanted.entries
    FROM (FROM placed WHERE is_changed IS NOT false)
    LEFT JOIN {TYPED_NODES} wanted USING (id) LEFT JOIN {HELD_TERMS} held ON held.id = handle
    WHERE len(held.entries) > 0 OR len(wanted.entries) > 0
"""

_NODES_PER_BATCH = 5000
_TYPES = {str: "STRING", int: "INT64", float: "DOUBLE", bool: "BOOLEAN", Date: "DATE"}
_ENTRY = pa.struct([(name, pa.string()) for name in ("name", "type", "value")])
_NAMES = pa.list_(pa.string())
_SCHEMA = pa.schema(
    [("id", pa.int64()), ("classes", _NAMES), ("entries", pa.list_(_ENTRY)), ("others", _NAMES)]
)


def define_held_terms(server: Connection, tables: Tables, scratch: Path) -> None:
    file = scratch / "terms.parquet"
    with pq.ParquetWriter(file, _SCHEMA) as writer:
        if has_table(tables.generation) or (TERMS,) in map(tuple, server.records("CALL db.propertyKeys()")):
            rows = _read_terms(server)
            while batch := list(islice(rows, _NODES_PER_BATCH)):
                writer.write_table(pa.Table.from_pylist(batch, _SCHEMA))
    tables.execute(f"CREATE TEMP VIEW {HELD_TERMS} AS FROM {read_parquet([file])}")


def _read_terms(server: Connection) -> Iterator[dict[str, Any]]:
    query = f"""
        MATCH (n:{"|".join(sorted(OWN_LABELS))}) WHERE n.{OWNER} IS NOT NULL
        WITH n, [label IN labels(n) WHERE label <> n.{OWNER} | '{LABEL_SIGN}' + label]
            + [key IN keys(n) WHERE NOT key IN $declared] AS names
        WHERE size(names) > 0
        WITH n, names, split(coalesce(toStringOrNull(n.{TERMS}), ''), ' ') + '{TERMS}' AS ours
        RETURN id(n), [name IN names WHERE name IN ours | [name, n[name]]],
            [name IN names WHERE NOT name IN ours]
    """
    for handle, ours, others in server.records(query, declared=[OWNER, *OWN_PROPERTIES]):
        classes = [name.removeprefix(LABEL_SIGN) for name, value in ours if value is None]
        entries = [_entry(name, value) for name, value in ours if value is not None]
        yield {"id": handle, "classes": classes, "entries": entries, "others": others}


def _entry(name: str, value: Any) -> dict[str, str]:
    """A user may have put a value of any type in the place of ours."""
    items = value if isinstance(value, list) else [value]
    kind = _TYPES.get(type(next(iter(items), None)), "") + "[]" * isinstance(value, list)
    texts = (str(item).lower() if isinstance(item, bool) else str(item) for item in items)
    return {"name": name, "type": kind, "value": ITEM_SEPARATOR.join(texts)}


def with_terms_digested(nodes: str, terms: str) -> str:
    """SQL for the rows of `nodes`, with a `digest` that stands for their terms too."""
    floats = f"TRY_CAST(string_split(entry.value, '{ITEM_SEPARATOR}') AS DOUBLE[])::TEXT"
    value = f"if(starts_with(entry.type, 'DOUBLE'), {floats}, entry.value)"
    entry = f"concat_ws(' ', entry.name, entry.type, {value})"
    texts = f"classes || list_transform(entries, lambda entry: {entry})"
    digest = f"list_aggr(list_transform({texts}, lambda text: md5_number_lower(text)), 'bit_xor')"
    return f"""
        SELECT node.* REPLACE (xor(digest, coalesce(of_terms, 0)) AS digest) FROM ({nodes}) node
        LEFT JOIN (SELECT id, {digest} AS of_terms FROM {terms}) USING (id)
    """


def users_terms_in_the_way(tables: Tables) -> list[str]:
    """In words, those that a node has from the user, and should now have from us."""
    rows = tables.execute(f"""
        WITH users AS (
            SELECT iri, others FROM held_nodes
            JOIN (SELECT id, others FROM {HELD_TERMS} WHERE len(others) > 0) USING (id)
        )
        SELECT name, count(*) FROM (
            SELECT unnest(list_intersect(others, string_split(entries[-1].value, ' '))) AS name
            FROM {TYPED_NODES} JOIN (FROM wanted_nodes JOIN users USING (iri)) USING (id)
        ) GROUP BY name ORDER BY name
    """).fetchall()
    return [
        f"your own `{name}` on {count:,} of the knowledge base's nodes, to which the mappings give one"
        for name, count in rows
    ]


def term_changes(batch: pa.RecordBatch) -> dict[str, list[Any]]:
    """The parameters of `SET_TERMS`. A null removes a property."""
    rows = [
        {key: part or [] for key, part in row.items()} for row in batch.drop_columns("handle").to_pylist()
    ]
    return {
        "handle": batch["handle"].to_pylist(),
        "dropped": [sorted({*row["had_classes"]} - {*row["classes"]}) for row in rows],
        "classes": [row["classes"] for row in rows],
        "values": [
            {entry["name"]: None for entry in row["had_entries"]}
            | {entry["name"]: read_value(entry["type"], entry["value"]) for entry in row["entries"]}
            for row in rows
        ],
    }
