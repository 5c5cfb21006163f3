"""The graph for other tools."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from kg.api.opened import Opened, PathLike

if TYPE_CHECKING:
    import networkx
    import rdflib


class Exporting(Opened):
    def export(self, file: PathLike, *, nodes: bool = False) -> Path:
        """Write the whole knowledge base in the format that the file's ending names.

        A CSV or Parquet file lists the edges, or with `nodes` the nodes.
        """
        from kg.exports import export

        path = Path(file).expanduser()
        export(self._generation, path, nodes=nodes)
        return path

    def to_networkx(self, *edge_types: str, red_links: bool = True) -> networkx.DiGraph:
        """This wiki's edges of the given types, by default `LINKS_TO`, in memory.

        Nodes are named by title, categories and templates with their prefix, and have `label` and `iri`.
        """
        from kg.exports.in_memory import to_networkx

        return to_networkx(self._generation, self.lang, edge_types or ("LINKS_TO",), red_links)

    def to_rdflib(self) -> rdflib.Graph:
        """The RDF store as a read-only rdflib graph. Nothing is copied, so keep the knowledge base open."""
        return self._rdf_store.to_rdflib()
