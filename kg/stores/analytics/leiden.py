"""Communities of high modularity, by the Leiden algorithm (Traag, Waltman and van Eck, 2019).

The libraries that have it are under the GPL, vary from run to run, or copy the graph at several times its
size. This one runs on one thread and in integers, so the result is the same on every machine.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numba import njit
from scipy.sparse import csr_array

from kg.arrays import Array

BYTES_PER_LINK = 28

# Each iteration starts from the last one's communities. A small graph has time for more, and for new starts.
_ENTRIES_FOR_EXTRA_WORK = 2_000_000
_ITERATIONS = (2, 4)
_MOST_STARTS = 10
# Left to itself, the first pass lets hubs draw in most of the graph by chance. This keeps its groups small.
_FIRST_RESOLUTION = 16

_compiled = njit(cache=True, nogil=True)


class _Level(NamedTuple):
    """An undirected graph in compressed sparse rows. Above the first level, a node is a group of nodes."""

    bounds: Array
    neighbours: Array
    weights: Array
    """Empty where all are 1."""
    degrees: Array
    """They include the edges within a group, which are not listed."""


def leiden(links: csr_array) -> Array:
    """Each node's community in a symmetric matrix. They count from 0, the largest first."""
    bounds = links.indptr.astype(np.int64)
    graph = _Level(bounds, links.indices.astype(np.int32, copy=False), np.empty(0, np.int32), np.diff(bounds))
    spare = _ENTRIES_FOR_EXTRA_WORK // max(links.nnz, 1)
    random = np.random.default_rng(0)
    found = []
    for _ in range(np.clip(spare // 2, 1, _MOST_STARTS)):
        communities = np.arange(len(graph.degrees), dtype=np.int32)
        for iteration in range(np.clip(spare, *_ITERATIONS)):
            communities, quality = _iterate(graph, communities, random, 1 if iteration else _FIRST_RESOLUTION)
        found.append((quality, communities))
    return _by_size(max(found, key=lambda each: each[0])[1])


def _iterate(
    level: _Level, communities: Array, random: np.random.Generator, resolution: int
) -> tuple[Array, int]:
    """Better communities, and a number that grows with their modularity.

    `resolution` is for the first level.
    """
    node_of = np.arange(len(communities), dtype=np.int32)
    while True:
        order = random.permutation(len(communities)).astype(np.int32)
        _move_nodes(level, communities, order, resolution)
        groups = _numbered(_refine(level, communities, order))
        if (count := groups.max() + 1) == len(groups):
            break
        inherited = np.empty(count, np.int32)
        inherited[groups] = communities
        level = _aggregate(level, groups, np.argsort(groups, kind="stable"), count)
        communities, node_of, resolution = _numbered(inherited), groups[node_of], 1
    # Nothing could be merged, so each node of this level is a community, and all its edges lead to others.
    between = int(level.weights.sum()) if len(level.weights) else len(level.neighbours)
    return node_of, -between * int(level.degrees.sum()) - int((level.degrees**2).sum())


def _numbered(labels: Array) -> Array:
    """From 0 and without gaps."""
    return (np.cumsum(np.bincount(labels) > 0, dtype=np.int32) - 1)[labels]


def _by_size(communities: Array) -> Array:
    _, firsts, sizes = np.unique(communities, return_index=True, return_counts=True)
    return np.argsort(np.lexsort((firsts, -sizes)))[communities]


@_compiled
def _move_nodes(level: _Level, communities: Array, order: Array, resolution: int) -> None:
    """Move each node to the neighbouring community that gains most. Its neighbours are then tried again."""
    bounds, neighbours, weights, degrees = level
    size, total = len(order), degrees.sum() // resolution
    volumes, ties, met = np.zeros(size, np.int64), np.zeros(size, np.int32), np.empty(size + 1, np.int32)
    for node in range(size):
        volumes[communities[node]] += degrees[node]
    queue, is_queued = order.copy(), np.ones(size, np.bool_)
    head, tail = 0, size
    while head < tail:
        node = queue[head % size]
        head += 1
        is_queued[node] = False
        count = 0
        for edge in range(bounds[node], bounds[node + 1]):
            if neighbours[edge] != node:
                met[count] = other = communities[neighbours[edge]]
                count += ties[other] == 0
                ties[other] += weights[edge] if len(weights) else 1
        best = own = communities[node]
        volumes[own] -= degrees[node]
        most = ties[own] * total - volumes[own] * degrees[node]
        for other in met[:count]:
            gain = ties[other] * total - volumes[other] * degrees[node]
            if gain > most:
                best = other
                most = gain
            ties[other] = 0
        volumes[best] += degrees[node]
        if best != own:
            communities[node] = best
            for other in neighbours[bounds[node] : bounds[node + 1]]:
                if not is_queued[other] and communities[other] != best:
                    queue[tail % size], is_queued[other] = other, True
                    tail += 1


@_compiled
def _refine(level: _Level, communities: Array, order: Array) -> Array:
    """Connected groups within the communities. A node that is still alone joins the one that gains most."""
    bounds, neighbours, weights, degrees = level
    size, total = len(order), degrees.sum()
    groups, volumes = np.arange(size, dtype=np.int32), degrees.copy()
    ties, met = np.zeros(size, np.int32), np.empty(size + 1, np.int32)
    for node in order:
        if volumes[node] != degrees[node]:
            continue
        count = 0
        for edge in range(bounds[node], bounds[node + 1]):
            if neighbours[edge] != node and communities[neighbours[edge]] == communities[node]:
                met[count] = other = groups[neighbours[edge]]
                count += ties[other] == 0
                ties[other] += weights[edge] if len(weights) else 1
        most = 0
        for other in met[:count]:
            gain = ties[other] * total - volumes[other] * degrees[node]
            if gain > most:
                groups[node] = other
                most = gain
            ties[other] = 0
        volumes[node] -= degrees[node]
        volumes[groups[node]] += degrees[node]
    return groups


@_compiled
def _aggregate(level: _Level, groups: Array, members: Array, size: int) -> _Level:
    """The graph of the groups. `members` has the nodes in the order of their groups."""
    bounds, neighbours, weights, degrees = level
    new_bounds, new_degrees = np.zeros(size + 1, np.int64), np.zeros(size, np.int64)
    # Only the part that is written takes memory.
    new_neighbours, new_weights = np.empty(len(neighbours), np.int32), np.empty(len(neighbours), np.int32)
    places = np.full(size, -1, np.int64)
    count = 0
    for node in members:
        group = groups[node]
        new_degrees[group] += degrees[node]
        for edge in range(bounds[node], bounds[node + 1]):
            other = groups[neighbours[edge]]
            if other != group:
                if places[other] < new_bounds[group]:
                    places[other] = count
                    new_neighbours[count], new_weights[count] = other, 0
                    count += 1
                new_weights[places[other]] += weights[edge] if len(weights) else 1
        new_bounds[group + 1] = count
    return _Level(new_bounds, new_neighbours[:count], new_weights[:count], new_degrees)
