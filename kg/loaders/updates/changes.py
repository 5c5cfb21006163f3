"""What a load did to the pages that were there before it."""

from __future__ import annotations

from kg.loaders.updates.fates import KEY, find_fates
from kg.schema.graph import ARTICLE
from kg.stores.folder import PAGE_CHANGES, RENAMES, Generation
from kg.stores.tables import Tables, connect, read_parquet

_KINDS = ("added", "edited", "renamed", "redirected", "removed")


def record_changes(before: Generation, after: Generation, threads: int) -> dict[str, dict[str, int]]:
    """Add this load's renames to those of earlier loads, and list and count the articles' changes."""
    with connect(after, threads) as tables:
        find_fates(tables, before)
        _carry_renames(tables, before)
        _list_changes(tables, before)
        found = tables.execute(f"SELECT lang, change, count(*) FROM {PAGE_CHANGES} GROUP BY ALL").fetchall()
    counts = {(lang, kind): number for lang, kind, number in found}
    # The example wiki is no earlier state of a real one.
    langs = {source.lang for source in before.manifest.sources if not source.is_example}
    return {
        site.lang: {kind: counts.get((site.lang, kind), 0) for kind in _KINDS}
        for site in before.manifest.sites
        if site.lang in langs
    }


def _list_changes(tables: Tables, before: Generation) -> None:
    """The first real wiki is all new, whatever titles the example had."""
    follows_example = before.manifest.is_example and not tables.generation.manifest.is_example
    earlier = f"(FROM fates WHERE label = '{ARTICLE.label}' AND NOT {follows_example})"
    tables.save(
        PAGE_CHANGES,
        f"""
        SELECT lang, kind AS change, now AS title, if(kind = 'edited', NULL, fate.title) AS was
        FROM {earlier} fate WHERE kind IS NOT NULL
        UNION ALL
        SELECT lang, 'added', title, NULL FROM (FROM pages WHERE label = '{ARTICLE.label}')
        ANTI JOIN (SELECT lang, now AS title FROM {earlier} WHERE NOT is_gone) USING (lang, title)
        ORDER BY ALL
        """,
    )


def _carry_renames(tables: Tables, before: Generation) -> None:
    """A page that was gone is back when its title has its id again."""
    tables.execute(f"""
        CREATE TABLE renamed AS SELECT {KEY}, now, is_gone, page_id FROM fates WHERE kind <> 'edited';
        CREATE TABLE recorded AS SELECT *, 0 AS edition FROM renamed LIMIT 0
    """)
    if (earlier := before.tables / f"{RENAMES}.parquet").exists():
        tables.execute(f"INSERT INTO recorded BY NAME FROM {read_parquet([earlier])}")
    tables.save(
        RENAMES,
        f"""
        SELECT {KEY}, {tables.generation.manifest.edition} AS edition, now, is_gone, page_id FROM renamed
        UNION ALL
        SELECT old.lang, old.namespace, old.title, edition, coalesce(renamed.now, old.now),
               coalesce(renamed.is_gone, false), coalesce(renamed.page_id, old.page_id)
        FROM (FROM recorded WHERE is_gone IS NOT TRUE) old LEFT JOIN renamed
            ON renamed.lang = old.lang AND renamed.namespace = old.namespace AND renamed.title = old.now
        UNION ALL
        SELECT old.lang, old.namespace, old.title, edition, now,
               back.title IS NULL
                   OR coalesce(back.page_id <> old.page_id AND (has_stable_ids OR is_swapped), false),
               old.page_id
        FROM (FROM recorded WHERE is_gone) old LEFT JOIN wikis USING (lang)
        LEFT JOIN (
            FROM present ANTI JOIN (SELECT lang, namespace, now AS title FROM fates WHERE NOT is_gone)
                USING ({KEY})
        ) back ON back.lang = old.lang AND back.namespace = old.namespace AND back.title = old.now
        ORDER BY ALL
        """,
    )
