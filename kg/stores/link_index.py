"""The memory-mapped index of titles and of the edges between pages."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from kg.schema import graph
from kg.schema.graph import NODES, Edge, Node
from kg.schema.site import Namespace
from kg.stores.arrays import map_numbers, map_strings, write_numbers, write_strings
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation
from kg.stores.manifest import Manifest
from kg.stores.neighbours import Counts, Ids, Neighbours

if TYPE_CHECKING:
    from kg.stores.tables import Tables

_EDGES = (graph.LINKS_TO, graph.REDIRECTS_TO, graph.IN_CATEGORY, graph.SUBCATEGORY_OF)
_PAGE_LABELS = [node.label for node in NODES if node.table == "pages"]
_COLUMNS = {
    "label": (f"list_position({_PAGE_LABELS}, label) - 1", np.uint8),
    "hidden": ("hidden", np.bool_),
    "wikidata": ("coalesce(try_cast(wikidata[2:] AS UINTEGER), 0)", np.uint32),
}


def _direction(edge: Edge, incoming: bool) -> str:
    return f"{edge.table}.{'in' if incoming else 'out'}"


def _write_lists(tables: Tables, path: Path, query: str, nodes: int) -> None:
    """Store pairs of a node and its neighbour, which come sorted, as compressed sparse rows."""
    offsets = np.zeros(nodes + 1, np.uint32)

    def neighbours() -> Iterator[pa.Array]:
        for batch in tables.stream(query):
            owners = batch.column(0).to_numpy()
            sizes = np.bincount(owners - owners[0]).astype(np.uint32)
            offsets[owners[0] + 1 : owners[-1] + 2] += sizes
            yield batch.column(1)

    write_numbers(path, neighbours(), np.int32)
    write_numbers(path.with_name(f"{path.name}.offsets"), [np.cumsum(offsets, out=offsets)], np.uint32)


def _write(generation: Generation, folder: Path) -> None:
    from kg.stores.tables import connect

    with connect(generation, only=["pages", *(edge.table for edge in _EDGES)]) as tables:

        def column(expression: str) -> Iterator[pa.Array]:
            return (batch.column(0) for batch in tables.stream(f"SELECT {expression} FROM pages"))

        write_strings(folder / "title", column("title"))
        for name, (expression, kind) in _COLUMNS.items():
            write_numbers(folder / name, column(expression), kind)
        spans = tables.execute(
            "SELECT lang, namespace, min(id), max(id) + 1 FROM pages GROUP BY ALL"
        ).fetchall()
        (folder / "spans.json").write_bytes(msgspec.json.encode(spans))
        nodes = max((end for *_, end in spans), default=0)
        for edge in _EDGES:
            forward = f"SELECT source, target FROM {edge.table}"
            backward = f"SELECT target, source FROM {edge.table} ORDER BY ALL"
            _write_lists(tables, folder / _direction(edge, False), forward, nodes)
            _write_lists(tables, folder / _direction(edge, True), backward, nodes)


def _cost(manifest: Manifest) -> Cost:
    rows = manifest.totals().total()
    return Cost(seconds=rows / 5_000_000, size=rows * 16)


LINK_INDEX = Derived("links", "the link index", "1", _write, _cost)


class LinkIndex:
    """Also a `Graph`, and the quickest one."""

    def __init__(self, generation: Generation) -> None:
        self.generation = generation
        folder = LINK_INDEX.get(generation)
        self.titles = map_strings(folder / "title")
        self._labels, self.hidden, self.wikidata = (
            map_numbers(folder / name, kind) for name, (_, kind) in _COLUMNS.items()
        )
        self.has_wikidata = generation.manifest.totals()["wikidata_ids"] > 0
        spans = msgspec.json.decode((folder / "spans.json").read_bytes())
        self._spans = {(lang, namespace): range(first, end) for lang, namespace, first, end in spans}
        self._lists = {
            name: (map_numbers(folder / f"{name}.offsets", np.uint32), map_numbers(folder / name, np.int32))
            for name in (_direction(edge, incoming) for edge in _EDGES for incoming in (False, True))
        }

    def __len__(self) -> int:
        return len(self.titles)

    def span(self, lang: str, namespace: Namespace) -> range:
        """The ids of one wiki's namespace."""
        return self._spans.get((lang, namespace), range(0))

    def articles(self, lang: str, *, red_links: bool = False) -> Ids:
        """Those of one wiki, in ascending order."""
        span = self.span(lang, Namespace.MAIN)
        labels = self._labels[span.start : span.stop]
        is_wanted = labels == _PAGE_LABELS.index(graph.ARTICLE.label)
        if red_links:
            is_wanted |= labels == _PAGE_LABELS.index(graph.RED_LINK.label)
        return (np.flatnonzero(is_wanted) + span.start).astype(np.int32)

    def label(self, node: int) -> str:
        return _PAGE_LABELS[self._labels[node]]

    def has_label(self, nodes: Ids, label: Node) -> NDArray[np.bool_]:
        return self._labels[nodes] == _PAGE_LABELS.index(label.label)

    def neighbours(self, edge: Edge, nodes: Ids, *, incoming: bool = False) -> Neighbours:
        offsets, ids = self._lists[_direction(edge, incoming)]
        return Neighbours.gather(
            ids, offsets[nodes].astype(np.int64), self.degrees(edge, nodes, incoming=incoming)
        )

    def lists(self, edge: Edge, nodes: Ids, *, incoming: bool = False) -> tuple[Counts, Counts, Ids]:
        """The start and size of each node's neighbours in the array of all, to read only a few of a hub's."""
        offsets, ids = self._lists[_direction(edge, incoming)]
        return offsets[nodes].astype(np.int64), self.degrees(edge, nodes, incoming=incoming), ids

    def degrees(self, edge: Edge, nodes: Ids, *, incoming: bool = False) -> Counts:
        offsets, _ = self._lists[_direction(edge, incoming)]
        return (offsets[nodes + 1] - offsets[nodes]).astype(np.int64)
