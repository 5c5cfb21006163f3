"""Writes and opens Tantivy indexes."""

from __future__ import annotations

import math
import os
import tempfile
import weakref
from collections import deque
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pyarrow as pa
import tantivy
from tantivy import DocAddress, Occur, Query

from kg.arrays import Places, Scores
from kg.runtime import files
from kg.runtime.machine import cores, memory_limit

_MOST_THREADS = 8
# The larger a thread's heap, the fewer segments there are to merge.
_SMALLEST_HEAP, _LARGEST_HEAP = 50_000_000, 1_000_000_000
_MEMORY_OF_THE_CALLER = 700_000_000
# Tantivy lets this many documents wait for a thread, however large they are.
_QUEUED_DOCUMENTS, _MOST_QUEUED_BYTES = 10_000, 300_000_000


def write_index(folder: Path, schema: tantivy.Schema, batches: Iterable[pa.Table]) -> None:
    """A row is a document, and a column a field."""
    folder.mkdir()
    threads = min(cores(), _MOST_THREADS)
    # The other half is for the processes that make the documents.
    heap = min(max((memory_limit() - _MEMORY_OF_THE_CALLER) // 2 // threads, _SMALLEST_HEAP), _LARGEST_HEAP)
    try:
        with tantivy.Index(schema, str(folder)).writer(threads * heap, threads) as writer:
            latest = deque[tuple[int, int]]()
            for batch in batches:
                for row in batch.to_pylist():
                    writer.add_document(tantivy.Document(**row))
                if _may_fill_memory(latest, batch):
                    writer.commit()
                    latest.clear()
    except ValueError as error:
        # This is how Tantivy reports a full disk.
        raise OSError(f"Could not write {folder}: {error}") from error
    # They are no part of the index, and a reader makes its own.
    for lock in folder.glob("*.lock"):
        lock.unlink()


def _may_fill_memory(latest: deque[tuple[int, int]], added: pa.Table) -> bool:
    """`latest` has the rows and bytes of the batches that may still be queued, and is brought up to date."""
    latest.append((len(added), added.nbytes))
    while sum(rows for rows, _ in latest) - latest[0][0] >= _QUEUED_DOCUMENTS:
        latest.popleft()
    return sum(size for _, size in latest) > _MOST_QUEUED_BYTES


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

    def best(self, query: Query, key: str, limit: int) -> tuple[Places, Scores, list[DocAddress]]:
        """The field `key`, the score and the address of the best documents. Equal ones come by that key."""
        hits = self._with_ties(query, limit) if (limit := min(limit, self.searcher.num_docs)) else []
        addresses = [address for _, address in hits]
        keys = np.array(self.searcher.fast_field_values(key, addresses), np.int64)
        scores = np.array([score for score, _ in hits], np.float64)
        order = np.lexsort((keys, -scores))[:limit]
        return keys[order], scores[order], [addresses[hit] for hit in order]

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
