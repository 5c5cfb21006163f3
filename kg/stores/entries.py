"""An entry is a property of any type in one SQL struct: a `name`, a `type` and a `value` as text."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import Any

ITEM_SEPARATOR = "\x1f"
"""Between the items of a list, whose type ends in `[]`."""

_READERS: dict[str, Callable[[str], Any]] = {
    "STRING": str,
    "INT64": int,
    "DOUBLE": float,
    "BOOLEAN": "true".__eq__,
    "DATE": date.fromisoformat,
}


def read_value(kind: str, value: str) -> Any:
    r"""An entry's value in Python.

    >>> read_value("BOOLEAN", "false"), read_value("INT64[]", "-44\x1f14")
    (False, [-44, 14])
    """
    read = _READERS[kind.removesuffix("[]")]
    return list(map(read, value.split(ITEM_SEPARATOR))) if kind.endswith("[]") else read(value)


def typed_value(kind: str) -> str:
    """SQL for an entry's `value` as this type. The engine may try it on the rows of other names too."""
    value = f"string_split(value, '{ITEM_SEPARATOR}')" if kind.endswith("[]") else "value"
    return f"TRY_CAST({value} AS {kind})"


def entry_as_json(date: str = "to_json(item)") -> str:
    """SQL for the value of an `entry`. `date` is SQL for the JSON of an `item` that is one."""
    item = f"""CASE rtrim(entry.type, '[]')
        WHEN 'STRING' THEN to_json(item)::TEXT WHEN 'DATE' THEN {date}::TEXT ELSE item END"""
    items = f"list_transform(string_split(entry.value, '{ITEM_SEPARATOR}'), lambda item: {item})"
    return f"printf(if(ends_with(entry.type, '[]'), '[%s]', '%s'), list_aggr({items}, 'string_agg', ','))"


def entries_as_json(entries: str, date: str = "to_json(item)") -> str:
    """SQL for one object of them all."""
    members = f"list_transform({entries}, lambda entry: to_json(entry.name) || ':' || {entry_as_json(date)})"
    return f"'{{' || list_aggr({members}, 'string_agg', ',') || '}}'"
