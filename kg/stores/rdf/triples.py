"""The tables as RDF, for the stores and for exports."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import chain

from kg.schema.graph import ARTICLE, CATEGORY, NODES, PAGE_EDGES, RED_LINK, REDIRECT, SAME_AS, Edge
from kg.schema.rdf import PREFIXES, term
from kg.schema.site import Site
from kg.stores.arrays import joined
from kg.stores.rdf.computed_triples import with_computed_triples
from kg.stores.rdf.enriched_triples import enriched_triples
from kg.stores.rdf.loaded_triples import RDF_FORMAT, TERM_MACROS, loaded_triples
from kg.stores.rdf.mapped_triples import mapped_triples
from kg.stores.rdf.page_datasets import page_datasets
from kg.stores.rdf.provenance import describe
from kg.stores.rdf.raw_properties import with_infobox_triples
from kg.stores.tables import Tables, quote

_LINES_OF_A_BLOCK = 1 << 15
_TRIPLE = "subject, predicate, object"
_SAME_QUAD = " AND ".join(
    f"own.{part} IS NOT DISTINCT FROM other.{part}" for part in ("subject", "predicate", "object", "graph")
)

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
    RED_LINK: [("rdfs:label", _LABEL)],
    REDIRECT: [("rdfs:label", _LABEL)],
    CATEGORY: [
        ("rdfs:label", _LABEL),
        ("skos:prefLabel", _LABEL),
        ("kg:hidden", "if(hidden, typed_term('true', 'boolean'), NULL)"),
    ],
}


def triple_queries(tables: Tables, *, graphs: bool = False) -> Iterator[str]:
    """SQL for `subject`, `predicate`, `object` and `graph` in N-Triples spelling. No row comes twice.

    Without `graphs`, every triple is in the default graph, for which `graph` is null. It is quickest to run
    each query before you take the next, since the infoboxes are read meanwhile.
    """
    provenance, minted = _provenance_query(tables), _minted_queries(tables)
    if enriched := enriched_triples(tables):
        minted.append(enriched if graphs else f"SELECT DISTINCT * FROM ({_in_default_graph(enriched)})")
    if not (loaded := loaded_triples(tables)):
        return with_computed_triples(tables, with_infobox_triples(tables, [provenance, *minted]))
    # Files and mappings may state anything. Only their triples are held, which may be few beside a dump's.
    stated = [loaded if graphs else _in_default_graph(loaded), *_mapped_queries(tables)]
    tables.write(f"CREATE OR REPLACE TABLE stated_triples AS ({_all(stated)}) EXCEPT ({provenance})")
    own = with_infobox_triples(tables, [_all(minted)]) if minted else []
    others = (f"FROM ({query}) own ANTI JOIN stated_triples other ON {_SAME_QUAD}" for query in own)
    # The provenance stays first, where a load looks for the wikis.
    return with_computed_triples(tables, chain([provenance], others, ["FROM stated_triples"]))


def store_queries(tables: Tables) -> Iterator[str]:
    """The same for a store, which drops repeats itself. Named graphs are also in the default graph."""
    queries = [_provenance_query(tables), *_minted_queries(tables), *_mapped_queries(tables)]
    for stated in filter(None, [loaded_triples(tables), enriched_triples(tables)]):
        queries += [_in_default_graph(stated), f"FROM ({stated}) WHERE graph IS NOT NULL"]
    return with_infobox_triples(tables, queries)


def n_quads(tables: Tables, query: str) -> Iterator[memoryview]:
    """The result of one of those queries, in blocks of whole lines."""
    line = "concat(subject, ' ', predicate, ' ', object, ' ' || graph, E' .\\n')"
    for batch in tables.stream(f"SELECT {line} FROM ({query})", _LINES_OF_A_BLOCK):
        yield joined(batch.column(0))


def all_n_quads(tables: Tables, queries: Iterable[str]) -> Generator[memoryview]:
    for query in queries:
        yield from n_quads(tables, query)


def _in_default_graph(query: str) -> str:
    return f"SELECT {_TRIPLE}, NULL::VARCHAR AS graph FROM ({query})"


def _all(queries: Sequence[str]) -> str:
    return " UNION ALL ".join(f"({query})" for query in queries)


def _mapped_queries(tables: Tables) -> list[str]:
    return [_in_default_graph(query) for query in mapped_triples(tables)]


def _term(name: str) -> str:
    return quote(term(name))


def _provenance_query(tables: Tables) -> str:
    triples = describe(tables.generation.manifest)
    rows = ", ".join(f"({', '.join(quote(str(each)) for each in triple)})" for triple in triples)
    return _in_default_graph(f"FROM (VALUES {rows}) triple({_TRIPLE})")


def _minted_queries(tables: Tables) -> list[str]:
    """A wiki that only RDF files describe gets no triples from us, so its queries answer as on DBpedia."""
    tables.execute(TERM_MACROS)
    manifest = tables.generation.manifest
    dumped = {source.site.lang for source in manifest.sources if source.site and source.format != RDF_FORMAT}
    if not (sites := [site for site in manifest.sites if site.lang in dumped]):
        return []
    queries = [*_node_queries(tables, sites), _edge_query(sites), *page_datasets(tables, sites)]
    return [_in_default_graph(query) for query in queries]


def _node_queries(tables: Tables, sites: Sequence[Site]) -> Iterator[str]:
    known = ", ".join(
        f"({quote(site.lang)}, {quote(site.language_tag)}, {quote(site.pages_address)})" for site in sites
    )
    for node in NODES:
        typing = [("rdf:type", _term(node.rdf_class))] if node.rdf_class else []
        if not (statements := [*typing, *_DESCRIPTIONS.get(node, [])]):
            continue
        yield f"""
            FROM (
                SELECT iri_term(iri) AS subject,
                       unnest([{", ".join(_term(predicate) for predicate, _ in statements)}]) AS predicate,
                       unnest([{", ".join(value for _, value in statements)}]) AS object
                FROM ({tables.labelled(node)})
                JOIN (VALUES {known}) site(lang, tag, pages_address) USING (lang)
            ) WHERE object IS NOT NULL
        """


def _edge_query(sites: Sequence[Site]) -> str:
    """One for all types, since to look the nodes up costs more than most types' edges do."""
    langs = ", ".join(quote(site.lang) for site in sites)
    edges = list(enumerate((*PAGE_EDGES, SAME_AS)))
    rows = _all([f"SELECT source, target, {kind} AS kind FROM {edge.table}" for kind, edge in edges])
    predicate = " ".join(f"WHEN {kind} THEN {_predicate(edge)}" for kind, edge in edges)
    return f"""
        SELECT iri_term(tail.iri) AS subject, CASE kind {predicate} END AS predicate,
               iri_term(head.iri) AS object
        FROM ({rows}) edge
        JOIN (FROM nodes WHERE NOT starts_with(iri, '_:')) head ON head.id = edge.target
        JOIN (FROM pages WHERE lang IN ({langs})) tail ON tail.id = edge.source
    """


def _predicate(edge: Edge) -> str:
    """Each language has its own namespace for raw properties."""
    assert edge.predicate
    prefix, _, name = edge.predicate.partition(":")
    return f"iri_term(dbpedia(tail.lang) || 'property/{name}')" if prefix == "dbp" else _term(edge.predicate)
