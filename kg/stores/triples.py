"""The tables as RDF, for the stores and for exports."""

from __future__ import annotations

from collections.abc import Iterator

from kg.schema.graph import ARTICLE, CATEGORY, EDGES, NODES, REDIRECT
from kg.schema.rdf import PREFIXES, expand
from kg.stores.arrays import joined
from kg.stores.provenance import describe
from kg.stores.tables import Tables, quote

_MACROS = f"""
    CREATE OR REPLACE MACRO iri_term(iri) AS '<' || iri || '>';
    CREATE OR REPLACE MACRO quoted(text) AS
        '"' || text.replace('\\', '\\\\').replace('"', '\\"')
                   .replace(chr(10), '\\n').replace(chr(13), '\\r') || '"';
    CREATE OR REPLACE MACRO text_term(text, tag) AS quoted(nullif(text, '')) || '@' || tag;
    CREATE OR REPLACE MACRO typed_term(value, type) AS '"' || value || '"^^<{PREFIXES["xsd"]}' || type || '>';
"""

_LABEL = "text_term(title, tag)"
_ABSTRACT = "text_term(abstract, tag)"
# For each label, the predicates and the SQL of their objects. A null object makes no triple.
_DESCRIPTIONS = {
    ARTICLE: [
        ("rdfs:label", _LABEL),
        ("dbo:abstract", _ABSTRACT),
        ("rdfs:comment", _ABSTRACT),
        ("dbo:wikiPageID", "typed_term(page_id, 'integer')"),
        ("dbo:wikiPageRevisionID", "typed_term(revision, 'integer')"),
        ("foaf:isPrimaryTopicOf", "iri_term(pages_address || iri_name(title))"),
        ("owl:sameAs", f"iri_term('{PREFIXES['wd']}' || wikidata)"),
        ("kg:disambiguation", "if(disambiguation, typed_term('true', 'boolean'), NULL)"),
    ],
    REDIRECT: [("rdfs:label", _LABEL)],
    CATEGORY: [
        ("rdfs:label", _LABEL),
        ("skos:prefLabel", _LABEL),
        ("kg:hidden", "if(hidden, typed_term('true', 'boolean'), NULL)"),
    ],
}


def triple_queries(tables: Tables) -> list[str]:
    """SQL for `subject`, `predicate` and `object` in N-Triples spelling. No triple comes twice."""
    tables.execute(_MACROS)
    return [_provenance_query(tables), *_node_queries(tables), *_edge_queries()]


def n_triples(tables: Tables, triples: str, lines: int = 1 << 17) -> Iterator[memoryview]:
    """The result of one of those queries, in blocks of whole lines."""
    for batch in tables.stream(
        f"SELECT concat(subject, ' ', predicate, ' ', object, E' .\\n') FROM ({triples})", lines
    ):
        yield joined(batch.column(0))


def _term(name: str) -> str:
    return quote(f"<{expand(name)}>")


def _provenance_query(tables: Tables) -> str:
    triples = describe(tables.generation.manifest.sources)
    rows = ", ".join(f"({', '.join(quote(str(term)) for term in triple)})" for triple in triples)
    return f"FROM (VALUES {rows}) triple(subject, predicate, object)"


def _node_queries(tables: Tables) -> Iterator[str]:
    sites = tables.generation.manifest.sites
    if not sites:
        return
    known = ", ".join(
        f"({quote(site.lang)}, {quote(site.language_tag)}, {quote(site.pages_address)})" for site in sites
    )
    for node in NODES:
        if not node.rdf_class:
            continue
        statements = [("rdf:type", _term(node.rdf_class)), *_DESCRIPTIONS.get(node, [])]
        yield f"""
            FROM (
                SELECT iri_term(iri) AS subject,
                       unnest([{", ".join(_term(predicate) for predicate, _ in statements)}]) AS predicate,
                       unnest([{", ".join(value for _, value in statements)}]) AS object
                FROM ({tables.labelled(node)})
                JOIN (VALUES {known}) site(lang, tag, pages_address) USING (lang)
            ) WHERE object IS NOT NULL
        """


def _edge_queries() -> Iterator[str]:
    for edge in EDGES:
        if not edge.predicate:
            continue
        # Each language has its own namespace for raw properties.
        prefix, _, name = edge.predicate.partition(":")
        predicate = (
            f"iri_term(dbpedia(tail.lang) || 'property/{name}')" if prefix == "dbp" else _term(edge.predicate)
        )
        labels = ", ".join(quote(node.label) for node in edge.sources)
        yield f"""
            SELECT iri_term(tail.iri) AS subject, {predicate} AS predicate, iri_term(head.iri) AS object
            FROM {edge.table} edge
            JOIN nodes head ON head.id = edge.target
            JOIN (FROM nodes WHERE label IN ({labels})) tail ON tail.id = edge.source
        """
