"""Tells of labels, types and properties that the graph does not have. As in Neo4j, they are no errors."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from kg.errors import suggestion
from kg.queries.cypher.syntax.tree import Tree
from kg.stores.graph_layout import Layout

_NO_MAPPINGS = "No mappings are loaded: `kg load dbpedia-mappings:LANG` adds DBpedia's terms."


def hints(tree: Tree, layout: Layout) -> list[str]:
    labels = {label for each in layout.nodes.labels.values() for label in each}
    known = {
        "node": labels,
        "relationship": set(layout.edges.kinds),
        "has_labels": labels | set(layout.edges.kinds),
    }
    words = {"node": "label", "relationship": "relationship type", "has_labels": "label or type"}
    found = [
        _hint(words[part.data], label.children[0], known[part.data], layout)
        for part in tree.branches()
        if part.data in known and (expression := part.children[2 if part.data == "relationship" else 1])
        for label in expression.branches("label")
    ]
    properties = {*layout.nodes.types, *layout.edges.types}
    found += [_hint("property", key, properties, layout) for key in _property_keys(tree)]
    return [hint for hint in dict.fromkeys(found) if hint]


def _hint(what: str, name: str, known: Collection[str], layout: Layout) -> str:
    if name in known:
        return ""
    if name in layout.edges.kinds:
        advice = f"It is a relationship type: -[:{name}]->."
    elif name in layout.nodes.sparse:
        advice = "It is a property of nodes."
    else:
        advice = suggestion(name, known) or ("" if layout.has_mappings else _NO_MAPPINGS)
    return f"The graph has no {what} `{name[:60]}`. {advice}".strip()


def _property_keys(tree: Tree) -> Iterator[str]:
    """Of the variables that patterns bind. A map may have any key."""
    elements = tree.branches("node", "relationship")
    names = {part.children[part.data == "relationship"] for part in elements}
    for part in tree.branches():
        match part:
            case Tree("node" | "relationship", parts):
                maps = (each for each in parts if isinstance(each, Tree) and each.data == "map")
                yield from (entry.children[0] for each in maps for entry in each.children)
            case Tree("property", [Tree("variable", [name]), key]) if name in names:
                yield key
            case Tree("map_projection", [name, *selected]) if name in names:
                yield from (each.children[0] for each in selected if each.data == "selected_property")
