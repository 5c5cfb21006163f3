"""One wiki's graph as a NetworkX object."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import networkx

from kg.errors import KgError
from kg.schema.graph import ARTICLE, PAGE_EDGES, RED_LINK
from kg.schema.typed import CLASSES
from kg.stores.entries import read_value
from kg.stores.folder import Generation
from kg.stores.tables import Tables, connect, quote
from kg.stores.typed_graph import (
    NAMED_EDGES,
    STATED_ENTRIES,
    TYPED_NODES,
    define_named_edges,
    define_typed_nodes,
)

# The other declared types lead out of the wiki, to nodes that a title does not identify.
_WITHIN = {edge.name: edge for edge in PAGE_EDGES}


def to_networkx(
    generation: Generation, lang: str, edge_types: Sequence[str], red_links: bool
) -> networkx.DiGraph:
    named = [name for name in edge_types if name not in _WITHIN]
    ends = [(*edge.sources, *edge.targets) for name, edge in _WITHIN.items() if name in edge_types]
    labels = {node.label for nodes in ends for node in nodes}
    if named:
        labels |= {ARTICLE.label, RED_LINK.label}
    if not red_links:
        labels.discard(RED_LINK.label)
    graph = networkx.DiGraph()
    with connect(generation) as tables:
        if named:
            _require_named(tables, named)
        nodes = tables.execute(
            """
            SELECT id, if(namespace = 0, title, label || ':' || title), label, iri FROM pages
            WHERE lang = ? AND label IN ?
            """,
            [lang, list(labels)],
        ).fetchall()
        names = {node: name for node, name, _, _ in nodes}
        graph.add_nodes_from((name, {"label": label, "iri": iri}) for _, name, label, iri in nodes)
        for kind in edge_types:
            rows = f"{NAMED_EDGES} WHERE type = {quote(kind)}" if kind in named else _WITHIN[kind].table
            pairs = tables.execute(f"SELECT source, target FROM {rows}").fetchall()
            graph.add_edges_from(
                ((names[a], names[b]) for a, b in pairs if a in names and b in names), type=kind
            )
        if named:
            graph.add_nodes_from((names[node], values) for node, values in _mapped(tables) if node in names)
    return graph


def _require_named(tables: Tables, types: Sequence[str]) -> None:
    define_named_edges(tables)
    known = [name for (name,) in tables.execute(f"SELECT DISTINCT type FROM {NAMED_EDGES}").fetchall()]
    if unknown := [name for name in types if name not in known]:
        others = " and those that the mappings name" if known else ""
        raise KgError(f"The edge types are {', '.join(_WITHIN)}{others}, not {unknown[0]!r}.")


def _mapped(tables: Tables) -> Iterator[tuple[int, dict[str, Any]]]:
    define_typed_nodes(tables)
    for node, classes, entries in tables.execute(
        f"SELECT id, classes, {STATED_ENTRIES} FROM {TYPED_NODES}"
    ).fetchall():
        yield (
            node,
            {CLASSES: classes} | {each["name"]: read_value(each["type"], each["value"]) for each in entries},
        )
