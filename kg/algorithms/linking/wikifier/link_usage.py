"""Remembers which sampled articles link to each page, and which words stand beside those links.

It does the same for each *pattern*: what a title adds to a name and drops from it, numbers aside. `Welsh` to
`Welsh language` and `Thai` to `Thai language` are one pattern, so what is known of one helps the other.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kg.algorithms.linking.text_batch import Spans, TextBatch
from kg.algorithms.linking.wikifier.name_keys import NameKeys
from kg.arrays import Array, Flags, Places
from kg.indexes.dictionary.buckets import LAST_KEY, bucket_starts, first_not_below
from kg.stores.arrays import StoredArrays
from kg.stores.catalog import UNKNOWN, Catalog
from kg.stores.neighbours import Ids
from kg.text.hashes import Keys, placed, scattered
from kg.text.language import Language

ADJACENT = 7
"""The first columns of `window_keys`: two words on each side, the marks around, and two periods of time."""
# In years. Links to Galileo Galilei stand near other years than those to the spacecraft.
_PERIODS = np.array([100, 10])
_FARTHEST_YEAR = 60
_TERMS_ON_EACH_SIDE = 6

# A key is a page or a pattern in its highest bits. Below is a name, or else a word and a count.
_BELOW_SUBJECT = np.uint64(34)
_COUNT_BITS = np.uint64(15)
_LARGEST_COUNT = np.uint64((1 << 15) - 1)
_FIRST_PATTERN = np.uint64(1 << 29)
# Counting takes five times the room of the keys, so it is done for one range of them at a time.
_SLICES = np.arange(32, dtype=np.uint64) << np.uint64(59)


def page_subjects(pages: Ids) -> Keys:
    return pages.astype(np.uint64) << _BELOW_SUBJECT


def pattern_subjects(titles: Keys, names: Keys) -> Keys:
    """From the `bag_keys` of both."""
    return (((titles - names) % _FIRST_PATTERN) | _FIRST_PATTERN) << _BELOW_SUBJECT


def with_name(subjects: Keys, names: Keys) -> Keys:
    return subjects | (names >> (np.uint64(64) - _BELOW_SUBJECT))


def with_words(subjects: Keys, words: Keys) -> Keys:
    """Scattered, with the bits of the count left free."""
    return scattered(subjects)[:, None] + words


def _word_parts(words: Keys) -> Keys:
    """What each word adds to a key of `with_words`."""
    return scattered(words >> (np.uint64(64) - _BELOW_SUBJECT + _COUNT_BITS) << _COUNT_BITS)


def window_keys(batch: TextBatch, spans: Spans) -> tuple[Keys, Keys]:
    """A row for each span: the keys of what is beside it and of the terms near it, and their stems or 0."""
    terms = np.flatnonzero(~batch.is_stop_word)
    steps = np.arange(_TERMS_ON_EACH_SIDE)
    before, after = (np.searchsorted(terms, edge)[:, None] for edge in (spans.firsts, spans.stops))
    near = np.append(terms, -1)[np.hstack([before - 1 - steps, after + steps]).clip(-1, len(terms))]
    beside = [spans.firsts - 1, spans.stops, spans.firsts - 2, spans.stops + 1]
    marks = (batch.mark_before(spans) << 21) | batch.mark_after(spans)
    others = [marks, *(_nearest_years(batch, spans) // _PERIODS[:, None])]
    places = np.column_stack([*beside, *[spans.firsts] * len(others), near]).clip(-1, len(batch))
    is_inside = np.append(batch.owners, -1)[places] == spans.sections[:, None]
    stems = np.where(is_inside, np.append(batch.stems, np.uint64(0))[places], 0)
    keys = stems.copy()
    keys[:, len(beside) : ADJACENT] = np.column_stack(others)
    keys[:, :ADJACENT] = placed(keys[:, :ADJACENT], np.arange(ADJACENT))
    return _word_parts(keys), stems


def _nearest_years(batch: TextBatch, spans: Spans) -> Places:
    """0 where none is within a few sentences."""
    dated = np.append(np.flatnonzero(batch.years), len(batch))
    places = np.stack(
        [dated[np.searchsorted(dated, spans.firsts) - 1], dated[np.searchsorted(dated, spans.stops)]]
    )
    is_inside = np.append(batch.owners, -1)[places] == spans.sections
    distances = np.where(is_inside, np.abs(places - spans.firsts), _FARTHEST_YEAR)
    nearest = np.choose(distances.argmin(axis=0), places)
    return np.append(batch.years, 0)[nearest] * (distances.min(axis=0) < _FARTHEST_YEAR)


@dataclass(frozen=True)
class LinkedArticles:
    """A batch of articles, with those of their links that lead to a page."""

    pages: Ids
    texts: list[str]
    batch: TextBatch
    sources: Places
    """The place of each link's article in the batch."""
    targets: Ids
    anchors: NameKeys
    patterns: Keys
    in_text: Flags
    spans: Spans
    """Of the links in running text."""

    @classmethod
    def read(cls, pages: Array, records: pa.RecordBatch, catalog: Catalog) -> LinkedArticles:
        language, texts = Language(catalog.site.language_tag), records["text"].to_pylist()
        links, sources = records["links"].flatten(), pc.list_parent_indices(records["links"]).to_numpy()
        targets = catalog.find(links.field("target"))
        is_known = targets != UNKNOWN
        links, sources, targets = links.filter(is_known), sources[is_known], targets[is_known]
        starts, ends = (links.field(name).fill_null(0).to_numpy() for name in ("start", "end"))
        batch, in_text = TextBatch(texts, language), starts < ends
        anchors = NameKeys(links.field("anchor"), language)
        patterns = pattern_subjects(NameKeys(catalog.titles(targets), language).bag_keys, anchors.bag_keys)
        spans = batch.of_characters(sources[in_text], starts[in_text], ends[in_text])
        return cls(pages.astype(np.int32), texts, batch, sources, targets, anchors, patterns, in_text, spans)

    def named(self) -> tuple[Keys, Places]:
        """Each link's page with its name, and its pattern; and the article of each key, which has it once."""
        keys = np.append(with_name(page_subjects(self.targets), self.anchors.stemmed), self.patterns)
        sources = np.tile(self.sources, 2)
        firsts = np.unique(placed(keys, sources), return_index=True)[1]
        return keys[firsts], sources[firsts]

    def neighbouring(self) -> tuple[Keys, Places]:
        """The same for the words around each link."""
        words, sources = window_keys(self.batch, self.spans)[0], self.spans.sections
        of_pages = with_words(page_subjects(self.targets[self.in_text]), words)
        keys = np.hstack([of_pages, with_words(self.patterns[self.in_text], words[:, :ADJACENT])])
        # The bits of the count are free, and tell the articles apart.
        keys, _ = np.unique(keys | sources.astype(np.uint64)[:, None], return_counts=True)
        return keys & ~_LARGEST_COUNT, (keys & _LARGEST_COUNT).astype(np.int64)


@dataclass(frozen=True)
class LinkUsage(StoredArrays):
    names: Array
    """Sorted keys of `LinkedArticles.named`."""
    sources: Array
    """The sampled article of each."""
    words: Array
    """Sorted keys of `LinkedArticles.neighbouring`, with the number of articles that have each."""
    buckets: Array
    """Of `words`."""

    @classmethod
    def learn(cls, names: Sequence[Keys], sources: Sequence[Array], words: list[Keys]) -> LinkUsage:
        """It empties `words`, which is large. Each of its arrays is sorted."""
        keys = np.concatenate(names)
        order = np.argsort(keys, kind="stable")
        slices = zip(*(np.split(each, np.searchsorted(each, _SLICES)) for each in words), strict=True)
        counted = [_counted(np.concatenate(each)) for each in slices]
        del slices
        words.clear()
        distinct = np.concatenate([*counted, LAST_KEY])
        counted.clear()
        buckets = np.concatenate([*bucket_starts(distinct)])
        return cls(keys[order], np.concatenate(sources)[order], distinct, buckets)

    def linking(self, keys: Keys, *, any_name: bool) -> tuple[Places, Places]:
        """Where the articles with each key start in `sources`, and how many they are."""
        last = keys | ((np.uint64(1) << _BELOW_SUBJECT) - np.uint64(1)) if any_name else keys
        order = np.argsort(keys)
        starts, stops = np.empty((2, len(keys)), np.int64)
        starts[order] = np.searchsorted(self.names, keys[order])
        stops[order] = np.searchsorted(self.names, last[order], "right")
        return starts, stops - starts

    def articles_with(self, keys: Keys) -> Array:
        """For rows of `with_words`."""
        found = self.words.take(first_not_below(self.words, self.buckets, keys.ravel())).reshape(keys.shape)
        found ^= keys
        return np.where(found <= _LARGEST_COUNT, found, 0).astype(np.float32)


def _counted(keys: Keys) -> Keys:
    distinct, counts = np.unique(keys, return_counts=True)
    distinct |= np.minimum(counts, int(_LARGEST_COUNT)).view(np.uint64)
    return distinct
