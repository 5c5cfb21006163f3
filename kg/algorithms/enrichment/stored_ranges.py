"""Reads the ranges that an enrichment put into the tables."""

from __future__ import annotations

import pyarrow as pa

from kg.algorithms.enrichment.statements import CLASS_NAMES
from kg.schema.graph import DESCRIBES, RANGE, USES_TEMPLATE
from kg.schema.rdf import PREFIXES, expand
from kg.stores.folder import Generation
from kg.stores.rdf.enriched_triples import ENRICHED
from kg.stores.rdf.loaded_triples import TERM_MACROS
from kg.stores.tables import connect, quote
from kg.text.patterns import KEY_SEPARATOR


def enrichment_name(lang: str) -> str:
    return f"dbpedia-{lang}"


def read_ranges(generation: Generation, enrichment: str) -> pa.Table:
    xsd = quote(PREFIXES["xsd"])
    coarse = tuple(map(expand, CLASS_NAMES.values()))
    # A template's own property has the title `template: key`, and each spelling of a key has a property.
    query = f"""
        WITH stated AS (
            SELECT 'range' AS kind, nullif(regexp_extract(title, '^(.*): ', 1), '') AS template,
                   regexp_replace(title, '^.*: ', '') AS key, iri, 0 AS uses, edge.*
            FROM resources JOIN {RANGE.table} edge ON id = source
            WHERE NOT starts_with(iri, {quote(PREFIXES["dbo"])})
            UNION ALL
            SELECT 'describes', title, NULL, iri, uses, edge.*
            FROM pages JOIN {DESCRIBES.table} edge ON id = source
            JOIN (SELECT target AS id, count(*) AS uses FROM {USES_TEMPLATE.table} GROUP BY ALL) USING (id)
        )
        SELECT kind, arg_max(template, (uses, template)) AS template, key,
               if(starts_with(class.iri, {xsd}), replace(class.iri, {xsd}, 'xsd:'), class.title) AS class,
               share, support, count, arg_max(stated.iri, (uses, -source)) AS iri
        FROM resources class JOIN stated ON class.id = target
        WHERE stated.enrichment = {quote(enrichment)}
          -- A finer range is among the findings.
          AND (NOT starts_with(class.iri, {quote(PREFIXES["dbo"])}) OR class.iri IN {coarse})
        GROUP BY kind, regexp_replace(lower(template), '{KEY_SEPARATOR}', '', 'g'), key,
                 class.iri, class.title, share, support, count
        ORDER BY kind DESC, lower(min(template)), lower(key)
    """
    with connect(generation) as tables:
        return tables.stream(query).read_all()


def read_examples(generation: Generation, iri: str, limit: int) -> pa.Table:
    """A property's articles with a value each, or a template's. The hash spreads them over the alphabet."""
    # SQL text ends at a NUL, which no IRI has.
    iri = iri.replace("\0", " ")
    term = quote(f"<{iri}>")
    found = f"""
        SELECT source AS id, NULL::VARCHAR AS object FROM {USES_TEMPLATE.table}
        WHERE target = (SELECT min(id) FROM pages WHERE iri = {quote(iri)})
    """
    if generation.manifest.enrichments:
        found += f"""
            UNION ALL SELECT id, object FROM pages JOIN (
                FROM {ENRICHED} WHERE predicate IN (
                    SELECT {term} UNION SELECT subject FROM {ENRICHED} WHERE object = {term})
            ) ON iri = node_name(subject)
        """
    query = f"""
        WITH chosen AS (
            SELECT title, min(object) AS object FROM pages JOIN ({found}) USING (id)
            GROUP BY title ORDER BY hash(title) LIMIT {limit:d}
        )
        SELECT chosen.title, if(starts_with(object, '"'), literal_text(object), named.title) AS value,
               coalesce(named.label IN ('Article', 'RedLink'), false) AS is_page
        FROM nodes named RIGHT JOIN chosen ON named.iri = node_name(object) ORDER BY ALL
    """
    with connect(generation) as tables:
        tables.execute(TERM_MACROS)
        return tables.stream(query).read_all()
