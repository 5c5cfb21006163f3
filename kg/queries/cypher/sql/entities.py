"""Reads what is stored of a node or a relationship: its labels or type, its ends and its properties."""

from __future__ import annotations

from collections.abc import Collection

from kg.queries.cypher.mistakes import Mistake, Refusal
from kg.queries.cypher.sql.expressions import evaluate, translates
from kg.queries.cypher.sql.select import Select
from kg.queries.cypher.sql.types import (
    ANY,
    BOOLEAN,
    ENTITIES,
    NODE,
    NULL,
    RELATIONSHIP,
    STRING,
    Type,
    declared,
    list_of,
)
from kg.queries.cypher.sql.values import (
    Value,
    as_list,
    convert,
    failure,
    filled,
    fresh,
    is_simple,
    mismatch,
    narrowed,
    null,
    quoted,
)
from kg.queries.cypher.syntax.tree import Tree, offset_of
from kg.schema.graph import OWNER
from kg.stores.entries import typed_value
from kg.stores.graph_layout import (
    COMPUTED_TABLES,
    LABEL_SEPARATOR,
    MAP_TABLE,
    NODE_TABLE,
    VALUE_TABLE,
    Kinds,
    by_target,
    column,
    own_label,
)

_NO_EDGES = "(SELECT 0::BIGINT AS _id, '' AS _kind, _id AS _source, _id AS _target WHERE false)"


def all_of(select: Select, kind: Type) -> Kinds:
    return select.context.layout.nodes if kind == NODE else select.context.layout.edges


def kinds_of(select: Select, entity: Value) -> frozenset[str]:
    return kinds_with(all_of(select, entity.type), None) if entity.kinds is None else entity.kinds


def kinds_with(all_: Kinds, labels: Tree | None) -> frozenset[str]:
    """Those of the kinds that are there which satisfy a label expression."""
    if labels and (dynamic := next(labels.branches("dynamic_label"), None)):
        raise Refusal("$(…) beside other labels, beside a *, or outside a pattern", offset_of(dynamic))
    present = (name for name, kind in all_.kinds.items() if kind.count)
    return frozenset(name for name in present if labels is None or _satisfies(all_.labels[name], labels))


def _satisfies(labels: Collection[str], expression: Tree) -> bool:
    match expression:
        case Tree("label", [name]):
            return name in labels
        case Tree("other_label", [part]):
            return not _satisfies(labels, part)
        case Tree("any_label", parts):
            return any(_satisfies(labels, part) for part in parts)
    return all(_satisfies(labels, part) for part in expression.children)


def edge_rows(select: Select, types: Collection[str], *, from_targets: bool = False) -> str:
    """SQL for the edges of these types, in the order that suits a search from their sources or targets."""
    kinds = select.context.layout.edges.kinds
    parts = []
    for table in sorted({kinds[name].table for name in types}):
        has_others = any(kind.table == table and name not in types for name, kind in kinds.items())
        rows = f"FROM {by_target(table) if from_targets else table}"
        parts.append(f"({rows} WHERE {_is_among('_kind', types)})" if has_others else f"({rows})")
    return f"({' UNION ALL BY NAME '.join(parts)})" if parts else _NO_EDGES


def _is_among(sql: str, kinds: Collection[str]) -> str:
    return f"({sql} IN ({', '.join(map(quoted, sorted(kinds)))}))"


def stored(select: Select, entity: Value, name: str, side_table: str = "") -> str:
    """SQL for a column of the entity's row. The row is joined when first needed, and then only once.

    With a `side_table`, it is the row there, which the entity may lack.
    """
    owner = select.owner_of(entity) if is_simple(entity.sql) and not entity.is_constant else None
    if owner:
        # An inner query may know more of the entity than holds for all of its owner's rows.
        entity = next(each for each in owner.variables.values() if each.sql == entity.sql)
    elif select.outer is None and not entity.is_constant and "SELECT" not in entity.sql:
        owner = select
    (owner or select).require_rows()
    rows = side_table or (NODE_TABLE if entity.type == NODE else edge_rows(select, kinds_of(select, entity)))
    if owner is None:
        # The engine cannot make an outer join depend on a subquery, or on an enclosing query.
        alias = fresh("e")
        return f"(SELECT {alias}.{name} FROM {rows} {alias} WHERE {alias}._id = {entity.sql})"
    if (key := side_table + entity.sql) not in owner.aliases:
        alias = owner.aliases[key] = fresh("e")
        join = "JOIN" if entity.is_present and not side_table else "LEFT JOIN"
        owner.join(f"{rows} {alias} ON {alias}._id = {entity.sql}", join)
    return f"{owner.aliases[key]}.{name}"


def property_names(select: Select, entity: Value) -> list[str]:
    """Those of the declared ones that it may have, in their order."""
    all_, kinds = all_of(select, entity.type), kinds_of(select, entity)
    names = (name for name in all_.types if name not in all_.sparse)
    return [name for name in names if any(name in all_.kinds[kind].properties for kind in kinds)]


def sparse_map(select: Select, entity: Value) -> str:
    """SQL for a JSON object of its other properties."""
    all_ = all_of(select, entity.type)
    if all(all_.sparse.isdisjoint(all_.kinds[kind].properties) for kind in kinds_of(select, entity)):
        return "'{}'::JSON"
    return f"coalesce({stored(select, entity, 'map', MAP_TABLE)}, '{{}}'::JSON)"


def property_of(select: Select, entity: Value, name: str) -> Value:
    all_ = all_of(select, entity.type)
    if not any(name in all_.kinds[kind].properties for kind in kinds_of(select, entity)):
        return null()
    if name in all_.sparse:
        value = typed_value(all_.types[name])
        rows = f"(SELECT _id, {value} AS typed FROM {VALUE_TABLE} WHERE name = {quoted(name)})"
        return Value(stored(select, entity, "typed", rows), declared(all_.types[name]))
    side_table = COMPUTED_TABLES.get(name, "") if entity.type == NODE else ""
    return Value(stored(select, entity, column(name), side_table), declared(all_.types[name]))


def properties_of(select: Select, entity: Value) -> Value:
    """As a map, which has no key for a property that is null."""
    entries = ", ".join(
        f"{quoted(name)}, {convert(property_of(select, entity, name), ANY).sql}"
        for name in property_names(select, entity)
    )
    whole = f"json_object('MAP', json_merge_patch({sparse_map(select, entity)}, json_object({entries})))"
    return Value(f"if({entity.sql} IS NULL, NULL, {whole})", ANY)


def possible_entities(value: Value) -> list[Value]:
    """`ANY` as a node and as a relationship, of which at most one is not null."""
    return [narrowed(value, kind) for kind in (NODE, RELATIONSHIP)]


def is_of_kinds(select: Select, entity: Value, wanted: frozenset[str]) -> Value:
    possible = kinds_of(select, entity)
    if possible & wanted and not possible <= wanted:
        labels = set(map(own_label, possible & wanted))
        # Classes split each of our labels into hundreds of kinds, which need not be listed to test for it.
        if entity.type == NODE and labels.isdisjoint(map(own_label, possible - wanted)):
            return Value(_is_among(stored(select, entity, OWNER), labels), BOOLEAN)
        return Value(_is_among(stored(select, entity, "_kind"), possible & wanted), BOOLEAN)
    answer = "true" if possible & wanted else "false"
    return Value(answer if entity.is_present else f"if({entity.sql} IS NULL, NULL, {answer})", BOOLEAN)


@translates("has_given_labels")
def _has_given_labels(select: Select, subject: Tree, opening: str, given: Tree) -> Value:
    """`:$(names)` and `:$all(names)` ask for all of them, and `:$any(names)` for one."""
    word = opening[1:].lower() or "all"
    if word not in ("all", "any"):
        raise Mistake("A label or type from a parameter is written $($name)", offset_of(opening))
    entity, value = evaluate(select, subject), evaluate(select, given)
    names = convert(as_list(value, lone_values=True), list_of(STRING))
    joined = stored(select, entity, "_labels" if entity.type == NODE else "_kind")
    own = Value(f"string_split({joined}, {quoted(LABEL_SEPARATOR)})", names.type)
    is_valid = "list_count({1}) = len({1}) AND NOT list_contains({1}, '')"
    invalid = failure("A label or type cannot be null or empty")
    return filled(f"if({is_valid}, list_has_{word}({{0}}, {{1}}), {invalid})", BOOLEAN, own, names)


@translates("has_labels")
def _has_labels(select: Select, subject: Tree, labels: Tree) -> Value:
    value = evaluate(select, subject)
    if value.type == NULL:
        return null(BOOLEAN)
    if value.type not in (*ENTITIES, ANY):
        raise mismatch("NODE or RELATIONSHIP", value.type)
    entities = possible_entities(value) if value.type == ANY else [value]
    tests = [is_of_kinds(select, each, kinds_with(all_of(select, each.type), labels)) for each in entities]
    if value.type != ANY:
        return tests[0]
    # What is neither is null, or ends the query.
    return Value(f"coalesce({tests[0].sql}, {tests[1].sql}, {convert(value, NODE).sql} > 0)", BOOLEAN)
