"""Articles, with all that was read from them."""

from __future__ import annotations

import html
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kg.api.sections import only_section
from kg.api.statements import MappedFact
from kg.errors import UnknownTitleError
from kg.knowledge_base import KnowledgeBase
from kg.options import Options, listed, option
from kg.rows import Rows
from kg.schema.graph import RED_LINK


class PageOptions(Options):
    section: str | None = option(
        default=None,
        metavar="HEADING",
        help="Only this section, with its subsections: its heading or its number. The lead is 0.",
    )


class StreamOptions(Options):
    disambiguation: bool | None = option(
        default=None, help="True for the disambiguation pages alone, False for all the others."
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
    import msgspec

    from kg.indexes.pages.store import PageReader

    node = kb.catalog.require(title)
    if kb.catalog.index.label(node) == RED_LINK.label:
        raise UnknownTitleError(f"{kb.catalog.no_page(node)} `kg related` and `kg path` work on it.")
    reader = kb.get(PageReader)
    if options.section is None:
        return reader.read(node, Page)
    return msgspec.convert(only_section(reader.read(node, dict), options.section), Page)


def pages(kb: KnowledgeBase, options: StreamOptions) -> Iterator[Page]:
    """Every article as `page` gives it, in the order of the dumps. Only a few are in memory at a time."""
    import msgspec

    from kg.indexes.pages.records import stream_records

    conditions = {None: "true", True: "disambiguation", False: "disambiguation IS NOT TRUE"}
    for record in stream_records(kb.catalog, conditions[options.disambiguation]):
        yield msgspec.convert(record, Page)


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
