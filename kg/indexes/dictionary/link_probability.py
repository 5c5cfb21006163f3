"""Counts the articles that have each name in their running text, and those that make it a link there."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numba import njit

from kg.arrays import Array, Places
from kg.arrays.ragged import Ragged, bounds_of
from kg.indexes.dictionary.phrases import LONGEST_PHRASE
from kg.indexes.dictionary.postings import ABSENT, Postings
from kg.indexes.parts import map_parts
from kg.runtime.machine import cores
from kg.schema.graph import ARTICLE
from kg.schema.site import Site
from kg.stores.arrays import joined, write_numbers
from kg.stores.folder import Generation
from kg.stores.tables import rows_of
from kg.text import hashes
from kg.text.hashes import GOLDEN_RATIO, Keys, placed, text_keys
from kg.text.language import unaccented
from kg.text.word_cache import WordCache
from kg.text.words import split_words

_Tally = tuple[Array, Array]
"""Distinct slots, and a number of articles for each."""

_KEY_BYTES = 8
_KEYS_AT_ONCE = 1 << 20
_ONE, _THREE, _SEVEN = np.uint64(1), np.uint64(3), np.uint64(7)

_mixed = njit(hashes.mixed)


def count_articles(generation: Generation, site: Site, folder: Path) -> None:
    """Add `linking` and `containing` to the postings of a wiki's normalised names."""
    postings = Postings(folder)
    linking, containing = np.zeros((2, len(postings)), np.uint32)
    for linked, contained in map_parts(
        generation,
        site,
        partial(_NameCounter, folder),
        articles=f"SELECT lang, part, row {rows_of(ARTICLE)} AND part IS NOT NULL",
        columns=["text", "links.list.element.anchor", "links.list.element.start"],
        workers=cores(),
        step=f"Counting names in the {site.lang} articles",
    ):
        for totals, (slots, articles) in ((linking, linked), (containing, contained)):
            totals[slots] += articles
    # The mere start of a name was counted too, which was quicker than to tell it from one.
    np.copyto(containing, linking, where=postings.is_empty())
    write_numbers(folder / "linking", [linking], np.uint32)
    write_numbers(folder / "containing", [containing], np.uint32)


class _NameCounter:
    def __init__(self, folder: Path) -> None:
        self._postings, self._cache = Postings(folder), WordCache(_word_keys)
        self._bits, self._shift = _bloom_filter(self._postings.keys)

    def __call__(self, articles: pa.Table) -> tuple[_Tally, _Tally]:
        """Of the names that they link, and of those that they contain."""
        lists = articles["links"].combine_chunks()
        links = lists.flatten()
        in_text = links.field("start").is_valid()
        sources = pc.list_parent_indices(lists).filter(in_text).to_numpy()
        keys, anchors = self._words(links.field("anchor").filter(in_text))
        linked = (
            anchors.sums(placed(keys, anchors.places)),
            np.searchsorted(sources, range(len(articles) + 1)),
        )
        keys, texts = self._words(articles["text"])
        spotted = _spotted(keys, bounds_of(texts.sizes), self._bits, self._shift)
        linking, containing = _once_for_each_text(*linked, *spotted)
        return self._tally(linking), self._tally(containing)

    def _tally(self, keys: Keys) -> _Tally:
        distinct, counts = np.unique(keys, return_counts=True)
        slots = self._postings.slots(distinct)
        return slots[slots != ABSENT].astype(np.uint32), counts[slots != ABSENT].astype(np.uint32)

    def _words(self, texts: pa.Array) -> tuple[Keys, Ragged]:
        [keys] = self._cache.analysed(texts)
        return np.frombuffer(joined(keys), np.uint64), Ragged(pc.binary_length(keys).to_numpy() // _KEY_BYTES)


def _word_keys(texts: pa.Array) -> list[pa.Array]:
    words = split_words(texts)
    keys = text_keys(unaccented(words.vocabulary))[words.ids]
    buffers = [None, pa.py_buffer(words.bounds * _KEY_BYTES), pa.py_buffer(keys)]
    return [pa.Array.from_buffers(pa.large_binary(), len(texts), buffers)]


def _bloom_filter(keys: Keys) -> tuple[Array, np.uint64]:
    """A bit for each value of the keys' leading bits, and the shift that leaves those.

    Most phrases are no name, and this tells so from the processor's cache, which the keys are too many for.
    """
    bits = np.zeros(1 << len(keys).bit_length(), np.uint8)
    shift = np.uint64(64 - len(keys).bit_length()) - _THREE
    for first in range(0, len(keys), _KEYS_AT_ONCE):
        leading = keys[first : first + _KEYS_AT_ONCE] >> shift
        np.bitwise_or.at(bits, leading >> _THREE, (_ONE << (leading & _SEVEN)).astype(np.uint8))
    return bits, shift


@njit(cache=True, nogil=True)
def _spotted(words: Keys, bounds: Places, bits: Array, shift: np.uint64) -> tuple[Keys, Places]:
    """The keys of the phrases that may be a name or its start, grown as in `spot`, and each text's bounds."""
    found, found_bounds = np.empty(LONGEST_PHRASE * len(words), np.uint64), np.zeros(len(bounds), np.int64)
    lasts, sums = np.empty(len(words), np.uint64), np.empty(len(words), np.uint64)
    count = np.uint64(0)
    for text in range(1, len(bounds)):
        growing, stop = np.uint64(bounds[text] - bounds[text - 1]), np.uint64(bounds[text])
        for each in range(growing):
            lasts[each], sums[each] = np.uint64(bounds[text - 1]) + each, 0
        for size in range(1, LONGEST_PHRASE + 1):
            tried, growing = growing, np.uint64(0)
            for each in range(tried):
                sums[each] += _mixed(words[lasts[each]] + np.uint64(size) * GOLDEN_RATIO)
            # Each is written, and then kept or not: a branch would be mispredicted too often.
            for each in range(tried):
                key, following, leading = sums[each], lasts[each] + _ONE, sums[each] >> shift
                found[count], sums[growing], lasts[growing] = key, key, following
                passes = (bits[leading >> _THREE] >> (leading & _SEVEN)) & _ONE
                count += passes
                growing += passes & np.uint64(following < stop)
        found_bounds[text] = count
    return found[:count], found_bounds


@njit(cache=True, nogil=True)
def _once_for_each_text(
    linked: Keys, of_linked: Places, spotted: Keys, of_spotted: Places
) -> tuple[Keys, Keys]:
    """The linked keys, and those together with the spotted: an anchor may be only a part of a word."""
    linking, containing = np.empty(len(linked), np.uint64), np.empty(len(linked) + len(spotted), np.uint64)
    links = names = 0
    for text in range(1, len(of_linked)):
        own = linked[of_linked[text - 1] : of_linked[text]], spotted[of_spotted[text - 1] : of_spotted[text]]
        size = 1
        while size < 2 * (len(own[0]) + len(own[1])):
            size *= 2
        seen, first = np.zeros(size, np.uint64), names
        names = _add_unseen(own[0], seen, containing, names)
        for name in range(first, names):
            linking[links] = containing[name]
            links += 1
        names = _add_unseen(own[1], seen, containing, names)
    return linking[:links], containing[:names]


@njit(cache=True, nogil=True)
def _add_unseen(keys: Keys, seen: Keys, found: Keys, count: int) -> int:
    """`seen` is a hash table. Returns how many `found` has now."""
    last = np.uint64(len(seen) - 1)
    for key in keys:
        place = key & last
        while (seen[place] != key) & (seen[place] != 0):
            place = (place + _ONE) & last
        found[count] = key
        count += seen[place] == 0
        seen[place] = key
    return count
