"""The text of each article as JSON Lines: by section with its links, or as passages."""

from __future__ import annotations

from bisect import bisect_right
from typing import Any, BinaryIO

import msgspec

from kg import progress
from kg.errors import KgError
from kg.indexes.pages.graph_fields import Record
from kg.indexes.pages.records import stream_records
from kg.indexes.passages import read_passages
from kg.stores.catalog import Catalog
from kg.stores.folder import DOCUMENTS
from kg.stores.link_index import LinkIndex
from kg.stores.tables import Tables

_EXPORTED_AS_THEY_ARE = (
    "title",
    "lang",
    "iri",
    "page_id",
    "revision",
    "wikidata",
    "timestamp",
    "coordinates",
)
_NOT_EXPORTED = ("abstract", "infoboxes", "formulas")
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
    if not tables.raw(DOCUMENTS):
        raise KgError(_NO_TEXT)
    if advice := tables.generation.manifest.old_rows_advice("tables, references and coordinates"):
        progress.warn(advice)
    index = LinkIndex(tables.generation)
    encoder = msgspec.json.Encoder()
    for site in tables.generation.manifest.sites:
        for record in stream_records(Catalog(index, site), "part IS NOT NULL", _NOT_EXPORTED):
            file.write(encoder.encode_lines([_article(record)]))


def _article(record: Record) -> Record:
    return {
        **{name: record[name] for name in _EXPORTED_AS_THEY_ARE},
        "tables": _with_only(record["tables"], "caption", "header", "rows"),
        "references": _with_only(record["references"], "title", "url"),
        "url": record["url"],
        "sections": _sections(record),
    }


def _with_only(items: list[Record] | None, *names: str) -> list[Record] | None:
    return items and [{name: item[name] for name in names} for item in items]


def _sections(record: Record) -> list[Record]:
    text, headings = record["text"], [_LEAD, *record["sections"]]
    starts = [heading["start"] for heading in headings]
    sections: list[Record] = [
        {
            "heading": heading["heading"],
            "level": heading["level"],
            "text": text[start:end].rstrip(),
            "links": [],
        }
        for heading, start, end in zip(headings, starts, [*starts[1:], len(text)], strict=True)
    ]
    for link in record["links"]:
        if link["start"] is not None:
            place = bisect_right(starts, link["start"]) - 1
            link["start"] -= starts[place]
            link["end"] -= starts[place]
            sections[place]["links"].append(link)
    return sections
