"""Tells our ranks and communities in a server from a user's own properties of the same names."""

from __future__ import annotations

from kg import progress
from kg.schema.graph import ARTICLE, COMPUTED, Property
from kg.servers.neo4j.connection import Connection
from kg.servers.neo4j.indexes import has_index
from kg.stores.analytics.properties import add_affordable_views
from kg.stores.tables import Tables


def claim_computed(server: Connection, tables: Tables, *, force: bool) -> list[Property]:
    """Those that a push may write and remove. Each that it has values for gets a view in the tables.

    Our index on a property, which is made before its values are written, shows that it is ours.
    """
    ours = [each for each in COMPUTED if force or not _is_the_users(server, tables, each)]
    for name in (each.name for each in COMPUTED if each not in ours):
        progress.warn(f"Articles in Neo4j have a `{name}` of yours, which was kept. --force replaces it.")
    add_affordable_views(tables, ours)
    return ours


def _is_the_users(server: Connection, tables: Tables, computed: Property) -> bool:
    is_held = tables.execute(f"FROM held_articles WHERE {computed.name} IS NOT NULL LIMIT 1").fetchall()
    return bool(is_held) and not has_index(server, ARTICLE.label, computed.name)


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
