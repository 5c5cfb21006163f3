"""Puts an article's record together from its row of `pages`, its document and the graph."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from operator import itemgetter

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from kg.indexes.pages.graph_fields import FieldsOfMany, Record, fields_of_one
from kg.schema.graph import ARTICLE, IN_CATEGORY, LINKS_TO
from kg.schema.iris import page_url
from kg.stores.catalog import Catalog
from kg.stores.documents import read_rows
from kg.stores.folder import DOCUMENTS
from kg.stores.raw import part_path

_ROW = ["id", "part", "row", "title", "lang", "iri", "page_id", "revision", "wikidata", "disambiguation"]
_LISTS = ("sections", "links", "categories", "infoboxes", "tables", "references", "formulas")
_DOCUMENT = ("text", "abstract", "timestamp", "coordinates", *_LISTS)
_ARTICLES_A_QUERY = 2048


def read_record(catalog: Catalog, page: int) -> Record:
    """One article's, which takes the unpacking of its whole part."""
    generation = catalog.index.generation
    [row] = read_rows(generation, "pages", "id", [page], _ROW).to_pylist()
    return _records(catalog, [row | fields_of_one(generation, row)], ())[0]


def stream_records(
    catalog: Catalog, condition: str = "true", without: Collection[str] = ()
) -> Iterator[list[Record]]:
    """Those of a wiki's articles whose row of `pages` meets a condition, in the order of their documents.

    They come a part at a time. The fields in `without` are left empty.
    """
    from kg.stores.tables import connect, quote, rows_of

    generation = catalog.index.generation
    sources = ", ".join(quote(source.id) for source in generation.manifest.sources)
    with connect(generation) as tables:
        tables.write(
            f"""CREATE TABLE articles AS SELECT {", ".join(_ROW)} {rows_of(ARTICLE)}
                AND lang = {quote(catalog.site.lang)} AND {condition}
                ORDER BY list_position([{sources}], split_part(part, '/', 1)), part, row, id"""
        )
        tables.execute("CREATE VIEW chosen AS SELECT id, rowid AS place FROM articles")
        fields = FieldsOfMany(tables)
        [[total]] = tables.execute("SELECT count(*) FROM articles").fetchall()
        for first in range(0, total, _ARTICLES_A_QUERY):
            places = f"place >= {first} AND place < {first + _ARTICLES_A_QUERY}"
            rows = (
                tables.stream(f"SELECT *, rowid AS place FROM articles WHERE {places}").read_all().to_pylist()
            )
            for _, own in groupby(map(dict.__or__, rows, fields.of(rows)), itemgetter("part")):
                yield _records(catalog, list(own), without)


def _records(catalog: Catalog, rows: Sequence[Record], without: Collection[str]) -> list[Record]:
    """For rows of `pages` that share a part."""
    ids = np.array([row["id"] for row in rows], np.int32)
    filed = catalog.title_lists(catalog.index.neighbours(IN_CATEGORY, ids)).to_pylist()
    records, links = [], []
    for row, document, categories in zip(rows, _documents(catalog, rows, without), filed, strict=True):
        record = _no_document() | document | row
        written = {name: place for place, name in enumerate(record["categories"])}
        record.update(
            categories=sorted(categories, key=lambda name: written.get(name, len(written))),
            infoboxes=[_infobox(box, record["links"]) for box in record["infoboxes"]],
            url=page_url(catalog.site, row["title"]),
            timestamp=record["timestamp"].strip() or None,
            has_written_links=bool(record["links"]),
        )
        links += record["links"]
        links += [link for box in record["infoboxes"] for own in box["links"].values() for link in own]
        if not record["links"]:
            record["links"] = _links_in_the_graph(catalog, row["id"])
        records.append(record)
    _follow_redirects(catalog, links)
    return records


def _no_document() -> Record:
    return {"text": "", "abstract": "", "timestamp": "", "coordinates": None} | {name: [] for name in _LISTS}


def _documents(catalog: Catalog, rows: Sequence[Record], without: Collection[str]) -> list[Record]:
    if not (part := rows[0]["part"]):
        return [{}] * len(rows)
    with pq.ParquetFile(part_path(catalog.index.generation, part, DOCUMENTS)) as file:
        stored = file.schema_arrow.names
        documents = file.read([name for name in _DOCUMENT if name in stored and name not in without])
    found = documents.take([row["row"] for row in rows]).to_pylist()
    # Format version 1 kept none, which is not to say that the page has none.
    unknown = {name: None for name in ("tables", "references") if name not in stored}
    return [each | unknown for each in found] if unknown else found


def _follow_redirects(catalog: Catalog, links: list[Record]) -> None:
    written = pa.array(map(itemgetter("target"), links), pa.string())
    for link, target in zip(links, catalog.resolved_titles(written).to_pylist(), strict=True):
        link["target"] = target


def _links_in_the_graph(catalog: Catalog, page: int) -> list[Record]:
    targets = catalog.index.neighbours(LINKS_TO, np.array([page], np.int32)).ids
    return [
        {"target": title, "anchor": title, "start": None, "end": None}
        for title in catalog.titles(targets).to_pylist()
    ]


def _infobox(box: Record, page_links: list[Record]) -> Record:
    fields = {field["key"]: field for field in box["fields"]}
    return {
        "template": box["template"],
        "fields": {key: field["value"] for key, field in fields.items()},
        "links": {key: _field_links(field, page_links) for key, field in fields.items() if field["links"]},
    }


def _field_links(field: Record, page_links: list[Record]) -> list[Record]:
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
