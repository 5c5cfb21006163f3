"""What the mappings made of the infoboxes, each statement with the field that it came from."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any

from kg import progress
from kg.errors import KgError
from kg.knowledge_base import KnowledgeBase
from kg.options import Options, listed, option
from kg.rows import Rows
from kg.schema.rdf import compact, expand, term_iri

if TYPE_CHECKING:
    from kg.stores.tables import Tables

Record = dict[str, Any]


@dataclass(frozen=True)
class MappedFact:
    subject: str
    """The page's title, or the name of an intermediate node, such as `Oslo__1`."""
    property: str
    """Such as `dbo:birthPlace` or `rdf:type`."""
    value: str
    """A title, a class, an address, or a literal as XSD spells it."""
    datatype: str | None
    """Only a literal has one: `xsd:date`, `rdf:langString`, or a unit such as `usDollar`."""
    template: str
    key: str | None


class StatementOptions(Options):
    titles: str | Iterable[str] | None = option(
        default=None, kw_only=False, is_in_command=False, help="Only those of these articles."
    )
    property: str | None = option(default=None, metavar="NAME", help="Only those of one, such as birthPlace.")
    raw: bool = option(default=False, help="List the dbp: values of the infoboxes, which need no mappings.")
    set_aside: bool = option(default=False, help="List the values that do not fit their property's range.")
    faults: bool = option(default=False, help="List the parts of mappings that were skipped.")
    limit: int = option(default=1000, min=1, metavar="N", help="How many rows to list.")


def statements(kb: KnowledgeBase, options: StatementOptions) -> Rows:
    """Mapped types and facts, each with the `page`, `revision`, `template` and `key` that state it.

    The other columns are `subject`, `property`, `value` and `datatype`. With `set_aside` they are `property`,
    `value` and `reason`. With `faults`, rows have `file`, `line`, `template` and `reason`.
    """
    from kg.indexes.pages.graph_fields import named_fact, read_nodes, with_nodes
    from kg.stores import mapped

    if options.raw or (options.property or "").startswith("dbp:"):
        return _raw_statements(kb, options)
    if not mapped.has_table(kb.generation):
        raise KgError(
            "Nothing is mapped. That takes a dump, its language's mappings and the ontology: "
            "`kg load dbpedia-mappings:LANG` downloads the last two. --raw lists the dbp: values."
        )
    if options.faults:
        found = _select(kb, mapped.MAPPING_FAULTS, "lang = $1", [kb.lang], options.limit)
        return _rows(found, ["file", "line", "template", "reason"])
    condition, parameters = _condition(kb, options)
    named: list[Record]
    if options.set_aside:
        found = _select(kb, mapped.MAPPED_SET_ASIDE, condition, parameters, options.limit)
        named = [each | {"property": compact(each["property"])} for each in found]
        columns = ["property", "value", "reason", "template", "key"]
    else:
        found = _select(kb, _TYPES_AND_FACTS, condition, parameters, options.limit)
        named = [named_fact(each) | {"page": each["page"]} for each in with_nodes(kb.generation, found)]
        columns = [each.name for each in fields(MappedFact)]
    pages = read_nodes(kb.generation, (each["page"] for each in named))
    for each in named:
        each |= {"page": pages[each["page"]]["title"], "revision": pages[each["page"]]["revision"]}
    return _rows(named, [*columns[:-2], "page", "revision", *columns[-2:]])


def _raw_statements(kb: KnowledgeBase, options: StatementOptions) -> Rows:
    from kg.stores.rdf.raw_properties import traced_values
    from kg.stores.tables import connect, quote

    pages = f"lang = {quote(kb.lang)}"
    if options.titles is not None:
        pages = f"list_contains({kb.catalog.require_all(listed(options.titles)).tolist()}::INTEGER[], id)"
    with connect(kb.generation) as tables:
        values = traced_values(tables, pages)
        query = f"SELECT * EXCLUDE (names) FROM ({values}) WHERE $1 IS NULL OR list_contains(names, $1)"
        name = options.property and options.property.removeprefix("dbp:")
        found = _first(tables, query, [name], options.limit) if values else []
    return _rows(found, ["subject", "property", "value", "datatype", "page", "revision", "template", "key"])


_TYPES_AND_FACTS = f"""(
    FROM mapped_facts UNION ALL BY NAME
    SELECT page, subject, '{expand("rdf:type")}' AS property, class AS object, template
    FROM mapped_types WHERE is_direct
)"""


def _condition(kb: KnowledgeBase, options: StatementOptions) -> tuple[str, list[Any]]:
    if options.titles is None:
        condition, parameters = "page IN (SELECT id FROM pages WHERE lang = $1)", [kb.lang]
    else:
        ids: Any = kb.catalog.require_all(listed(options.titles)).tolist()
        condition, parameters = "page IN (SELECT unnest($1::INTEGER[]))", [ids]
    if options.property is None:
        return condition, parameters
    return f"{condition} AND property = $2", [*parameters, term_iri(options.property)]


def _select(
    kb: KnowledgeBase, source: str, condition: str, parameters: list[Any], limit: int
) -> list[Record]:
    from kg.stores.tables import connect

    with connect(kb.generation) as tables:
        return _first(tables, f"FROM {source} WHERE {condition}", parameters, limit)


def _first(tables: Tables, query: str, parameters: list[Any], limit: int) -> list[Record]:
    ordered = tables.connection.sql(f"{query} ORDER BY ALL LIMIT {limit + 1}", params=parameters)
    found = ordered.to_arrow_table().to_pylist()
    if len(found) > limit:
        progress.say(f"These are the first {limit:,}. For more, raise --limit.")
    return found[:limit]


def _rows(records: Sequence[Record], columns: Sequence[str]) -> Rows:
    return Rows({name: [each[name] for each in records] for name in columns})
