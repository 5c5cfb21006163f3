"""The memory-mapped index of the articles and passages of the sample that each term is in."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy.sparse import csr_array

from kg.arrays import matrices
from kg.arrays.ragged import ranks_within
from kg.indexes.building import for_each_wiki
from kg.indexes.terms.weights import idf, tf_idf
from kg.knowledge_base import KnowledgeBase
from kg.stores.arrays import map_matrix, map_numbers, map_strings, write_matrix, write_numbers, write_strings
from kg.stores.catalog import UNKNOWN
from kg.stores.derived import Cost, Derived
from kg.stores.manifest import Manifest
from kg.stores.neighbours import Counts, Ids
from kg.text.language import Language

# In terms and links: about three sentences.
_PASSAGE = 40


def sample_cost(manifest: Manifest, when_full: Cost) -> Cost:
    """The cost of work on every wiki's sample, which stops growing at about 50,000 long articles."""
    samples = sum(min(counts.get("articles", 0) / 50_000, 1) for counts in manifest.counts.values())
    return Cost(when_full.seconds * samples, when_full.size * samples)


def _write(kb: KnowledgeBase, folder: Path) -> None:
    from kg.indexes.terms.reading import read_sample
    from kg.stores.tables import connect

    with connect(kb.generation) as tables:
        sample = read_sample(tables, kb.catalog)
    is_term = (sample.items != UNKNOWN) & (sample.items < len(sample.vocabulary))
    owners = np.repeat(np.arange(len(sample.articles), dtype=np.int32), sample.sizes)
    shape = len(sample.vocabulary), len(sample.articles)
    counts = matrices.from_entries(sample.items[is_term], owners[is_term], 1, shape)
    weights = _tf_idf(counts)
    write_strings(folder / "vocabulary", [sample.vocabulary])
    write_numbers(folder / "articles", [sample.articles], np.int32)
    write_numbers(folder / "items", [sample.items], np.int32)
    write_numbers(folder / "sizes", [sample.sizes], np.int64)
    write_numbers(folder / "lengths", [counts.sum(axis=0)], np.float32)
    write_numbers(folder / "norms", [np.sqrt((weights * weights).sum(axis=0))], np.float32)
    write_matrix(folder / "counts", counts)
    passages = _passages(sample.items, sample.sizes, len(sample.vocabulary) + len(kb.catalog.index))
    write_matrix(folder / "term_passages", passages[: len(sample.vocabulary)])
    write_matrix(folder / "link_passages", passages[len(sample.vocabulary) :])


def _passage_ends(sizes: Counts) -> Counts:
    return np.cumsum(-(-sizes // _PASSAGE))


def _passages(items: NDArray[np.int32], sizes: Counts, distinct: int) -> csr_array:
    """A row for each item, with 1 for each passage that it is in. A passage lies within one article."""
    ends = _passage_ends(sizes)
    owners = np.repeat(np.arange(len(sizes)), np.diff(ends, prepend=0))
    starts = np.cumsum(sizes)[owners] - sizes[owners]
    starts += ranks_within(owners) * _PASSAGE
    # UNKNOWN goes to an extra row.
    entries = (
        np.ones(len(items), bool),
        items % (distinct + 1),
        np.append(starts, len(items)).astype(np.int32),
    )
    found = csr_array(entries, (len(owners), distinct + 1)).T.tocsr()
    found.sum_duplicates()
    return found[:distinct]


def _cost(manifest: Manifest) -> Cost:
    return sample_cost(manifest, Cost(45 + manifest.totals()["articles"] / 30_000, 1e9))


TERM_INDEX = Derived("terms", "the index of terms", "3", for_each_wiki(_write), _cost)


class TermIndex:
    """A term is its place in `vocabulary`, and an article its place in `articles`."""

    def __init__(self, kb: KnowledgeBase) -> None:
        folder = TERM_INDEX.get(kb.generation) / kb.lang
        self.catalog = kb.catalog
        self.vocabulary = map_strings(folder / "vocabulary")
        self.articles: Ids = map_numbers(folder / "articles", np.int32)
        self.items = map_numbers(folder / "items", np.int32)
        """With `sizes`, as in a `TermSequence`."""
        self.sizes = map_numbers(folder / "sizes", np.int64)
        self.lengths = map_numbers(folder / "lengths", np.float32)
        """How many terms each article has."""
        self._norms = map_numbers(folder / "norms", np.float32)
        self.counts = map_matrix(folder / "counts", len(self.articles))
        """A row for each term, and a column for each article."""
        self._passage_ends = _passage_ends(self.sizes)
        passages = int(self._passage_ends.max(initial=0))
        self.term_passages = map_matrix(folder / "term_passages", passages)
        self.link_passages = map_matrix(folder / "link_passages", passages)
        """A row for each page id, with 1 for each passage that links to it."""

    def articles_of(self, passages: NDArray[np.int32]) -> Counts:
        return np.searchsorted(self._passage_ends, passages, "right")

    def bags(self, texts: pa.Array) -> csr_array:
        """The tf-idf weight of each term in each text."""
        terms = Language(self.catalog.site.language_tag).terms(texts)
        found = pc.search_sorted(self.vocabulary, terms.vocabulary).to_numpy().astype(np.int32)
        at_place = self.vocabulary.take(pa.array(found, mask=found == len(self.vocabulary)))
        is_known = pc.equal(at_place, terms.vocabulary).fill_null(False).to_numpy(zero_copy_only=False)
        kept = is_known[terms.ids]
        shape = len(texts), len(self.vocabulary)
        bags = matrices.from_entries(terms.owners[kept], found[terms.ids[kept]], 1, shape)
        frequencies = self.counts.indptr[bags.indices + 1] - self.counts.indptr[bags.indices]
        return matrices.with_values(bags, tf_idf(bags.data, idf(frequencies, len(self.articles))))

    def tf_idf(self, terms: NDArray[np.int32]) -> csr_array:
        """The weight of each of these terms in each article, whose weights for all terms have length 1."""
        weights = _tf_idf(self.counts[terms])
        return matrices.with_values(weights, weights.data / self._norms[weights.indices])


def _tf_idf(counts: csr_array) -> csr_array:
    frequencies = np.diff(counts.indptr)
    idfs = np.repeat(idf(frequencies, counts.shape[1]), frequencies)
    return matrices.with_values(counts, tf_idf(counts.data, idfs))
