"""The SQL that counts the names of pages."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from kg.indexes.dictionary.entries import QUALIFIER, Flag
from kg.schema.graph import ARTICLE

if TYPE_CHECKING:
    from kg.stores.tables import Tables

_NO_DOCUMENTS = """
    SELECT *, '' AS text, []::STRUCT(target TEXT, anchor TEXT, start INT)[] AS links FROM pages WHERE false
"""

PARALLELS = """
    SELECT DISTINCT one.id AS page, other.id AS other, other.lang, other.title,
           other.label <> 'Resource' AS is_page
    FROM (SELECT source, target FROM same_as UNION ALL SELECT target, source FROM same_as) link
    JOIN (FROM pages WHERE label IN ('Article', 'RedLink')) one ON one.id = link.source
    JOIN (FROM nodes WHERE label IN ('Article', 'RedLink', 'Resource')) other ON other.id = link.target
    WHERE other.lang <> one.lang AND other.title IS NOT NULL
"""
"""Each page with its counterparts in other languages, whichever of the two has the language link."""


def documents(tables: Tables) -> str:
    """SQL for the articles that have text, with their `text` and `links`."""
    return tables.with_documents(ARTICLE, ["text", "links"]) or _NO_DOCUMENTS


def count_entries(tables: Tables, web_links: Path, path: Path) -> None:
    """Write all wikis' entries as Parquet, in the order of their pages."""
    from kg.stores.tables import read_parquet

    tables.execute(f"""
        CREATE TABLE titles AS
        SELECT lang, title, coalesce(redirect.target, id) AS page, label = 'Redirect' AS is_redirect
        FROM pages LEFT JOIN redirects_to redirect ON redirect.source = id
        WHERE label IN ('Article', 'RedLink') OR redirect.target IS NOT NULL;

        CREATE TABLE anchors AS
        SELECT page, text, links, if(is_redirect, title, NULL) AS redirect
        FROM (
            SELECT lang, link.target AS title, link.anchor AS text, count(*) AS links
            FROM (SELECT lang, unnest(links) AS link FROM ({documents(tables)}))
            GROUP BY ALL
        ) JOIN titles USING (lang, title);

        CREATE TABLE listed AS
        SELECT id, lang, name, link.target, link.start, len(split(text[:link.start], chr(10))) AS line
        FROM (
            SELECT id, lang, title AS name, text, unnest(links) AS link
            FROM ({documents(tables)}) WHERE disambiguation
        );
    """)
    findings = [
        "SELECT page, text, links AS wiki FROM anchors",
        "SELECT page, redirect AS text, links AS redirected FROM anchors WHERE redirect IS NOT NULL",
        f"SELECT page, title AS text, if(is_redirect, {Flag.REDIRECT}, {Flag.TITLE}) AS flags FROM titles",
        f"""SELECT page, {_short("title")} AS text, {Flag.SHORT_TITLE} AS flags
            FROM titles WHERE NOT is_redirect AND title LIKE '%)' AND {_short("title")} <> title""",
        _disambiguation_entries(),
        _other_languages(tables),
        f"FROM {read_parquet([web_links])}",
    ]
    tables.copy(
        f"""
        SELECT page, text, coalesce(sum(wiki), 0)::UINTEGER AS wiki,
               coalesce(sum(languages), 0)::UINTEGER AS languages, coalesce(sum(web), 0)::BIGINT AS web,
               coalesce(sum(redirected), 0)::UINTEGER AS redirected,
               coalesce(bit_or(flags), 0)::UTINYINT AS flags
        FROM ({" UNION ALL BY NAME ".join(findings)})
        WHERE text <> '' GROUP BY page, text ORDER BY page, text
        """,
        path,
    )
    tables.execute("DROP TABLE titles; DROP TABLE anchors; DROP TABLE listed")


def _short(title: str) -> str:
    return f"regexp_replace({title}, '{QUALIFIER}', '')"


def _disambiguation_entries() -> str:
    """The first link of each line is an entry, and any others describe it. Without text, all links are."""
    return f"""
        SELECT page, {_short("name")} AS text, {Flag.DISAMBIGUATION} AS flags FROM (
            SELECT name, page FROM (
                SELECT lang, name, arg_min(target, start) AS title
                FROM listed WHERE start IS NOT NULL GROUP BY lang, name, line
            ) JOIN titles USING (lang, title)
            UNION ALL
            SELECT title, target FROM links_to
            JOIN (FROM pages WHERE disambiguation AND id NOT IN (SELECT id FROM listed)) ON id = source
        )
    """


def _other_languages(tables: Tables) -> str:
    if len(tables.generation.manifest.sites) < 2:
        return "SELECT NULL::BIGINT AS languages WHERE false"
    return f"""
        SELECT parallel.page, text, links AS languages
        FROM anchors JOIN (FROM ({PARALLELS}) WHERE is_page) parallel ON parallel.other = anchors.page
    """
