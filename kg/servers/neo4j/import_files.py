"""The files that Neo4j's bulk importer reads."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import pyarrow.compute as pc

from kg import progress
from kg.schema.graph import ARTICLE, EDGES, NODES, OWNER
from kg.servers.neo4j.computed import add_computed
from kg.servers.neo4j.contents import define_wanted, indexed_properties
from kg.servers.neo4j.indexes import Indexed
from kg.servers.neo4j.state import State
from kg.servers.pushes import Pushes
from kg.stores.arrays import joined
from kg.stores.entries import ITEM_SEPARATOR
from kg.stores.folder import Generation
from kg.stores.tables import Tables, connect, quote
from kg.stores.typed_graph import NAMED_EDGES, TYPED_NODES, property_types

_TYPES = {"STRING": "string", "INT64": "long", "DOUBLE": "double", "BOOLEAN": "boolean", "DATE": "date"}
_OPTIONS = [
    "--id-type=integer",
    "--multiline-fields=true",
    # Else a backslash before a closing quote would escape it.
    "--legacy-style-quoting=false",
    "--bad-tolerance=0",
]
_SMALLEST_BUFFER = 4 << 20
# A row ends at its last value. The commonest properties come first, so few rows are wide.
_MAPPED_CELLS = f"""
    SELECT id, concat(
        ',', cell(nullif(array_to_string(classes, '{ITEM_SEPARATOR}'), '')),
        list_aggr(list_transform(
            cells, lambda this, at_: repeat(',', this.place - coalesce(cells[at_ - 1].place, -1)) || this.text
        ), 'string_agg', '')
    ) AS mapped_cells
    FROM (
        SELECT id, classes, list_sort(list_transform(
            entries,
            lambda entry: {{place: enum_code(entry.name::property_name)::INT, text: cell(entry.value)}}
        )) AS cells FROM {TYPED_NODES}
    )
"""


@dataclass(frozen=True)
class ImportFiles:
    arguments: list[str]
    """For `neo4j-admin`, run in the folder of the files."""
    indexed: Indexed
    state: State


def write_import_files(generation: Generation, folder: Path) -> ImportFiles:
    Pushes(generation.folder).add(generation.manifest.generation)
    # CSV, since some releases misread Parquet.
    with connect(generation) as tables, progress.step("Writing the files for Neo4j's importer"):
        state = State(generation.manifest.generation, define_wanted(tables))
        add_computed(tables)
        tables.execute("""CREATE MACRO cell(value) AS '"' || replace(value::TEXT, '"', '""') || '"' """)
        arguments = [*_OPTIONS, *_write_nodes(tables, folder), *_write_edges(tables, folder)]
        return ImportFiles(
            ["database", "import", "full", "neo4j", *arguments], indexed_properties(tables), state
        )


def _write_nodes(tables: Tables, folder: Path) -> Iterator[str]:
    """Yield the importer's arguments."""
    if mapped := property_types(tables):
        tables.execute(f"CREATE TYPE property_name AS ENUM ({', '.join(map(quote, mapped))})")
        yield f"--array-delimiter=U+{ord(ITEM_SEPARATOR):04X}"
    longest = 0
    for node in NODES:
        computed = tables.computed if node is ARTICLE else []
        declared = {each.name: each.type for each in (*node.properties, *computed)}
        joins = "".join(f" JOIN {each.table} USING (id)" for each in computed)
        header = [":ID", *_headings(declared), OWNER]
        line = ", ',', ".join(f"cell({name})" for name in ("id", *declared, "label"))
        if mapped:
            header += [":LABEL", *_headings(mapped)]
            line += ", mapped_cells"
            joins += f" LEFT JOIN ({_MAPPED_CELLS}) USING (id)"
        name = f"nodes-{node.label}.csv"
        with (folder / name).open("wb") as file:
            file.write(f"{','.join(header)}\n".encode())
            for batch in tables.stream(
                f"SELECT concat({line}, chr(10)) FROM ({tables.labelled(node)}){joins}"
            ):
                file.write(joined(batch.column(0)))
                longest = max(longest, pc.max(pc.binary_length(batch.column(0))).as_py() or 0)
        # Since 2026 the importer refuses a bare name.
        yield f"--nodes={node.label}=./{name}"
    yield f"--read-buffer-size={_SMALLEST_BUFFER + longest}"


def _write_edges(tables: Tables, folder: Path) -> Iterator[str]:
    """Yield the importer's arguments."""

    def write(name: str, columns: str, table: str) -> str:
        file = f"relationships-{name}.csv"
        query = f'SELECT source AS ":START_ID", target AS ":END_ID"{columns} FROM {table}'
        tables.execute(f"COPY ({query}) TO {quote(folder / file)} (FORMAT csv, HEADER, FORCE_QUOTE *)")
        return f"./{file}"

    for edge in EDGES:
        columns = "".join(f', {each.name} AS "{each.name}:{_TYPES[each.type]}"' for each in edge.properties)
        yield f"--relationships={edge.name}={write(edge.name, columns, edge.table)}"
    yield "--relationships=" + write(NAMED_EDGES, f', type AS ":TYPE", type AS {OWNER}', NAMED_EDGES)


def _headings(types: Mapping[str, str]) -> list[str]:
    return [
        f"{name}:{_TYPES[kind.removesuffix('[]')]}{'[]' * kind.endswith('[]')}"
        for name, kind in types.items()
    ]
