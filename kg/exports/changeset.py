"""What turns the RDF export before the last load into today's, as an RDF Patch or a SPARQL Update."""

from __future__ import annotations

from typing import BinaryIO

from kg.errors import KgError
from kg.stores.arrays import joined
from kg.stores.comparison import ADDED, REMOVED
from kg.stores.rdf.changed_triples import changed_triples
from kg.stores.tables import Tables

_LINE = "concat(subject, ' ', predicate, ' ', object, E' .\\n')"
# A server parses each operation whole.
_TRIPLES_IN_AN_OPERATION = 10_000


def write_patch(tables: Tables, file: BinaryIO) -> None:
    query = f"SELECT if(change = '{ADDED}', 'A ', 'D ') || {_LINE} FROM {changed_triples(tables.generation)}"
    file.write(b"TX .\n")
    file.writelines(joined(batch.column(0)) for batch in tables.stream(query))
    file.write(b"TC .\n")


def write_update(tables: Tables, file: BinaryIO) -> None:
    triples = changed_triples(tables.generation)
    is_blank = "starts_with(subject, '_:') OR starts_with(object, '_:')"
    if tables.execute(f"FROM {triples} WHERE {is_blank} LIMIT 1").fetchall():
        raise KgError(
            "The changes have blank nodes, which a SPARQL Update cannot name. End the name in .rdfp."
        )
    for change, operation in ((REMOVED, b"DELETE"), (ADDED, b"INSERT")):
        query = f"SELECT {_LINE} FROM {triples} WHERE change = '{change}'"
        for batch in tables.stream(query, _TRIPLES_IN_AN_OPERATION):
            file.writelines([operation, b" DATA {\n", joined(batch.column(0)), b"} ;\n"])
