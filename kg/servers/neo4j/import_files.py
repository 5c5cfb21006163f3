"""The files that Neo4j's bulk importer reads."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from kg import progress
from kg.schema.graph import ARTICLE, EDGES, NODES, OWNER, Property
from kg.servers.neo4j.contents import define_wanted, indexed_properties
from kg.servers.neo4j.indexes import Indexed
from kg.servers.neo4j.state import State
from kg.servers.pushes import Pushes
from kg.stores.analytics.properties import add_affordable_views
from kg.stores.folder import Generation
from kg.stores.tables import connect, quote

_TYPES = {"STRING": "string", "INT64": "long", "DOUBLE": "double", "BOOLEAN": "boolean"}
_OPTIONS = [
    "--id-type=integer",
    "--multiline-fields=true",
    # Else a backslash before a closing quote would escape it.
    "--legacy-style-quoting=false",
    "--bad-tolerance=0",
]
_SMALLEST_BUFFER = 4 << 20


@dataclass(frozen=True)
class ImportFiles:
    arguments: list[str]
    """For `neo4j-admin`, run in the folder of the files."""
    indexed: Indexed
    state: State


def write_import_files(generation: Generation, folder: Path) -> ImportFiles:
    Pushes(generation.folder).add(generation.manifest.generation)
    # CSV, since some releases misread Parquet.
    arguments = []
    longest = 0
    with connect(generation) as tables, progress.step("Writing the files for Neo4j's importer"):

        def write(option: str, name: str, query: str) -> None:
            file = f"{option}-{name}.csv"
            tables.execute(f"COPY ({query}) TO {quote(folder / file)} (FORMAT csv, HEADER, FORCE_QUOTE *)")
            # Since 2026 the importer refuses a bare name.
            arguments.append(f"--{option}={name}=./{file}")

        add_affordable_views(tables)
        for node in NODES:
            rows = f"FROM ({tables.labelled(node)})"
            computed = tables.computed if node is ARTICLE else []
            columns = _columns([*node.properties, *computed])
            joins = "".join(f" JOIN {each.table} USING (id)" for each in computed)
            write("nodes", node.label, f'SELECT id AS ":ID"{columns}, label AS {OWNER} {rows}{joins}')
            texts = ", ".join(each.name for each in node.properties if each.type == "STRING")
            [(size,)] = tables.execute(f"SELECT max(strlen(concat({texts}))) {rows}").fetchall()
            longest = max(longest, size or 0)
        for edge in EDGES:
            ends = 'source AS ":START_ID", target AS ":END_ID"'
            write("relationships", edge.name, f"SELECT {ends}{_columns(edge.properties)} FROM {edge.table}")
        # A row must fit, even if it is all quotes, which are written twice.
        buffer = f"--read-buffer-size={_SMALLEST_BUFFER + 2 * longest}"
        return ImportFiles(
            ["database", "import", "full", "neo4j", *_OPTIONS, buffer, *arguments],
            indexed_properties(tables),
            State(generation.manifest.generation, define_wanted(tables)),
        )


def _columns(properties: Iterable[Property]) -> str:
    return "".join(f', {each.name} AS "{each.name}:{_TYPES[each.type]}"' for each in properties)
