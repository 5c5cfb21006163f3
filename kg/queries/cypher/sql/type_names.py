"""The types that a query names, as in `x IS :: LIST<INTEGER NOT NULL>`."""

from __future__ import annotations

import json
from typing import Any

from kg.errors import suggestion
from kg.queries.cypher.mistakes import Mistake, Refusal
from kg.queries.cypher.runtime.types import TYPE_NAMES
from kg.queries.cypher.syntax.tree import Tree, offset_of

_SYNONYMS = {
    "BOOL": "BOOLEAN",
    "VARCHAR": "STRING",
    "INT": "INTEGER",
    "ARRAY": "LIST",
    "VERTEX": "NODE",
    "EDGE": "RELATIONSHIP",
}


def checked_type(types: Tree) -> str:
    """As JSON: for each alternative its name, whether it takes null, and the alternatives within it."""
    return json.dumps(_alternatives(types))


def _alternatives(types: Tree) -> list[Any]:
    found = [alternative for each in types.children for alternative in _read(each)]
    if len({takes_null for _, takes_null, _ in found}) > 1:
        raise Mistake("Either all or none of these types must be NOT NULL", offset_of(types))
    return found


def _read(written: Tree) -> list[Any]:
    if written.data == "list_type":
        return [["LIST", not any(written.children[1:]), _read(written.children[0])]]
    prefix, word, inner, *not_null = written.children
    name = " ".join(filter(None, [prefix, _SYNONYMS.get(word.upper(), word.upper())]))
    if name == "PROPERTY VALUE":
        raise Refusal(f"the type {name}", offset_of(written))
    if name == "ANY" and inner and not any(not_null):
        return _alternatives(inner)
    if name not in (*TYPE_NAMES, "ANY", "NOTHING") or (name == "LIST") != bool(inner):
        raise Mistake(f"Invalid type {name[:60]}", offset_of(written), suggestion(name, TYPE_NAMES))
    return [[name, not any(not_null) and name != "NOTHING", inner and _alternatives(inner)]]
