"""The memory-mapped vectors of terms, link targets and articles, which all lie in one space."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy.sparse import csr_array

from kg.arrays import matrices
from kg.arrays.matrices import Vectors
from kg.indexes.building import for_each_wiki
from kg.indexes.terms.index import TermIndex, sample_cost
from kg.knowledge_base import KnowledgeBase
from kg.stores.arrays import map_numbers, write_numbers
from kg.stores.catalog import UNKNOWN
from kg.stores.derived import Cost, Derived
from kg.stores.neighbours import Ids

# So few stay in the processor's cache.
_ROWS_PER_BATCH = 128
_DIMENSIONS_PER_BATCH = 100


def _widened(halves: NDArray[np.float16]) -> Vectors:
    """As `astype(np.float32)` for finite numbers, which NumPy does one at a time.

    >>> _widened(np.array([-0.5, 0, 2**-24], np.float16)).tolist() == [-0.5, 0, 2**-24]
    True
    """
    # Move exponent and fraction into place, clear the sign's three copies, and mend the exponent's bias.
    bits = np.left_shift(halves.view(np.int16), 13, dtype=np.int32)
    bits &= ~0x7000_0000
    return bits.view(np.float32) * np.float32(2.0**112)


class VectorTable:
    """A unit vector for each of some numbers, its `keys`."""

    def __init__(self, path: Path) -> None:
        self.keys: Ids = map_numbers(path.with_suffix(".keys"), np.int32)
        """In ascending order."""
        [dimensions] = map_numbers(path.with_name("dimensions"), np.int32)
        self._vectors = map_numbers(path, np.float16).reshape(len(self.keys), dimensions)

    @staticmethod
    def write(path: Path, keys: Ids, vectors: NDArray[np.floating]) -> None:
        order = np.argsort(keys)
        batches = np.array_split(order, len(order) // _ROWS_PER_BATCH + 1)
        write_numbers(path.with_suffix(".keys"), [keys[order]], np.int32)
        write_numbers(path, (vectors[rows].ravel() for rows in batches), np.float16)

    def sums(self, weights: csr_array) -> Vectors:
        """For each row, the weighted sum of the vectors whose keys are its columns."""
        keys, weights = matrices.used_columns(weights)
        places = np.searchsorted(self.keys, keys)
        is_found = places < np.searchsorted(self.keys, keys, "right")
        # Of the million articles that link to a hub, few are in the sample.
        found = weights if is_found.all() else weights[:, np.flatnonzero(is_found)]
        return found @ _widened(self._vectors[places[is_found]])

    def cosines(self, vectors: Vectors) -> Vectors:
        """A row for each key, with its cosine to each of a few unit vectors."""
        parts = np.array_split(self._vectors, len(self.keys) // _ROWS_PER_BATCH + 1)
        return np.concatenate([_widened(part) @ vectors.T for part in parts])


def _write(kb: KnowledgeBase, folder: Path) -> None:
    index = kb.get(TermIndex)
    terms = len(index.vocabulary)
    items, vectors = _item_vectors(index)
    is_term = items < terms
    write_numbers(folder / "dimensions", [np.array([vectors.shape[1]])], np.int32)
    VectorTable.write(folder / "terms", items[is_term], vectors[is_term])
    VectorTable.write(folder / "targets", items[~is_term] - terms, vectors[~is_term])
    items, vectors = items[is_term], vectors[is_term]
    VectorTable.write(folder / "articles", index.articles, _article_vectors(index, items, vectors))


def _item_vectors(index: TermIndex) -> tuple[Ids, NDArray[np.float16]]:
    from kg.indexes.vectors.embedding import commonest, embed

    # Numbers fill dates and tables, and say little about the words beside them.
    numbers = np.flatnonzero(pc.utf8_is_digit(index.vocabulary).to_numpy(zero_copy_only=False))
    is_left_out = np.isin(index.items, np.append(numbers, UNKNOWN), kind="table")
    run = index.items[~is_left_out]
    items = commonest(run)
    if not len(items):
        return items, np.zeros((0, 0), np.float16)
    ranks = np.full(run.max() + 1, len(items), np.int32)
    ranks[items] = np.arange(len(items))
    ends = np.cumsum(index.sizes)
    sizes = np.diff(ends - np.searchsorted(np.flatnonzero(is_left_out), ends), prepend=0)
    return items, embed(ranks[run], sizes, len(items))


def _article_vectors(index: TermIndex, terms: Ids, of_terms: NDArray[np.float16]) -> Vectors:
    """Made a few dimensions or rows at a time, since each whole copy would be hundreds of megabytes."""
    weights = index.tf_idf(terms).T.tocsr()
    vectors = np.empty((len(index.articles), of_terms.shape[1]), np.float32)
    for first in range(0, vectors.shape[1], _DIMENSIONS_PER_BATCH):
        some = slice(first, first + _DIMENSIONS_PER_BATCH)
        vectors[:, some] = weights @ of_terms[:, some].astype(np.float32)
    batches = np.array_split(vectors, len(vectors) // _ROWS_PER_BATCH + 1)
    for batch in batches:
        batch[:] = matrices.unit_vectors(batch)
    # Long texts all point much the same way, so only the difference from the mean says what one is about.
    mean = vectors.sum(axis=0) / max(int(vectors.any(axis=1).sum()), 1)
    for batch in batches:
        batch[:] = matrices.unit_vectors((batch - mean) * batch.any(axis=1, keepdims=True))
    return vectors


VECTOR_INDEX = Derived(
    "vectors",
    "the vectors of words and pages",
    "3",
    for_each_wiki(_write),
    partial(sample_cost, when_full=Cost(120, 2.5e8)),
)


class VectorIndex:
    def __init__(self, kb: KnowledgeBase) -> None:
        folder = VECTOR_INDEX.get(kb.generation) / kb.lang
        self.terms = VectorTable(folder / "terms")
        """By a term's place in the index of terms."""
        self.targets = VectorTable(folder / "targets")
        """By page id, from what stands near the links to it."""
        self.articles = VectorTable(folder / "articles")
        """By page id, from its own text."""
