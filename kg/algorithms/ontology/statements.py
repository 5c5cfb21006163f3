"""A mapping as the statements of an enrichment."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import pyarrow as pa

from kg.algorithms.ontology.table import MappingTable
from kg.schema.graph import IN_SCHEME, MAPPING_SCORES
from kg.schema.iris import page_iri
from kg.schema.rdf import term
from kg.schema.site import Site
from kg.stores.folder import Generation
from kg.stores.rdf.enriched_triples import ENRICHED
from kg.stores.rdf.loaded_triples import TERM_MACROS
from kg.stores.tables import Tables, connect

_TEXTS = ("subject", "predicate", "object", "text", "tag", "via", "term")
_SCHEMA = pa.schema(
    [*((name, pa.string()) for name in _TEXTS), *((name, pa.float64()) for name in MAPPING_SCORES)]
)


def statements_query(tables: Tables, table: MappingTable, lang: str) -> str:
    """SQL for `write_enrichment`."""
    said = pa.Table.from_pylist(list(_statements(table, tables.generation.manifest.site(lang))), _SCHEMA)  # noqa: F841 (DuckDB finds it by name)
    tables.execute(TERM_MACROS)
    tables.execute("CREATE TABLE mapping AS FROM said")
    # A thesaurus may be made of the wiki's own categories, which have their labels already.
    return """
        SELECT iri_term(subject) AS subject, predicate,
               coalesce(iri_term(object), text_term(text, tag), quoted(text)) AS object,
               * EXCLUDE (subject, predicate, object, text, tag)
        FROM mapping
        WHERE text IS NULL OR subject NOT IN (SELECT iri FROM pages SEMI JOIN mapping ON iri = subject)
    """


def count_matches(generation: Generation, enrichment: str) -> int:
    if enrichment not in generation.manifest.enrichments:
        return 0
    with connect(generation) as tables:
        query = f"SELECT count(*) FROM {ENRICHED} WHERE enrichment = ? AND predicate = ?"
        return tables.execute(query, [enrichment, term("skos:closeMatch")]).fetchall()[0][0]


def _statements(table: MappingTable, site: Site) -> Iterator[dict[str, Any]]:
    synsets = table.synsets
    for place, concept in enumerate(synsets.concepts):
        about, label = {"subject": concept.iri}, concept.label_in(synsets.language_tag)
        yield about | {"predicate": term(IN_SCHEME), "object": synsets.ontology.iri}
        yield about | {"predicate": term("rdfs:label"), "text": label.value, "tag": label.tag or None}
        if match := table.matches.get(place):
            said = {
                "predicate": term("skos:closeMatch"),
                "object": page_iri(site, match.title),
                "via": match.via,
            }
            yield (match.entry._asdict() if match.entry else {"confidence": match.confidence}) | about | said
