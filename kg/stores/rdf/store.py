"""The embedded RDF store, in Oxigraph."""

from __future__ import annotations

import shutil
import threading
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pyoxigraph

from kg.rows import Rows
from kg.runtime import files
from kg.runtime.isolated import Isolated
from kg.runtime.machine import cores, in_parallel
from kg.schema.graph import COMPUTED
from kg.stores import checksums
from kg.stores.analytics.properties import add_views
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation
from kg.stores.manifest import Manifest
from kg.stores.rdf.computed_triples import computed_triples, named_in, predicate_of
from kg.stores.rdf.engine import RdfEngine
from kg.stores.tables import Tables, connect

if TYPE_CHECKING:
    import rdflib

# Each block is sorted in memory, where it takes several times this size.
_BLOCK_BYTES = 32 << 20
# A query looks into each block, so past this many it pays to merge them.
_MOST_BLOCKS = 16
_BYTES_CHECKED_A_SECOND = 500_000_000


def _blocks(pieces: Iterable[memoryview]) -> Iterator[bytes]:
    block = bytearray()
    for piece in pieces:
        block += piece
        if len(block) >= _BLOCK_BYTES:
            yield bytes(block)
            block.clear()
    yield bytes(block)


def _fill(folder: Path, tables: Tables, queries: Iterable[str], clearing: str = "") -> None:
    """Add the queries' triples to a store, after an update that clears what they replace."""
    from kg.stores.rdf.triples import n_quads

    store = pyoxigraph.Store(folder)
    try:
        store.update(clearing)
        with in_parallel(cores(), waiting=0) as run:
            pieces = (piece for query in queries for piece in n_quads(tables, query, 1 << 14))
            blocks = 0
            for block in _blocks(pieces):
                blocks += 1
                run(store.bulk_load, block, pyoxigraph.RdfFormat.N_QUADS, lenient=True)
        if blocks > _MOST_BLOCKS and not clearing:
            store.optimize()
        store.flush()
    finally:
        # The store closes when its last reference goes, and must be closed before its folder moves.
        del store


def _write(generation: Generation, folder: Path) -> None:
    from kg.stores.rdf.triples import store_queries

    with connect(generation) as tables:
        _fill(folder, tables, store_queries(tables))


def _write_ranked(generation: Generation, folder: Path) -> None:
    """The engine never writes to a finished `.sst` file, so the two stores share those."""
    plain = RDF_STORE.build(generation)
    for name in checksums.listed_in(plain):
        (files.share if name.endswith(".sst") else shutil.copyfile)(plain / name, folder / name)
    with connect(generation) as tables:
        add_views(tables)
        clearing = ";".join(f"DELETE WHERE {{ ?page {predicate_of(each)} ?value }}" for each in COMPUTED)
        _fill(folder, tables, computed_triples(tables), clearing)


def _cost(manifest: Manifest) -> Cost:
    totals = manifest.totals()
    triples = totals.total() + 7 * totals["articles"]
    return Cost(seconds=triples / 200_000, size=triples * 200)


def _cost_of_ranked(manifest: Manifest) -> Cost:
    triples = len(COMPUTED) * manifest.totals()["articles"]
    return Cost(
        seconds=triples / 200_000 + _cost(manifest).size / _BYTES_CHECKED_A_SECOND, size=triples * 200
    )


RDF_STORE = Derived("rdf", "the RDF store", "2", _write, _cost)
RANKED_RDF_STORE = Derived(
    "ranked", "the RDF store with ranks", RDF_STORE.version, _write_ranked, _cost_of_ranked
)


class RdfStore:
    """`run` cuts a result after `most_rows`."""

    def __init__(self, generation: Generation, most_rows: int | None = None) -> None:
        self._generation, self._most_rows = generation, most_rows
        self._folder = str(RDF_STORE.get(generation))
        self._engine = Isolated(partial(RdfEngine, self._folder, most_rows))
        self._ranked_engine: Isolated[RdfEngine] | None = None
        self._opening = threading.Lock()

    def engine_for(self, query: str) -> Isolated[RdfEngine]:
        """One whose store has the ranks and communities, if the query names either."""
        if not named_in(query):
            return self._engine
        with self._opening:
            if self._ranked_engine is None:
                folder = str(RANKED_RDF_STORE.get(self._generation))
                self._ranked_engine = Isolated(partial(RdfEngine, folder, self._most_rows))
        return self._ranked_engine

    def run(self, query: str) -> Rows:
        return self.engine_for(query).call(RdfEngine.run, query)

    def close(self) -> None:
        self._engine.close()
        if self._ranked_engine:
            self._ranked_engine.close()

    def to_rdflib(self) -> rdflib.Graph:
        from kg.stores.rdf.rdflib_view import rdflib_view

        return rdflib_view(self._folder, self.engine_for)
