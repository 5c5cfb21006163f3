"""The property graph as GraphML, written as it is read."""

from __future__ import annotations

from collections.abc import Iterable
from typing import BinaryIO

from kg.exports.flat import edges_query, nodes_query
from kg.exports.xml_text import ESCAPE_MACRO
from kg.schema.graph import EDGES, IRI, NODES, Property
from kg.stores.arrays import joined
from kg.stores.tables import Tables

_TYPES = {"STRING": "string", "INT64": "long", "DOUBLE": "double", "BOOLEAN": "boolean"}


def write_graphml(tables: Tables, file: BinaryIO) -> None:
    """A node's id is its IRI."""
    properties = {
        "node": [
            Property("label", "STRING"),
            *_distinct(p for node in NODES for p in node.properties if p != IRI),
        ],
        "edge": [Property("type", "STRING"), *_distinct(p for edge in EDGES for p in edge.properties)],
    }
    file.write(
        b'<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
    )
    for element, declared in properties.items():
        for each in declared:
            key = f'id="{element}_{each.name}" for="{element}"'
            file.write(f'<key {key} attr.name="{each.name}" attr.type="{_TYPES[each.type]}"/>\n'.encode())
    file.write(b'<graph edgedefault="directed">\n')
    tables.execute(ESCAPE_MACRO)
    for element, attributes, rows in [
        ("node", """'id="', xml(iri)""", nodes_query(tables)),
        ("edge", """'source="', xml(source), '" target="', xml(target)""", edges_query(tables)),
    ]:
        data = ", ".join(
            f"""'<data key="{element}_{each.name}">' || xml({each.name}) || '</data>'"""
            for each in properties[element]
        )
        lines = (
            f"""SELECT concat('<{element} ', {attributes}, '">', {data}, E'</{element}>\\n') FROM ({rows})"""
        )
        for batch in tables.stream(lines):
            file.write(joined(batch.column(0)))
    file.write(b"</graph>\n</graphml>\n")


def _distinct(properties: Iterable[Property]) -> list[Property]:
    return list(dict.fromkeys(properties))
