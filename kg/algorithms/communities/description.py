"""Describes the communities: what each is about, and how many links lead from one to another."""

from __future__ import annotations

from pathlib import Path

from kg.algorithms.communities.options import MOST_PAGES
from kg.schema.graph import COMMUNITY, IN_CATEGORY, LINKS_TO, PAGERANK
from kg.stores.analytics.properties import add_views
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation
from kg.stores.manifest import Manifest
from kg.stores.tables import connect

DESCRIPTIONS, LINKS = "descriptions.parquet", "links.parquet"

_MOST_CATEGORIES = 5
_CATEGORIES_IN_A_NAME, _PAGES_IN_A_NAME = 2, 3

_MEMBERS = f"""
    SELECT id, lang, title, community, pagerank
    FROM pages JOIN {COMMUNITY.table} USING (id) JOIN {PAGERANK.table} USING (id)
"""
# A category tells of a community if it has many of its articles, and few others. Those that only keep the
# wiki in order are hidden, or are on pages of every community.
_CATEGORIES = f"""
    SELECT lang, community, min_by(title, (-score, title), {_MOST_CATEGORIES}) AS categories
    FROM (
        SELECT target AS id, community, count(*) AS inside,
               inside * (inside / sum(inside) OVER (PARTITION BY target)) ** 2 AS score
        FROM {IN_CATEGORY.table} JOIN {COMMUNITY.table} ON id = source GROUP BY target, community
    ) JOIN (FROM pages WHERE namespace = {IN_CATEGORY.targets[0].namespace} AND hidden IS NOT TRUE) USING (id)
    WHERE inside > 1 GROUP BY ALL
"""
_DESCRIPTIONS = f"""
    SELECT lang, community, size,
           concat_ws(': ', array_to_string(categories[:{_CATEGORIES_IN_A_NAME}], '; '),
                           array_to_string(pages[:{_PAGES_IN_A_NAME}], '; ')) AS name,
           coalesce(categories, []) AS categories, pages
    FROM (
        SELECT lang, community, count(*) AS size, min_by(title, (-pagerank, title), {MOST_PAGES}) AS pages
        FROM members GROUP BY ALL
    ) groups LEFT JOIN telling USING (lang, community)
    ORDER BY lang, community
"""
_LINKS = f"""
    SELECT tail.lang, tail.community AS source, head.community AS target, count(*) AS links
    FROM {LINKS_TO.table} link
    JOIN {COMMUNITY.table} head ON head.id = link.target JOIN members tail ON tail.id = link.source
    GROUP BY ALL ORDER BY ALL
"""


def _write(generation: Generation, folder: Path) -> None:
    with connect(generation) as tables:
        add_views(tables)
        with tables.stage("members", _MEMBERS), tables.stage("telling", _CATEGORIES):
            tables.copy(_DESCRIPTIONS, folder / DESCRIPTIONS)
            tables.copy(_LINKS, folder / LINKS)


def _cost(manifest: Manifest) -> Cost:
    totals = manifest.totals()
    return Cost(seconds=totals["links"] / 5_000_000, size=totals["articles"] * 5)


COMMUNITY_MAP = Derived("map", "the map of the communities", "1", _write, _cost)
