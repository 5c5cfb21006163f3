"""A folder from which a user fills a Neo4j of their own by bulk import."""

from __future__ import annotations

import shlex
from pathlib import Path

from kg.destinations import earlier_export
from kg.runtime import files
from kg.schema.graph import NODES
from kg.schema.typed import OWN_TYPES
from kg.servers.neo4j import browser
from kg.servers.neo4j.import_files import write_import_files
from kg.servers.neo4j.indexes import index_statements
from kg.stores.folder import Generation
from kg.stores.typed_graph import NAMED_EDGES

SCRIPT = "import.sh"
INDEXES = "indexes.cypher"

_OTHER_FILES = {"style.grass": browser.style_sheet, "starters.cypher": browser.starter_script}
_TABLE_FILES = {f"nodes-{node.label}.csv" for node in NODES} | {
    f"relationships-{name}.csv" for name in (*OWN_TYPES, NAMED_EDGES)
}


def export(generation: Generation, folder: Path) -> str:
    """Write the folder, and return the command to run in it. An earlier export there is replaced."""
    earlier_export(generation, folder, lambda names: names - _TABLE_FILES == {SCRIPT, INDEXES, *_OTHER_FILES})
    folder = folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    # The folder itself stays: it may be a shell's working folder, or be mounted in a container.
    with files.scratch(folder) as draft, files.changing() as changes:
        written = write_import_files(generation, draft)
        command = shlex.join(["neo4j-admin", *written.arguments])
        (draft / SCRIPT).write_text(
            f"#!/bin/sh\n# Stop Neo4j first. Once it runs again, run {INDEXES} on it.\n"
            f'cd "$(dirname "$0")" || exit\nexec {command} "$@"\n',
            "utf-8",
            newline="\n",
        )
        (draft / SCRIPT).chmod(0o755)
        statements = [*index_statements(written.indexed), written.state.statement]
        (draft / INDEXES).write_text("".join(f"{statement};\n" for statement in statements), "utf-8")
        for name, text in _OTHER_FILES.items():
            (draft / name).write_text(text(), "utf-8")
        for file in list(draft.iterdir()):
            file.replace(changes.draft(folder / file.name))
    return command
