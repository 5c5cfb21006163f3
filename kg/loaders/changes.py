"""What a load did to the pages that were there before it."""

from __future__ import annotations

from kg.schema.graph import ARTICLE, CATEGORY, REDIRECT, REDIRECTS_TO
from kg.stores.folder import RENAMES, Generation
from kg.stores.tables import Tables, connect, quote, read_parquet

_KINDS = ("added", "edited", "renamed", "redirected", "removed")
_KEY = "lang, namespace, title"


def record_changes(before: Generation, after: Generation, threads: int) -> dict[str, dict[str, int]]:
    """Add this load's renames to those of earlier loads, and count the articles' changes in each wiki."""
    with connect(after, threads) as tables:
        _compare(tables, before)
        _carry_renames(tables, before)
        found = tables.execute(f"""
            SELECT lang, kind, count(*) FROM (
                SELECT lang, kind FROM fates WHERE label = '{ARTICLE.label}' AND kind IS NOT NULL
                UNION ALL
                SELECT lang, 'added' FROM (FROM pages WHERE label = '{ARTICLE.label}') ANTI JOIN (
                    SELECT lang, namespace, now AS title FROM fates WHERE kind IS DISTINCT FROM 'redirected'
                ) USING ({_KEY})
            ) GROUP BY ALL
        """).fetchall()
    counts = {(lang, kind): number for lang, kind, number in found}
    # The example wiki is no earlier state of a real one.
    langs = {source.site.lang for source in before.manifest.sources if source.site and not source.is_example}
    return {
        site.lang: {kind: counts.get((site.lang, kind), 0) for kind in _KINDS}
        for site in before.manifest.sites
        if site.lang in langs
    }


def _compare(tables: Tables, before: Generation) -> None:
    """Make `fates`, with each earlier article and category, its title `now`, and the `kind` of change."""
    real = f"label IN ('{ARTICLE.label}', '{CATEGORY.label}')"
    new_names = {site.lang: site.dbname for site in tables.generation.manifest.sites}
    is_example = any(source.is_example for source in before.manifest.sources)
    same_wikis = [
        quote(site.lang)
        for site in before.manifest.sites
        if not is_example and len({site.dbname, new_names.get(site.lang, "")} - {""}) <= 1
    ]
    tables.execute(f"""
        CREATE VIEW earlier AS FROM {read_parquet([before.tables / "pages.parquet"])} WHERE {real};
        CREATE VIEW present AS FROM pages WHERE {real};

        CREATE TABLE paired AS
        SELECT lang, namespace, title, earlier.label, earlier.page_id, earlier.revision,
               pages.id AS new_id, pages.label AS new_label, pages.page_id AS new_page_id,
               pages.revision AS new_revision
        FROM pages RIGHT JOIN earlier USING ({_KEY});

        -- A wiki that was imported anew has other ids for the same pages, and they would pass for renames.
        CREATE TABLE stable_wikis AS
        SELECT lang FROM paired WHERE lang IN ({", ".join(same_wikis) or "NULL"}) GROUP BY lang
        HAVING coalesce(avg((page_id = new_page_id)::INTEGER) FILTER (new_label = label), 1) >= 0.5;

        CREATE TABLE moves AS
        SELECT lang, namespace, moved.title, min(present.title) AS now
        FROM present JOIN (
            FROM paired SEMI JOIN stable_wikis USING (lang)
            WHERE page_id IS DISTINCT FROM new_page_id OR new_label <> label
        ) moved USING (lang, namespace, page_id)
        GROUP BY ALL HAVING count(*) = 1;

        CREATE TABLE merges AS
        SELECT merged.lang, merged.namespace, merged.title, present.title AS now
        FROM present JOIN (
            FROM {REDIRECTS_TO.table}
            JOIN (FROM paired WHERE new_label = '{REDIRECT.label}') ON source = new_id
        ) merged ON present.id = merged.target;

        CREATE TABLE fates AS
        SELECT lang, namespace, title, label, coalesce(moves.now, merges.now, title) AS now,
               CASE WHEN moves.now IS NOT NULL THEN 'renamed'
                    WHEN merges.now IS NOT NULL THEN 'redirected'
                    WHEN new_label IS DISTINCT FROM label THEN 'removed'
                    WHEN revision <> new_revision THEN 'edited' END AS kind
        FROM paired LEFT JOIN moves USING ({_KEY}) LEFT JOIN merges USING ({_KEY});
    """)


def _carry_renames(tables: Tables, before: Generation) -> None:
    tables.execute(f"CREATE TABLE gone AS SELECT {_KEY}, now FROM fates WHERE kind <> 'edited'")
    queries = [f"SELECT {_KEY}, {tables.generation.manifest.edition} AS edition, now FROM gone"]
    if (earlier := before.tables / f"{RENAMES}.parquet").exists():
        queries.append(f"""
            SELECT old.lang, old.namespace, old.title, edition, coalesce(gone.now, old.now)
            FROM {read_parquet([earlier])} old LEFT JOIN gone
                ON gone.lang = old.lang AND gone.namespace = old.namespace AND gone.title = old.now
        """)
    tables.save(RENAMES, f"{' UNION ALL '.join(queries)} ORDER BY ALL")
