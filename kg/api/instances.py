"""Browses the articles by their classes, and by the values that mappings give them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from kg.api.choosing import of_class
from kg.errors import KgError
from kg.knowledge_base import KnowledgeBase
from kg.options import Options, listed, option
from kg.rows import Rows
from kg.schema.rdf import PREFIXES, compact, term_iri

_CONDITION = re.compile(r"\s*([\w:/]+)\s*(<=|>=|[<>=~])\s*(\S.*)", re.DOTALL)
_DAY = r"^(-?\d{1,9})(?:-(\d\d?))?(?:-(\d\d?))?"
_DATES = [PREFIXES["xsd"] + name for name in ("date", "dateTime", "gYearMonth", "gYear")]

# `number` orders values: a date is written as in 18671107.
_VALUES = f"""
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
_NO_VALUES = "SELECT 0 AS id, '' AS property, '' AS value, '' AS kind, 0 AS number WHERE false"


class InstanceOptions(Options):
    where: str | Iterable[str] = option(
        default=(),
        help="Conditions such as `birthDate < 1900`, `birthPlace = Warsaw` or `foaf:name ~ curie`.",
    )
    show: str | Iterable[str] = option(default=(), help="The properties to give a column each.")
    order: str | None = option(default=None, help="A property to sort by, after a minus for descending.")
    limit: int = option(default=100, min=1, help="How many articles to list.")


def class_tree(kb: KnowledgeBase) -> Rows:
    """The `dbo:` classes that have articles, as rows of `class`, `parent` and `articles`, largest first."""
    query = """
        WITH classes AS (FROM resources WHERE starts_with(iri, $2)),
        counted AS (
            SELECT target AS id, count(DISTINCT source) AS articles
            FROM has_type JOIN pages ON pages.id = source
            WHERE lang = $1 AND label = 'Article' GROUP BY ALL
        ),
        used AS (FROM classes JOIN counted USING (id))
        SELECT class.iri, min(parent.iri), class.articles
        FROM used class
        LEFT JOIN subclass_of ON source = class.id LEFT JOIN used parent ON parent.id = target
        GROUP BY class.iri, class.articles ORDER BY 3 DESC, 1
    """
    found = _records(kb, query, [kb.lang, PREFIXES["dbo"]])
    named = [(compact(iri), parent and compact(parent), count) for iri, parent, count in found]
    return Rows.from_records(["class", "parent", "articles"], named)


def class_properties(kb: KnowledgeBase, name: str) -> Rows:
    """What the articles of a class have, as rows of `property`, `kind` and `articles`, commonest first.

    The kind is `page`, `date`, `number` or `text`.
    """
    query = f"""{_with_values(kb)}
        SELECT property, mode(kind ORDER BY kind), count(DISTINCT id) FROM facts GROUP BY 1 ORDER BY 3 DESC, 1
    """
    found = _records(kb, query, [of_class(kb, name).tolist()])
    return Rows.from_records(
        ["property", "kind", "articles"], [(compact(iri), *more) for iri, *more in found]
    )


def instances(kb: KnowledgeBase, name: str, options: InstanceOptions) -> Rows:
    """The articles of a class that pass the conditions, as rows of `title`, `total` and the values."""
    parameters: list[Any] = [of_class(kb, name).tolist()]

    def bound(value: Any) -> str:
        parameters.append(value)
        return f"${len(parameters)}"

    def of_property(name: str, selected: str, condition: str = "true") -> str:
        own = f"facts.id = members.id AND property = {bound(term_iri(name))}"
        return f"(SELECT {selected} FROM facts WHERE {own} AND ({condition}))"

    conditions = ["true"]
    for typed in listed(options.where):
        if not (parts := _CONDITION.fullmatch(typed)):
            raise KgError(f"{typed!r} is no condition. Write a property, one of < <= = >= > ~, and a value.")
        template, values = _comparison(kb, parts[2], parts[3].strip())
        conditions.append("EXISTS " + of_property(parts[1], "1", template.format(*map(bound, values))))
    shown = list(dict.fromkeys(listed(options.show)))
    columns = "".join(", " + of_property(each, "list(DISTINCT value ORDER BY value)") for each in shown)
    order = "title"
    if options.order:
        first, way = ("max", "DESC") if options.order.startswith("-") else ("min", "ASC")
        key = of_property(options.order.lstrip("-"), f"{first}((number, value))")
        order = f"{key} {way} NULLS LAST, title"
    query = f"""{_with_values(kb)}
        SELECT title, count(*) OVER (){columns} FROM members WHERE {" AND ".join(conditions)}
        ORDER BY {order} LIMIT {bound(min(options.limit, 1 << 60))}
    """
    return Rows.from_records(["title", "total", *shown], _records(kb, query, parameters))


def _comparison(kb: KnowledgeBase, sign: str, typed: str) -> tuple[str, list[Any]]:
    """SQL with a gap for each value. A year or a month stands for all its days."""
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


def _with_values(kb: KnowledgeBase) -> str:
    """`$1` has the ids of the articles."""
    from kg.stores.mapped import has_table

    members = "SELECT id, title FROM pages WHERE id IN (SELECT unnest($1::INTEGER[]))"
    return f"WITH members AS ({members}), facts AS ({_VALUES if has_table(kb.generation) else _NO_VALUES})"


def _records(kb: KnowledgeBase, query: str, parameters: list[Any]) -> list[tuple[Any, ...]]:
    from kg.stores.tables import connect

    with connect(kb.generation) as tables:
        return tables.execute(query, parameters).fetchall()
