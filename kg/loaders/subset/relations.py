"""SQL for what a subset takes from the resolved tables, whichever formats they came from."""

from __future__ import annotations

import numpy as np

from kg.schema import graph
from kg.schema.graph import Edge
from kg.schema.rdf import PREFIXES, expand
from kg.stores.link_index import LinkIndex
from kg.stores.mapped import template_redirects
from kg.stores.neighbours import Ids
from kg.stores.rdf.loaded_triples import TERM_MACROS
from kg.stores.tables import Tables, quote


def choose_pages(tables: Tables, chosen: Ids, lang: str) -> None:
    """Make `kept`: the chosen pages, their templates, their categories and all above, and their redirects."""
    tables.execute(TERM_MACROS)
    above = _with_ancestors(LinkIndex(tables.generation), chosen)
    for name, ids in (("chosen", chosen), ("above", above)):
        tables.execute(f"CREATE TABLE {name} AS SELECT unnest($1::INTEGER[]) AS id", [ids.tolist()])
    tables.execute(f"""
        CREATE TABLE kept AS FROM pages SEMI JOIN (
            FROM above
            UNION SELECT target FROM {graph.USES_TEMPLATE.table} JOIN chosen ON source = id
            UNION SELECT source FROM {graph.REDIRECTS_TO.table} JOIN chosen ON target = id
        ) USING (id);
        CREATE VIEW redirects AS FROM pages WHERE label = '{graph.REDIRECT.label}' AND lang = {quote(lang)};
        CREATE TABLE mentioned (title VARCHAR);
    """)
    # Mappings find their templates through these.
    redirects = template_redirects(tables, lang)
    tables.execute(
        "CREATE TABLE other_names AS SELECT unnest($1::VARCHAR[]) AS name, unnest($2::VARCHAR[]) AS title",
        [list(redirects), list(redirects.values())],
    )


def _with_ancestors(index: LinkIndex, pages: Ids) -> Ids:
    """Recursive SQL would read the whole table once for each level."""
    is_reached = np.zeros(len(index), np.bool_)
    level = np.concatenate([pages, index.neighbours(graph.IN_CATEGORY, pages).ids])
    while len(level := np.unique(level[~is_reached[level]])):
        is_reached[level] = True
        level = index.neighbours(graph.SUBCATEGORY_OF, level).ids
    return np.flatnonzero(is_reached).astype(np.int32)


def choose_subjects(tables: Tables) -> None:
    """Make `subjects`, with the IRIs whose triples are taken.

    They are the kept pages, the things that are no pages and that these point at, and the classes.
    """
    pointers = " UNION ".join(
        f"SELECT target AS id FROM {edge.table} SEMI JOIN kept ON source = id"
        for edge in (graph.FACT, graph.SAME_AS)
    )
    tables.execute(f"""
        CREATE TABLE subjects AS
        SELECT iri FROM kept
        UNION SELECT iri FROM resources SEMI JOIN ({pointers}) USING (id)
        UNION SELECT iri FROM resources WHERE label = '{graph.CLASS.label}'
        UNION SELECT iri FROM resources SEMI JOIN ({_properties()}) USING (id)
    """)


def kept_triples(triples: str) -> str:
    """SQL for those of some triples that are about the subjects, in any spelling of their IRIs."""
    return f"""
        FROM {triples} triple SEMI JOIN subjects ON subjects.iri = coalesce(
            page_iri(resource_lang(node_name(subject)), resource_title(node_name(subject))),
            node_name(subject)
        )
    """


def relations() -> dict[str, str]:
    """The rows of the subset's own source. Titles in `mentioned` that are redirects still lead on."""

    def connections(*edges: Edge, target: str = "head.title AS target") -> str:
        rows = " UNION ALL ".join(f"FROM {edge.table}" for edge in edges)
        return f"""
            SELECT tail.lang, tail.namespace, tail.title, {target}
            FROM nodes head JOIN (FROM ({rows}) JOIN kept ON source = id) tail ON head.id = tail.target
        """

    counterpart = "resource_lang(head.iri) AS target_lang, resource_title(head.iri) AS target"
    return {
        "pages": f"""
            SELECT page.lang, page.namespace, page.title, page.page_id, page.revision,
                   page.label = '{graph.REDIRECT.label}' AS is_redirect,
                   ending.namespace AS redirect_namespace, ending.title AS redirect_title,
                   page.disambiguation, page.hidden, page.wikidata
            FROM (FROM pages JOIN {graph.REDIRECTS_TO.table} ON id = target) ending
            RIGHT JOIN (FROM kept UNION FROM redirects SEMI JOIN mentioned USING (title)) page
                ON page.id = ending.source
            UNION ALL BY NAME
            SELECT lang, namespace, name AS title, true AS is_redirect, namespace AS redirect_namespace,
                   title AS redirect_title
            FROM other_names JOIN (FROM kept WHERE label = '{graph.TEMPLATE.label}') USING (title)
        """,
        "links": connections(graph.LINKS_TO),
        "categories": connections(graph.IN_CATEGORY, graph.SUBCATEGORY_OF),
        "templates": connections(graph.USES_TEMPLATE),
        "languages": f"FROM ({connections(graph.SAME_AS, target=counterpart)}) WHERE target IS NOT NULL",
    }


def _properties() -> str:
    """SQL for the ids of the properties that an ontology declares."""
    return f"""
        SELECT source AS id FROM {graph.HAS_TYPE.table} JOIN resources ON target = id
        WHERE iri = '{expand("rdf:Property")}'
            OR (starts_with(iri, '{PREFIXES["owl"]}') AND iri LIKE '%Property')
    """
