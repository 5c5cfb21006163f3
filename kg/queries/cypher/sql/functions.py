"""Calls of functions and operators: chooses the signature that fits, and translates those that have none."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence

from kg.errors import suggestion
from kg.queries.cypher.mistakes import Mistake, Refusal
from kg.queries.cypher.sql.access import as_map
from kg.queries.cypher.sql.aggregates import AGGREGATES
from kg.queries.cypher.sql.comparisons import compare
from kg.queries.cypher.sql.entities import possible_entities, property_names, property_of, sparse_map, stored
from kg.queries.cypher.sql.expressions import Rule, evaluate, integer, translates
from kg.queries.cypher.sql.logic import truth
from kg.queries.cypher.sql.select import Select
from kg.queries.cypher.sql.signatures import SIGNATURES, Signature
from kg.queries.cypher.sql.types import (
    ANY,
    BOOLEAN,
    DATE,
    ENTITIES,
    FLOAT,
    INTEGER,
    NODE,
    NULL,
    RELATIONSHIP,
    STRING,
    Type,
    common_type,
    list_of,
)
from kg.queries.cypher.sql.values import (
    Value,
    as_list,
    constant,
    convert,
    filled,
    in_python,
    let,
    list_value,
    mismatch,
    narrowed,
    null,
    quoted,
)
from kg.queries.cypher.syntax.tree import Tree, names_in
from kg.stores.graph_layout import LABEL_SEPARATOR

_SPECIAL: dict[str, Callable[..., Value]] = {}
_ON_LISTS: dict[str, tuple[str, Callable[[Type], Type]]] = {
    "size": ("len({0})", lambda _: INTEGER),
    "isEmpty": ("len({0}) = 0", lambda _: BOOLEAN),
    "reverse": ("list_reverse({0})", lambda kind: kind),
    "head": ("({0})[1]", lambda kind: kind.item),
    "last": ("({0})[-1]", lambda kind: kind.item),
    "tail": ("({0})[2:]", lambda kind: kind),
}
_CLOCKS = [
    f"{kind}{clock}"
    for kind in ("date", "datetime", "localdatetime", "time", "localtime")
    for clock in ("", ".statement", ".transaction", ".realtime")
]
_SEEING_NULL = ("range", "valueType")
_TAKING_ALL = ("toBooleanOrNull", "toIntegerOrNull", "toFloatOrNull", "toStringOrNull", "valueType")
_ONLY_IN_NEO4J = ("vector.similarity.", "db.", "graph.")
_PLUGINS = {"apoc": "APOC", "gds": "Graph Data Science", "genai": "GenAI"}


def _special(name: str) -> Callable[[Rule], Rule]:
    """For a function of the SELECT and the translated arguments."""

    def register(rule: Rule) -> Rule:
        _SPECIAL[name] = rule
        return rule

    return register


@translates("function")
def _function(select: Select, written: str, distinct: str | None, *arguments: Tree) -> Value:
    name = _SPELLINGS.get(written)
    if name is None:
        plugin = _PLUGINS.get(written.partition(".")[0])
        if plugin or written.startswith(_ONLY_IN_NEO4J):
            raise Refusal(f"the function {written[:60]}()", plugin=plugin)
        raise Mistake(f"Unknown function {written[:60]}()", advice=suggestion(written, _SPELLINGS.values()))
    if name in AGGREGATES:
        return _misplaced_aggregate(select, name)
    if distinct:
        raise Mistake(f"DISTINCT is only for aggregating functions, unlike {name}()")
    match name, arguments:
        case "exists", [Tree("pattern_predicate") as pattern]:
            return truth(select, pattern)
        case "exists", _:
            raise Mistake("exists() takes only a pattern", advice="For a property, write a.key IS NOT NULL.")
        case "normalize", [text, Tree("variable", [form])]:
            return _call(name, [evaluate(select, text), constant(form.upper())])
    values = [evaluate(select, argument) for argument in arguments]
    if name in _CLOCKS and (not values or "." in name):
        now = Value("epoch_us(now())", INTEGER)
        kind = name.partition(".")[0]
        return in_python("now", DATE if kind == "date" else ANY, constant(kind), now, *values[:1])
    if name in _ON_LISTS and len(values) == 1 and (values[0].type.name == "LIST" or name not in SIGNATURES):
        template, gives = _ON_LISTS[name]
        items = convert(values[0], list_of(ANY)) if values[0].type == ANY else as_list(values[0])
        return filled(template, gives(items.type), items)
    if name not in _SPECIAL:
        return _call(name, values)
    try:
        inspect.signature(_SPECIAL[name]).bind(select, *values)
    except TypeError:
        raise _wrong_count(name, values) from None
    return _SPECIAL[name](select, *values)


@translates("count_rows")
def _misplaced_aggregate(select: Select, name: str) -> Value:
    """One that stands where it may has been worked out before, and is found by its expression."""
    raise Mistake(
        f"Invalid use of the aggregating function {name}()",
        advice="Aggregate in WITH or RETURN, outside other aggregates, and use the result by its alias.",
    )


def _wrong_count(name: str, values: Sequence[Value]) -> Mistake:
    return Mistake(f"{name}() does not take {len(values)} argument{'s' * (len(values) != 1)}")


def _call(name: str, values: Sequence[Value]) -> Value:
    """By the first signature that the types are known to fit, else by one that they may turn out to fit."""
    candidates = [each for each in SIGNATURES.get(name, []) if len(each.takes) == len(values)]
    if not candidates:
        raise _wrong_count(name, values)
    types = [value.type for value in values]
    # Where there are signatures for known types, that for `ANY` is only for what is not known.
    has_choice = len(candidates) > 1 and ANY not in types and name not in (*_TAKING_ALL, "date", "isEmpty")
    if has_choice:
        candidates = [each for each in candidates if ANY not in each.takes]
    for fits in (_is_of, _may_be_of):
        for signature in candidates:
            if all(map(fits, types, signature.takes)):
                return _apply(name, signature, values)
    advice = f"It takes {', '.join(dict.fromkeys(_listed(each.takes) for each in candidates))}."
    raise Mistake(f"Type mismatch: {name} does not take {_listed(types)}", advice=advice)


def _listed(types: Sequence[Type]) -> str:
    return f"({', '.join(map(str, types))})"


def _apply(name: str, signature: Signature, values: Sequence[Value]) -> Value:
    if name not in _SEEING_NULL and any(value.type == NULL for value in values):
        return null()
    return signature.make(*map(convert, values, signature.takes))


def _is_of(given: Type, wanted: Type) -> bool:
    if given.name == wanted.name == "LIST":
        return _is_of(given.item, wanted.item)
    return given in (wanted, NULL) or wanted == ANY or (given, wanted) == (INTEGER, FLOAT)


def _may_be_of(given: Type, wanted: Type) -> bool:
    if given.name == wanted.name == "LIST":
        return _may_be_of(given.item, wanted.item)
    return given == ANY or _is_of(given, wanted)


@translates("operation")
def _operation(select: Select, left: Tree, sign: str, right: Tree) -> Value:
    values = [evaluate(select, left), evaluate(select, right)]
    types = [value.type.name for value in values]
    if sign in ("+", "||") and "LIST" in types and "ANY" not in types:
        return _joined_lists(values, lone_values=sign == "+")
    if sign == "/" and types == ["FLOAT", "INTEGER"] and (left.data, right.data) == ("float", "integer"):
        # Neo4j works out 1.0 / 0 as it parses, and then does not fail.
        values[1] = convert(values[1], FLOAT)
    if (
        sign == "+"
        and "STRING" in types
        and {"BOOLEAN", "DATE"} & set(types)
        and names_in(right if types[0] == "STRING" else left)
    ):
        # Neo4j allows this unless it knows the types beforehand.
        return in_python("+", STRING, *values)
    return _call(str(sign), values)


def _joined_lists(values: Sequence[Value], *, lone_values: bool) -> Value:
    lists = [as_list(value, lone_values=lone_values) for value in values]
    kind = common_type(each.type for each in lists)
    return filled("{0} || {1}", kind, *(convert(each, kind) for each in lists))


@translates("sign")
def _sign(select: Select, sign: str, operand: Tree) -> Value:
    if sign == "-" and operand.data == "integer":
        return integer(select, "-" + operand.children[0])
    return _call(str(sign), [evaluate(select, operand)])


@translates("trim")
def _trim(select: Select, side: str | None, character: Tree | None, text: Tree) -> Value:
    name = {"LEADING": "ltrim", "TRAILING": "rtrim"}.get(str(side), "btrim")
    characters = [in_python("one_character", STRING, evaluate(select, character))] if character else []
    return _call(name, [evaluate(select, text), *characters])


@_special("coalesce")
def _coalesce(select: Select, first: Value, *others: Value) -> Value:
    kind = common_type(each.type for each in (first, *others))
    return Value(f"coalesce({', '.join(convert(each, kind).sql for each in (first, *others))})", kind)


@_special("nullIf")
def _null_if(select: Select, value: Value, other: Value) -> Value:
    return let([value, other], lambda a, b: Value(f"if({compare('=', a, b).sql}, NULL, {a.sql})", a.type))


@_special("id")
def _id(select: Select, entity: Value) -> Value:
    if entity.type == ANY:
        relationship = possible_entities(entity)[1]
        return Value(f"coalesce({relationship.sql}, {convert(entity, NODE).sql})", INTEGER)
    return Value((entity if entity.type in ENTITIES else convert(entity, NODE)).sql, INTEGER)


@_special("elementId")
def _element_id(select: Select, entity: Value) -> Value:
    return filled("{0}::VARCHAR", STRING, _id(select, entity))


def _stored(select: Select, value: Value, kind: Type, column: str) -> str:
    if value.type != ANY:
        return stored(select, convert(value, kind), column)
    # The engine runs a subquery even in a branch of CASE that is not taken, so the check stands outside it.
    return f"if({convert(value, kind).sql} IS NULL, NULL, {stored(select, narrowed(value, kind), column)})"


@_special("labels")
def _labels(select: Select, node: Value) -> Value:
    joined = _stored(select, node, NODE, "_labels")
    return Value(f"string_split({joined}, {quoted(LABEL_SEPARATOR)})", list_of(STRING))


@_special("type")
def _type(select: Select, edge: Value) -> Value:
    return Value(_stored(select, edge, RELATIONSHIP, "_kind"), STRING)


@_special("startNode")
def _start_node(select: Select, edge: Value) -> Value:
    return Value(_stored(select, edge, RELATIONSHIP, "_source"), NODE)


@_special("endNode")
def _end_node(select: Select, edge: Value) -> Value:
    return Value(_stored(select, edge, RELATIONSHIP, "_target"), NODE)


@_special("properties")
def _properties(select: Select, value: Value) -> Value:
    if value.type not in (*ENTITIES, ANY, NULL) and value.type.name != "MAP":
        raise mismatch("MAP, NODE or RELATIONSHIP", value.type)
    whole = as_map(select, value)
    return in_python("properties", ANY, whole) if value.type == ANY else whole


@_special("keys")
def _keys(select: Select, value: Value) -> Value:
    if value.type not in ENTITIES:
        return in_python("keys", list_of(STRING), _properties(select, value))
    names = [
        Value(f"if({property_of(select, value, name).sql} IS NULL, NULL, {quoted(name)})", STRING)
        for name in property_names(select, value)
    ]
    template = "if({0} IS NULL, NULL, list_filter({1}, lambda key: key IS NOT NULL) || json_keys({2}))"
    declared = convert(list_value(names), list_of(STRING))
    return filled(template, list_of(STRING), value, declared, Value(sparse_map(select, value), ANY))


_SPELLINGS = {
    name.lower(): name
    for name in (*SIGNATURES, *_ON_LISTS, *_CLOCKS, *_SPECIAL, *AGGREGATES, "exists")
    if name[0].isalpha()
}
