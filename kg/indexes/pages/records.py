"""Puts an article's record together from its row of `pages`, its document and the graph."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from functools import partial
from itertools import chain, groupby, islice
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from kg.indexes.pages.graph_fields import FieldsOfMany, Record, fields_of_one
from kg.runtime.machine import parallel_map
from kg.schema.graph import ARTICLE, IN_CATEGORY, LINKS_TO
from kg.schema.iris import page_url
from kg.stores.catalog import Catalog
from kg.stores.documents import read_rows
from kg.stores.folder import DOCUMENTS
from kg.stores.neighbours import Ids
from kg.stores.raw import part_path

_ROW = ["id", "part", "row", "title", "lang", "iri", "page_id", "revision", "wikidata", "disambiguation"]
_LISTS = ("sections", "links", "categories", "infoboxes", "tables", "references", "formulas")
_DOCUMENT = ("text", "abstract", "timestamp", "coordinates", *_LISTS)
_ROWS_AT_ONCE, _MOST_OF_A_PART = 256, 8192
# With more of their objects alive at a time, the garbage collector takes as long as all the rest.
_DOCUMENTS_AT_ONCE = 2


class _Part(NamedTuple):
    """Articles whose documents lie in one file."""

    rows: list[Record]
    documents: Iterable[Record]
    redirects: dict[str, str]


def read_record(catalog: Catalog, page: int) -> Record:
    """One article's, which takes the unpacking of its whole part."""
    generation = catalog.index.generation
    [row] = read_rows(generation, "pages", "id", [page], _ROW).to_pylist()
    return next(_records(catalog, _read_part(catalog, (), [row]))) | fields_of_one(generation, row)


def stream_records(
    catalog: Catalog, condition: str = "true", without: Collection[str] = ()
) -> Iterator[Record]:
    """Those of a wiki's articles whose row of `pages` meets a condition, in the order of their documents.

    The fields in `without` are left empty.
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
        batches = tables.stream("SELECT *, rowid AS place FROM articles", _ROWS_AT_ONCE)
        rows = (row for batch in batches for row in batch.to_pylist())
        by_part = (own for _, all_own in groupby(rows, itemgetter("part")) for own in _in_lists(all_own))
        for part in parallel_map(partial(_read_part, catalog, without), by_part):
            for record in _records(catalog, part):
                yield record | fields.of(record)


def _in_lists(rows: Iterator[Record]) -> Iterator[list[Record]]:
    """A part has few articles, but any number may have none."""
    while taken := list(islice(rows, _MOST_OF_A_PART)):
        yield taken


def _read_part(catalog: Catalog, without: Collection[str], rows: list[Record]) -> _Part:
    if not (part := rows[0]["part"]):
        return _Part(rows, [_no_document() for _ in rows], {})
    with pq.ParquetFile(part_path(catalog.index.generation, part, DOCUMENTS)) as file:
        stored = file.schema_arrow.names
        columns = [name for name in _DOCUMENT if name in stored and name not in without]
        documents = file.read(columns).take([row["row"] for row in rows])
    # Format version 1 kept none, which is not to say that the page has none.
    unknown = {name: None for name in ("tables", "references") if name not in stored}
    batches = documents.to_batches(_DOCUMENTS_AT_ONCE)
    found = (_no_document() | unknown | each for batch in batches for each in batch.to_pylist())
    return _Part(rows, found, _redirects(catalog, _ids(rows), documents))


def _no_document() -> Record:
    return {"text": "", "abstract": "", "timestamp": "", "coordinates": None} | {name: [] for name in _LISTS}


def _redirects(catalog: Catalog, pages: Ids, documents: pa.Table) -> dict[str, str]:
    """Where each link's target leads, if that is elsewhere."""
    targets = pc.struct_field(pc.list_flatten(documents["links"]), "target").chunks
    if "infoboxes" in documents.schema.names:
        fields = pc.list_flatten(pc.struct_field(pc.list_flatten(documents["infoboxes"]), "fields"))
        targets += pc.list_flatten(pc.struct_field(fields, "links")).chunks
    written = pa.chunked_array(targets, pa.string())
    # What the graph links to is no redirect, which spares most of the searching.
    linked = catalog.titles(catalog.index.neighbours(LINKS_TO, pages).ids).cast(pa.string())
    return catalog.redirected(pc.unique(written.filter(pc.invert(pc.is_in(written, linked)))))


def _ids(rows: list[Record]) -> Ids:
    return np.array([row["id"] for row in rows], np.int32)


def _records(catalog: Catalog, part: _Part) -> Iterator[Record]:
    filed = catalog.title_lists(catalog.index.neighbours(IN_CATEGORY, _ids(part.rows))).to_pylist()
    for row, document, categories in zip(part.rows, part.documents, filed, strict=True):
        links = document["links"]
        infoboxes = [_infobox(box, links) for box in document["infoboxes"]]
        for link in chain(links, *(own for box in infoboxes for own in box["links"].values())):
            if link["target"] in part.redirects:
                link["target"] = part.redirects[link["target"]]
        yield {
            **document,
            **row,
            "links": links or _links_in_the_graph(catalog, row["id"]),
            "has_written_links": bool(links),
            "categories": _in_written_order(categories, document["categories"]),
            "infoboxes": infoboxes,
            "url": page_url(catalog.site, row["title"]),
            "timestamp": document["timestamp"].strip() or None,
        }


def _in_written_order(categories: list[str], written: list[str]) -> list[str]:
    places = {name: place for place, name in enumerate(written)}
    return sorted(categories, key=lambda name: places.get(name, len(places)))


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
