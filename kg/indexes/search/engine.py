"""Writes and opens Tantivy indexes."""

from __future__ import annotations

import math
import os
import tempfile
import weakref
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import tantivy
from tantivy import DocAddress, Occur, Query

from kg.arrays import Places, Scores
from kg.runtime import files
from kg.runtime.machine import cores

_HEAP_FOR_EACH_THREAD = 100_000_000
_MOST_THREADS = 8


def write_index(folder: Path, schema: tantivy.Schema, documents: Iterable[tantivy.Document]) -> None:
    folder.mkdir()
    threads = min(cores(), _MOST_THREADS)
    try:
        with tantivy.Index(schema, str(folder)).writer(threads * _HEAP_FOR_EACH_THREAD, threads) as writer:
            for document in documents:
                writer.add_document(document)
    except ValueError as error:
        # This is how Tantivy reports a full disk.
        raise OSError(f"Could not write {folder}: {error}") from error
    # They are no part of the index, and a reader makes its own.
    for lock in folder.glob("*.lock"):
        lock.unlink()


def any_of(queries: Iterable[Query]) -> Query:
    """Of terms alone it is quick, since Tantivy then skips the documents that cannot be among the best."""
    return Query.boolean_query([(Occur.Should, query) for query in queries])


def all_of(queries: Iterable[Query]) -> Query:
    return Query.boolean_query([(Occur.Must, query) for query in queries])


class IndexReader:
    def __init__(self, folder: Path) -> None:
        if not os.access(folder, os.W_OK):
            folder = self._writable_view(folder)
        index = tantivy.Index.open(str(folder))
        index.config_reader("manual")
        self.schema, self.searcher = index.schema, index.searcher()

    def term(self, field: str, term: str, weight: float = 1.0) -> Query:
        return Query.boost_query(Query.term_query(self.schema, field, term, "freq"), weight)

    def idf(self, field: str, term: str) -> float:
        """As in BM25."""
        having = self.searcher.doc_freq(field, term)
        return math.log(1 + (self.searcher.num_docs - having + 0.5) / (having + 0.5))

    def best(self, query: Query, key: str, limit: int) -> tuple[Places, Scores]:
        """The field `key` and the score of the best documents. Equal ones come by that key."""
        hits = self._with_ties(query, limit) if (limit := min(limit, self.searcher.num_docs)) else []
        keys = np.array(self.searcher.fast_field_values(key, [address for _, address in hits]), np.int64)
        scores = np.array([score for score, _ in hits], np.float64)
        order = np.lexsort((keys, -scores))[:limit]
        return keys[order], scores[order]

    def _with_ties(self, query: Query, limit: int) -> list[tuple[float, DocAddress]]:
        """With all that tie with the last: Tantivy orders those by the thread that indexed them."""
        most = limit + 1
        while True:
            hits = self.searcher.search(query, most, count=False).hits
            if len(hits) < most or hits[-1][0] < hits[limit - 1][0]:
                return hits
            most *= 4

    def _writable_view(self, folder: Path) -> Path:
        """Tantivy takes a lock file even to read."""
        view = Path(tempfile.mkdtemp())
        weakref.finalize(self, files.remove, view)
        for path in folder.iterdir():
            if path.suffix != ".lock":
                (view / path.name).symlink_to(path)
        return view
