"""Pages as the DBpedia resources that other systems expect."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from kg.api.browsing import types
from kg.knowledge_base import KnowledgeBase
from kg.rows.texts import as_column
from kg.schema.graph import HAS_TYPE, LINKS_TO, RED_LINK, SUBCLASS_OF
from kg.schema.iris import iri_name, page_iri
from kg.schema.rdf import expand
from kg.stores.catalog import UNKNOWN
from kg.stores.documents import read_rows

KINDS = {"PER": expand("dbo:Person"), "ORG": expand("dbo:Organisation"), "LOC": expand("dbo:Place")}

_LEAST_CONFIDENCE = 0.5


@dataclass(frozen=True)
class Entity:
    title: str
    iri: str
    is_red_link: bool
    in_links: int
    classes: list[str]
    """IRIs, the narrowest first."""

    @property
    def name_in_iri(self) -> str:
        return iri_name(self.title)


def entities(kb: KnowledgeBase, titles: Iterable[str], *, needs_classes: bool = False) -> dict[str, Entity]:
    """By title as typed, without the unknown ones.

    A page with no stated type has its learned one, if those are built already or the caller `needs_classes`.
    """
    typed = list(dict.fromkeys(titles))
    found = zip(typed, kb.catalog.find(as_column(typed)).tolist(), strict=True)
    pages = {title: page for title, page in found if page != UNKNOWN}
    ids = sorted(set(pages.values()))
    classes = _learned_classes(kb, ids, needs_classes) | _stated_classes(kb, ids)
    index, nodes = kb.catalog.index, np.array(ids, np.int32)
    in_links = index.degrees(LINKS_TO, nodes, incoming=True).tolist()
    titles, are_red = kb.catalog.titles(nodes).to_pylist(), index.has_label(nodes, RED_LINK).tolist()
    described = {
        page: Entity(title, page_iri(kb.catalog.site, title), is_red, links, classes.get(page, []))
        for page, title, is_red, links in zip(ids, titles, are_red, in_links, strict=True)
    }
    return {title: described[page] for title, page in pages.items()}


def _learned_classes(kb: KnowledgeBase, pages: list[int], is_needed: bool) -> dict[int, list[str]]:
    from kg.algorithms.page_types import PAGE_TYPES

    if not (is_needed or PAGE_TYPES.is_built(kb.generation)):
        return {}
    learned = types(kb, kb.catalog.titles(np.array(pages, np.int32)).to_pylist())
    return {
        page: [KINDS[row["class"]]]
        for page, row in zip(pages, learned, strict=True)
        if row["class"] in KINDS and row.confidence >= _LEAST_CONFIDENCE
    }


def _stated_classes(kb: KnowledgeBase, pages: list[int]) -> dict[int, list[str]]:
    """The loaded or enriched types, and all classes above them."""
    above: defaultdict[int, list[int]] = defaultdict(list)
    classes: set[int] = set()
    edge, asked = HAS_TYPE, pages
    while asked:
        edges = read_rows(kb.generation, edge.table, "source", asked, ["source", "target"])
        for row in edges.to_pylist():
            above[row["source"]].append(row["target"])
        edge, asked = SUBCLASS_OF, sorted(set(edges["target"].to_pylist()) - classes)
        classes.update(asked)
    rows = read_rows(kb.generation, "resources", "id", sorted(classes), ["id", "iri"]).to_pylist()
    iris = {row["id"]: row["iri"] for row in rows}

    def reached(page: int) -> list[str]:
        found = list(above[page])
        for each in found:
            found += [wider for wider in above.get(each, ()) if wider not in found]
        return [iris[each] for each in found if each in iris]

    return {page: reached(page) for page in pages if page in above}
