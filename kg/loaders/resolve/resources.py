"""The edges whose ends are known by IRI, with a resource for each end that is no page."""

from __future__ import annotations

from kg.schema.graph import FACT, HAS_TYPE, SAME_AS, SUBCLASS_OF
from kg.stores.tables import Tables


def connect_resources(tables: Tables) -> None:
    tables.execute("""
        CREATE TABLE language_links AS
        SELECT id AS source, page_iri(target_lang, target) AS iri, target_lang AS lang, target AS title
        FROM page_languages JOIN ids USING (number);
    """)
    tables.save(
        "resources",
        """
        SELECT ((SELECT count(*) FROM pages) + row_number() OVER (ORDER BY iri) - 1)::INTEGER AS id,
               'Resource' AS label, *
        FROM (
            SELECT iri, min(lang) AS lang, min(title) AS title
            FROM language_links ANTI JOIN pages USING (iri) GROUP BY iri
        )
        ORDER BY id
        """,
    )
    tables.save(
        SAME_AS.table,
        """
        SELECT DISTINCT link.source, coalesce(redirects_to.target, node.id) AS target
        FROM language_links link
        JOIN nodes node USING (iri)
        LEFT JOIN redirects_to ON redirects_to.source = node.id
        WHERE node.label <> 'Redirect' OR redirects_to.target IS NOT NULL
        ORDER BY ALL
        """,
    )
    for edge in (HAS_TYPE, SUBCLASS_OF, FACT):
        columns = "".join(f", NULL::{each.type} AS {each.name}" for each in edge.properties)
        tables.save(edge.table, f"SELECT 0 AS source, 0 AS target{columns} WHERE false")
