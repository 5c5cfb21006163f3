"""The edges between the pages of one wiki."""

from __future__ import annotations

from kg.schema import graph
from kg.schema.site import Namespace
from kg.stores.mapped import TEMPLATE_REDIRECTS
from kg.stores.tables import Tables


def connect_redirects(tables: Tables) -> None:
    tables.save(
        graph.REDIRECTS_TO.table,
        """
        SELECT numbered.id AS source, redirected.id AS target
        FROM (FROM numbered WHERE is_redirect) numbered JOIN redirected USING (lang, namespace, title)
        ORDER BY source, target
        """,
    )
    tables.save(
        TEMPLATE_REDIRECTS,
        f"SELECT lang, title, target FROM redirect_ends WHERE namespace = {Namespace.TEMPLATE} ORDER BY ALL",
    )


def connect_pages(tables: Tables) -> None:
    def connections(found: str, source: Namespace, target: Namespace) -> str:
        return f"""
            SELECT ids.id AS source, names.id AS target
            FROM {found} found
            JOIN ids USING (number)
            JOIN (FROM names WHERE namespace = {target}) names
                ON names.lang = found.lang AND names.title = found.target
            WHERE found.namespace = {source}
        """

    main, category = Namespace.MAIN, Namespace.CATEGORY
    queries = {
        graph.LINKS_TO: connections("article_links", main, main) + " AND ids.id <> names.id",
        graph.IN_CATEGORY: connections("page_categories", main, category),
        graph.SUBCATEGORY_OF: connections("page_categories", category, category),
        graph.USES_TEMPLATE: connections("article_templates", main, Namespace.TEMPLATE),
    }
    for edge, query in queries.items():
        with tables.stage("pairs", query), tables.stage("distinct_pairs", "SELECT DISTINCT * FROM pairs"):
            tables.save(edge.table, "FROM distinct_pairs ORDER BY source, target")
