"""The triples, in N-Triples, N-Quads or JSON-LD."""

from __future__ import annotations

from typing import BinaryIO

import pyoxigraph
from pyoxigraph import RdfFormat

from kg.stores.rdf.triples import all_n_quads, triple_queries
from kg.stores.tables import Tables


def write_lines(tables: Tables, file: BinaryIO, *, graphs: bool) -> None:
    for block in all_n_quads(tables, triple_queries(tables, graphs=graphs)):
        file.write(block)


def write_json_ld(tables: Tables, file: BinaryIO) -> None:
    """With no context, in which an IRI whose scheme is one of the prefixes would be misread."""
    triples = (
        triple
        for block in all_n_quads(tables, triple_queries(tables))
        for triple in pyoxigraph.parse(bytes(block), RdfFormat.N_TRIPLES, lenient=True)
    )
    pyoxigraph.serialize(triples, file, RdfFormat.JSON_LD)
