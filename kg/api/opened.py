"""An open knowledge base, whose indexes and stores are opened when first needed."""

from __future__ import annotations

import os
from contextlib import ExitStack, closing
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from kg.errors import KgError
from kg.stores.folder import Folder, Generation

if TYPE_CHECKING:
    from kg.queries.cypher import CypherEngine
    from kg.stores.catalog import Catalog
    from kg.stores.neighbours import Graph
    from kg.stores.rdf_store import RdfStore

PathLike = str | os.PathLike[str]
Engine = Literal["index", "cypher"]


def folder_at(kb: PathLike | None) -> Folder:
    return Folder(Path(kb or os.environ.get("KG_KB") or "kb").expanduser().absolute())


class Opened:
    def __init__(
        self, kb: PathLike | None = None, *, lang: str | None = None, engine: Engine = "index"
    ) -> None:
        if engine not in ("index", "cypher"):
            raise KgError(f"The engine is 'index' or 'cypher', not {engine!r}.")
        self._lang = lang
        self._engine = engine
        self._resources = ExitStack()
        self._held: Generation | None = self._resources.enter_context(closing(folder_at(kb).open()))
        self._manifest = self._held.manifest
        if lang is not None:
            self._manifest.site(lang)

    @property
    def folder(self) -> Path:
        return self._generation.folder.path

    @property
    def lang(self) -> str:
        """The wiki that titles are looked up in."""
        return self._manifest.site(self._lang).lang

    def close(self) -> None:
        """Let go of this state of the knowledge base, so that it can be removed once a load replaces it."""
        self._held = None
        for name in ("_catalog", "_graph", "_cypher_engine", "_rdf_store"):
            vars(self).pop(name, None)
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def _generation(self) -> Generation:
        if self._held is None:
            raise KgError("This knowledge base is closed. Open it again with kg.open().")
        return self._held

    @cached_property
    def _catalog(self) -> Catalog:
        from kg.stores.catalog import Catalog
        from kg.stores.link_index import LinkIndex

        return Catalog(LinkIndex(self._generation), self._manifest.site(self._lang))

    @cached_property
    def _graph(self) -> Graph:
        from kg.queries.cypher_graph import CypherGraph

        return (
            self._catalog.index
            if self._engine == "index"
            else CypherGraph(self._cypher_engine, self._catalog)
        )

    @cached_property
    def _cypher_engine(self) -> CypherEngine:
        from kg.stores.graph_store import GraphStore

        return self._resources.enter_context(closing(GraphStore(self._generation)))

    @cached_property
    def _rdf_store(self) -> RdfStore:
        from kg.stores.rdf_store import RdfStore

        return RdfStore(self._generation)
