"""The shortest chain of links between two pages."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from kg.schema.graph import LINKS_TO
from kg.stores.neighbours import Graph, Ids

_NODES_PER_BATCH = 20_000


class _Search:
    """A breadth-first search from one end."""

    def __init__(self, graph: Graph, start: int, size: int, *, incoming: bool) -> None:
        self._graph = graph
        self._incoming = incoming
        self.levels = [np.array([start], np.int32)]
        self.seen: NDArray[np.bool_] = np.zeros(size, bool)
        self.seen[start] = True

    def cost(self) -> int:
        return int(self._graph.degrees(LINKS_TO, self.levels[-1], incoming=self._incoming).sum())

    def advance(self) -> None:
        frontier, found = self.levels[-1], []
        for start in range(0, len(frontier), _NODES_PER_BATCH):
            batch = frontier[start : start + _NODES_PER_BATCH]
            reached = self._graph.neighbours(LINKS_TO, batch, incoming=self._incoming).ids
            found.append(np.unique(reached[~self.seen[reached]]))
            self.seen[found[-1]] = True
        self.levels.append(np.concatenate(found))


def shortest_path(graph: Graph, source: int, target: int, size: int) -> Ids:
    """Of all shortest chains, the first in the order of titles; empty if there is none.

    `size` is above every id. The search goes on from whichever end has fewer links to follow.
    """
    forward, backward = (
        _Search(graph, source, size, incoming=False),
        _Search(graph, target, size, incoming=True),
    )
    while not len(meeting := np.intersect1d(forward.levels[-1], backward.levels[-1], assume_unique=True)):
        cheaper = min(forward, backward, key=_Search.cost)
        cheaper.advance()
        if not len(cheaper.levels[-1]):
            return np.empty(0, np.int32)
    # Before the meeting, a level holds dead ends too. Every page in a level after it leads to the target.
    levels = [meeting]
    for level in reversed(forward.levels[:-1]):
        levels.insert(0, np.intersect1d(level, graph.neighbours(LINKS_TO, levels[0], incoming=True).ids))
    path = levels[0]
    for level in [*levels[1:], *reversed(backward.levels[:-1])]:
        path = np.append(path, np.intersect1d(level, graph.neighbours(LINKS_TO, path[-1:]).ids)[0])
    return path
