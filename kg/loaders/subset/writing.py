"""Writes the sources of a subset: the resolved graph of its pages, their text and their triples."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from kg import progress
from kg.loaders.mappings.files import MAPPING_PAGES
from kg.loaders.subset.findings import SUBSET, raw_table
from kg.loaders.subset.relations import choose_pages, choose_subjects, kept_triples, relations
from kg.schema.graph import REDIRECT
from kg.schema.site import Site
from kg.stores.folder import DOCUMENTS, Folder, Generation
from kg.stores.manifest import Source
from kg.stores.neighbours import Ids
from kg.stores.raw import RawWriter, part_path
from kg.stores.rdf.loaded_triples import PAGE_LINKS, TRIPLES, TRIPLES_READ
from kg.stores.tables import Tables, connect, read_parquet

_PART_BYTES = 4 << 20


def write_sources(original: Generation, site: Site, chosen: Ids, folder: Folder, name: str) -> list[Source]:
    """`chosen` has articles and categories of one wiki. The caller is the writer of `folder`."""
    mark = hashlib.sha256(original.manifest.generation.encode() + chosen.tobytes()).hexdigest()
    sources: list[Source] = []
    with connect(original) as tables, progress.step("Copying", len(original.manifest.sources)) as advance:
        choose_pages(tables, chosen, site.lang)
        choose_subjects(tables)
        for source in original.manifest.sources:
            excerpt = replace(
                source,
                id=f"{source.sha256[:16]}-{mark[:8]}-{len(sources)}",
                site=site if site.lang in _langs(source) else None,
                other_sites=[],
                is_subset=True,
                limit=None,
                expansion=None,
            )
            writer = RawWriter(folder, excerpt)
            _copy_documents(tables, source, writer)
            for table in (TRIPLES, PAGE_LINKS):
                _copy_triples(tables, source, table, writer)
            _copy_mappings(tables, source, writer)
            if writer.parts_written:
                sources.append(writer.finish())
            advance(1)
        own = Source(
            id=f"{mark[:16]}-{site.lang}",
            name=name,
            format=SUBSET.name,
            size=0,
            sha256=mark,
            site=site,
            is_subset=True,
            is_example=all(source.is_example for source in original.manifest.sources),
        )
        return [*sources, _write_relations(tables, RawWriter(folder, own))]


def _langs(source: Source) -> list[str]:
    return [site.lang for site in (source.site, *source.other_sites) if site]


def _copy_documents(tables: Tables, source: Source, writer: RawWriter) -> None:
    """Only the parts that hold a kept page are read."""
    wanted = tables.execute(
        f"""
        SELECT part, list(row ORDER BY row) FROM kept
        WHERE starts_with(part, $1) AND label <> '{REDIRECT.label}' GROUP BY part ORDER BY part
        """,
        [f"{source.id}/"],
    ).fetchall()

    def pieces() -> Iterator[pa.Table]:
        for part, rows in wanted:
            with pq.ParquetFile(part_path(tables.generation, part, DOCUMENTS)) as file:
                yield file.read().take(rows)

    for documents in _gathered(pieces()):
        number = writer.parts_written
        for name, values in (
            ("part", pa.repeat(writer.parts.name(number), len(documents))),
            ("row", pa.array(np.arange(len(documents), dtype=np.int32))),
        ):
            documents = documents.set_column(documents.column_names.index(name), name, values)
        writer.write(number, {DOCUMENTS: documents}, Counter())
        _mention(tables, pc.struct_field(pc.list_flatten(documents["links"]), "target"))


def _copy_triples(tables: Tables, source: Source, table: str, writer: RawWriter) -> None:
    if not (parts := tables.generation.parts(table, source)):
        return
    tables.execute(f"""
        CREATE OR REPLACE TABLE taken AS {kept_triples(read_parquet(parts))};
        INSERT INTO mentioned SELECT DISTINCT resource_title(node_name(object)) FROM taken;
    """)
    for triples in _gathered(pa.table(batch) for batch in tables.stream("FROM taken")):
        writer.write(writer.parts_written, {table: triples}, Counter({TRIPLES_READ: len(triples)}))


def _copy_mappings(tables: Tables, source: Source, writer: RawWriter) -> None:
    for part in tables.generation.parts(MAPPING_PAGES, source):
        with pq.ParquetFile(part) as file:
            writer.write(writer.parts_written, {MAPPING_PAGES: file.read()}, Counter(source.tallies))


def _write_relations(tables: Tables, writer: RawWriter) -> Source:
    for relation, query in relations().items():
        batches = tables.stream(query)
        for rows in chain([batches.schema.empty_table()], map(pa.table, batches)):
            writer.write(writer.parts_written, {raw_table(relation): rows}, Counter())
    return writer.finish()


def _mention(tables: Tables, titles: pa.ChunkedArray) -> None:
    tables.execute("INSERT INTO mentioned SELECT unnest($1::VARCHAR[])", [titles.unique().to_pylist()])


def _gathered(pieces: Iterable[pa.Table]) -> Iterator[pa.Table]:
    """The same rows, in tables of a part's size."""
    gathered: list[pa.Table] = []
    size = 0
    for piece in pieces:
        gathered.append(piece)
        size += piece.nbytes
        if size >= _PART_BYTES:
            yield pa.concat_tables(gathered)
            gathered, size = [], 0
    if gathered:
        yield pa.concat_tables(gathered)
