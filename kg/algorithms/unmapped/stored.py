"""Reads the findings and types that an enrichment put into the tables."""

from __future__ import annotations

import pyarrow as pa

from kg.algorithms.unmapped.kinds import TYPE
from kg.algorithms.unmapped.statements import FINDING_COLUMNS, FINDING_ORDER, FINDINGS, with_prefixed_names
from kg.schema.graph import ARTICLE, HAS_TYPE, SUBCLASS_OF
from kg.schema.rdf import term
from kg.stores.folder import Generation
from kg.stores.rdf.enriched_triples import ENRICHED
from kg.stores.rdf.loaded_triples import TERM_MACROS
from kg.stores.tables import connect, quote, rows_of


def read_findings(generation: Generation, enrichment: str) -> pa.Table:
    """The stated and the doubtful, the surest of each kind first."""
    said = "SELECT '' AS subject, '' AS predicate, '' AS object LIMIT 0"
    if generation.manifest.enrichments:
        said = (
            f"FROM {ENRICHED} WHERE enrichment = {quote(enrichment)} AND starts_with(subject, '<{FINDINGS}')"
        )
    columns = ", ".join(
        f"min(text) FILTER (predicate = '{term(f'kg:{name}')}') AS {name}" for name in FINDING_COLUMNS
    )
    query = f"""
        SELECT kind, template, key, title, property, class, value, confidence::DOUBLE AS confidence,
               count::BIGINT AS count, evidence, isStated::BOOLEAN AS is_stated
        FROM pages RIGHT JOIN (
            SELECT {columns} FROM (
                SELECT *, if(starts_with(object, '<'), node_name(object), literal_text(object)) AS text
                FROM ({said})
            ) GROUP BY subject
        ) ON iri = page
        ORDER BY {FINDING_ORDER}
    """
    with connect(generation) as tables:
        tables.execute(TERM_MACROS)
        return with_prefixed_names(tables.stream(query).read_all())


def read_doubtful_types(generation: Generation, enrichment: str, limit: int) -> pa.Table:
    """The least sure of the deepest classes that articles were given, as findings."""
    query = f"""
        WITH learned AS MATERIALIZED (
            FROM {HAS_TYPE.table} WHERE enrichment = {quote(enrichment)} AND via IN ('article', 'infobox')
        )
        SELECT '{TYPE.name}' AS kind, page.title, NULL::VARCHAR AS property, class.iri AS class,
               share AS confidence, 'Learned from its ' || via || '.' AS evidence
        FROM ({rows_of(ARTICLE)}) page JOIN learned ON page.id = source
        JOIN resources class ON class.id = target
        ANTI JOIN (
            SELECT learned.source, above.target
            FROM learned JOIN {SUBCLASS_OF.table} above ON above.source = learned.target
        ) USING (source, target)
        ORDER BY share, page.title, class.iri LIMIT {limit:d}
    """
    with connect(generation) as tables:
        return with_prefixed_names(tables.stream(query).read_all())
