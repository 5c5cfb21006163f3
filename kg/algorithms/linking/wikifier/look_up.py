"""Asks the dictionary for the pages of texts: by their links, and as variants of names, such as `Blair`."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from kg.arrays import Array, Flags, pack, unpack
from kg.arrays.ragged import Ragged
from kg.indexes.dictionary import Dictionary, Variation
from kg.indexes.dictionary.entries import LEVELS
from kg.stores.neighbours import Ids
from kg.text.patterns import matches

_MOST_CANDIDATES = 60
# What a link counts for a name, by how loosely its anchor matches; and what being the page's title counts.
_WEIGHTS_OF_LINKS = np.array([0.7, 0.25, 0.05])
_WEIGHTS_OF_FLAGS = np.array([0.3, 0.2, 0.02])
# Looking for variants is slow, so it is done for one word or a name with initials, if few links have it.
_SHORT_NAME = r"^\p{Lu}(?:.{0,30}\. ?\p{Lu})?[^ ]+$"
_WELL_KNOWN = 40
# Edited text seldom has these, so they would mostly find strangers.
_UNUSUAL = Variation.TYPO | Variation.REORDERED


@dataclass(frozen=True)
class TextPages(Ragged):
    """A list for each text."""

    pages: Ids
    links: Array
    """A column for each level of matching, as in `flags` and `totals`."""
    flags: Array
    variations: Array
    """How the text differs from the page's name, or 0 if it is no variant of that."""
    totals: Array
    """The links of each text, to any page."""


def look_up(texts: pa.Array, is_wanted: Flags, dictionary: Dictionary) -> TextPages:
    """A text that is not wanted serves only as context, and gets no variants."""
    found = dictionary.candidates(texts, LEVELS)
    links, flags = (np.column_stack([getattr(each, name) for each in found]) for name in ("counts", "flags"))
    senses, totals = found[0], found[0].sums(links)
    kept = senses.greatest(weighted_counts(links, flags), _MOST_CANDIDATES)

    asked = np.flatnonzero(is_wanted & matches(texts, _SHORT_NAME) & (totals[:, 0] < _WELL_KNOWN))
    variants = dictionary.senses(texts.take(asked), "variant")
    usual = np.flatnonzero((variants.variations > 0) & (variants.variations & _UNUSUAL == 0))
    pairs = pack(senses.owners, senses.pages)[kept], pack(asked[variants.owners], variants.pages)[usual]
    keys, places = np.unique(np.concatenate(pairs), return_inverse=True)
    owners, pages = unpack(keys)
    lists = Ragged.from_owners(owners, len(texts))

    def spread(values: Array, rows: Array) -> Array:
        column = np.zeros((len(keys), *values.shape[1:]), values.dtype)
        column[rows] = values
        return column

    links, flags = (spread(each[kept], places[: len(kept)]) for each in (links, flags))
    variations = spread(variants.variations[usual], places[len(kept) :])
    return TextPages(lists.sizes, pages.astype(np.int32), links, flags, variations, totals)


def weighted_counts(links: Array, flags: Array) -> Array:
    return links @ _WEIGHTS_OF_LINKS + (flags > 0) @ _WEIGHTS_OF_FLAGS
