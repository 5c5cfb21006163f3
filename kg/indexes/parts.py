"""Has a wiki's articles worked on a raw part at a time, in several processes or on a cluster."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from kg import progress
from kg.runtime.cluster import cluster_in_use
from kg.runtime.machine import memory_limit
from kg.runtime.pool import map_held
from kg.runtime.spill import spill_folder
from kg.schema.site import Site
from kg.stores.folder import DOCUMENTS, Generation
from kg.stores.raw import part_path

Result = TypeVar("Result")

_ARTICLES_WORTH_A_PROCESS = 4000
# It takes a third of this. The rest is for what is made of its results.
_MEMORY_FOR_A_PROCESS = 1_000_000_000
_ROWS_AT_ONCE = 1 << 14


def map_parts(
    generation: Generation,
    site: Site,
    make: Callable[[], Callable[[pa.Table], Result]],
    *,
    articles: str,
    columns: Sequence[str],
    workers: int,
    step: str,
) -> Iterator[Result]:
    """Each process calls `make` once, and what that returns on the articles of one part after another.

    `articles` is SQL for rows of `pages`. They get those `columns` of their documents that these have: none,
    if their `part` is null.
    """
    from kg.stores.tables import connect, quote

    with spill_folder(generation.derived) as scratch:
        scratch.mkdir()
        listed = scratch / "articles.parquet"
        # Through a file, so that the engine's memory is free for the work.
        with connect(generation) as tables:
            total = tables.copy(
                f"FROM ({articles}) WHERE lang = {quote(site.lang)} ORDER BY part, row", listed
            )
        calls = (partial(_work_on, path, rows, columns) for path, rows in _by_part(generation, listed))
        workers = min(workers, total // _ARTICLES_WORTH_A_PROCESS, memory_limit() // _MEMORY_FOR_A_PROCESS)
        with (
            progress.step(step, total) as advance,
            closing(map_held(make, calls, workers, cluster_in_use())) as results,
        ):
            for count, result in results:
                yield result
                advance(count)


def _by_part(generation: Generation, listed: Path) -> Iterator[tuple[Path | None, pa.Table]]:
    with pq.ParquetFile(listed) as file:
        for batch in file.iter_batches(_ROWS_AT_ONCE):
            parts = pc.run_end_encode(batch["part"])
            for part, ends in zip(
                parts.values.to_pylist(), pairwise([0, *parts.run_ends.to_pylist()]), strict=True
            ):
                # A slice would be pickled with all of its batch.
                yield part and part_path(generation, part, DOCUMENTS), pa.table(batch.take(np.arange(*ends)))


def _work_on(
    path: Path | None, articles: pa.Table, columns: Sequence[str], work: Callable[[pa.Table], Result]
) -> tuple[int, Result]:
    if path:
        with pq.ParquetFile(path) as file:
            documents = file.read(list(columns), use_threads=False).take(articles["row"])
        for name in documents.column_names:
            articles = articles.append_column(name, documents[name])
    return len(articles), work(articles)
