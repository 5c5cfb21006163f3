"""The memory-mapped vectors of terms, link targets and articles, which all lie in one space."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy.sparse import csr_array

from kg.algorithms.relatedness import matrices
from kg.algorithms.relatedness.matrices import Vectors
from kg.algorithms.relatedness.term_index import TermIndex, each_wiki, sample_cost
from kg.stores.arrays import map_numbers, write_numbers
from kg.stores.catalog import UNKNOWN
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation
from kg.stores.manifest import Manifest
from kg.stores.neighbours import Ids

_ROWS_PER_BATCH = 4096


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
        write_numbers(path.with_suffix(".keys"), [keys[order]], np.int32)
        write_numbers(path, [vectors[order].ravel()], np.float16)

    def sums(self, weights: csr_array) -> Vectors:
        """For each row, the weighted sum of the vectors whose keys are its columns."""
        keys, weights = matrices.used_columns(weights)
        places = np.searchsorted(self.keys, keys)
        is_found = places < np.searchsorted(self.keys, keys, "right")
        # Of the million articles that link to a hub, few are in the sample.
        found = weights if is_found.all() else weights[:, np.flatnonzero(is_found)]
        return found @ self._vectors[places[is_found]].astype(np.float32)

    def cosines(self, vectors: Vectors) -> Vectors:
        """A row for each key, with its cosine to each of a few unit vectors."""
        parts = np.array_split(self._vectors, len(self.keys) // _ROWS_PER_BATCH + 1)
        return np.concatenate([part.astype(np.float32) @ vectors.T for part in parts])


def _write(generation: Generation, folder: Path) -> None:
    for catalog, own in each_wiki(generation, folder):
        index = TermIndex(generation, catalog)
        terms = len(index.vocabulary)
        items, vectors = _item_vectors(index)
        is_term = items < terms
        write_numbers(own / "dimensions", [np.array([vectors.shape[1]])], np.int32)
        VectorTable.write(own / "terms", items[is_term], vectors[is_term])
        VectorTable.write(own / "targets", items[~is_term] - terms, vectors[~is_term])
        VectorTable.write(
            own / "articles", index.articles, _article_vectors(index, VectorTable(own / "terms"))
        )


def _item_vectors(index: TermIndex) -> tuple[Ids, NDArray[np.float16]]:
    from kg.algorithms.relatedness.embedding import commonest, embed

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


def _article_vectors(index: TermIndex, terms: VectorTable) -> Vectors:
    weights = index.tf_idf(np.arange(len(index.vocabulary), dtype=np.int32))
    vectors = matrices.unit_vectors(terms.sums(weights.T.tocsr()))
    # Long texts all point much the same way, so only the difference from the mean says what one is about.
    has_terms = vectors.any(axis=1, keepdims=True)
    mean = vectors.sum(axis=0) / max(int(has_terms.sum()), 1)
    return matrices.unit_vectors((vectors - mean) * has_terms)


def _cost(manifest: Manifest) -> Cost:
    return sample_cost(manifest, Cost(120, 2.5e8))


VECTOR_INDEX = Derived("vectors", "the vectors of words and pages", "2", _write, _cost)


class VectorIndex:
    def __init__(self, generation: Generation, lang: str) -> None:
        folder = VECTOR_INDEX.get(generation) / lang
        self.terms = VectorTable(folder / "terms")
        """By a term's place in the index of terms."""
        self.targets = VectorTable(folder / "targets")
        """By page id, from what stands near the links to it."""
        self.articles = VectorTable(folder / "articles")
        """By page id, from its own text."""
