"""The graph for other tools."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from kg.api.dbpedia import apply_decisions
from kg.errors import KgError
from kg.knowledge_base import KnowledgeBase, PathLike
from kg.options import Options, listed, option

if TYPE_CHECKING:
    import networkx
    import rdflib


class ExportOptions(Options):
    nodes: bool = option(default=False, help="In CSV or Parquet, list nodes in place of edges.")
    ranks: bool = option(default=False, help="In RDF, add kg:pagerank and kg:community.")
    passages: bool = option(default=False, help="In JSON Lines, list passages in place of articles.")
    source: str | Iterable[str] = option(
        default=(),
        repeats=str,
        metavar="NAME",
        help="Only the sources of this file name, language, format or enrichment. Repeatable.",
    )


def export(kb: KnowledgeBase, file: PathLike, options: ExportOptions) -> Path:
    """Write the knowledge base in the format that the file's ending names. Rejected ranges are left out."""
    from kg.exports import export, names_changeset
    from kg.loaders.selection import only_sources

    path = Path(file).expanduser()
    if options.source and names_changeset(path):
        raise KgError("A changeset is of the whole knowledge base. Leave out --source.")
    apply_decisions(kb)
    selection = only_sources(kb.generation, listed(options.source), path.parent)
    export(
        kb.generation,
        path,
        nodes=options.nodes,
        ranks=options.ranks,
        passages=options.passages,
        selection=selection,
    )
    return path


def to_networkx(kb: KnowledgeBase, *edge_types: str, red_links: bool = True) -> networkx.DiGraph:
    """This wiki's edges of the given types, by default `LINKS_TO`, in memory.

    Nodes are named by title, categories and templates with their prefix, and have `label` and `iri`.
    With a type that the mappings name, such as `birthPlace`, they have their `classes` and values too.
    """
    from kg.exports.in_memory import to_networkx

    return to_networkx(kb.generation, kb.lang, edge_types or ("LINKS_TO",), red_links)


def to_rdflib(kb: KnowledgeBase) -> rdflib.Graph:
    """The RDF store as a read-only rdflib graph. Nothing is copied, so keep the knowledge base open."""
    return kb.rdf_store.to_rdflib()
