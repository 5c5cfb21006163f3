"""Turns what the SQL returns into the plain values that a query on Neo4j gives."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from typing import Any

from kg.queries.cypher.runtime.values import Duration, Node, Path, Point, Relationship, from_json
from kg.rows import Rows
from kg.schema.graph import OWNER
from kg.stores.graph_layout import COMPUTED_TABLES, LABEL_SEPARATOR, Kinds, column
from kg.stores.graph_store import GraphStore

_DAYS_PER_MONTH = 30


def rows_from(store: GraphStore, columns: Mapping[str, bool], records: Sequence[Sequence[Any]]) -> Rows:
    """`columns` tells which are JSON."""
    nodes: dict[int, list[dict[str, Any]]] = {}
    edges: dict[int, list[dict[str, Any]]] = {}

    def blank(wanted: dict[int, list[dict[str, Any]]], number: int) -> dict[str, Any]:
        wanted.setdefault(number, []).append({})
        return wanted[number][-1]

    def plain(value: Any) -> Any:
        match value:
            case list():
                return list(map(plain, value))
            case dict():
                return {key: plain(part) for key, part in value.items() if key != OWNER}
            case Node(number):
                return blank(nodes, number)
            case Relationship(number):
                return blank(edges, number)
            case Path(ids):
                return {
                    "nodes": [blank(nodes, each) for each in ids[::2]],
                    "edges": [blank(edges, each) for each in ids[1::2]],
                }
            case Duration(months, days, nanoseconds):
                return timedelta(
                    months * _DAYS_PER_MONTH + days, nanoseconds // 10**9, nanoseconds % 10**9 / 1000
                )
            case Point(_, coordinates):
                return list(coordinates)
        return value

    rows = {
        name: [
            record[place] and plain(from_json(record[place])) if is_json else record[place]
            for record in records
        ]
        for place, (name, is_json) in enumerate(columns.items())
    }
    _fill(store, store.layout.nodes, nodes, lambda kind: {"label": kind.partition(LABEL_SEPARATOR)[0]})
    _fill(store, store.layout.edges, edges, lambda kind: {"type": kind})
    return Rows(rows)


def _fill(
    store: GraphStore,
    all_: Kinds,
    wanted: Mapping[int, list[dict[str, Any]]],
    heading: Callable[[str], dict[str, str]],
) -> None:
    """Give the blanks of each id its label or type, and its properties, but for the computed ones."""
    tables = {kind.table: kind for kind in all_.kinds.values() if kind.count} if wanted else {}
    for table in tables:
        kinds = [kind for kind in all_.kinds.values() if kind.table == table]
        names = [
            name
            for name in all_.types
            if name not in (OWNER, *COMPUTED_TABLES) and any(name in kind.properties for kind in kinds)
        ]
        selected = ", ".join(["_id", "_kind", *map(column, names)])
        sql = f"SELECT {selected} FROM {table} WHERE _id IN (SELECT unnest($ids::JSON::BIGINT[]))"
        for number, kind, *values in store.records(sql, {"ids": json.dumps(list(wanted))}):
            for blank in wanted[number]:
                blank |= heading(kind) | {
                    name: value for name, value in zip(names, values, strict=True) if value is not None
                }
