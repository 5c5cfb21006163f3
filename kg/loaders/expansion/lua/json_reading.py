"""Reads JSON as Lua's tables."""

from __future__ import annotations

import json
import re

from kg.loaders.expansion.lua.host import ScriptError

_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,14}")
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[]}])', re.DOTALL)
_DEEPEST = 100


def lua_key(name: str) -> str | int:
    """Tables come to modules by way of PHP, which takes a name that is a whole number for that number.

    >>> lua_key("1"), lua_key("01")
    (1, '01')
    """
    return int(name) if _WHOLE_NUMBER.fullmatch(name) else name


def read_json(text: str, *, first_index: int = 1, is_lenient: bool = False) -> object:
    """If it is lenient, a list or an object may end with a comma."""

    def as_table(value: object, depth: int) -> object:
        if depth > _DEEPEST:
            raise ValueError("it is nested too deeply")
        if isinstance(value, dict):
            return {lua_key(key): as_table(item, depth + 1) for key, item in value.items()}
        if isinstance(value, list):
            return {key: as_table(item, depth + 1) for key, item in enumerate(value, first_index)}
        return value

    try:
        return as_table(
            json.loads(_STRING_OR_LAST_COMMA.sub(r"\1", text) if is_lenient else text, parse_int=float), 0
        )
    except (ValueError, RecursionError):
        raise ScriptError("mw.text.jsonDecode: Syntax error") from None
