"""Turns a typed condition, such as `birthDate < 1900`, into SQL over the values that mappings give."""

from __future__ import annotations

import re
from typing import Any

from kg.errors import KgError
from kg.knowledge_base import KnowledgeBase
from kg.schema.rdf import PREFIXES

_CONDITION = re.compile(r"\s*([\w:/]+)\s*(<=|>=|[<>=~])\s*(\S.*)", re.DOTALL)
_DAY = r"^(-?\d{1,9})(?:-(\d\d?))?(?:-(\d\d?))?"
_DATES = [PREFIXES["xsd"] + name for name in ("date", "dateTime", "gYearMonth", "gYear")]

VALUES = f"""
    SELECT subject AS id, property, coalesce(node.title, node.iri, value) AS value,
           CASE WHEN object IS NOT NULL THEN 'page' WHEN datatype IN {_DATES} THEN 'date'
                WHEN language IS NULL AND datatype NOT LIKE '%#string'
                     AND try_cast(fact.value AS DOUBLE) IS NOT NULL THEN 'number'
                ELSE 'text' END AS kind,
           regexp_extract(fact.value, '{_DAY}', ['year', 'month', 'day']) AS parts,
           CASE kind WHEN 'number' THEN try_cast(fact.value AS DOUBLE)
                WHEN 'date' THEN try_cast(parts['year'] AS BIGINT) * 10000
                    + coalesce(try_cast(parts['month'] AS INTEGER), 1) * 100
                    + coalesce(try_cast(parts['day'] AS INTEGER), 1) END AS number
    FROM mapped_facts fact SEMI JOIN members ON members.id = subject LEFT JOIN nodes node ON node.id = object
"""
"""SQL for the facts of `members`. `number` orders values: a date is written as in 18671107."""
NO_VALUES = "SELECT 0 AS id, '' AS property, '' AS value, '' AS kind, 0 AS number WHERE false"


def read_condition(kb: KnowledgeBase, typed: str) -> tuple[str, str, list[Any]]:
    """Its property, SQL for a row of `VALUES` with a gap for each value, and those values."""
    if not (parts := _CONDITION.fullmatch(typed)):
        raise KgError(f"{typed!r} is no condition. Write a property, one of < <= = >= > ~, and a value.")
    return parts[1], *_comparison(kb, parts[2], parts[3].strip())


def _comparison(kb: KnowledgeBase, sign: str, typed: str) -> tuple[str, list[Any]]:
    """A year or a month stands for all its days."""
    from kg.rows.texts import as_column

    if sign == "~":
        return "contains(lower(value), lower({}))", [typed]
    number = float(typed) if re.fullmatch(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?", typed) else None
    first = last = None
    if day := re.fullmatch(_DAY, typed):
        first, last = (
            int(day[1]) * 10000 + int(day[2] or unsaid) * 100 + int(day[3] or unsaid) for unsaid in (0, 99)
        )
    if sign == "=":
        meant = kb.catalog.titles(kb.catalog.find(as_column([typed])))[0].as_py()
        by_text = "lower(value) = lower({}) OR (kind = 'page' AND value = {})"
        by_number = "if(kind = 'date', number BETWEEN {} AND {}, number = {})"
        return f"{by_text} OR {by_number}", [typed, meant, first, last, number]
    if number is None and first is None:
        raise KgError(
            f"{sign} compares with a number, such as 2500000, or a date, such as 1900 or 1900-12-31."
        )
    return f"number {sign} if(kind = 'date', {{}}, {{}})", [first if sign in ("<", ">=") else last, number]
