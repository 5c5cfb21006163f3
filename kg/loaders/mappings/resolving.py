"""The step of a load that turns the loaded mappings into tables of types and facts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kg import progress
from kg.loaders.mappings.library import current_pages
from kg.schema.rdf import expand
from kg.stores.mapped import MAPPED_FACTS, MAPPED_SET_ASIDE, MAPPED_TYPES, MAPPING_FAULTS
from kg.stores.rdf.ontology import read_ontology
from kg.stores.tables import Tables

if TYPE_CHECKING:
    from kg.loaders.mappings.compiling import MappingFault

MAPPED_STATEMENTS = f"""
    SELECT subject, property, object FROM applied_facts WHERE object IS NOT NULL
    UNION ALL SELECT subject, '{expand("rdf:type")}', class FROM applied_types
"""
"""SQL for the IRIs of what makes edges."""


def map_articles(tables: Tables) -> bool:
    """Apply the loaded mappings, and tell if there are any to apply."""
    if not (pages := current_pages(tables.generation)):
        return False
    from kg.loaders.mappings.applying import apply_mappings

    if (ontology := read_ontology(tables)).is_empty:
        progress.warn(
            "The mappings give no types or facts until an ontology declares their terms. "
            "Load DBpedia's ontology.owl, which `kg load dbpedia-mappings:LANG` downloads."
        )
        return False
    if advice := tables.generation.manifest.old_rows_advice("the fields of templates that are no infobox"):
        progress.warn(f"The mappings apply to infoboxes only. {advice}")
    _save_faults(tables, apply_mappings(tables, pages, ontology))
    return True


def _save_faults(tables: Tables, faults: list[MappingFault]) -> None:
    rows = sorted(
        {(each.page.lang, each.page.file, each.line, each.page.template, each.reason) for each in faults}
    )
    tables.execute(
        """
        CREATE TABLE faults_found AS SELECT unnest($1::VARCHAR[]) AS lang, unnest($2::VARCHAR[]) AS file,
            unnest($3::INTEGER[]) AS line, unnest($4::VARCHAR[]) AS template, unnest($5::VARCHAR[]) AS reason
        """,
        list(map(list, zip(*rows, strict=True))) or [[]] * 5,
    )
    tables.save(MAPPING_FAULTS, "FROM faults_found")


def save_mapped_tables(tables: Tables) -> None:
    """Once every subject, class and object is a node."""
    tables.write("""
        CREATE TABLE mapped_ids AS SELECT id, iri FROM named_pages UNION ALL SELECT id, iri FROM resources
    """)
    queries = {
        MAPPED_TYPES: """
            SELECT page, tail.id AS subject, head.id AS class, is_direct, template FROM applied_types
            JOIN mapped_ids tail ON tail.iri = subject JOIN mapped_ids head ON head.iri = class
        """,
        MAPPED_FACTS: """
            SELECT page, tail.id AS subject, property, head.id AS object, value, datatype, language,
                   template, key
            FROM applied_facts
            JOIN mapped_ids tail ON tail.iri = subject LEFT JOIN mapped_ids head ON head.iri = object
        """,
        MAPPED_SET_ASIDE: "FROM applied_set_aside",
    }
    for table, query in queries.items():
        with tables.stage("unsorted", query):
            tables.save(table, "FROM unsorted ORDER BY ALL")
