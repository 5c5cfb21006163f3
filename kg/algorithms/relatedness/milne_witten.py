"""Relatedness of two pages from the links that they share (Milne and Witten, 2008)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kg.algorithms.relatedness.options import Links
from kg.arrays import Scores, largest_first, pack
from kg.schema.graph import LINKS_TO
from kg.stores.neighbours import Counts, Graph, Ids, Neighbours, is_in_sorted

_INCOMING: dict[Links, tuple[bool, ...]] = {"in": (True,), "out": (False,), "both": (True, False)}
_LINKS_PER_BATCH = 4_000_000
# The most links that are walked to find candidates, and then to score the spare ones.
_LINKS_TO_FIND = 300_000
_LINKS_TO_SCORE = 600_000
_FEWEST_SPARE, _MOST_SPARE = 40, 1000
# Setting up a flag for each id costs as much as searching for one in so many.
_IDS_PER_SEARCH = 100
# In shared links: how many a score needs to count in full, and what a link between the two pages is worth.
_FULL_SUPPORT, _SUPPORT_OF_A_LINK = 10, 2


def milne_witten(size_a: Counts, size_b: Counts, shared: Counts | Scores, pages: int) -> Scores:
    """One minus the distance (log max(|A|, |B|) - log |A ∩ B|) / (log W - log min(|A|, |B|)), within 0 and 1.

    >>> milne_witten(np.array([100, 5]), np.array([10, 5]), np.array([10, 0]), pages=1000).round(6)
    array([0.5, 0. ])
    """
    larger, smaller = np.maximum(size_a, size_b), np.minimum(size_a, size_b)
    with np.errstate(divide="ignore", invalid="ignore"):
        distance = np.log(larger / shared) / np.log(pages / smaller)
    return np.where(shared > 0, np.clip(1 - np.nan_to_num(distance), 0, 1), 0.0)


@dataclass(frozen=True)
class MilneWitten:
    graph: Graph
    links: Links
    articles: int
    red_links: int
    discounts: bool = False
    """Whether lists lower a score that rests on few links. Of many rare pages, some share those by chance."""

    @property
    def _pages(self) -> int:
        """W: how many pages can be in a set of links. Only articles link, but red links are linked to."""
        return self.articles + (0 if self.links == "in" else self.red_links)

    def scores(self, a: Ids, b: Ids) -> Scores:
        """The score of each pair."""
        size_a, size_b, shared = self._overlaps(a, b)
        return np.where(a == b, 1.0, milne_witten(size_a, size_b, shared, self._pages))

    def listed_scores(self, node: int, others: Ids) -> Scores:
        """The scores by which other pages are listed for this one."""
        return self._listed(node, others, *self._overlaps(np.full_like(others, node), others))

    def most_related(
        self, node: int, limit: int, is_wanted: Callable[[Ids], NDArray[np.bool_]]
    ) -> tuple[Ids, Scores]:
        """The best pages, best first and then by title, with their `listed_scores`.

        Pages that share a link with `node` get a rough score first, and the best of those are scored. For a
        hub, an even sample of its links stands for all in the rough score, so that the work has a bound.
        """
        own = self._link_sets(np.array([node], np.int32)).ids
        stride = int(self._degrees(own, reverse=True).sum() // _LINKS_TO_FIND) + 1
        others, shared = np.unique(self._link_sets(own[::stride], reverse=True).ids, return_counts=True)
        is_candidate = (others != node) & is_wanted(others)
        others, sizes = others[is_candidate], self._degrees(others[is_candidate])
        estimates = np.minimum(shared[is_candidate] * stride, np.minimum(sizes, len(own)))
        rough = self._listed(node, others, np.array([len(own)]), sizes, estimates)
        ranked = largest_first(rough, limit + _MOST_SPARE)
        affordable = int(np.searchsorted(np.cumsum(sizes[ranked]), _LINKS_TO_SCORE))
        others = np.sort(others[ranked[: max(affordable, limit + _FEWEST_SPARE)]])
        scores = self.listed_scores(node, others)
        best = np.argsort(-scores, kind="stable")[: min(limit, np.count_nonzero(scores))]
        return others[best], scores[best]

    def shared(self, a: int, b: int) -> Ids:
        """The pages that are in both link sets. As for Adamic and Adar, one with few links tells most."""
        sets = self._link_sets(np.array([a, b], np.int32))
        smaller, larger = sorted(np.split(sets.ids, sets.sizes[:1]), key=len)
        both = smaller[is_in_sorted(smaller, larger)]
        degrees = self.graph.degrees(LINKS_TO, both, incoming=self.links == "out")
        return both[np.argsort(degrees, kind="stable")]

    def _listed(self, node: int, others: Ids, size: Counts, sizes: Counts, shared: Counts) -> Scores:
        scores = milne_witten(size, sizes, shared, self._pages)
        if not self.discounts:
            return scores
        support = shared.astype(float)
        for incoming in (False, True):
            linked = self.graph.neighbours(LINKS_TO, np.array([node], np.int32), incoming=incoming).ids
            support += _SUPPORT_OF_A_LINK * is_in_sorted(others, linked)
        return scores * np.sqrt(np.minimum(support / size.clip(1, _FULL_SUPPORT), 1))

    def _overlaps(self, a: Ids, b: Ids) -> Counts:
        """Three rows: the sizes of each pair's link sets, and of their intersection."""
        nodes, places = np.unique(np.concatenate([a, b]), return_inverse=True)
        first, second = places[: len(a)], places[len(a) :]
        degrees = self._degrees(nodes)
        work = degrees.sum() + np.minimum(degrees[first], degrees[second]).sum()
        if work > _LINKS_PER_BATCH and len(a) > 1:
            pieces = min(len(a), int(work // _LINKS_PER_BATCH) + 1)
            return np.hstack(list(map(self._overlaps, np.array_split(a, pieces), np.array_split(b, pieces))))
        sets = self._link_sets(nodes)
        return np.array([sets.sizes[first], sets.sizes[second], _intersection_sizes(sets, first, second)])

    def _link_sets(self, nodes: Ids, *, reverse: bool = False) -> Neighbours:
        sets = [
            self.graph.neighbours(LINKS_TO, nodes, incoming=each != reverse) for each in _INCOMING[self.links]
        ]
        if len(sets) == 1:
            return sets[0]
        # Two sorted runs, which the stable sort only has to merge.
        keys = np.sort(np.concatenate([each.keys() for each in sets]), kind="stable")
        return Neighbours.from_keys(keys[np.diff(keys, prepend=-1) > 0], len(nodes))

    def _degrees(self, nodes: Ids, *, reverse: bool = False) -> Counts:
        """The sizes of the link sets. For `both`, a page that is linked both ways counts twice."""
        degrees = [
            self.graph.degrees(LINKS_TO, nodes, incoming=each != reverse) for each in _INCOMING[self.links]
        ]
        return np.sum(degrees, axis=0)


def _intersection_sizes(sets: Neighbours, first: Counts, second: Counts) -> Counts:
    """Looks for each member of the smaller set in the larger, so that a pair with a hub is quick."""
    if len(first) > 1 and len(sets.ids) and (first == first[0]).all():
        last = int(sets.ids.max())
        if len(sets.ids) * _IDS_PER_SEARCH > last:
            return _shared_with_one(sets, first[:1], last)[second]
    is_swapped = sets.sizes[first] > sets.sizes[second]
    smaller, larger = np.where(is_swapped, second, first), np.where(is_swapped, first, second)
    # Searches for the same set follow each other, and find it in the processor's cache.
    order = np.argsort(larger)
    members = sets.take(smaller[order])
    pairs = order[members.owners]
    wanted = pack(larger[pairs], members.ids)
    return np.bincount(pairs[is_in_sorted(wanted, sets.keys())], minlength=len(first))


def _shared_with_one(sets: Neighbours, one: Counts, last: int) -> Counts:
    """For each set, how many of its members are in that one too."""
    is_member = np.zeros(last + 1, np.bool_)
    is_member[sets.take(one).ids] = True
    hits = np.flatnonzero(is_member.take(sets.ids))
    return np.diff(np.searchsorted(hits, np.cumsum(sets.sizes)), prepend=0)
