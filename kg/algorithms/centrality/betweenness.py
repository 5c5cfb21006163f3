"""Betweenness (Brandes, 2001), estimated from a sample of the paths' ends (Brandes and Pich, 2007)."""

from __future__ import annotations

import numpy as np
from numba import njit

from kg import progress
from kg.arrays import Array, Scores
from kg.runtime.machine import parallel_map
from kg.stores.analytics.link_matrix import LinkMatrix

BYTES_PER_LINK = 9


def betweenness(links: LinkMatrix, samples: int) -> Scores:
    """The share of the shortest paths between two other pages that pass through each, averaged over pairs.

    It is exact if there are as many `samples` as pages.
    """
    size, matrix = len(links), links.in_one_piece()
    ends = np.random.default_rng(0).permutation(size)[:samples]
    scores = np.zeros(size)
    with progress.step("Following shortest paths", len(ends)) as advance:
        for found in parallel_map(lambda end: _dependencies(matrix.indptr, matrix.indices, end), ends):
            scores += found
            advance(1)
    return scores * size / len(ends) / max((size - 1) * (size - 2), 1)


@njit(cache=True, nogil=True)
def _dependencies(bounds: Array, sources: Array, end: int) -> Scores:
    """For each page, its share of the shortest paths to `end`, summed over the pages that they start at."""
    size = len(bounds) - 1
    distances, order = np.full(size, -1, np.int32), np.empty(size, np.int32)
    paths, shares = np.zeros(size), np.zeros(size)
    distances[end], paths[end], order[0] = 0, 1, end
    done, reached = 0, 1
    while done < reached:
        page = order[done]
        done += 1
        for source in sources[bounds[page] : bounds[page + 1]]:
            if distances[source] < 0:
                distances[source], order[reached] = distances[page] + 1, source
                reached += 1
            if distances[source] == distances[page] + 1:
                paths[source] += paths[page]
    for page in order[1:reached][::-1]:
        for source in sources[bounds[page] : bounds[page + 1]]:
            if distances[source] == distances[page] + 1:
                shares[page] += paths[page] / paths[source] * (1 + shares[source])
    return shares
