"""PageRank (Page et al., 1999), by power iteration."""

from __future__ import annotations

import numpy as np

from kg.arrays import Places, Scores
from kg.schema.graph import DAMPING
from kg.stores.analytics.link_matrix import LinkMatrix

# Of the change in one step, summed over all pages.
_TOLERANCE = 1e-6


def pagerank(links: LinkMatrix, damping: float = DAMPING, seeds: Places | None = None) -> Scores:
    """The share of time on each page of a reader who follows a random link with the chance `damping`.

    Otherwise, and at a dead end, the reader jumps to any of the `seeds`, or without them to any page.
    """
    jumps = np.zeros(len(links))
    jumps[slice(None) if seeds is None else seeds] = 1
    jumps /= jumps.sum()
    out_degrees = links.sum_of_targets(np.ones(len(links)))
    passed_on = damping / np.maximum(out_degrees, 1)
    scores, change = jumps, np.inf
    while change > _TOLERANCE:
        earlier, scores = scores, links.sum_of_sources(scores * passed_on)
        scores += (1 - scores.sum()) * jumps
        change = np.abs(scores - earlier).sum()
    return scores
