"""The articles' ranks and communities as triples, which are there only for those who ask."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, pairwise

from kg.schema.graph import COMPUTED, Property
from kg.schema.rdf import PREFIXES, term
from kg.stores.rdf.loaded_triples import TERM_MACROS
from kg.stores.rdf.sparql_tokens import tokens_of
from kg.stores.tables import Tables, quote

_DATATYPES = {"DOUBLE": "double", "INT64": "integer"}


def predicate_of(computed: Property) -> str:
    return term(f"kg:{computed.name}")


def computed_triples(tables: Tables) -> list[str]:
    """SQL for `subject`, `predicate`, `object` and `graph`, for each property that has a view."""
    tables.execute(TERM_MACROS)
    return [
        f"""
        SELECT iri_term(iri) AS subject, {quote(predicate_of(each))} AS predicate,
               typed_term({each.name}, '{_DATATYPES[each.type]}') AS object, NULL::VARCHAR AS graph
        FROM pages JOIN {each.table} USING (id)
        """
        for each in tables.computed
    ]


def with_computed_triples(tables: Tables, queries: Iterator[str]) -> Iterator[str]:
    """They take the place of any that came with a loaded export, which are of another graph."""
    if not tables.computed:
        return queries
    predicates = ", ".join(quote(predicate_of(each)) for each in tables.computed)
    others = (f"FROM ({query}) WHERE predicate NOT IN ({predicates})" for query in queries)
    return chain(others, computed_triples(tables))


def named_in(query: str) -> list[Property]:
    """Those that a SPARQL query names.

    >>> [each.name for each in named_in("PREFIX x: <urn:wiki-kg:> ASK { ?a x:pagerank|dbp:community ?b }")]
    ['pagerank']
    """
    if not any(each.name in query for each in COMPUTED):
        return []
    words = [token[0] for token in tokens_of(query)]
    declared = (prefix for prefix, iri in pairwise(words) if iri == f"<{PREFIXES['kg']}>")
    prefixes = ["kg:", *declared]
    return [
        each
        for each in COMPUTED
        if not {predicate_of(each), *(prefix + each.name for prefix in prefixes)}.isdisjoint(words)
    ]
