"""Finds the articles that use mapped templates, with the fields that the mappings read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from kg.loaders.mappings.compiling import MappingFault, compile_mapping
from kg.loaders.mappings.files import MappingPage
from kg.loaders.mappings.matching import MappedKeys, TemplateNames
from kg.loaders.mappings.rules import Case, MappingRule, TemplateMapping
from kg.schema.graph import ARTICLE
from kg.schema.site import Site
from kg.stores.rdf.ontology import LoadedOntology
from kg.stores.tables import Tables, quote
from kg.values import FieldText
from kg.values.fields import title_name

_ARTICLES_AT_ONCE = 512


@dataclass(frozen=True, eq=False)
class TemplateUse:
    template: str
    """As the page names it."""
    mapping: TemplateMapping
    case: Case
    rules: list[MappingRule]
    fields: dict[str, FieldText]
    """By the mapping's keys. Each has its `key` as the page spells it."""
    is_infobox: bool
    position: int
    parent: int | None
    """The position of the template that it stands in."""


@dataclass(frozen=True)
class MappedArticle:
    id: int
    iri: str
    title: str
    uses: list[TemplateUse]
    """In the page's order."""
    first_infobox: int | None
    """Its position, whether it is mapped or not."""
    links: str
    """A line for each: the anchor in lower case, a tab and the target."""

    def linked_page(self, name: str) -> str | None:
        """The page of this name, if the article links to it by that name."""
        line = f"\n{name.lower()}\t"
        if (start := self.links.find(line)) < 0:
            return None
        target = self.links[start + len(line) : self.links.index("\n", start + 1)]
        return target if name.lower() in (target.lower(), title_name(target).lower()) else None


def article_batches(tables: Tables, site: Site) -> Iterator[pa.RecordBatch]:
    """What `TemplateUses` needs of a wiki's articles."""
    if not (documents := tables.with_documents(ARTICLE, ["infoboxes", "transclusions", "links"])):
        return
    query = f"""
        SELECT id, iri, title, infoboxes[1].position AS first_infobox, links, infoboxes, transclusions
        FROM ({documents})
        WHERE lang = {quote(site.lang)} AND (len(infoboxes) > 0 OR len(transclusions) > 0)
    """
    yield from tables.stream(query, _ARTICLES_AT_ONCE)


class TemplateUses:
    """Those of one wiki. A mapping is compiled when an article first needs it."""

    def __init__(self, names: TemplateNames, ontology: LoadedOntology) -> None:
        self._names, self._ontology = names, ontology
        self._compiled: dict[MappingPage, tuple[TemplateMapping, MappedKeys]] = {}
        self.faults: list[MappingFault] = []

    def articles(self, batch: pa.RecordBatch) -> Iterator[MappedArticle]:
        uses: dict[int, list[TemplateUse]] = defaultdict(list)
        for column in ("infoboxes", "transclusions"):
            for row, use in self._uses_in(batch[column], is_infobox=column == "infoboxes"):
                uses[row].append(use)
        articles = batch.drop_columns(["infoboxes", "transclusions"]).take(pa.array(list(uses), pa.int32()))
        rows = articles.drop_columns("links").to_pylist()
        for row, links, found in zip(rows, _as_lines(articles["links"]), uses.values(), strict=True):
            yield MappedArticle(**row, links=links, uses=sorted(found, key=lambda use: use.position))

    def _uses_in(self, column: pa.ListArray, *, is_infobox: bool) -> Iterator[tuple[int, TemplateUse]]:
        written = pc.list_flatten(column)
        names = written.field("template")
        pages = {name: page for name in names.unique().to_pylist() if (page := self._names.find(name))}
        is_mapped = pc.is_in(names, pa.array(list(pages), names.type))
        rows = pc.list_parent_indices(column).filter(is_mapped).to_pylist()
        for place, (row, use) in enumerate(zip(rows, written.filter(is_mapped).to_pylist(), strict=True)):
            mapping, keys = self._compile(pages[use["template"]])
            fields = _mapped_fields(use["fields"], keys)
            if case := _case_for(mapping, fields):
                # Rows of format version 1 have only infoboxes, and no positions.
                position = place if use["position"] is None else use["position"]
                rules = case.rules_for(fields)
                yield (
                    row,
                    TemplateUse(
                        use["template"], mapping, case, rules, fields, is_infobox, position, use["parent"]
                    ),
                )

    def _compile(self, page: MappingPage) -> tuple[TemplateMapping, MappedKeys]:
        if page not in self._compiled:
            mapping, faults = compile_mapping(page, self._ontology)
            self._compiled[page] = mapping, MappedKeys(mapping)
            self.faults += faults
        return self._compiled[page]


def _as_lines(links: pa.ListArray) -> list[str]:
    anchors, targets = links.values.field("anchor"), links.values.field("target")
    lines = pc.binary_join_element_wise(pc.utf8_lower(anchors), targets, "\t")
    joined = pc.binary_join(pa.ListArray.from_arrays(links.offsets, lines), "\n")
    return [f"\n{each}\n" for each in joined.to_pylist()]


def _mapped_fields(written: list[dict[str, Any]], keys: MappedKeys) -> dict[str, FieldText]:
    """Of two spellings of a key the mapping's own wins, and of a repeated key the last, as on the wiki."""
    fields = {}
    for field in written:
        if (key := keys.find(field["key"])) and (key == field["key"] or key not in fields):
            fields[key] = FieldText.from_row(field)
    return fields


def _case_for(mapping: TemplateMapping, fields: dict[str, FieldText]) -> Case | None:
    for case in mapping.cases:
        if all(each.key in fields and each.holds_for(fields[each.key].text) for each in case.conditions):
            return case
    return None
