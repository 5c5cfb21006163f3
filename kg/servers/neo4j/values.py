"""What Neo4j returns, as the plain values that the embedded graph gives."""

from __future__ import annotations

from datetime import timedelta
from typing import Any

from neo4j import graph, time

from kg.schema.graph import ARTICLE, COMPUTED, EDGES, NODES, OWNER
from kg.schema.typed import CLASSES, MARKS, TERMS, split_terms

_DECLARED = {node.label: [each.name for each in node.properties] for node in NODES} | {
    edge.name: [each.name for each in edge.properties] for edge in EDGES
}
_LEFT_OUT = {ARTICLE.label: {each.name for each in COMPUTED}}
_SCALARS = {str, int, float, bool, type(None)}
_DAYS_PER_MONTH = 30


def plain(value: Any) -> Any:
    if type(value) in _SCALARS:
        return value
    if isinstance(value, graph.Node):
        label = value.get(OWNER) or ":".join(sorted(value.labels))
        classes, mapped = split_terms(value.get(TERMS))
        return {"label": label} | ({CLASSES: classes} if classes else {}) | _properties(value, label, *mapped)
    if isinstance(value, graph.Relationship):
        return {"type": value.type, **_properties(value, value.type)}
    if isinstance(value, graph.Path):
        return {"nodes": plain(value.nodes), "edges": plain(value.relationships)}
    if isinstance(value, time.Duration):
        days = value.months * _DAYS_PER_MONTH + value.days
        return timedelta(days, value.seconds, value.nanoseconds / 1000)
    if isinstance(value, time.Date | time.Time | time.DateTime):
        return value.to_native()
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items() if key not in MARKS}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value


def _properties(entity: graph.Entity, kind: str, *mapped: str) -> dict[str, Any]:
    """The declared ones, the mapped ones, and any that a user added. Computed ones are for those who ask."""
    ordered = [*_DECLARED.get(kind, ()), *mapped, *entity]
    names = (name for name in ordered if name not in _LEFT_OUT.get(kind, ()))
    return plain({name: entity[name] for name in names if name in entity})
