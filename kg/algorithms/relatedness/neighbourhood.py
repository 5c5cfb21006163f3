"""The few pages around a page that are worth drawing."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from kg.algorithms.relatedness.milne_witten import MilneWitten
from kg.arrays import Scores
from kg.schema.graph import LINKS_TO
from kg.stores.neighbours import Graph, Ids

# A hub has a million neighbours, and scoring them all would take seconds.
_MOST_SCORED = 300


def closest_neighbours(
    measure: MilneWitten, page: int, limit: int, is_wanted: Callable[[Ids], NDArray[np.bool_]]
) -> tuple[Ids, Scores]:
    """The most related of the pages that `page` links to or that link to it, with their scores.

    Of a hub's, those that are linked both ways are scored first, and then those that it links to.
    """
    centre = np.array([page], np.int32)
    targets, sources = (
        measure.graph.neighbours(LINKS_TO, centre, incoming=incoming).ids for incoming in (False, True)
    )
    candidates = np.empty(0, np.int32)
    for kind in (np.intersect1d(targets, sources, assume_unique=True), targets, sources):
        if room := _MOST_SCORED - len(candidates):
            new = kind[is_wanted(kind) & ~np.isin(kind, candidates)]
            candidates = np.union1d(candidates, new[:: len(new) // (room + 1) + 1][:room])
    scores = measure.listed_scores(page, candidates)
    best = np.argsort(-scores, kind="stable")[:limit]
    return candidates[best], scores[best]


def links_among(graph: Graph, pages: Ids) -> tuple[Ids, Ids]:
    """The sources and targets of the links that have both ends in `pages`."""
    targets = graph.neighbours(LINKS_TO, pages)
    is_inside = np.isin(targets.ids, pages)
    return pages[targets.owners[is_inside]], targets.ids[is_inside]
