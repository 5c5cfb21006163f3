"""Turns what the SQL returns into the plain values that a query on Neo4j gives."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import timedelta
from functools import partial
from typing import Any

from kg.queries.cypher.runtime.values import Duration, Node, Path, Point, Relationship, from_json
from kg.rows import Rows
from kg.schema.typed import CLASSES, MARKS
from kg.stores.graph_layout import COMPUTED_TABLES, MAP_TABLE, Kinds, column, own_label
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
                return {key: plain(part) for key, part in value.items() if key not in MARKS}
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
    _fill(store, store.layout.nodes, nodes, partial(_node_heading, store.layout.nodes))
    if nodes and store.layout.nodes.sparse:
        for number, text in _rows_of(store, MAP_TABLE, ["json_object('MAP', map)"], nodes):
            for each in nodes[number]:
                each |= plain(from_json(text))
    _fill(store, store.layout.edges, edges, lambda kind: {"type": kind})
    return Rows(rows)


def _node_heading(nodes: Kinds, kind: str) -> dict[str, Any]:
    classes = nodes.kinds[kind].classes
    return {"label": own_label(kind)} | ({CLASSES: list(classes)} if classes else {})


def _rows_of(store: GraphStore, table: str, columns: list[str], ids: Iterable[int]) -> list[tuple[Any, ...]]:
    sql = f"SELECT _id, {', '.join(columns)} FROM {table} WHERE _id IN (SELECT unnest($ids::JSON::BIGINT[]))"
    return store.records(sql, {"ids": json.dumps(list(ids))})


def _fill(
    store: GraphStore,
    all_: Kinds,
    wanted: Mapping[int, list[dict[str, Any]]],
    heading: Callable[[str], dict[str, Any]],
) -> None:
    """Give the blanks of each id its label or type, and those of its properties that are columns."""
    tables = {kind.table: kind for kind in all_.kinds.values() if kind.count} if wanted else {}
    elsewhere = {*MARKS, *COMPUTED_TABLES, *all_.sparse}
    for table in tables:
        kinds = [kind for kind in all_.kinds.values() if kind.table == table]
        names = [
            name
            for name in all_.types
            if name not in elsewhere and any(name in kind.properties for kind in kinds)
        ]
        for number, kind, *values in _rows_of(store, table, ["_kind", *map(column, names)], wanted):
            for blank in wanted[number]:
                blank |= heading(kind) | {
                    name: value for name, value in zip(names, values, strict=True) if value is not None
                }
