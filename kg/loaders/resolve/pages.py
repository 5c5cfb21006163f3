"""The nodes that have a title in a loaded wiki."""

from __future__ import annotations

from contextlib import ExitStack

from kg.loaders.prefixed import with_prefix
from kg.loaders.resolve.languages import link_languages
from kg.schema.site import Namespace
from kg.stores.tables import Tables, quote

MAIN, TEMPLATE, CATEGORY = Namespace.MAIN, Namespace.TEMPLATE, Namespace.CATEGORY


def merge_pages(tables: Tables) -> None:
    """Make `known_pages`, with one row a page."""
    tables.execute(f"""
        CREATE TABLE known_pages AS
        SELECT (row_number() OVER ())::INTEGER AS number, * FROM (
            SELECT lang, namespace, title,
                   arg_min(page_id, rank) AS page_id,
                   arg_min(revision, (part IS NULL, rank)) AS revision,
                   -- MediaWiki does not move the members of a redirected category.
                   coalesce(arg_min(is_redirect, rank), false) AND namespace <> {CATEGORY} AS is_redirect,
                   arg_min(redirect_namespace, rank) AS redirect_namespace,
                   arg_min(redirect_title, rank) AS redirect_title,
                   bool_or(disambiguation) AS disambiguation, bool_or(hidden) AS hidden,
                   arg_min(wikidata, (is_hearsay IS TRUE, rank, wikidata)) AS wikidata,
                   any_value(part) AS part, any_value(row) AS row
            FROM titled_pages GROUP BY lang, namespace, title HAVING bool_or(is_hearsay IS NOT TRUE)
        );

        CREATE VIEW redirect_pages AS FROM known_pages WHERE is_redirect;
    """)


def follow_redirects(tables: Tables) -> None:
    """Make `redirect_ends`, with where each redirect leads."""
    tables.execute("""
        -- Chains are followed back from their ends, so a loop is never entered.
        CREATE TABLE redirect_ends AS
        WITH RECURSIVE
            steps AS MATERIALIZED (
                SELECT lang, namespace, title, redirect_title AS target FROM redirect_pages
                WHERE redirect_namespace = namespace AND redirect_title IS NOT NULL
            ),
            onward AS MATERIALIZED (
                FROM steps SEMI JOIN (SELECT lang, namespace, title AS target FROM redirect_pages)
                USING (lang, namespace, target)
            ),
            chains AS (
                FROM steps ANTI JOIN onward USING (lang, namespace, title)
                UNION ALL
                SELECT onward.lang, onward.namespace, onward.title, chains.target
                FROM chains JOIN onward ON onward.lang = chains.lang
                    AND onward.namespace = chains.namespace AND onward.target = chains.title
            )
        FROM chains;
    """)


def number_pages(tables: Tables) -> None:
    """Make `numbered`, with a row for each node, whose ids follow the order of language, namespace and title.

    Also make `ids`, with the id of each known page that is no redirect, and `names`, with the id that a link
    to each title counts for.
    """
    tables.execute("CREATE VIEW live_pages AS FROM known_pages WHERE NOT is_redirect")
    # These are needed again for the edges. Only the links of a large wiki are too many to keep.
    tables.write(f"CREATE TABLE article_templates AS {_of_live_pages('found_templates', MAIN)}")
    tables.write(f"CREATE TABLE page_categories AS {_of_live_pages('found_categories', MAIN, CATEGORY)}")
    kind = "TABLE" if tables.has_few_rows else "VIEW"
    tables.write(f"CREATE {kind} article_links AS {_of_live_pages('found_links', MAIN)}")
    _sort_pages(tables)
    tables.execute("""
        CREATE VIEW numbered AS SELECT rowid::INTEGER AS id, * FROM sorted_pages;

        CREATE TABLE ids AS SELECT number, id FROM numbered WHERE NOT is_redirect;

        CREATE TABLE redirected AS
        SELECT redirect.lang, redirect.namespace, redirect.title, numbered.id
        FROM numbered JOIN redirect_ends redirect ON redirect.lang = numbered.lang
            AND redirect.namespace = numbered.namespace AND redirect.target = numbered.title;

        CREATE VIEW names AS
        SELECT lang, namespace, title, id FROM numbered WHERE is_redirect IS NOT TRUE
        UNION ALL FROM redirected;
    """)
    link_languages(tables, _of_live_pages("found_languages", MAIN, CATEGORY))


def _sort_pages(tables: Tables) -> None:
    """Make `sorted_pages`: the known pages, and the titles that are only mentioned."""
    langs = ", ".join(map(quote, sorted(site.lang for site in tables.generation.manifest.sites)))
    mentions = {MAIN: "article_links", CATEGORY: "page_categories", TEMPLATE: "article_templates"}
    with ExitStack() as stages:
        for namespace, found in mentions.items():
            distinct = f"""
                SELECT DISTINCT lang, {namespace} AS namespace, target AS title FROM (
                    SELECT lang, target FROM {found}
                    UNION ALL SELECT lang, target FROM redirect_ends WHERE namespace = {namespace}
                )
            """
            stages.enter_context(tables.stage(f"mentioned_{namespace}", distinct))
        mentioned = " UNION ALL ".join(f"FROM mentioned_{namespace}" for namespace in mentions)
        unknown = f"FROM ({mentioned}) ANTI JOIN known_pages USING (lang, namespace, title)"
        stages.enter_context(tables.stage("unknown_pages", unknown))
        tables.write(f"""
            CREATE TABLE sorted_pages AS FROM (
                SELECT * EXCLUDE (redirect_namespace, redirect_title) FROM known_pages
                WHERE NOT is_redirect OR namespace = {MAIN}
                UNION ALL BY NAME FROM unknown_pages
            )
            -- A sort is quickest when the titles start early in its keys.
            ORDER BY (list_position([{langs}], lang) * {max(Namespace) + 1} + namespace)::USMALLINT, title
        """)


def save_pages(tables: Tables) -> None:
    tables.save(
        "pages",
        f"""
        SELECT id,
               CASE WHEN namespace = {CATEGORY} THEN 'Category'
                    WHEN namespace = {TEMPLATE} THEN 'Template'
                    WHEN is_redirect THEN 'Redirect'
                    WHEN number IS NULL THEN 'RedLink'
                    ELSE 'Article' END AS label,
               lang, namespace, title,
               page_iri(lang, {with_prefix("numbered", tables.generation.manifest.sites)}) AS iri,
               page_id, revision, wikidata,
               coalesce(disambiguation, false) AS disambiguation, coalesce(hidden, false) AS hidden,
               part, row
        FROM numbered
        """,
    )


def _of_live_pages(relation: str, *namespaces: Namespace) -> str:
    listed = ", ".join(str(namespace.value) for namespace in namespaces)
    return f"FROM {relation} ANTI JOIN redirect_pages USING (number) WHERE namespace IN ({listed})"
