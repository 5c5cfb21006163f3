"""The edges whose ends are known by IRI, with a node for each end that is no page."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from kg.loaders.mappings.resolving import MAPPED_STATEMENTS, map_articles, save_mapped_tables
from kg.schema.graph import (
    ARTICLE,
    CLASS,
    ENRICHED_EDGES,
    RED_LINK,
    REDIRECT,
    RESOURCE,
    STATEMENT_EDGES,
    Edge,
    Node,
)
from kg.schema.rdf import PREFIXES, expand
from kg.stores.tables import Tables


def _iris(*names: str) -> str:
    return "(" + ", ".join(f"'{expand(name)}'" for name in names) + ")"


_BETWEEN_CLASSES = f"predicate IN {_iris('rdfs:subClassOf', 'owl:equivalentClass', 'owl:disjointWith')}"
_IS_TYPING = f"predicate IN {_iris('rdf:type')}"
# What a statement must be like to give its subject, or its object, a label. The first that fits wins.
_LABELS = {
    CLASS: (
        f"{_BETWEEN_CLASSES} OR ({_IS_TYPING} AND object IN {_iris('owl:Class', 'rdfs:Class')})",
        f"{_BETWEEN_CLASSES} OR {_IS_TYPING}",
    ),
    RESOURCE: ("true", "true"),
}

RESOURCE_TITLE = f"""coalesce(
    if(lang IS NULL, NULL, resource_title(iri)),
    if(starts_with(iri, '{PREFIXES["dbo"]}'), NULL, literal_text(literal)),
    nullif(regexp_extract(iri, '[^/#]*$'), ''), iri
)"""
"""SQL for a node's title, from its `iri`, `lang` and the `literal` of its label."""


@contextmanager
def linking_infoboxes(tables: Tables) -> Iterator[None]:
    """Start `statements` with those of the infoboxes, during this block.

    Python reads their values, on one core. That needs no ids, so it goes on while the pages get theirs.
    """
    from kg.stores.rdf.raw_properties import infobox_links

    tables.execute("CREATE TABLE statements (subject VARCHAR, predicate VARCHAR, object VARCHAR)")
    links = infobox_links(tables)

    def link(beside: Tables) -> None:
        # Only its own connection sees a temporary view.
        beside.execute(f"""
            CREATE TEMPORARY VIEW pages AS
            SELECT number AS id, '{ARTICLE.label}' AS label, lang, title, part, row,
                   page_iri(lang, title) AS iri
            FROM known_pages WHERE namespace = {ARTICLE.namespace} AND NOT is_redirect
        """)
        beside.write(f"INSERT INTO statements {links}")

    with tables.beside(link, needs_little_memory=True) if links else nullcontext():
        yield


def connect_resources(tables: Tables) -> None:
    tables.write(f"""
        INSERT INTO statements
        SELECT subject, predicate, object FROM found_statements
        UNION ALL
        SELECT page.iri, '{expand("owl:sameAs")}', page_iri(target_lang, target)
        FROM page_languages JOIN ids USING (number)
        JOIN (FROM pages WHERE label NOT IN {[RED_LINK.label, REDIRECT.label]}) page USING (id)
    """)
    is_mapped = map_articles(tables)
    if is_mapped:
        tables.execute(f"INSERT INTO statements {MAPPED_STATEMENTS}")
    _number_resources(tables)
    if is_mapped:
        save_mapped_tables(tables)
    _follow_redirects(tables)
    for edge in dict.fromkeys((*STATEMENT_EDGES, *ENRICHED_EDGES)):
        # Only an enrichment has scores.
        properties = (
            f"NULL::{each.type} AS {each.name}" if edge in ENRICHED_EDGES else each.name
            for each in edge.properties
        )
        columns = ", ".join(["source", "target", *properties])
        tables.save(
            edge.table, f"SELECT DISTINCT {columns} FROM linked WHERE type = '{edge.name}' ORDER BY ALL"
        )


def _number_resources(tables: Tables) -> None:
    def ranked(end: int) -> str:
        cases = (f"WHEN {fits[end]} THEN {rank}" for rank, fits in enumerate(_LABELS.values(), 1))
        return f"CASE {' '.join(cases)} END"

    tables.execute(f"""
        CREATE TABLE ends AS SELECT iri, min(rank) AS rank FROM (
            SELECT subject AS iri, {ranked(0)} AS rank FROM statements
            UNION ALL SELECT object, {ranked(1)} FROM statements
            UNION ALL SELECT iri, {len(_LABELS)} FROM found_labels
        ) GROUP BY iri;
        CREATE TABLE named_pages AS SELECT id, label, iri FROM pages SEMI JOIN ends USING (iri);
    """)
    tables.save(
        "resources",
        f"""
        WITH others AS MATERIALIZED (FROM ends ANTI JOIN named_pages USING (iri))
        SELECT ((SELECT count(*) FROM pages) + row_number() OVER (ORDER BY iri) - 1)::INTEGER AS id,
               {[node.label for node in _LABELS]}[rank] AS label, iri, resource_lang(iri) AS lang,
               {RESOURCE_TITLE} AS title, NULL::VARCHAR AS enrichment
        FROM others LEFT JOIN (
            SELECT iri, arg_min(literal, (literal_suffix(literal) NOT IN ('', '@en'), literal)) AS literal
            FROM found_labels SEMI JOIN others USING (iri) GROUP BY iri
        ) USING (iri)
        ORDER BY id
        """,
    )


def _follow_redirects(tables: Tables) -> None:
    """Make `linked`, with the ids of each statement's ends and the type of its edge, if one fits them."""
    tables.execute(f"""
        CREATE TABLE linked AS
        WITH followed AS MATERIALIZED (
            SELECT iri, coalesce(ending.id, node.id) AS id, coalesce(ending.label, node.label) AS label
            FROM (FROM named_pages UNION ALL SELECT id, label, iri FROM resources) node
            LEFT JOIN (
                SELECT source, id, label FROM pages
                JOIN (FROM redirects_to SEMI JOIN named_pages ON id = source) ON id = target
            ) ending ON ending.source = node.id
        )
        SELECT tail.id AS source, head.id AS target, predicate,
               CASE WHEN predicate = '{expand("owl:sameAs")}' AND tail.id = head.id THEN NULL
                    {" ".join(f"WHEN {_fits(edge)} THEN '{edge.name}'" for edge in STATEMENT_EDGES)}
               END AS type
        FROM statements JOIN followed tail ON tail.iri = subject JOIN followed head ON head.iri = object
    """)


def _fits(edge: Edge) -> str:
    return f"{ends_fit(edge)} AND predicate IN {_iris(edge.predicate)}" if edge.predicate else ends_fit(edge)


def ends_fit(edge: Edge) -> str:
    """SQL for whether an edge of this type may lead from `tail` to `head`."""

    def labels(nodes: tuple[Node, ...]) -> list[str]:
        return [node.label for node in nodes]

    return f"tail.label IN {labels(edge.sources)} AND head.label IN {labels(edge.targets)}"
