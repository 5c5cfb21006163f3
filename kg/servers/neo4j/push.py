"""Makes our part of a server equal to the tables, by writing only what differs.

What the server holds is read first and nothing is assumed of it, so a push mends one that was cut short.
"""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from kg import progress
from kg.losses import refuse_loss
from kg.runtime.machine import in_parallel
from kg.runtime.spill import spill_folder
from kg.schema.graph import EDGES, NODES, OWNER, VANISHED, Node, Property
from kg.servers.neo4j.computed import claim_computed, differing_values
from kg.servers.neo4j.connection import Connection
from kg.servers.neo4j.contents import Summary, define_wanted, digest, indexed_properties
from kg.servers.neo4j.held import IS_OUR_TYPE, PROPERTIES, define_held
from kg.servers.neo4j.indexes import Indexed, drop_impossible_indexes, make_indexes, start_indexes
from kg.servers.neo4j.state import State, read_state, read_unfinished, record_state, record_unfinished
from kg.servers.neo4j.terms import (
    OF_CHANGED_NODES,
    OF_LEAVING_NODES,
    SET_TERMS,
    term_changes,
    users_terms_in_the_way,
)
from kg.servers.pushes import Pushes
from kg.stores.folder import Generation
from kg.stores.tables import Tables, connect, read_parquet
from kg.stores.typed_graph import NAMED_EDGES

# Two transactions of this size fit a server with 512 MB of heap.
_NODE_TRANSACTIONS = 2
_ROWS_PER_BATCH = 10_000
_BYTES_PER_BATCH = 4 << 20
_ALL_PROPERTIES = list(dict.fromkeys(each.name for node in NODES for each in node.properties))

_COMPARISON = """
    CREATE TEMP TABLE placed AS
        SELECT wanted.id, held.id AS handle, held.label AS held_label,
               (held.label, held.digest) <> (wanted.label, wanted.digest) AS is_changed
        FROM wanted_nodes wanted JOIN held_nodes held USING (iri)
        QUALIFY row_number() OVER (PARTITION BY wanted.id ORDER BY held.id) = 1;
    CREATE TEMP TABLE kept_edges AS
        SELECT min(id) AS handle, type, source, target, digest
        FROM (
            SELECT edge.id, type, tail.id AS source, head.id AS target, digest FROM held_edges edge
            JOIN placed head ON head.handle = edge.target JOIN placed tail ON tail.handle = edge.source
        ) SEMI JOIN wanted_edges USING (type, source, target, digest)
        GROUP BY ALL;
"""


@dataclass
class PushedChanges:
    nodes_added: int = 0
    nodes_changed: int = 0
    nodes_removed: int = 0
    edges_added: int = 0
    edges_removed: int = 0

    def __str__(self) -> str:
        return (
            f"Nodes: {self.nodes_added:,} added, {self.nodes_changed:,} changed, "
            f"{self.nodes_removed:,} removed. "
            f"Edges: {self.edges_added:,} added, {self.edges_removed:,} removed."
        )


def push(
    server: Connection, generation: Generation, *, force: bool, keep_edits: bool = False
) -> PushedChanges:
    """Without `force` it refuses to replace another's graph, and with `keep_edits` one that was edited."""
    with connect(generation) as tables, spill_folder(generation.derived) as scratch:
        scratch.mkdir(0o700)
        wanted = define_wanted(tables)
        held = define_held(server, tables, scratch)
        if held != wanted:
            lost = _lost(server, generation, held, keep_edits) if held.nodes else []
            lost += users_terms_in_the_way(tables)
            refuse_loss("This push", lost, force=force, instead="Nothing was changed in Neo4j.")
        Pushes(generation.folder).add(generation.manifest.generation)
        computed = claim_computed(tables, force=force)
        indexed = indexed_properties(tables)
        drop_impossible_indexes(server, indexed)
        if held != wanted:
            record_unfinished(server, generation.manifest.generation)
        writer = _Writer(server, tables, scratch, computed)
        changes = writer.write_differences(wanted.nodes, indexed)
    make_indexes(server, indexed)
    record_state(server, State(generation.manifest.generation, wanted))
    return changes


def _lost(server: Connection, generation: Generation, held: Summary, keep_edits: bool) -> list[str]:
    state = read_state(server)
    writer = state.generation if state else read_unfinished(server)
    if not writer or (writer != generation.manifest.generation and writer not in Pushes(generation.folder)):
        return [
            f"the graph of {held.nodes:,} nodes and {held.edges:,} edges at {server.uri}, "
            "which this knowledge base is not known to have pushed"
        ]
    if not keep_edits or (state and state.summary == held):
        return []
    if state:
        return ["what was edited in the knowledge base's own nodes and edges"]
    return ["any edits to the knowledge base's own nodes and edges since a refresh was interrupted"]


class _Writer:
    """A handle is the id that the server gave a node or an edge. To find one by it needs no index.

    The server gives the id of what is deleted to what is made next, so each write checks that it is ours.
    """

    def __init__(self, server: Connection, tables: Tables, scratch: Path, computed: list[Property]) -> None:
        self._computed = computed
        self._server = server
        self._scratch = scratch
        self._tables = tables

    def write_differences(self, nodes: int, indexed: Indexed) -> PushedChanges:
        self._tables.execute(_COMPARISON)
        changes = PushedChanges(
            nodes_added=nodes - self._count("placed"),
            nodes_changed=self._count("placed WHERE is_changed"),
            nodes_removed=self._count("present_nodes ANTI JOIN placed ON handle = present_nodes.id"),
            edges_added=self._count("wanted_edges") - self._count("kept_edges"),
            edges_removed=self._count("held_edges") - self._count("kept_edges"),
        )
        with progress.step("Writing to Neo4j", sum(vars(changes).values())) as self._advance:
            self._remove_edges()
            self._set_terms(OF_LEAVING_NODES)
            self._remove_nodes()
            self._change_nodes()
            self._add_nodes()
            self._set_terms(OF_CHANGED_NODES)
            start_indexes(self._server, indexed)
            self._add_edges()
        self._set_computed()
        return changes

    def _remove_edges(self) -> None:
        self._send(
            "SELECT id AS handle, type FROM held_edges "
            "ANTI JOIN kept_edges ON kept_edges.handle = held_edges.id",
            f"MATCH (a)-[e]->(b) WHERE id(e) = $handle[i] AND type(e) = $type[i] AND {IS_OUR_TYPE} "
            f"AND a.{OWNER} IS NOT NULL AND b.{OWNER} IS NOT NULL DELETE e",
        )

    def _remove_nodes(self) -> None:
        computed = [each.name for each in self._computed]
        for label in PROPERTIES:
            is_bare = (
                "NOT EXISTS { (n)--() } AND size(labels(n)) = 1 "
                f"AND all(key IN keys(n) WHERE key IN {[OWNER, *_ALL_PROPERTIES, *computed]})"
            )
            self._send(
                f"SELECT held.id AS handle FROM (FROM held_nodes WHERE label = '{label}') held "
                "ANTI JOIN placed ON placed.handle = held.id",
                f"""
                {_ours("n", "handle")} WITH n, {is_bare} AS is_bare WHERE is_bare OR NOT n:{VANISHED}
                REMOVE n:{label}{"".join(f", n.{name}" for name in computed)}
                SET n:{VANISHED}, n.{OWNER} = '{VANISHED}'
                WITH n WHERE is_bare DELETE n
                """,
            )

    def _change_nodes(self) -> None:
        relabellings = self._tables.execute(
            "SELECT DISTINCT held_label, label FROM wanted_nodes JOIN placed USING (id) WHERE is_changed"
        ).fetchall()
        nodes = {node.label: node for node in NODES}
        for held_label, label in relabellings:
            node = nodes[label]
            # A vanished node still has the properties of the label that it had.
            had = (
                _ALL_PROPERTIES if held_label == VANISHED else [each.name for each in PROPERTIES[held_label]]
            )
            self._send(
                f"SELECT handle{_columns(node.properties)} FROM ({self._tables.labelled(node)}) "
                f"JOIN (FROM placed WHERE is_changed AND held_label = '{held_label}') USING (id)",
                f"{_ours('n', 'handle')} "
                f"REMOVE n:{held_label}{''.join(f', n.{name}' for name in had)} "
                f"SET n:{label}, n += {_map(node.properties, label)}",
            )

    def _add_nodes(self) -> None:
        file = self._scratch / "added.parquet"
        schema = pa.schema([("id", pa.int64()), ("handle", pa.int64())])
        writing = threading.Lock()

        def create(node: Node, batch: pa.RecordBatch) -> None:
            [handles] = self._write(
                batch.drop_columns("id"),
                f"CREATE (n:{node.label} {_map(node.properties, node.label)}) RETURN collect(id(n))",
            )
            with writing:
                added.write_table(pa.table([batch["id"], handles], schema=schema))

        # New nodes lock nothing of each other's. Edges would, so they go one batch at a time.
        with pq.ParquetWriter(file, schema) as added, in_parallel(_NODE_TRANSACTIONS, waiting=0) as run:
            for node in NODES:
                query = (
                    f"SELECT id{_columns(node.properties)} FROM ({self._tables.labelled(node)}) "
                    "ANTI JOIN placed USING (id)"
                )
                for batch in self._batches(query):
                    run(create, node, batch)
        self._tables.execute(f"INSERT INTO placed BY NAME FROM {read_parquet([file])}")

    def _add_edges(self) -> None:
        for edge in EDGES:
            self._send(
                f"""
                SELECT tail.handle AS source, head.handle AS target{_columns(edge.properties, "edge.")}
                FROM (SELECT *, {digest(edge.properties)} AS digest FROM {edge.table}) edge
                ANTI JOIN (FROM kept_edges WHERE type = '{edge.name}') USING (source, target, digest)
                JOIN placed head ON head.id = edge.target JOIN placed tail ON tail.id = edge.source
                """,
                f"{_ours('a', 'source')} {_ours('b', 'target')} "
                f"CREATE (a)-[:{edge.name} {_map(edge.properties)}]->(b)",
            )
        self._send(
            f"""
            SELECT type, tail.handle AS source, head.handle AS target
            FROM {NAMED_EDGES} edge ANTI JOIN kept_edges USING (type, source, target)
            JOIN placed head ON head.id = edge.target JOIN placed tail ON tail.id = edge.source
            """,
            f"{_ours('a', 'source')} {_ours('b', 'target')} "
            f"CREATE (a)-[:$($type[i]) {{{OWNER}: $type[i]}}]->(b)",
        )

    def _set_terms(self, query: str) -> None:
        for batch in self._batches(query):
            clauses = f"UNWIND range(0, $last) AS i {_ours('n', 'handle')} {SET_TERMS}"
            self._server.write(clauses, last=len(batch) - 1, **term_changes(batch))

    def _set_computed(self) -> None:
        """Nearly every load changes every rank, so this is no change to a node, and sends nothing else."""
        with progress.step("Writing the ranks and communities") as self._advance:
            for each in self._computed:
                query = differing_values(self._tables, each)
                self._send(query, f"{_ours('n', 'handle')} SET n.{each.name} = $value[i]")

    def _count(self, rows: str) -> int:
        return self._tables.execute(f"SELECT count(*) FROM {rows}").fetchall()[0][0]

    def _send(self, query: str, clauses: str) -> None:
        for batch in self._batches(query):
            self._write(batch, clauses)

    def _batches(self, query: str) -> Iterator[pa.RecordBatch]:
        for batch in self._tables.stream(query, _ROWS_PER_BATCH):
            rows = max(len(batch) * _BYTES_PER_BATCH // max(batch.nbytes, 1), 1)
            yield from (batch.slice(start, rows) for start in range(0, len(batch), rows))

    def _write(self, batch: pa.RecordBatch, clauses: str) -> list[Any]:
        """Run the clauses for each row `i`. A column is a list, which is quicker to send than rows."""
        result = self._server.write(
            f"UNWIND range(0, $last) AS i {clauses}", last=len(batch) - 1, **batch.to_pydict()
        )
        self._advance(len(batch))
        return result


def _ours(node: str, handles: str) -> str:
    return f"MATCH ({node}) WHERE id({node}) = ${handles}[i] AND {node}.{OWNER} IS NOT NULL"


def _columns(properties: Iterable[Property], prefix: str = "") -> str:
    return "".join(f", {prefix}{each.name}" for each in properties)


def _map(properties: Iterable[Property], owner: str | None = None) -> str:
    """Cypher for the properties of row `i`."""
    entries = [f"{each.name}: ${each.name}[i]" for each in properties]
    return "{" + ", ".join([*entries, *([f"{OWNER}: '{owner}'"] if owner else [])]) + "}"
