"""Reads the findings and types that an enrichment put into the tables."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

import pyarrow as pa
import pyarrow.compute as pc

from kg.algorithms.unmapped.kinds import KINDS, TYPE
from kg.algorithms.unmapped.statements import FINDING_COLUMNS, FINDING_ORDER, FINDINGS, with_prefixed_names
from kg.schema.graph import ARTICLE, HAS_TYPE, SUBCLASS_OF
from kg.schema.rdf import term, term_iri
from kg.stores.folder import Generation
from kg.stores.rdf.enriched_triples import ENRICHED
from kg.stores.rdf.loaded_triples import TERM_MACROS
from kg.stores.tables import connect, quote, rows_of
from kg.work.decisions import Decision, Suggestion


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


def is_about(findings: pa.Table, said: Suggestion) -> pa.ChunkedArray:
    """For each row, whether it makes that claim."""
    claim = zip(("title", "kind", *KINDS[said.item[0]].claim), (said.title, *said.item), strict=True)
    return reduce(pc.and_, (pc.equal(findings[name].fill_null(""), text) for name, text in claim))


def as_decided(findings: pa.Table, decided: Sequence[Decision]) -> pa.Table:
    """A decision that changes no statement is not stored in the enrichment until that is learned again."""
    place = findings.column_names.index("confidence")
    for each in decided:
        is_borne_out = pc.and_(is_about(findings, each), pc.equal(findings["is_stated"], each.accepted))
        if each.accepted:
            findings = findings.set_column(
                place, "confidence", pc.if_else(is_borne_out, 1.0, findings[place])
            )
        else:
            findings = findings.filter(pc.invert(is_borne_out))
    return findings


def has_learned_type(generation: Generation, enrichment: str, said: Suggestion) -> bool:
    query = f"""
        FROM {HAS_TYPE.table} WHERE enrichment = $1
         AND source IN (SELECT id {rows_of(ARTICLE)} AND lang = $2 AND title = $3)
         AND target IN (SELECT id FROM resources WHERE iri = $4)
    """
    with connect(generation) as tables:
        return bool(
            tables.execute(query, [enrichment, said.lang, said.title, term_iri(said.item[1])]).fetchall()
        )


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
