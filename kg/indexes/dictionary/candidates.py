"""The candidates of names: the pages that each may mean, which every method starts from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from kg.arrays import Array, Flags, Places, Scores, pack, unpack
from kg.arrays.ragged import Ragged
from kg.indexes.dictionary.variations import SAME
from kg.indexes.options import SOURCES, LinkSource
from kg.stores.neighbours import Counts, Ids


@dataclass(frozen=True)
class LinkCounts(Ragged):
    """A list for each thing asked. In each, the commonest comes first."""

    counts: Counts
    """Of links from the chosen sources."""
    by_source: dict[LinkSource, Counts]
    flags: Array

    @property
    def probabilities(self) -> Scores:
        """They sum to 1 in each list, unless it has no link at all."""
        return self.counts / self.repeat(self.sums(self.counts).clip(1))


@dataclass(frozen=True)
class Senses(LinkCounts):
    """The candidates of each name, as one way of matching sees them."""

    pages: Ids
    """Articles and red links."""
    is_found: Flags
    """False for a page that only another way of matching leads to."""
    levels: Array
    """For each name, the place in MATCHES of the match that answered."""
    variations: Array
    """The closest `Variation` by which a `variant` match leads to the page. Otherwise 0."""

    @property
    def commonness(self) -> Scores:
        """The `probabilities`, but the pages of a name that no link has are all as likely."""
        is_linked = self.repeat(self.sums(self.counts) > 0)
        return np.where(is_linked, self.probabilities, self.shares(1.0 * self.is_found))

    @property
    def ranks(self) -> Places:
        """From 0 for the commonest. Pages that are not found come last."""
        ranks = np.empty(len(self.pages), np.int64)
        ranks[np.lexsort((self.pages, *_order(self.counts, self.flags), ~self.is_found, self.owners))] = (
            self.places
        )
        return ranks


@dataclass(frozen=True)
class Matched:
    """The dictionary's entries that one way of matching finds for distinct names."""

    names: Places
    entries: Ids
    levels: Array
    variations: Array | int = 0


def merged(
    found: Sequence[Matched], columns: Mapping[str, Array], sources: Sequence[LinkSource], asked: Places
) -> list[Senses]:
    """Add up the entries that a name has for one page. `asked` has the distinct name of each list."""
    pairs = [pack(each.names, columns["page"][each.entries]) for each in found]
    keys, rows = np.unique(np.concatenate(pairs), return_inverse=True)
    names, pages = unpack(keys)
    lists, taken = Ragged.from_owners(names, len(found[0].levels)).select(asked)
    results: list[Senses] = []
    for each, own in zip(found, np.split(rows, np.cumsum(list(map(len, pairs)))), strict=False):
        by_source = {source: np.zeros(len(keys), np.int64) for source in SOURCES}
        for source, sums in by_source.items():
            np.add.at(sums, own, columns[source][each.entries].astype(np.int64))
        counts, flags = np.sum([by_source[name] for name in set(sources)], 0), np.zeros(len(keys), np.uint8)
        np.bitwise_or.at(flags, own, columns["flags"][each.entries])
        if not results:
            taken = np.lexsort((*_order(counts, flags), names))[taken]
        by_source = {source: sums[taken] for source, sums in by_source.items()}
        is_found, levels = np.bincount(own, minlength=len(keys))[taken] > 0, each.levels[asked]
        closest = np.full(len(keys), ~SAME)
        np.minimum.at(closest, own, each.variations)
        found_as = is_found, levels, closest[taken] * is_found
        results.append(Senses(lists.sizes, counts[taken], by_source, flags[taken], pages[taken], *found_as))
    return results


def _order(counts: Counts, flags: Array) -> tuple[Array, Array]:
    """Keys for `np.lexsort`. Among equals, the page of this very title is first: its flag is the lowest."""
    return (flags & -flags) - np.uint8(1), -counts
