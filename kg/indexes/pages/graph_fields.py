"""The `languages`, `types` and `facts` of a record, which come from the graph and not from its document."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, repeat
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from kg.schema.graph import NODE_TABLES, RED_LINK, SAME_AS
from kg.schema.rdf import PREFIXES, compact
from kg.stores.documents import read_rows
from kg.stores.folder import Generation
from kg.stores.mapped import MAPPED_FACTS, MAPPED_TYPES, has_table

if TYPE_CHECKING:
    from kg.stores.tables import Tables

Record = dict[str, Any]

_ROWS_AT_ONCE = 512
_NODE_COLUMNS = ["id", "label", "iri", "lang", "title", "wikidata", "revision"]
_NODES = f"({' UNION ALL BY NAME '.join(f'FROM {table}' for table in NODE_TABLES)})"
_NAMED = "{'lang': node.lang, 'title': node.title, 'iri': node.iri}"


def fields_of_one(generation: Generation, page: Record) -> Record:
    """For a row of `pages`, without starting an engine."""
    own = [page["id"]]
    targets = read_rows(generation, SAME_AS.table, "source", own)["target"].to_pylist()
    same = read_nodes(generation, targets).values()
    if not has_table(generation):
        return _fields(page, same, [], [])
    types, facts = (
        read_rows(generation, each, "page", own).to_pylist() for each in (MAPPED_TYPES, MAPPED_FACTS)
    )
    types = sorted((each for each in types if each["subject"] in own), key=lambda each: not each["is_direct"])
    classes = read_nodes(generation, (each["class"] for each in types))
    return _fields(page, same, [classes[each["class"]] for each in types], with_nodes(generation, facts))


class FieldsOfMany:
    """For the pages of the table `chosen`, which has their `id` and the `place` of each in a stream."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._classes: Iterator[list[Record]] = repeat([])
        self._facts: Iterator[list[Record]] = repeat([])
        self._same = self._by_place(
            "same_nodes",
            f"""SELECT place, label, lang, title, wikidata FROM {_NODES} node JOIN (
                    SELECT place, target AS id FROM {SAME_AS.table} JOIN chosen ON source = id
                ) USING (id) ORDER BY place""",
        )
        if not has_table(tables.generation):
            return
        self._classes = self._by_place(
            "own_classes",
            f"""SELECT place, iri FROM {_NODES} node JOIN (
                    SELECT place, class AS id, is_direct FROM {MAPPED_TYPES} JOIN chosen ON page = id
                    WHERE subject = page
                ) USING (id) ORDER BY place, NOT is_direct, id""",
        )
        facts = f"""FROM (SELECT *, row_number() OVER () AS number FROM {MAPPED_FACTS})
                    JOIN chosen ON page = id"""
        subjects = f"""SELECT fact.* REPLACE ({_NAMED} AS subject)
                       FROM {_NODES} node JOIN ({facts}) fact ON node.id = subject"""
        with tables.stage("with_subjects", subjects):
            self._facts = self._by_place(
                "own_facts",
                f"""SELECT place, subject, property, if(object IS NULL, NULL, {_NAMED}) AS object,
                           value, datatype, template, key
                    FROM {_NODES} node RIGHT JOIN with_subjects ON node.id = object ORDER BY place, number""",
            )

    def of(self, page: Record) -> Record:
        """For each row of `chosen` in turn."""
        return _fields(page, next(self._same), next(self._classes), next(self._facts))

    def _by_place(self, name: str, query: str) -> Iterator[list[Record]]:
        """The rows of each place in turn. They are sorted first, so that no two sorts share the memory."""
        self._tables.write(f"CREATE TABLE {name} AS {query}")
        batches = self._tables.connection.cursor().table(name).to_arrow_reader(_ROWS_AT_ONCE)
        return _lists_by_place(row for batch in batches for row in batch.to_pylist())


def _lists_by_place(rows: Iterable[Record]) -> Iterator[list[Record]]:
    following = 0
    for place, own in groupby(rows, itemgetter("place")):
        yield from repeat([], place - following)
        yield list(own)
        following = place + 1
    yield from repeat([])


def read_nodes(generation: Generation, ids: Iterable[int]) -> dict[int, Record]:
    wanted = list(ids)
    return {
        row["id"]: row
        for table in (NODE_TABLES if wanted else [])
        for row in read_rows(generation, table, "id", wanted, _NODE_COLUMNS).to_pylist()
    }


def with_nodes(generation: Generation, facts: Sequence[Record]) -> list[Record]:
    """Rows of `mapped_facts`, with nodes in place of the ids `subject` and `object`."""
    ends = ("subject", "object")
    nodes = read_nodes(generation, (each[end] for each in facts for end in ends if each[end] is not None))
    return [each | {end: nodes.get(each[end]) for end in ends} for each in facts]


def named_fact(fact: Record) -> Record:
    """One that has its nodes, with the fields of a `MappedFact`."""
    return {
        "subject": _name(fact["subject"]),
        "property": compact(fact["property"]),
        "value": fact["value"] if fact["object"] is None else _name(fact["object"]),
        "datatype": fact["datatype"] and compact(fact["datatype"]).rpartition("/")[2],
        "template": fact["template"],
        "key": fact["key"],
    }


def _fields(page: Record, same: Iterable[Record], classes: list[Record], facts: list[Record]) -> Record:
    return {
        "languages": _languages(page, same),
        "types": [compact(each["iri"]) for each in classes if each["iri"].startswith(PREFIXES["dbo"])],
        "facts": list(map(named_fact, facts)),
    }


def _languages(page: Record, same: Iterable[Record]) -> dict[str, str]:
    """Of several pages in one language, the best is the same Wikidata item, and the worst a red link."""
    wikidata = page["wikidata"]
    ranked = sorted(
        (
            node["lang"],
            not wikidata or node.get("wikidata") != wikidata,
            node["label"] == RED_LINK.label,
            node["title"],
        )
        for node in same
        if node["lang"] not in (None, page["lang"])
    )
    languages: dict[str, str] = {}
    for lang, _, _, title in ranked:
        languages.setdefault(lang, title)
    return languages


def _name(node: Record) -> str:
    return node["title"].replace("  ", "__") if node["lang"] else compact(node["iri"])
