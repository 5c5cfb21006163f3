"""The property graph as GraphML, written as it is read."""

from __future__ import annotations

from collections.abc import Iterable
from typing import BinaryIO

from kg.exports.flat import edges_query, node_rows
from kg.exports.xml_text import ESCAPE_MACRO
from kg.schema.graph import EDGES, IRI, NODES, Property
from kg.schema.typed import CLASSES, TERMS
from kg.stores.arrays import joined
from kg.stores.entries import entry_as_json
from kg.stores.tables import Tables
from kg.stores.typed_graph import property_types

_TYPES = {"STRING": "string", "INT64": "long", "DOUBLE": "double", "BOOLEAN": "boolean"}
_MAPPED_DATA = f"""list_aggr(list_transform(entries, lambda entry: concat(
    '<data key="node_', entry.name, '">',
    xml(if(ends_with(entry.type, '[]'), {entry_as_json()}, entry.value)), '</data>'
)), 'string_agg', '')"""


def write_graphml(tables: Tables, file: BinaryIO) -> None:
    """A node's id is its IRI. GraphML has no dates and no lists, so those are text, a list in JSON."""
    nodes, mapped = node_rows(tables), property_types(tables)
    properties = {
        "node": [
            Property("label", "STRING"),
            *_distinct(p for node in NODES for p in node.properties if p != IRI),
            *([Property(CLASSES, "STRING")] if mapped else []),
        ],
        "edge": [Property("type", "STRING"), *_distinct(p for edge in EDGES for p in edge.properties)],
    }
    file.write(
        b'<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
    )
    for element, declared in properties.items():
        for each in declared:
            file.write(_key(element, each.name, each.type))
    file.writelines(_key("node", name, kind) for name, kind in mapped.items() if name != TERMS)
    file.write(b'<graph edgedefault="directed">\n')
    tables.execute(ESCAPE_MACRO)
    for element, attributes, rows in [
        ("node", """'id="', xml(iri)""", nodes),
        ("edge", """'source="', xml(source), '" target="', xml(target)""", edges_query(tables)),
    ]:
        data = ", ".join(
            f"""'<data key="{element}_{each.name}">' || xml({each.name}) || '</data>'"""
            for each in properties[element]
        )
        if mapped and element == "node":
            data += f", {_MAPPED_DATA}"
        lines = (
            f"""SELECT concat('<{element} ', {attributes}, '">', {data}, E'</{element}>\\n') FROM ({rows})"""
        )
        for batch in tables.stream(lines):
            file.write(joined(batch.column(0)))
    file.write(b"</graph>\n</graphml>\n")


def _key(element: str, name: str, kind: str) -> bytes:
    key = f'id="{element}_{name}" for="{element}"'
    return f'<key {key} attr.name="{name}" attr.type="{_TYPES.get(kind, "string")}"/>\n'.encode()


def _distinct(properties: Iterable[Property]) -> list[Property]:
    return list(dict.fromkeys(properties))
