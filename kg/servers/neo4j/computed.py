"""Tells our ranks and communities in a server from a user's own properties of the same names."""

from __future__ import annotations

from collections.abc import Iterable

from kg import progress
from kg.schema.graph import COMPUTED, Property
from kg.servers.pushes import Pushes
from kg.stores.analytics.properties import add_affordable_views
from kg.stores.tables import Tables

_SAMPLE = 9


def claim_computed(tables: Tables, *, force: bool) -> list[Property]:
    """Those that a push may write and remove. Each that it has values for gets a view in the tables."""
    ours = [each for each in COMPUTED if force or not _is_the_users(tables, each)]
    for name in (each.name for each in COMPUTED if each not in ours):
        progress.warn(f"Articles in Neo4j have a `{name}` of yours, which was kept. --force replaces it.")
    add_computed(tables, ours)
    return ours


def add_computed(tables: Tables, wanted: Iterable[Property] = COMPUTED) -> None:
    """Give the tables their views, and note a sample of the values before any server gets them."""
    add_affordable_views(tables, wanted)
    for each in tables.computed:
        for mark in _marks(tables, each, f"{each.table} JOIN pages USING (id)"):
            Pushes(tables.generation.folder).add(mark)


def _is_the_users(tables: Tables, computed: Property) -> bool:
    """A sample, unlike a checksum, still knows ours after a node was deleted or a push cut short."""
    held, pushes = _marks(tables, computed, "held_articles"), Pushes(tables.generation.folder)
    return 2 * sum(mark in pushes for mark in held) < len(held)


def _marks(tables: Tables, computed: Property, articles: str) -> list[str]:
    name = computed.name
    query = f"""
        SELECT '{name}-' || md5(concat(iri, ' ', TRY_CAST({name} AS {computed.type}))) FROM {articles}
        WHERE {name} IS NOT NULL ORDER BY md5(iri) LIMIT {_SAMPLE}
    """
    return [mark for (mark,) in tables.execute(query).fetchall()]


def differing_values(tables: Tables, computed: Property) -> str:
    """SQL for the `handle` of each placed node that lacks the `value` which it should have, be that null."""
    name = computed.name
    wanted = (
        computed.table
        if computed in tables.computed
        else f"(SELECT 0 AS id, NULL::{computed.type} AS {name})"
    )
    return f"""
        SELECT handle, wanted.{name} AS value FROM placed
        LEFT JOIN {wanted} wanted USING (id) LEFT JOIN held_articles held ON held.id = handle
        WHERE wanted.{name} IS DISTINCT FROM TRY_CAST(held.{name} AS {computed.type})
    """
