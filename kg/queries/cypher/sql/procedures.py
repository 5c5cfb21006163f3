"""The procedures that describe the schema, answered from what the store knows of its contents."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from kg.errors import suggestion
from kg.queries.cypher.mistakes import Mistake, Refusal
from kg.queries.cypher.runtime.values import to_json
from kg.queries.cypher.sql.iteration import unwind
from kg.queries.cypher.sql.logic import condition
from kg.queries.cypher.sql.select import Select, hidden_name
from kg.queries.cypher.sql.types import ANY, BOOLEAN, STRING, Type, list_of, map_of
from kg.queries.cypher.sql.values import Value, convert, field_of, fresh, quoted
from kg.queries.cypher.syntax.tree import Tree, offset_of
from kg.stores.graph_layout import Kinds, Layout

_JAVA_TYPES = {"STRING": "String", "INT64": "Long", "DOUBLE": "Double", "BOOLEAN": "Boolean", "DATE": "Date"}
_OF_PROPERTY = {"propertyName": STRING, "propertyTypes": list_of(STRING), "mandatory": BOOLEAN}


def _described(all_: Kinds, *, with_labels: bool) -> list[list[Any]]:
    rows = []
    for name, kind in all_.kinds.items():
        labels = sorted(all_.labels[name])
        start = ["".join(f":`{label}`" for label in labels), *([labels] if with_labels else [])]
        properties = [
            [
                key,
                [_JAVA_TYPES[all_.types[key].removesuffix("[]")] + "Array" * all_.types[key].endswith("[]")],
                count == kind.count,
            ]
            for key, count in kind.properties.items()
            if count
        ]
        rows += [start + each for each in properties or [[None, None, False]] if kind.count]
    return rows


def _property_keys(layout: Layout) -> list[list[Any]]:
    kinds = [*layout.nodes.kinds.values(), *layout.edges.kinds.values()]
    return [
        [key]
        for key in dict.fromkeys(key for kind in kinds for key, count in kind.properties.items() if count)
    ]


_PROCEDURES: dict[str, tuple[dict[str, Type], Callable[[Layout], list[list[Any]]]]] = {
    # Neo4j lists a label that has an index, as all the declared ones do, even if no node has it.
    "db.labels": (
        {"label": STRING},
        lambda layout: [
            [label] for label in dict.fromkeys(each for kind in layout.nodes.labels.values() for each in kind)
        ],
    ),
    "db.relationshipTypes": (
        {"relationshipType": STRING},
        lambda layout: [[name] for name, kind in layout.edges.kinds.items() if kind.count],
    ),
    "db.propertyKeys": ({"propertyKey": STRING}, _property_keys),
    "db.schema.nodeTypeProperties": (
        {"nodeType": STRING, "nodeLabels": list_of(STRING), **_OF_PROPERTY},
        lambda layout: _described(layout.nodes, with_labels=True),
    ),
    "db.schema.relTypeProperties": (
        {"relType": STRING, **_OF_PROPERTY},
        lambda layout: _described(layout.edges, with_labels=False),
    ),
}


def call_procedure(select: Select, clause: Tree, *, is_alone: bool) -> None:
    is_optional, procedure, arguments, yields = clause.children
    name = ".".join(procedure.children)
    if name not in _PROCEDURES or is_optional:
        raise Refusal(f"{'OPTIONAL ' * bool(is_optional)}CALL {name}()", offset_of(procedure))
    if arguments and arguments.children:
        raise Mistake(f"{name}() takes no arguments", offset_of(arguments))
    if not arguments and not is_alone:
        raise Mistake(f"Within a query, {name} needs parentheses", offset_of(procedure))
    columns, answer = _PROCEDURES[name]
    yielded, where = (list(yields.branches("yielded")), yields.children[-1]) if yields else ([], None)
    if where and is_alone:
        raise Mistake("After WHERE, a procedure's call needs a RETURN", offset_of(where))
    if not yielded:
        if not is_alone:
            raise Mistake(
                "Within a query, a procedure's columns must be named after YIELD", offset_of(clause)
            )
        aliases = {column: column for column in columns}
    else:
        aliases = {alias or column: column for column, alias in (each.children for each in yielded)}

    rows = to_json([dict(zip(columns, row, strict=True)) for row in answer(select.context.layout)])
    row, table = hidden_name(), fresh("s")
    # With hundreds of classes they are more than an expression may hold.
    select.join(f"(SELECT {quoted(rows)}::JSON AS answer) {table}")
    unwind(select, convert(Value(f"{table}.answer", ANY), list_of(map_of(columns))), row)
    for alias, column in aliases.items():
        if column not in columns:
            raise Mistake(
                f"{name}() has no column `{column}`", offset_of(column), suggestion(column, columns)
            )
        if select.find(alias):
            raise Mistake(f"Variable `{alias}` is already declared", offset_of(alias))
        select.bind(alias, field_of(select[row], column))
    del select.variables[row]
    if where:
        select.where(condition(select, where))
