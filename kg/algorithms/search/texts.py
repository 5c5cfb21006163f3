"""Reads the text of the articles that were found."""

from __future__ import annotations

import itertools

import pyarrow.parquet as pq

from kg.stores.documents import read_rows
from kg.stores.folder import DOCUMENTS, Generation
from kg.stores.raw import part_path


def read_texts(generation: Generation, pages: list[int]) -> list[str]:
    """In the order asked, with the empty text for an article that has none. Each file is read once."""
    rows = read_rows(generation, "pages", "id", pages, ["id", "part", "row"]).drop_null()
    texts: dict[int, str] = {}
    for part, group in itertools.groupby(rows.sort_by("part").to_pylist(), lambda row: row["part"]):
        with pq.ParquetFile(part_path(generation.folder, part, DOCUMENTS)) as file:
            column = file.read(["text"])["text"]
        texts |= {row["id"]: column[row["row"]].as_py() for row in group}
    return [texts.get(page) or "" for page in pages]
