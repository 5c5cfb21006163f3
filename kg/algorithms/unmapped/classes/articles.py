"""The wiki's articles with their infoboxes and known classes, and a sample of them to learn from."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from kg.algorithms.page_types.descriptions import Descriptions, describe
from kg.algorithms.unmapped.classes.coarse import sure_kinds
from kg.algorithms.unmapped.classes.taxonomy import ROOT
from kg.algorithms.unmapped.classes.templates import MappedTemplates
from kg.algorithms.unmapped.loaded_classes import LOADED
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.arrays import Array
from kg.indexes.dictionary.counting import PARALLELS
from kg.schema.graph import ARTICLE
from kg.stores.mapped import MAPPED_FACTS, MAPPED_TYPES, has_table
from kg.stores.tables import quote, rows_of

_MOST_EXAMPLES = 3000
_MOST_EXAMPLES_OF_A_GROUP = 60
_MEMBERS_OF_A_TEMPLATE = 30
_MOST_MEMBERS = 15_000
_ARTICLES_AT_ONCE = 4096
_LONGEST_NAME = 30


@dataclass(frozen=True)
class Articles:
    described: Descriptions
    templates: pa.Array
    """Each one's main infobox, or null."""
    keys: pa.Array
    """This and the next two have a list for each."""
    values: pa.Array
    """The short ones, such as `City` or `Mammal`."""
    incoming: pa.Array
    """The properties of the mapped facts whose object it is."""
    labels: Array
    """The deepest class that it is known to have, or the root."""
    is_unmapped: Array
    """Whether it has an infobox, and no class from that."""
    kinds: Array
    """Its coarse type, if that is fairly sure."""
    groups: Array
    """Examples that owe their class to the same template have the same number."""

    def __len__(self) -> int:
        return len(self.described)


def define_articles(wiki: MappedWiki, mapped: MappedTemplates) -> None:
    """Make `typed_articles`, with the columns of `Articles`, and say which are examples or members.

    An article that has no class of its own takes that of its counterpart in another wiki, and `is_linked`.
    """
    tables, lang = wiki.tables, quote(wiki.kb.lang)
    used = [name for (name,) in tables.execute("SELECT DISTINCT template FROM infobox_values").fetchall()]
    wiki.define("mapped_templates", pa.table({"template": pa.array(filter(mapped.has, used), pa.string())}))

    first_infoboxes = "SELECT 0 AS id, '' AS first LIMIT 0"
    if documents := tables.with_documents(ARTICLE, ["infoboxes"]):
        first_infoboxes = f"SELECT id, infoboxes[1].template AS first FROM ({documents})"
    sources, incoming = "SELECT 0 AS id, '' AS source LIMIT 0", "SELECT 0 AS id, [''] AS incoming LIMIT 0"
    if has_table(tables.generation):
        sources = f"SELECT subject AS id, min(template) AS source FROM {MAPPED_TYPES} GROUP BY ALL"
        incoming = f"""SELECT object AS id, list(property ORDER BY property) AS incoming
                       FROM (SELECT DISTINCT object, property FROM {MAPPED_FACTS}) GROUP BY ALL"""
    tables.write(f"""
        CREATE TABLE typed_articles AS
        WITH infoboxes AS (
            SELECT id, template, list_sort(list(DISTINCT key)) AS keys,
                   list(DISTINCT text) FILTER (datatype IS NULL AND length(text) <= {_LONGEST_NAME}) AS values
            FROM infobox_values LEFT JOIN ({first_infoboxes}) USING (id) WHERE template <> ''
            GROUP BY id, template, first
            QUALIFY row_number() OVER (
                PARTITION BY id ORDER BY folded(template) = folded(first) DESC, count(*) DESC, template) = 1
        ), own AS MATERIALIZED (
            SELECT id, arg_max(label, (depth, label)) AS label
            FROM page_classes JOIN tree USING (class) WHERE via = '{LOADED}' GROUP BY id
        ), linked AS (
            SELECT page AS id, max(label) AS label FROM ({PARALLELS}) JOIN own ON own.id = other GROUP BY page
        )
        SELECT id, title, template, coalesce(keys, []) AS keys, coalesce(values, []) AS values,
               coalesce(incoming, []) AS incoming, coalesce(own.label, linked.label, {ROOT}) AS label,
               own.label IS NULL AND linked.label IS NOT NULL AS is_linked,
               template IS NOT NULL AND template NOT IN (FROM mapped_templates)
                   AND (own.label IS NULL OR source IS NOT NULL) AS is_unmapped,
               hash(coalesce(template, source, coalesce(own.label, linked.label, -id)::VARCHAR)) AS grouping,
               hash(title) AS turn, false AS is_example, false AS is_member
        FROM (SELECT id, title {rows_of(ARTICLE)} AND lang = {lang} AND disambiguation IS NOT TRUE)
        LEFT JOIN infoboxes USING (id) LEFT JOIN own USING (id) LEFT JOIN linked USING (id)
        LEFT JOIN ({sources}) USING (id) LEFT JOIN ({incoming}) USING (id)
        ORDER BY id
    """)
    # A class from a stub or a footer may be far above the one that the infobox would give.
    _pick(
        wiki,
        "is_example",
        f"label <> {ROOT} AND (is_linked OR NOT is_unmapped)",
        _MOST_EXAMPLES_OF_A_GROUP,
        _MOST_EXAMPLES,
    )
    _pick(wiki, "is_member", "is_unmapped", _MEMBERS_OF_A_TEMPLATE, _MOST_MEMBERS)


def _pick(wiki: MappedWiki, flag: str, condition: str, of_a_group: int, most: int) -> None:
    """The groups take turns, so that every template is heard."""
    wiki.tables.execute(f"""
        UPDATE typed_articles SET {flag} = true WHERE id IN (
            SELECT id FROM (
                SELECT id, turn, row_number() OVER (PARTITION BY grouping ORDER BY turn) AS rank
                FROM typed_articles WHERE {condition}
            ) WHERE rank <= {of_a_group} ORDER BY rank, turn LIMIT {most})
    """)


def read_articles(
    wiki: MappedWiki, condition: str, rows: int | None = _ARTICLES_AT_ONCE
) -> Iterator[Articles]:
    """Those of `typed_articles` that meet a condition, so many at a time or all at once."""
    chosen = f"FROM typed_articles WHERE {condition}"
    ids = wiki.tables.stream(f"SELECT id {chosen}").read_all()["id"].to_numpy()
    for described in describe(wiki.kb.generation, ids, rows):
        found = wiki.tables.stream(f"""
            SELECT template, keys, values, incoming, label, is_unmapped, grouping
            {chosen} AND id BETWEEN {described.ids[0]} AND {described.ids[-1]} ORDER BY id
        """).read_all()
        templates, keys, values, incoming = (each.combine_chunks() for each in found.columns[:4])
        labels, is_unmapped, groupings = (each.to_numpy() for each in found.columns[4:])
        groups = np.unique(groupings, return_inverse=True)[1]
        kinds = sure_kinds(wiki.kb, described.ids)
        yield Articles(described, templates, keys, values, incoming, labels, is_unmapped, kinds, groups)
