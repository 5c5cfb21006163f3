"""Lets a title that is written in another script of its wiki reach the page."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from kg.loaders.wikitext.variants import Keys, variant_keys
from kg.schema.site import Namespace
from kg.stores.tables import Tables, quote

if TYPE_CHECKING:
    import pyarrow as pa

_MENTIONS = {
    Namespace.MAIN: "found_links",
    Namespace.CATEGORY: "found_categories",
    Namespace.TEMPLATE: "found_templates",
}
_LATIN = r"^[\p{Latin}\PL\p{Lm}]*$"


def add_variant_redirects(tables: Tables) -> None:
    """Add to `known_pages` a redirect for each title that is named, and has a page only in another variant.

    That is how MediaWiki serves one.
    """
    for site in tables.generation.manifest.sites:
        for number, keys in enumerate(variant_keys(site)):
            function = f"variant_key_{site.lang.replace('-', '_')}_{number}"
            tables.add_function(function, _on_columns(keys), 1, "VARCHAR")
            _add_redirects(tables, site.lang, function)


def _on_columns(keys: Keys) -> Callable[[pa.ChunkedArray], pa.Array]:
    import pyarrow as pa

    return lambda titles: pa.array(keys(titles.to_pylist()), pa.string())


def _add_redirects(tables: Tables, lang: str, key_of: str) -> None:
    named = " UNION ALL ".join(
        f"SELECT lang, {namespace} AS namespace, target AS title FROM {found}"
        for namespace, found in _MENTIONS.items()
    )
    unknown = f"""
        SELECT namespace, title, {key_of}(title) AS key FROM (
            SELECT DISTINCT * FROM (
                {named} UNION ALL SELECT lang, redirect_namespace, redirect_title FROM redirect_pages
            ) WHERE lang = {quote(lang)} AND title IS NOT NULL
        ) ANTI JOIN known_pages USING (lang, namespace, title)
    """
    known = f"SELECT *, {key_of}(title) AS key FROM known_pages WHERE lang = {quote(lang)}"
    with tables.stage("unknown_spellings", unknown):
        tables.write(f"""
            INSERT INTO known_pages BY NAME
            SELECT (SELECT max(number) FROM known_pages) + row_number() OVER () AS number,
                   {quote(lang)} AS lang, namespace, named.title, true AS is_redirect,
                   namespace AS redirect_namespace,
                   arg_min(page.title, (page.is_redirect, page.title)) AS redirect_title
            FROM unknown_spellings named JOIN ({known}) page USING (namespace, key)
            -- Keys blur some Latin letters, which is right only against another script.
            WHERE NOT (regexp_matches(named.title, '{_LATIN}') AND regexp_matches(page.title, '{_LATIN}'))
              -- A redirect to its own title in another variant would else lead to itself.
              AND (page.redirect_namespace, page.redirect_title) IS DISTINCT FROM (namespace, named.title)
            GROUP BY namespace, named.title
        """)
