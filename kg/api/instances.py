"""Lists the articles of a class, with the values that mappings give them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from kg.api.classes import members_of
from kg.api.conditions import NO_VALUES, VALUES, read_condition
from kg.knowledge_base import KnowledgeBase
from kg.options import Options, listed, option
from kg.rows import Rows
from kg.schema.rdf import compact, term_iri


class InstanceOptions(Options):
    where: str | Iterable[str] = option(
        default=(),
        help="Conditions such as `birthDate < 1900`, `birthPlace = Warsaw` or `foaf:name ~ curie`.",
    )
    show: str | Iterable[str] = option(default=(), help="The properties to give a column each.")
    order: str | None = option(default=None, help="A property to sort by, after a minus for descending.")
    limit: int = option(default=100, min=1, help="How many articles to list.")


def class_properties(kb: KnowledgeBase, name: str) -> Rows:
    """What the articles of a class have, as rows of `property`, `kind` and `articles`, commonest first.

    The kind is `page`, `date`, `number` or `text`.
    """
    query = """
        SELECT property, mode(kind ORDER BY kind), count(DISTINCT id) FROM facts GROUP BY 1 ORDER BY 3 DESC, 1
    """
    found = _records(kb, name, query, [])
    return Rows.from_records(
        ["property", "kind", "articles"], [(compact(iri), *more) for iri, *more in found]
    )


def instances(kb: KnowledgeBase, name: str, options: InstanceOptions) -> Rows:
    """The articles of a class that pass the conditions, as rows of `title`, `total` and the values."""
    parameters: list[Any] = []

    def bound(value: Any) -> str:
        parameters.append(value)
        return f"${len(parameters)}"

    def of_property(name: str, selected: str, condition: str = "true") -> str:
        own = f"facts.id = members.id AND property = {bound(term_iri(name))}"
        return f"(SELECT {selected} FROM facts WHERE {own} AND ({condition}))"

    conditions = ["true"]
    for typed in listed(options.where):
        asked, template, values = read_condition(kb, typed)
        conditions.append("EXISTS " + of_property(asked, "1", template.format(*map(bound, values))))
    shown = list(dict.fromkeys(listed(options.show)))
    columns = "".join(", " + of_property(each, "list(DISTINCT value ORDER BY value)") for each in shown)
    order = "title"
    if options.order:
        first, way = ("max", "DESC") if options.order.startswith("-") else ("min", "ASC")
        key = of_property(options.order.lstrip("-"), f"{first}((number, value))")
        order = f"{key} {way} NULLS LAST, title"
    query = f"""
        SELECT title, count(*) OVER (){columns} FROM members WHERE {" AND ".join(conditions)}
        ORDER BY {order} LIMIT {bound(min(options.limit, 1 << 60))}
    """
    return Rows.from_records(["title", "total", *shown], _records(kb, name, query, parameters))


def _records(kb: KnowledgeBase, name: str, query: str, parameters: list[Any]) -> list[tuple[Any, ...]]:
    """The result of a query that may name the `members` of a class, and their `facts`."""
    from kg.stores.mapped import has_table
    from kg.stores.tables import connect

    facts = VALUES if has_table(kb.generation) else NO_VALUES
    with connect(kb.generation) as tables:
        named = f"WITH members AS ({members_of(tables, kb.lang, name)}), facts AS ({facts})"
        return tables.execute(f"{named} {query}", parameters).fetchall()
