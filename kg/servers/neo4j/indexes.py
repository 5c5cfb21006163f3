"""The indexes by which queries find our nodes."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping

from kg import progress
from kg.errors import KgError
from kg.servers.neo4j.connection import Connection

Indexed = Mapping[tuple[str, str], bool]
"""For a label and a property, whether the values allow an index."""

_POLL_SECONDS = 0.1


def index_statements(indexed: Indexed) -> Iterator[str]:
    # A uniqueness constraint would bind the user's own nodes of these labels too.
    for (label, name), is_possible in indexed.items():
        if is_possible:
            yield f"CREATE INDEX {_name(label, name)} IF NOT EXISTS FOR (n:{label}) ON (n.{name})"


def drop_impossible_indexes(server: Connection, indexed: Indexed) -> None:
    for (label, name), is_possible in indexed.items():
        if not is_possible:
            progress.warn(f"A {label} has a longer {name} than Neo4j can index, so that index is left out.")
            server.write(f"DROP INDEX {_name(label, name)} IF EXISTS")


def start_indexes(server: Connection, indexed: Indexed) -> None:
    """The server fills them in the background."""
    for statement in index_statements(indexed):
        server.write(statement)


def make_indexes(server: Connection, indexed: Indexed) -> None:
    """Make those that are missing, and wait until all answer."""
    with progress.step("Making the indexes"):
        start_indexes(server, indexed)
        while unready := list(
            server.records(
                "SHOW INDEXES YIELD name, state WHERE name IN $names AND state <> 'ONLINE'",
                names=[_name(*key) for key in indexed],
            )
        ):
            for name, state in unready:
                if state == "FAILED":
                    raise KgError(
                        f"Neo4j at {server.uri} could not fill the index {name}. Its debug.log says why. "
                        f"Mend that, run `DROP INDEX {name}` there, and repeat the command."
                    )
            time.sleep(_POLL_SECONDS)


def _name(label: str, name: str) -> str:
    return f"kg_{label}_{name}"
