"""The triples, in N-Triples, N-Quads, Turtle or JSON-LD."""

from __future__ import annotations

from typing import BinaryIO

import pyoxigraph
from pyoxigraph import RdfFormat

from kg.schema.rdf import PREFIXES
from kg.stores.tables import Tables
from kg.stores.triples import n_quads, triple_queries


def write_rdf(format: RdfFormat, tables: Tables, file: BinaryIO) -> None:
    queries = triple_queries(tables, graphs=format == RdfFormat.N_QUADS)
    blocks = (block for query in queries for block in n_quads(tables, query))
    if format in (RdfFormat.N_TRIPLES, RdfFormat.N_QUADS):
        for block in blocks:
            file.write(block)
        return
    triples = (
        each for block in blocks for each in pyoxigraph.parse(bytes(block), RdfFormat.N_TRIPLES, lenient=True)
    )
    # JSON-LD would read an IRI whose scheme is one of the prefixes as a prefixed name.
    pyoxigraph.serialize(triples, file, format, prefixes=None if format == RdfFormat.JSON_LD else PREFIXES)
