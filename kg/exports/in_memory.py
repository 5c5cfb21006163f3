"""One wiki's graph as a NetworkX object."""

from __future__ import annotations

from collections.abc import Sequence

import networkx

from kg.errors import KgError
from kg.schema.graph import PAGE_EDGES, RED_LINK
from kg.stores.folder import Generation
from kg.stores.tables import connect


def to_networkx(
    generation: Generation, lang: str, edge_types: Sequence[str], red_links: bool
) -> networkx.DiGraph:
    # The other types lead out of the wiki, to nodes that a title does not identify.
    within = {edge.name: edge for edge in PAGE_EDGES}
    if unknown := [name for name in edge_types if name not in within]:
        raise KgError(f"The edge types are {', '.join(within)}, not {unknown[0]!r}.")
    edges = [within[name] for name in edge_types]
    labels = {
        node.label
        for edge in edges
        for node in (*edge.sources, *edge.targets)
        if red_links or node is not RED_LINK
    }
    graph = networkx.DiGraph()
    with connect(generation) as tables:
        nodes = tables.execute(
            """
            SELECT id, if(namespace = 0, title, label || ':' || title), label, iri FROM pages
            WHERE lang = ? AND label IN ?
            """,
            [lang, list(labels)],
        ).fetchall()
        names = {node: name for node, name, _, _ in nodes}
        graph.add_nodes_from((name, {"label": label, "iri": iri}) for _, name, label, iri in nodes)
        for edge in edges:
            pairs = tables.execute(f"SELECT source, target FROM {edge.table}").fetchall()
            graph.add_edges_from(
                ((names[a], names[b]) for a, b in pairs if a in names and b in names), type=edge.name
            )
    return graph
