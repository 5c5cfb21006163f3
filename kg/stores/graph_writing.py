"""Fills the SQL tables of the embedded property graph, and notes what they hold."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from kg.schema.graph import EDGES, NODES, OWNER, Property
from kg.stores.entries import entries_as_json
from kg.stores.graph_layout import (
    IRI_TABLE,
    LABEL_SEPARATOR,
    MAP_TABLE,
    NODE_TABLE,
    VALUE_TABLE,
    ElementKind,
    Kinds,
    Layout,
    by_target,
    column,
    iri_key,
)
from kg.stores.tables import Tables, quote
from kg.stores.typed_graph import (
    ENTRIES,
    NAMED_EDGES,
    TYPED_NODES,
    define_named_edges,
    define_typed_nodes,
    property_types,
)

_OWNER = Property(OWNER, "STRING")
_NO_CLASSES = "(SELECT 0 AS id, 0 AS number, '' AS classes WHERE false)"
_CLASSES = f"""(
    WITH joined AS NOT MATERIALIZED (
        SELECT id, array_to_string(classes, '{LABEL_SEPARATOR}') AS classes FROM {TYPED_NODES}
        WHERE len(classes) > 0
    )
    FROM joined JOIN (
        SELECT classes, row_number() OVER (ORDER BY classes) AS number FROM joined GROUP BY classes
    ) USING (classes)
)"""


def write_graph(tables: Tables) -> Layout:
    """Into the database that is attached as `graph`."""
    is_typed = define_typed_nodes(tables)
    nodes = _write_nodes(tables, _CLASSES if is_typed else _NO_CLASSES)
    edges = _write_edges(tables, sum(kind.count for kind in nodes.kinds.values()), is_typed)
    return Layout(_write_values(tables, nodes) if is_typed else nodes, edges, is_typed)


def _write_nodes(tables: Tables, classes: str) -> Kinds:
    rows = " UNION ALL BY NAME ".join(
        f"(SELECT id::BIGINT AS _id{_columns(node.properties)}, label AS {OWNER} "
        f"FROM ({tables.labelled(node)}))"
        for node in NODES
    )
    types: dict[str, str] = {each.name: each.type for node in NODES for each in node.properties}
    types[OWNER] = _OWNER.type
    # To read one packed title is to unpack all those of its group, which was half of a small query's time.
    columns = ", ".join(
        f"{column(name)} {kind}{' USING COMPRESSION uncompressed' * (name == 'title')}"
        for name, kind in types.items()
    )
    tables.execute(f"CREATE TABLE graph.{NODE_TABLE} (_id BIGINT, {columns}, _kind TEXT, _labels TEXT)")
    tables.write(f"""
        INSERT INTO graph.{NODE_TABLE} BY NAME
        SELECT node.*, concat_ws('{LABEL_SEPARATOR}', {OWNER}, number) AS _kind,
               concat_ws('{LABEL_SEPARATOR}', {OWNER}, classes) AS _labels
        FROM ({rows}) node LEFT JOIN {classes} ON id = _id ORDER BY _id
    """)
    keys = f"SELECT {iri_key('iri')} AS key, _id FROM graph.{NODE_TABLE} ORDER BY key"
    tables.write(f"CREATE TABLE graph.{IRI_TABLE} AS {keys}")
    declared = {node.label: [each.name for each in (*node.properties, _OWNER)] for node in NODES}
    kinds = _empty(NODE_TABLE, declared)
    for (kind, labels), (count, having) in _counted(tables, NODE_TABLE, "_kind, _labels", types).items():
        label, *others = labels.split(LABEL_SEPARATOR)
        properties = {name: having[name] for name in declared[label]}
        kinds[kind] = ElementKind(NODE_TABLE, count, properties, classes=tuple(others))
    return Kinds(kinds, types)


def _write_values(tables: Tables, nodes: Kinds) -> Kinds:
    as_map = entries_as_json("entries", date="json_object('DATE', item)")
    for table, rows in [
        (VALUE_TABLE, f"name, value FROM {ENTRIES} ORDER BY name, id"),
        (MAP_TABLE, f"({as_map})::JSON AS map FROM {TYPED_NODES}"),
    ]:
        tables.write(f"CREATE TABLE graph.{table} AS SELECT id::BIGINT AS _id, {rows}")
    for kind, name, count in tables.execute(f"""
        SELECT _kind, name, count(*) FROM graph.{VALUE_TABLE}
        JOIN (SELECT _id, _kind FROM graph.{NODE_TABLE}) USING (_id) GROUP BY ALL ORDER BY name
    """).fetchall():
        nodes.kinds[kind].properties[name] = count
    types = property_types(tables)
    return replace(nodes, types=nodes.types | types, sparse=frozenset(types))


def _write_edges(tables: Tables, last_id: int, is_typed: bool) -> Kinds:
    stored = {edge.table: (f"SELECT {quote(edge.name)} AS type, *", edge.properties) for edge in EDGES}
    if is_typed:
        define_named_edges(tables)
        stored[NAMED_EDGES] = (f"SELECT *, type AS {OWNER}", (_OWNER,))
    kinds: dict[str, ElementKind] = {}
    for edge in EDGES:
        kinds |= _empty(f"edges_{edge.table}", {edge.name: [each.name for each in edge.properties]})
    for source, (selected, properties) in stored.items():
        table = f"edges_{source}"
        tables.write(f"""
            CREATE TABLE graph.{table} AS
            SELECT {last_id} + row_number() OVER () AS _id, type AS _kind,
                source::BIGINT AS _source, target::BIGINT AS _target{_columns(properties)}
            FROM ({selected} FROM {source}{" ORDER BY source, target, type" * (source == NAMED_EDGES)})
        """)
        if counted := _counted(tables, table, "_kind", [each.name for each in properties]):
            tables.write(f"CREATE TABLE graph.{by_target(table)} AS FROM graph.{table} ORDER BY _target, _id")
            sources, targets = (
                _kinds_at(tables, table, "_source"),
                _kinds_at(tables, by_target(table), "_target"),
            )
            for (kind,), (count, having) in counted.items():
                ends = frozenset(sources[kind]), frozenset(targets[kind])
                kinds[kind] = ElementKind(table, count, having, *ends)
                last_id += count
    return Kinds(kinds, {each.name: each.type for _, properties in stored.values() for each in properties})


def _kinds_at(tables: Tables, table: str, end: str) -> dict[str, list[str]]:
    """The kinds of node, for each type of edge."""
    found = defaultdict(list)
    for edge, node in tables.execute(f"""
        SELECT DISTINCT edge._kind, node._kind FROM graph.{NODE_TABLE} node
        JOIN (SELECT DISTINCT _kind, {end} FROM graph.{table}) edge ON node._id = edge.{end}
    """).fetchall():
        found[edge].append(node)
    return found


def _columns(properties: Iterable[Property]) -> str:
    return "".join(f", {column(each.name)}::{each.type} AS {column(each.name)}" for each in properties)


def _empty(table: str, properties: Mapping[str, list[str]]) -> dict[str, ElementKind]:
    return {kind: ElementKind(table, 0, dict.fromkeys(names, 0)) for kind, names in properties.items()}


def _counted(
    tables: Tables, table: str, keys: str, names: Collection[str]
) -> dict[tuple[str, ...], tuple[int, dict[str, int]]]:
    """For each value of the keys, how many rows have it, and how many of those have each property."""
    counts = ", ".join(f"count({column(name)})" for name in names)
    query = f"SELECT [{keys}], count(*), [{counts}] FROM graph.{table} GROUP BY {keys} ORDER BY {keys}"
    return {
        tuple(key): (count, dict(zip(names, having, strict=True)))
        for key, count, having in tables.execute(query).fetchall()
    }
