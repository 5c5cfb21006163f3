"""The RDF store as an rdflib graph, whose SPARQL runs where all other does."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import oxrdflib
import pyoxigraph
import rdflib

from kg.runtime.isolated import Isolated
from kg.schema.rdf import PREFIXES
from kg.stores.rdf.engine import RdfEngine, Results

EngineFor = Callable[[str], Isolated[RdfEngine]]


def rdflib_view(folder: str, engine_for: EngineFor) -> rdflib.Graph:
    store: Any = _IsolatedQueries(pyoxigraph.Store.read_only(folder), engine_for)
    graph = rdflib.Graph(oxrdflib.OxigraphStore(store=store), rdflib.graph.DATASET_DEFAULT_GRAPH_ID)
    for prefix, namespace in PREFIXES.items():
        graph.bind(prefix, namespace, override=False)
    return graph


class _IsolatedQueries:
    """Stands in for Oxigraph's store."""

    def __init__(self, store: pyoxigraph.Store, engine_for: EngineFor) -> None:
        self._store, self._engine_for = store, engine_for

    def __getattr__(self, name: str) -> Any:
        return getattr(self._store, name)

    def query(self, query: str, **options: Any) -> Results:
        options["prefixes"] = {name: str(iri) for name, iri in options.get("prefixes", {}).items()}
        answer = self._engine_for(query).call(RdfEngine.portable_results, query, options)
        if isinstance(answer, bytes):
            return pyoxigraph.parse_query_results(answer, pyoxigraph.QueryResultsFormat.JSON)
        # Only a query can make the type of result that is expected.
        triples = pyoxigraph.Store()
        triples.extend(pyoxigraph.Quad(*triple) for triple in answer)
        return triples.query("CONSTRUCT WHERE { ?s ?p ?o }")
