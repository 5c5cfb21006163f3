"""How much of everything a generation holds."""

from __future__ import annotations

from kg.schema import graph
from kg.schema.site import Namespace
from kg.stores.mapped import MAPPED_FACTS, MAPPED_SET_ASIDE, MAPPED_TYPES, MAPPING_FAULTS, has_table
from kg.stores.rdf.loaded_triples import TRIPLES_READ
from kg.stores.tables import Tables, rows_of

_NODES = {
    "articles": graph.ARTICLE,
    "redirects": graph.REDIRECT,
    "red_links": graph.RED_LINK,
    "categories": graph.CATEGORY,
    "templates": graph.TEMPLATE,
}
_EDGES = {
    "links": graph.LINKS_TO,
    "category_memberships": graph.IN_CATEGORY,
    "subcategory_links": graph.SUBCATEGORY_OF,
    "template_uses": graph.USES_TEMPLATE,
    "language_links": graph.SAME_AS,
}
_SHARED = {
    "resources": f"({rows_of(graph.RESOURCE)})",
    "classes": f"({rows_of(graph.CLASS)})",
    "types": graph.HAS_TYPE.table,
    "facts": graph.FACT.table,
}

NO_WIKI = ""
"""Stands for the language of what all wikis share."""


def count_shared(tables: Tables) -> dict[str, int]:
    return {
        name: tables.execute(f"SELECT count(*) FROM {source}").fetchall()[0][0]
        for name, source in _SHARED.items()
    }


def count(tables: Tables) -> dict[str, dict[str, int]]:
    """By language, then by what is counted. An edge belongs to the language of its source."""
    tables.execute("""
        CREATE TABLE spans AS SELECT lang, min(id) AS first, max(id) AS last FROM numbered GROUP BY lang
    """)
    rows = {name: f"pages WHERE label = '{node.label}'" for name, node in _NODES.items()}
    rows |= {
        name: f"(SELECT source, count(*) AS many FROM {edge.table} GROUP BY source) "
        "JOIN spans ON source BETWEEN first AND last"
        for name, edge in _EDGES.items()
    }
    rows["wikidata_ids"] = "pages WHERE wikidata IS NOT NULL"
    rows["dangling_rows"] = "found_dangling WHERE is_certain"
    rows["rows_without_page"] = "found_dangling WHERE NOT is_certain"
    rows["unresolved_redirects"] = f"""
        redirect_pages ANTI JOIN redirect_ends USING (lang, namespace, title)
        WHERE namespace = {Namespace.MAIN}
    """
    if has_table(tables.generation):
        of_wiki = "JOIN spans ON page BETWEEN first AND last"
        facts = f"SELECT DISTINCT * EXCLUDE (template, key) FROM {MAPPED_FACTS}"
        rows["typed_articles"] = f"(SELECT DISTINCT page FROM {MAPPED_TYPES} WHERE subject = page) {of_wiki}"
        rows["mapped_facts"] = f"({facts}) {of_wiki}"
        rows["values_set_aside"] = f"{MAPPED_SET_ASIDE} {of_wiki}"
        rows["mapping_faults"] = MAPPING_FAULTS
    counts = {site.lang: dict.fromkeys(rows, 0) for site in tables.generation.manifest.sites}
    for name, source in rows.items():
        total = "sum(many)" if name in _EDGES else "count(*)"
        for lang, number in tables.execute(f"SELECT lang, {total} FROM {source} GROUP BY lang").fetchall():
            counts[lang][name] = number
    shared = count_shared(tables)
    sources = tables.generation.manifest.sources
    shared["loaded_triples"] = sum(source.tallies.get(TRIPLES_READ, 0) for source in sources)
    counts[NO_WIKI] = shared if counts else dict.fromkeys(rows, 0) | shared
    return counts
