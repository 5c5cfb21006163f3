"""Rewrites SPARQL as people write it for dbpedia.org, which runs Virtuoso, into the standard's."""

from __future__ import annotations

from typing import Any

from kg.stores.rdf import ordering
from kg.stores.rdf.dialect import expressions, functions, join_order, patterns, projections
from kg.stores.rdf.rewriting import Rewriting

EXTENSIONS: dict[str, Any] = {
    "custom_functions": ordering.FUNCTIONS | functions.FUNCTIONS,
    "custom_aggregate_functions": ordering.AGGREGATE_FUNCTIONS,
}
"""What a rewritten query needs, as options of `Store.query`."""


def for_the_engine(text: str) -> Rewriting:
    """Steps that copy a part of the query come after those that change it.

    Grouping copies variables, and so comes after their renaming, but before any is wrapped in a call.

    >>> print(*str(for_the_engine("SELECT ?a, SAMPLE(?b) AS ?n { ?a ?p ?b }")).split())
    SELECT ?a (SAMPLE(?b) AS ?n) { ?a ?p ?b } GROUP BY ?a
    """
    query = Rewriting(text)
    selects = projections.selects_of(query)
    for select in selects:
        select.free_aliases()
    for select in selects:
        select.group()
    patterns.rewrite(query)
    join_order.rewrite(query)
    ordering.replace_extremes(query)
    expressions.rewrite(query)
    for select in selects:
        select.rewrite()
    ordering.order_by_keys(query)
    return query
