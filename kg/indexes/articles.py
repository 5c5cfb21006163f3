"""Reads a wiki's articles in batches: all that meet a condition, or a bounded random sample."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from kg.arrays import Array
from kg.schema.graph import ARTICLE
from kg.stores.folder import DOCUMENTS, Generation
from kg.stores.raw import part_path

_ARTICLES_A_BATCH = 200


@dataclass(frozen=True)
class SampleSize:
    """A sample ends with the part of the dump that fills `articles`, or the batch that fills another."""

    articles: int
    characters: float = np.inf
    links: float = np.inf
    longest_text: int | None = None


def read_articles(
    generation: Generation, lang: str, columns: Sequence[str], select: str, rest: str = "", rows: int = 1024
) -> Iterator[pa.RecordBatch]:
    """`SELECT select FROM articles rest`, where each article has these `columns` of its document too."""
    from kg.stores.tables import connect, quote

    with connect(generation) as tables:
        if documents := tables.with_documents(ARTICLE, list(columns)):
            articles = f"FROM ({documents}) WHERE lang = {quote(lang)}"
            yield from tables.stream(f"SELECT {select} FROM ({articles}) {rest}", rows)


def sample_articles(
    generation: Generation, lang: str, most: SampleSize
) -> Iterator[tuple[Array, pa.RecordBatch]]:
    """Ids, with `text`, `links` and `infoboxes`. The same wiki always gives the same sample."""
    characters = links = 0
    for pages, batch in _drawn(generation, lang, most.articles):
        if most.longest_text:
            batch = batch.set_column(0, "text", pc.utf8_slice_codeunits(batch["text"], 0, most.longest_text))
        yield pages, batch
        characters += pc.sum(pc.utf8_length(batch["text"])).as_py() or 0
        links += len(batch["links"].flatten())
        if characters >= most.characters or links >= most.links:
            return


def _drawn(generation: Generation, lang: str, most: int) -> Iterator[tuple[Array, pa.RecordBatch]]:
    """Whole parts are drawn at random, so a large wiki's other parts are never read."""
    from kg.stores.tables import connect, rows_of

    with connect(generation) as tables:
        parts = tables.execute(
            f"""
            WITH articles AS ({rows_of(ARTICLE)} AND lang = $lang AND part IS NOT NULL
                              AND disambiguation IS NOT TRUE),
            drawn AS (SELECT part, sum(count(*)) OVER (ORDER BY md5(min(title)), part) - count(*) AS earlier
                      FROM articles GROUP BY part)
            SELECT part, list(row ORDER BY row), list(id ORDER BY row) FROM articles JOIN drawn USING (part)
            WHERE earlier < {most} GROUP BY part, earlier ORDER BY earlier
            """,
            {"lang": lang},
        ).fetchall()
    for part, rows, ids in parts:
        with pq.ParquetFile(part_path(generation, part, DOCUMENTS)) as file:
            documents = file.read(["text", "links", "infoboxes"])
        for start in range(0, min(len(rows), most), _ARTICLES_A_BATCH):
            taken = slice(start, start + _ARTICLES_A_BATCH)
            yield np.array(ids[taken]), documents.take(rows[taken]).combine_chunks().to_batches()[0]
