"""The passages that the last load removed and added. Only the articles that differ are cut."""

from __future__ import annotations

from dataclasses import asdict
from functools import partial
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from kg.indexes.passages import read_passages
from kg.schema.graph import ARTICLE
from kg.stores.comparison import comparing
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation
from kg.stores.manifest import Manifest
from kg.stores.tables import Tables, connect, read_parquet
from kg.text.passages import PASSAGE_COLUMNS

_FILE = "rows.parquet"
_TEXTS = ("lang", "title", "section", "text", "url")
_SCHEMA = pa.schema(dict.fromkeys(_TEXTS, pa.string()) | {"revision": pa.int64(), "place": pa.int32()})


def changed_passages(generation: Generation) -> str:
    """SQL for `change`, `lang` and a passage's fields. One that only has a new `revision` is no change."""
    return read_parquet([CHANGED_PASSAGES.get(generation) / _FILE])


def _write_digests(tables: Tables, _: str, folder: Path) -> None:
    query = "SELECT 0 AS id, '' AS digest WHERE false"
    if documents := tables.with_documents(ARTICLE, PASSAGE_COLUMNS):
        content = f"to_json(row(lang, title, {', '.join(PASSAGE_COLUMNS)}))"
        query = f"SELECT id, md5({content}) AS digest FROM ({documents})"
    tables.copy(query, folder / _FILE)


def _write_passages(articles: str, tables: Tables, change: str, folder: Path) -> None:
    tables.write(f"CREATE TABLE differing AS SELECT id FROM ({articles}) WHERE change = '{change}'")
    with (folder / _FILE).open("wb") as file, pq.ParquetWriter(file, _SCHEMA, compression="zstd") as writer:
        for site in tables.generation.manifest.sites:
            for batch in read_passages(tables, site, "id IN (FROM differing)"):
                rows = [
                    asdict(passage) | {"lang": site.lang, "place": place}
                    for passages in batch.values()
                    for place, passage in enumerate(passages)
                ]
                writer.write_table(pa.Table.from_pylist(rows, _SCHEMA))


def _write(generation: Generation, folder: Path) -> None:
    with comparing(generation) as comparison:
        articles = comparison.differing("articles", _write_digests, "digest")
        key = f"to_json([{', '.join(_TEXTS)}])"
        passages = comparison.differing("passages", partial(_write_passages, articles), key)
        with connect(generation) as tables, tables.stage("differing", passages):
            query = "SELECT * EXCLUDE (place) FROM differing ORDER BY change DESC, lang, title, place"
            tables.copy(query, folder / _FILE)


def _cost(manifest: Manifest) -> Cost:
    changed = sum(sum(each.values()) for each in manifest.changes.values())
    articles = manifest.totals()["articles"]
    cut = 2 * changed if manifest.changes else articles
    return Cost(seconds=articles / 10_000 + cut / 1500, size=cut * 5000)


CHANGED_PASSAGES = Derived("edits", "the changed passages", "1", _write, _cost)
