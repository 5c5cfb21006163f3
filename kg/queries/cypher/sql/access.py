"""Takes the parts of a value: `a.key`, `a[key]`, `a[1..3]` and `a {.key}`."""

from __future__ import annotations

from kg.queries.cypher.mistakes import Refusal
from kg.queries.cypher.sql.entities import (
    all_of,
    possible_entities,
    properties_of,
    property_names,
    property_of,
    sparse_map,
)
from kg.queries.cypher.sql.expressions import evaluate, text_of, translates
from kg.queries.cypher.sql.select import Select
from kg.queries.cypher.sql.types import ANY, DATE, ENTITIES, INTEGER, NULL, STRING, map_of
from kg.queries.cypher.sql.values import (
    Value,
    as_list,
    constant,
    convert,
    field_of,
    filled,
    has_type,
    in_python,
    let,
    map_value,
    mismatch,
    null,
    quoted,
)
from kg.queries.cypher.syntax.tree import Tree, is_kind, variable

_MAP = map_of({})
_DATE_PARTS = {"year": "year", "month": "month", "day": "day", "dayofweek": "isodow"}


@translates("property")
def _property(select: Select, subject: Tree, key: str) -> Value:
    return part_of(select, evaluate(select, subject), str(key))


def part_of(select: Select, value: Value, key: str) -> Value:
    if value.type in ENTITIES:
        return property_of(select, value, key)
    if value.type.name in ("MAP", "NULL"):
        return field_of(value, key)
    if value.type == DATE:
        part = _DATE_PARTS.get(key.lower())
        return (
            filled(part + "({0})", INTEGER, value) if part else in_python(".", INTEGER, value, constant(key))
        )
    if value.type != ANY:
        raise mismatch("MAP, NODE, RELATIONSHIP, POINT or a temporal value", value.type)

    def unstored(whole: Value) -> Value:
        slowly = in_python(".", ANY, whole, constant(key))
        return Value(f"if({has_type(whole.sql, _MAP)}, {field_of(whole, key).sql}, {slowly.sql})", ANY)

    entities = (each for each in possible_entities(value) if key in all_of(select, each.type).types)
    parts = [*(convert(property_of(select, each, key), ANY) for each in entities), let([value], unstored)]
    return Value(f"coalesce({', '.join(each.sql for each in parts)})", ANY)


def as_map(select: Select, value: Value) -> Value:
    """A node or relationship as its properties, and any other value as it is."""
    if value.type in ENTITIES:
        return properties_of(select, value)
    if value.type != ANY or not select.context.has_patterns:
        return value
    maps = [*(properties_of(select, each) for each in possible_entities(value)), value]
    return Value(f"coalesce({', '.join(each.sql for each in maps)})", ANY)


def _refuse_from_end(subject: Tree, place: Tree | None) -> None:
    """Neo4j 5.26 makes the place a LIMIT of the subquery, and so finds nothing."""
    if is_kind(subject, "subquery", "pattern_comprehension") and place and any(place.branches("sign")):
        raise Refusal("a negative place directly after a subquery or pattern (name the list in a WITH first)")


@translates("index")
def _index(select: Select, subject: Tree, key_tree: Tree) -> Value:
    _refuse_from_end(subject, key_tree)
    value = evaluate(select, subject)
    if key_tree.data == "string" and value.type.name != "LIST":
        return part_of(select, value, text_of(key_tree.children[0]))
    key = evaluate(select, key_tree)
    if NULL in (value.type, key.type):
        return null()
    if value.type.name == "LIST":
        return filled("({0})[{1} + ({1} >= 0)::INTEGER]", value.type.item, value, convert(key, INTEGER))
    if value.type in ENTITIES:
        cases = "".join(
            f"WHEN {quoted(name)} THEN {convert(property_of(select, value, name), ANY).sql} "
            for name in property_names(select, value)
        )
        text = convert(key, STRING).sql
        other = f"json_extract({sparse_map(select, value)}, '/' || replace({text}, '/', '~1'))"
        return Value(f"(CASE {text} {cases}WHEN NULL THEN NULL::JSON ELSE {other} END)", ANY)
    if value.type.name not in ("MAP", "ANY"):
        raise mismatch("LIST or MAP", value.type)
    return in_python("[]", ANY, value if key.type == INTEGER else as_map(select, value), key)


@translates("slice")
def _slice(select: Select, subject: Tree, start: Tree | None, end: Tree | None) -> Value:
    _refuse_from_end(subject, end)
    items = as_list(evaluate(select, subject))
    first = convert(evaluate(select, start), INTEGER) if start else constant(0)
    last = convert(evaluate(select, end), INTEGER) if end else constant(1 << 62)
    places = [
        f"if({each} < 0, greatest(len({{0}}) + {each}, 0), least({each}, len({{0}})))"
        for each in ("{1}", "{2}")
    ]
    template = f"if({{1}} IS NULL OR {{2}} IS NULL, NULL, list_slice({{0}}, {places[0]} + 1, {places[1]}))"
    return filled(template, items.type, items, first, last)


@translates("map_projection")
def _map_projection(select: Select, name: str, *selected: Tree) -> Value:
    value = evaluate(select, variable(name))
    fields = {}
    for part in selected:
        match part:
            case Tree("entry", [key, expression]):
                fields[str(key)] = evaluate(select, expression)
            case Tree("selected_property", [key]):
                fields[str(key)] = evaluate(select, Tree("property", [variable(name), key]))
            case Tree("selected_variable", [key]):
                fields[str(key)] = evaluate(select, variable(key))
    if any(part.data == "all_properties" for part in selected):
        return in_python("merged", ANY, as_map(select, value), map_value(fields))
    return map_value(fields, None if value.is_present else value)
