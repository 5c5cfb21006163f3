"""Cypher, SPARQL and the named queries."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from kg import progress
from kg.knowledge_base import KnowledgeBase
from kg.queries.cypher import run_cypher
from kg.queries.named import NamedQuery, find_query, library
from kg.rows import Rows
from kg.schema.site import Namespace

if TYPE_CHECKING:
    import pyoxigraph

_NAMESPACES = {"page": Namespace.MAIN, "category": Namespace.CATEGORY, "template": Namespace.TEMPLATE}


def list_queries() -> Rows:
    records = [
        (query.name, query.language, " ".join(map(str, query.parameters)), query.description)
        for query in library().values()
    ]
    return Rows.from_records(["name", "language", "parameters", "description"], records)


def cypher(kb: KnowledgeBase, query: str, params: Mapping[str, Any] | None = None, /, **named: Any) -> Rows:
    """Run a Cypher query that only reads. Each `$name` in it takes the parameter of that name."""
    return run_cypher(kb.cypher_engine, query, {**(params or {}), **named})


def sparql(kb: KnowledgeBase, query: str, params: Mapping[str, Any] | None = None, /, **named: Any) -> Rows:
    """Run a SPARQL query, with DBpedia's prefixes defined. A parameter binds its namesake variable."""
    from kg.queries.sparql import run_sparql
    from kg.queries.sparql_hints import found_nothing, hints

    rows = run_sparql(kb.endpoint or kb.rdf_store, query, {**(params or {}), **named})
    if kb.endpoint is None and found_nothing(rows):
        from kg.stores.mapped import has_table

        catalog = kb.catalog if kb.manifest.sites else None
        for hint in hints(query, kb.rdf_store, catalog, is_mapped=has_table(kb.generation)):
            progress.warn(hint)
    return rows


def query(
    kb: KnowledgeBase, name: str | None = None, params: Mapping[str, Any] | None = None, /, **named: Any
) -> Rows:
    """Run a named query, or list them all."""
    if name is None:
        return list_queries()
    query = find_query(name)
    on_neo4j, on_endpoint = kb.neo4j_uri is not None, kb.endpoint is not None
    if on_neo4j != on_endpoint and on_neo4j != (query.language == "cypher"):
        wanted, given = ("--endpoint", "--neo4j") if on_neo4j else ("--neo4j", "--endpoint")
        progress.warn(f"{query.name} runs on the embedded store, since it takes {wanted} and not {given}.")
    arguments = query_arguments(kb, query, {**(params or {}), **named})
    if query.language == "sparql":
        return sparql(kb, query.text, arguments)
    if kb.neo4j_uri is not None:
        from kg.servers.neo4j.state import matching_state, mismatch

        if not matching_state(kb.neo4j_server, kb.generation):
            progress.warn(mismatch(kb.neo4j_server))
    return cypher(kb, query.text, arguments, lang=kb.lang)


def query_arguments(kb: KnowledgeBase, query: NamedQuery, typed: Mapping[str, Any]) -> dict[str, Any]:
    """The parameters as the query's text takes them, with defaults filled in and titles resolved."""
    return {
        parameter.name: _page_argument(kb, query, value, _NAMESPACES[parameter.kind])
        if parameter.kind in _NAMESPACES
        else value
        for parameter, value in query.arguments(typed).items()
    }


def _page_argument(
    kb: KnowledgeBase, query: NamedQuery, typed: str, namespace: Namespace
) -> str | pyoxigraph.NamedNode:
    """A page as its title for Cypher, or as its IRI for SPARQL."""
    node = kb.catalog.require(typed, namespace)
    if query.language == "cypher":
        return kb.catalog.title(node)
    import pyoxigraph

    from kg.stores.documents import read_rows

    return pyoxigraph.NamedNode(read_rows(kb.generation, "pages", "id", [node])["iri"][0].as_py())
