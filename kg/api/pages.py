"""Single articles, with all that was read from them."""

from __future__ import annotations

import html
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from kg.api.sections import Document, only_section
from kg.api.statements import MappedFact, facts_of_page
from kg.errors import UnknownTitleError
from kg.knowledge_base import KnowledgeBase
from kg.options import Options, listed, option
from kg.rows import Rows
from kg.schema.graph import IN_CATEGORY, LINKS_TO, NODE_TABLES, RED_LINK, SAME_AS
from kg.schema.iris import page_url

if TYPE_CHECKING:
    from kg.stores.neighbours import Ids

_NO_DOCUMENT: Document = {"tables": [], "references": []}
_NAMING = ["lang", "label", "title", "wikidata"]


class PageOptions(Options):
    section: str | None = option(
        default=None,
        metavar="HEADING",
        help="Only this section, with its subsections: its heading or its number. The lead is 0.",
    )


@dataclass(frozen=True)
class Link:
    target: str
    """The title that the link leads to, redirects followed."""
    anchor: str
    start: int | None = None
    """Where the anchor is in the page's text, in code points. None in an infobox, note, caption or table."""
    end: int | None = None


@dataclass(frozen=True)
class Section:
    heading: str
    level: int
    start: int


@dataclass(frozen=True)
class Infobox:
    template: str
    fields: dict[str, str]
    links: dict[str, list[Link]]
    """Those of each field that has any. Their places are in the field's value."""


@dataclass(frozen=True)
class Coordinates:
    lat: float
    lon: float


@dataclass(frozen=True)
class PageTable:
    caption: str
    header: list[str]
    """Empty if it has none. Several rows of headings are joined for each column."""
    rows: list[list[str]]
    """A cell that spans rows or columns is repeated in each."""


@dataclass(frozen=True)
class Formula:
    """Where its TeX is in the page's text."""

    start: int
    end: int


@dataclass(frozen=True)
class PageReference:
    title: str | None
    url: str | None


@dataclass(frozen=True)
class Page:
    title: str
    lang: str
    iri: str
    page_id: int | None
    revision: int | None
    wikidata: str | None
    disambiguation: bool
    abstract: str
    text: str
    sections: list[Section]
    links: list[Link]
    categories: list[str]
    languages: dict[str, str]
    infoboxes: list[Infobox]
    types: list[str]
    """The `dbo:` classes that mappings give its subject, before those above them."""
    facts: list[MappedFact]
    url: str | None
    timestamp: str | None
    """When its revision was saved, as in 2024-01-31T12:00:00Z."""
    coordinates: Coordinates | None
    tables: list[PageTable] | None
    """None, as `references` and `coordinates` are, for a dump that format version 1 holds."""
    references: list[PageReference] | None
    formulas: list[Formula]

    def _repr_html_(self) -> str:
        title, abstract, categories = map(
            html.escape, (self.title, self.abstract, "; ".join(self.categories))
        )
        return f"<h3>{title}</h3><p>{abstract}</p><p><small>{categories}</small></p>"


def page(kb: KnowledgeBase, title: str, options: PageOptions) -> Page:
    """An article, by any usual spelling of its title or by a redirect to it."""
    from kg.stores.documents import read_document, read_rows

    catalog = kb.catalog
    node = catalog.require_all([title])
    if catalog.index.has_label(node, RED_LINK)[0]:
        raise UnknownTitleError(f"{catalog.no_page(node[0])} `kg related` and `kg path` work on it.")
    [row] = read_rows(kb.generation, "pages", "id", node.tolist()).to_pylist()
    document = read_document(kb.generation, row["part"], row["row"]) if row["part"] else _NO_DOCUMENT
    all_links = document.get("links", [])
    if options.section is not None:
        document = only_section(document, row["title"], options.section)
    tables, references = document.get("tables"), document.get("references")
    categories = catalog.titles(catalog.index.neighbours(IN_CATEGORY, node).ids).to_pylist()
    written = {name: place for place, name in enumerate(document.get("categories", []))}
    types, facts = facts_of_page(kb, row["id"]) if options.section is None else ([], [])
    return Page(
        **{
            name: row[name]
            for name in ("title", "lang", "iri", "page_id", "revision", "wikidata", "disambiguation")
        },
        abstract=document.get("abstract", ""),
        text=document.get("text", ""),
        sections=[Section(**section) for section in document.get("sections", [])],
        links=_links(kb, document["links"]) if all_links else _links_without_text(kb, node),
        categories=sorted(categories, key=lambda name: written.get(name, len(written))),
        languages=_languages(kb, row["id"], row["wikidata"]),
        infoboxes=[_infobox(kb, box, all_links) for box in document.get("infoboxes", [])],
        url=page_url(catalog.site, row["title"]),
        timestamp=document.get("timestamp", "").strip() or None,
        coordinates=Coordinates(**point) if (point := document.get("coordinates")) else None,
        tables=tables and [PageTable(each["caption"], each["header"], each["rows"]) for each in tables],
        references=references and [PageReference(each["title"], each["url"]) for each in references],
        formulas=[Formula(**span) for span in document.get("formulas", [])],
        types=types,
        facts=facts,
    )


def title(kb: KnowledgeBase, typed: str) -> str:
    """The title of the article or red link that a typed title leads to."""
    return kb.catalog.title(kb.catalog.require(typed))


def follow(kb: KnowledgeBase, titles: Iterable[str], edition: int = 1) -> Rows:
    """What became of titles that were noted when `info().edition` was as given.

    `now` is today's title, or null. `state` is `current`, `renamed` or `stale`.
    """
    import numpy as np
    import pyarrow as pa

    from kg.stores.renames import follow

    noted = pa.array(listed(titles), pa.string())
    followed = follow(kb.generation, kb.catalog, noted, edition)
    states = np.select([followed.is_stale, followed.is_renamed], ["stale", "renamed"], "current")
    return Rows({"title": noted, "now": kb.catalog.titles(followed.pages), "state": states.tolist()})


def _links(kb: KnowledgeBase, written: list[dict[str, Any]]) -> list[Link]:
    import pyarrow as pa

    targets = kb.catalog.resolved_titles(pa.array([link["target"] for link in written], pa.string()))
    return [
        Link(**link | {"target": target}) for link, target in zip(written, targets.to_pylist(), strict=True)
    ]


def _infobox(kb: KnowledgeBase, box: dict[str, Any], page_links: list[dict[str, Any]]) -> Infobox:
    fields = {field["key"]: field for field in box["fields"]}
    return Infobox(
        box["template"],
        {key: field["value"] for key, field in fields.items()},
        {key: _links(kb, _field_links(field, page_links)) for key, field in fields.items() if field["links"]},
    )


def _field_links(field: dict[str, Any], page_links: list[dict[str, Any]]) -> list[dict[str, Any]]:
    value = field["value"]
    if "anchors" in field:
        return [
            {"target": target, "anchor": value[span["start"] : span["end"]], **span}
            for target, span in zip(field["links"], field["anchors"], strict=True)
        ]
    # Format version 1 has the anchors only among those of the page.
    found, end = [], 0
    for target in field["links"]:
        anchors = (
            link["anchor"] for link in page_links if link["target"] == target and link["start"] is None
        )
        if anchor := next((each for each in anchors if value.find(each, end) >= 0), None):
            start = value.index(anchor, end)
            end = start + len(anchor)
            found.append({"target": target, "anchor": anchor, "start": start, "end": end})
    return found


def _links_without_text(kb: KnowledgeBase, node: Ids) -> list[Link]:
    targets = kb.catalog.index.neighbours(LINKS_TO, node).ids
    return [Link(title, title) for title in kb.catalog.titles(targets).to_pylist()]


def _languages(kb: KnowledgeBase, node: int, wikidata: str | None) -> dict[str, str]:
    """Of several pages in one language, the best is the same Wikidata item, and the worst a red link."""
    from kg.stores.documents import read_rows

    targets = read_rows(kb.generation, SAME_AS.table, "source", [node])["target"].to_pylist()
    ranked = sorted(
        (
            row["lang"],
            not wikidata or row.get("wikidata") != wikidata,
            row["label"] == RED_LINK.label,
            row["title"],
        )
        for table in NODE_TABLES
        for row in read_rows(kb.generation, table, "id", targets, _NAMING).to_pylist()
        if row["lang"] not in (None, kb.lang)
    )
    languages: dict[str, str] = {}
    for lang, _, _, title in ranked:
        languages.setdefault(lang, title)
    return languages
