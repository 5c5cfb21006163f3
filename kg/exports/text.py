"""The text of each article as JSON Lines: by section with its links, or as passages."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from typing import Any, BinaryIO

import msgspec
import pyarrow.compute as pc

from kg import progress
from kg.errors import KgError
from kg.indexes.passages import read_passages
from kg.schema.graph import ARTICLE
from kg.schema.iris import page_url
from kg.stores.catalog import Catalog
from kg.stores.folder import DOCUMENTS
from kg.stores.link_index import LinkIndex
from kg.stores.tables import Tables, quote

_ARTICLES_PER_BATCH = 512
_CONTENT = ("text", "sections", "links", "timestamp", "coordinates", "tables", '"references"')
_NO_TEXT = "This knowledge base has no article text. Load the wiki's XML dump."
_LEAD: dict[str, Any] = {"heading": "", "level": 1, "start": 0}


def write_passages(tables: Tables, file: BinaryIO) -> None:
    if not tables.raw(DOCUMENTS):
        raise KgError(_NO_TEXT)
    encoder = msgspec.json.Encoder()
    for site in tables.generation.manifest.sites:
        for batch in read_passages(tables, site):
            file.write(encoder.encode_lines(passage for own in batch.values() for passage in own))


def write_text(tables: Tables, file: BinaryIO) -> None:
    if not (documents := tables.with_documents(ARTICLE, _CONTENT)):
        raise KgError(_NO_TEXT)
    if advice := tables.generation.manifest.old_rows_advice("tables, references and coordinates"):
        progress.warn(advice)
    index = LinkIndex(tables.generation)
    encoder = msgspec.json.Encoder()
    for site in tables.generation.manifest.sites:
        catalog = Catalog(index, site)
        query = f"""
            SELECT title, lang, iri, page_id, revision, wikidata, text, sections,
                   list_filter(links, lambda link: link.start IS NOT NULL) AS links,
                   nullif(trim(timestamp), '') AS timestamp, coordinates,
                   [{{caption: it.caption, header: it.header, rows: it.rows}} FOR it IN tables] AS tables,
                   [{{title: it.title, url: it.url}} FOR it IN "references"] AS "references"
            FROM ({documents}) WHERE lang = {quote(site.lang)}
        """
        for batch in tables.stream(query, _ARTICLES_PER_BATCH):
            written = pc.struct_field(batch["links"].flatten(), "target")
            targets = iter(catalog.resolved_titles(written).to_pylist())
            articles = (each | {"url": page_url(site, each["title"])} for each in batch.to_pylist())
            file.write(encoder.encode_lines(_by_section(article, targets) for article in articles))


def _by_section(article: dict[str, Any], targets: Iterator[str]) -> dict[str, Any]:
    text, headings = article.pop("text"), [_LEAD, *article.pop("sections")]
    starts = [heading["start"] for heading in headings]
    sections: list[dict[str, Any]] = [
        {
            "heading": heading["heading"],
            "level": heading["level"],
            "text": text[start:end].rstrip(),
            "links": [],
        }
        for heading, start, end in zip(headings, starts, [*starts[1:], len(text)], strict=True)
    ]
    for link in article.pop("links"):
        place = bisect_right(starts, link["start"]) - 1
        link.update(
            target=next(targets), start=link["start"] - starts[place], end=link["end"] - starts[place]
        )
        sections[place]["links"].append(link)
    return article | {"sections": sections}
