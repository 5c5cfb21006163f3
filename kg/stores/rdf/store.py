"""The embedded RDF store, in Oxigraph."""

from __future__ import annotations

import shutil
import threading
from collections.abc import Generator
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from kg.rows import Rows
from kg.runtime import files
from kg.runtime.isolated import Isolated
from kg.runtime.machine import sharing_memory
from kg.schema.graph import COMPUTED
from kg.stores import checksums
from kg.stores.analytics.properties import add_views
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation
from kg.stores.manifest import Manifest
from kg.stores.rdf.computed_triples import computed_triples, named_in, predicate_of
from kg.stores.rdf.engine import RdfEngine
from kg.stores.tables import connect

if TYPE_CHECKING:
    import rdflib

# A query looks into each block that was loaded, and takes up to three times as long as after a merge.
_MOST_TRIPLES_UNMERGED = 3_000_000
# The bulk loader takes about half of what the tables' engine does.
_ENGINES_AT_ONCE = 1.5
_TRIPLES_OF_AN_ARTICLE = 20
_TRIPLES_A_SECOND = 200_000
_BYTES_OF_A_TRIPLE = 130
_BYTES_CHECKED_A_SECOND = 500_000_000
_OR_A_SERVER = (
    "Or use a server such as Virtuoso: `kg rdf export FOLDER` writes the files for its bulk loader, and "
    "`kg sparql --endpoint URL` asks it."
)


def _write(generation: Generation, folder: Path) -> None:
    from kg.stores.rdf.bulk_loading import bulk_load

    triples = _triples(generation.manifest)
    with closing(_lines(generation)) as lines:
        bulk_load(folder, lines, triples=triples, merge=triples > _MOST_TRIPLES_UNMERGED)


def _lines(generation: Generation) -> Generator[memoryview]:
    """The tables leave room for the bulk loader, and are closed before it merges."""
    from kg.stores.rdf.triples import all_n_quads, store_queries

    with ExitStack() as stack:
        with sharing_memory(_ENGINES_AT_ONCE):
            tables = stack.enter_context(connect(generation))
        yield from all_n_quads(tables, store_queries(tables))


def _write_ranked(generation: Generation, folder: Path) -> None:
    """The engine never writes to a finished `.sst` file, so the two stores share those."""
    from kg.stores.rdf.bulk_loading import bulk_load
    from kg.stores.rdf.triples import all_n_quads

    plain = RDF_STORE.build(generation)
    for name in checksums.listed_in(plain):
        (files.share if name.endswith(".sst") else shutil.copyfile)(plain / name, folder / name)
    with connect(generation) as tables:
        add_views(tables)
        lines = all_n_quads(tables, computed_triples(tables))
        clearing = ";".join(f"DELETE WHERE {{ ?page {predicate_of(each)} ?value }}" for each in COMPUTED)
        bulk_load(folder, lines, triples=_ranked_triples(generation.manifest), clearing=clearing)


def _triples(manifest: Manifest) -> int:
    """An estimate. The totals count most nodes' labels and most edges, but not what describes an article."""
    totals = manifest.totals()
    return totals.total() + _TRIPLES_OF_AN_ARTICLE * totals["articles"]


def _ranked_triples(manifest: Manifest) -> int:
    return len(COMPUTED) * manifest.totals()["articles"]


def _cost(manifest: Manifest) -> Cost:
    triples = _triples(manifest)
    return Cost(seconds=triples / _TRIPLES_A_SECOND, size=triples * _BYTES_OF_A_TRIPLE)


def _cost_of_ranked(manifest: Manifest) -> Cost:
    triples, checking = _ranked_triples(manifest), _cost(manifest).size / _BYTES_CHECKED_A_SECOND
    return Cost(seconds=triples / _TRIPLES_A_SECOND + checking, size=triples * _BYTES_OF_A_TRIPLE)


RDF_STORE = Derived("rdf", "the RDF store", "2", _write, _cost, instead=_OR_A_SERVER)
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
