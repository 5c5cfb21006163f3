"""Three separate views of a page for the classifier: its name, how it is linked to, and its own content."""

from __future__ import annotations

import zlib

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from kg.algorithms.page_types.descriptions import Descriptions
from kg.arrays import Array
from kg.arrays.ragged import ranks_within
from kg.indexes.corpus.lexicon import Lexicon
from kg.indexes.corpus.reading import NOWHERE, Corpus
from kg.text import feature_hashes, tokenize
from kg.text.feature_hashes import spelling
from kg.text.seed_words import UNKNOWN, SeedWords, definitions, heads
from kg.text.tokenizer import name_tokens

COLUMNS = 1 << 19

_MOST_LINKS_TO_A_PAGE = 12


class HashedFeatures:
    def __init__(self, rows: int) -> None:
        self._shape = (rows, COLUMNS)
        self._rows: list[Array] = []
        self._columns: list[Array] = []

    def add(self, name: str, rows: Array, *values: Array) -> None:
        self._rows.append(np.asarray(rows, np.int32))
        self._columns.append(
            (feature_hashes.of_rows(*values, zlib.crc32(name.encode())) % COLUMNS).astype(np.int32)
        )

    def add_lists(self, name: str, lists: pa.Array) -> None:
        self.add(name, pc.list_parent_indices(lists).to_numpy(), feature_hashes.of_strings(lists.flatten()))

    def matrix(self) -> sparse.csr_array:
        rows, columns = np.concatenate(self._rows), np.concatenate(self._columns)
        self._rows, self._columns = [], []
        counts = sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), self._shape)
        # Rows of unit length.
        counts.data /= np.repeat(counts.sum(axis=1), np.diff(counts.indptr))
        np.sqrt(counts.data, out=counts.data)
        return counts


def name_view(pages: Descriptions, lexicon: Lexicon, lang: str) -> sparse.csr_array:
    features, tokens = HashedFeatures(len(pages)), name_tokens(pages.names, lang)
    words, vocabulary, bounds = tokens.ids, tokens.vocabulary, tokens.bounds
    word_features = spelling(vocabulary) | lexicon.word_features(vocabulary)
    names, sizes = np.arange(len(bounds) - 1), np.minimum(np.diff(bounds), 4)
    for feature in ("lower", "suffix3", "cluster1", "cluster2"):
        features.add(feature, tokens.owners, word_features[feature][words])
    for end, places in [("first", bounds[:-1]), ("last", bounds[1:] - 1)]:
        for feature in ("word", "prefix4", "suffix2", "suffix4", "cluster0", "cluster1", "cluster2", "case"):
            features.add(f"{end} {feature}", names, word_features[feature][words[places]], sizes > 1)
    for feature in ("shape", "case", "cluster0"):
        features.add(
            f"all {feature}",
            names,
            feature_hashes.of_runs(word_features[feature][words], bounds[:-1], bounds[1:]),
        )
    features.add("size", names, sizes)
    return features.matrix()


def content_view(pages: Descriptions, words: SeedWords) -> sparse.csr_array:
    features = HashedFeatures(len(pages))
    features.add_lists("infobox", pages.infoboxes)
    features.add_lists("template", pages.templates)
    features.add_lists("class", pages.classes)
    categories = pages.categories.flatten().dictionary_encode()
    members = pc.list_parent_indices(pages.categories).to_numpy()
    for name, texts in [
        ("category", categories.dictionary),
        ("category head", heads(categories.dictionary, words)),
    ]:
        features.add(name, members, feature_hashes.of_strings(texts)[categories.indices])
    defined = definitions(pages.openings, words)
    for name, texts in [
        ("opening", pages.openings),
        ("head", heads(defined, words)),
        ("qualifier", pages.qualifiers),
    ]:
        tokens = tokenize(pc.utf8_slice_codeunits(texts, 0, 160))
        features.add(name, tokens.owners, feature_hashes.of_strings(pc.utf8_lower(tokens.words)))
    return features.matrix()


def link_view(corpus: Corpus, lexicon: Lexicon, ids: Array, kinds: Array) -> sparse.csr_array:
    """For the pages with these sorted ids, which are thought so far to be of these types."""
    features = HashedFeatures(len(ids))
    targets = np.searchsorted(ids, corpus.link_targets)
    order = np.argsort(targets, kind="stable")
    links = order[ranks_within(targets[order]) < _MOST_LINKS_TO_A_PAGE]
    source_kinds = kinds[np.searchsorted(ids, corpus.link_sources)]

    def kind_at(distance: int) -> Array:
        """Of the link so far away on the same page: a list or a table's column holds things of one type."""
        others = np.clip(links + distance, 0, len(targets) - 1)
        is_other = (corpus.link_sources[others] == corpus.link_sources[links]) & (
            targets[others] != targets[links]
        )
        return np.where(is_other, kinds[targets[others]], UNKNOWN)

    is_in_text = corpus.link_firsts[links] != NOWHERE
    rows, before, after = targets[links], kind_at(-1), kind_at(1)
    features.add("source", rows, corpus.link_sources[links], is_in_text)
    features.add("beside", rows, before, after, is_in_text)
    features.add("near", rows, kind_at(-2), kind_at(2), is_in_text)
    features.add("key", np.searchsorted(ids, corpus.field_targets), corpus.field_keys)

    links, rows, before, after = (column[is_in_text] for column in (links, rows, before, after))
    firsts, stops = corpus.link_firsts[links], corpus.link_stops[links]
    starts_sentence = corpus.starts_sentence()

    def word_at(places: Array, crossed: Array) -> Array:
        return np.where(starts_sentence[crossed], -1, corpus.words.take(places, mode="clip"))

    left, right = word_at(firsts - 1, firsts), word_at(stops, stops)
    far_left = word_at(firsts - 2, np.maximum(firsts - 1, 0))
    far_right = word_at(stops + 1, np.minimum(stops + 1, len(corpus.words)))
    clusters = np.append(lexicon.clusters_of(corpus.vocabulary)[:, 1], -1)
    features.add("left", rows, left)
    features.add("right", rows, right)
    features.add("around", rows, left, right)
    features.add("two left", rows, far_left, left)
    features.add("two right", rows, right, far_right)
    features.add("left cluster", rows, clusters[left])
    features.add("right cluster", rows, clusters[right])
    features.add("left clusters", rows, clusters[far_left], left)
    features.add("left in", rows, source_kinds[links], left)
    features.add("after link", rows, before, left, np.clip(firsts - corpus.link_stops[links - 1], -1, 3))
    gaps = corpus.link_firsts.take(links + 1, mode="clip") - stops
    features.add("before link", rows, after, right, np.clip(gaps, -1, 3))
    return features.matrix()
