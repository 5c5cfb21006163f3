"""Single articles, with all that was read from them."""

from __future__ import annotations

import html
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from kg.api.statements import MappedFact, facts_of_page
from kg.errors import UnknownTitleError
from kg.knowledge_base import KnowledgeBase
from kg.options import listed
from kg.rows import Rows
from kg.schema.graph import IN_CATEGORY, LINKS_TO, NODE_TABLES, RED_LINK, SAME_AS

if TYPE_CHECKING:
    from kg.stores.neighbours import Ids

_NAMING = ["lang", "label", "title", "wikidata"]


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

    def _repr_html_(self) -> str:
        title, abstract, categories = map(
            html.escape, (self.title, self.abstract, "; ".join(self.categories))
        )
        return f"<h3>{title}</h3><p>{abstract}</p><p><small>{categories}</small></p>"


def page(kb: KnowledgeBase, title: str) -> Page:
    """An article, by any usual spelling of its title or by a redirect to it."""
    from kg.stores.documents import read_document, read_rows

    catalog = kb.catalog
    node = catalog.require_all([title])
    if catalog.index.has_label(node, RED_LINK)[0]:
        raise UnknownTitleError(f"{catalog.no_page(node[0])} `kg related` and `kg path` work on it.")
    [row] = read_rows(kb.generation, "pages", "id", node.tolist()).to_pylist()
    document = read_document(kb.generation, row["part"], row["row"]) if row["part"] else {}
    categories = catalog.titles(catalog.index.neighbours(IN_CATEGORY, node).ids).to_pylist()
    written = {name: place for place, name in enumerate(document.get("categories", []))}
    types, facts = facts_of_page(kb, row["id"])
    return Page(
        **{
            name: row[name]
            for name in ("title", "lang", "iri", "page_id", "revision", "wikidata", "disambiguation")
        },
        abstract=document.get("abstract", ""),
        text=document.get("text", ""),
        sections=[Section(**section) for section in document.get("sections", [])],
        links=_links(kb, document["links"]) if document.get("links") else _links_without_text(kb, node),
        categories=sorted(categories, key=lambda name: written.get(name, len(written))),
        languages=_languages(kb, row["id"], row["wikidata"]),
        infoboxes=[
            Infobox(box["template"], {field["key"]: field["value"] for field in box["fields"]})
            for box in document.get("infoboxes", [])
        ],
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
