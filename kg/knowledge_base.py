"""An open knowledge base, of which every method is a function."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar, TypeVarTuple

from kg.errors import KgError

if TYPE_CHECKING:
    from kg.queries.cypher import CypherEngine
    from kg.queries.endpoint import Endpoint
    from kg.servers.neo4j.connection import Connection
    from kg.stores.catalog import Catalog
    from kg.stores.folder import Folder, Generation
    from kg.stores.manifest import Manifest
    from kg.stores.neighbours import Graph
    from kg.stores.rdf.store import RdfStore

PathLike = str | os.PathLike[str]
Engine = Literal["index", "cypher"]
Opened = TypeVar("Opened")
Arguments = TypeVarTuple("Arguments")

TIMEOUT_SECONDS = 60


def folder_at(kb: PathLike | None) -> Folder:
    from kg.stores.folder import Folder

    return Folder(Path(kb or os.environ.get("KG_KB") or "kb").expanduser().absolute())


def neo4j_server(uri: str, kb: PathLike | None) -> Connection:
    from kg.servers.neo4j.local import connect_to

    return connect_to(uri, folder_at(kb))


def sparql_server(url: str, graph: str | None, timeout: float) -> Endpoint:
    from kg.queries.endpoint import Endpoint

    return Endpoint(url, graph, timeout)


class KnowledgeBase:
    """One state of a folder, one of its wikis, and the one cache of what has been opened on them."""

    patience: float = 60
    """The seconds that a call may wait for a build that it could do without."""

    def __init__(
        self,
        kb: PathLike | Generation | None = None,
        *,
        lang: str | None = None,
        engine: Engine = "index",
        neo4j: str | None = None,
        endpoint: Endpoint | None = None,
    ) -> None:
        if engine not in ("index", "cypher"):
            raise KgError(f"The engine is 'index' or 'cypher', not {engine!r}.")
        self.asked_lang, self.engine, self.neo4j_uri, self.endpoint = lang, engine, neo4j, endpoint
        self._start_afresh()
        generation = folder_at(kb).open() if kb is None or isinstance(kb, str | os.PathLike) else kb
        self._generation: Generation | None = self.hold(generation)
        self.manifest: Manifest = generation.manifest
        if lang is not None:
            self.manifest.site(lang)

    @property
    def generation(self) -> Generation:
        if self._generation is None:
            raise KgError("This knowledge base is closed. Open it again with kg.open().")
        return self._generation

    @property
    def folder(self) -> Folder:
        return self.generation.folder

    @property
    def lang(self) -> str:
        """The wiki that titles are looked up in."""
        return self.manifest.site(self.asked_lang).lang

    @property
    def catalog(self) -> Catalog:
        return self.get(_open_catalog, self.asked_lang)

    @property
    def graph(self) -> Graph:
        return self.get(_open_graph)

    @property
    def cypher_engine(self) -> CypherEngine:
        return self.get(_open_graph_store) if self.neo4j_uri is None else self.neo4j_server

    @property
    def neo4j_server(self) -> Connection:
        assert self.neo4j_uri is not None
        return self.get(_connect_to_neo4j, self.neo4j_uri)

    @property
    def rdf_store(self) -> RdfStore:
        return self.get(_open_rdf_store)

    def get(self, open: Callable[[KnowledgeBase, *Arguments], Opened], *arguments: *Arguments) -> Opened:
        """What `open(kb, *arguments)` gave the first time. It is kept until the state changes."""
        key = (open, *arguments)
        if (opened := self._cache.get(key)) is None:
            with self._opening:
                if (opened := self._cache.get(key)) is None:
                    opened = self._cache[key] = open(self, *arguments)
        return opened

    def hold(self, resource: Opened) -> Opened:
        """Have it closed with the knowledge base."""
        self._resources.enter_context(closing(resource))  # type: ignore[type-var]
        return resource

    def forget(self) -> None:
        """Empty the cache, after a change to what it was read from."""
        self._cache: dict[tuple[Any, ...], Any] = {}

    def refresh(self) -> None:
        """Show the published state, if it differs from this one in its enrichments alone."""
        latest = self.folder.open()
        is_new = latest.manifest.generation != self.manifest.generation
        if is_new and latest.manifest.edition == self.manifest.edition:
            # The earlier state stays held, since results that were handed out may still read it.
            self._generation, self.manifest = self.hold(latest), latest.manifest
            self.forget()
        else:
            latest.close()

    def copy(self, lang: str | None) -> KnowledgeBase:
        """The same state with a cache of its own, to be used for as long as this one is open."""
        copied = object.__new__(type(self))
        vars(copied).update(vars(self), asked_lang=lang)
        KnowledgeBase._start_afresh(copied)
        return copied

    def shows(self, generation: Generation) -> bool:
        return self._generation is generation

    def close(self) -> None:
        self._generation = None
        self.forget()
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[object, ...]:
        """A cluster's worker opens the same state for itself."""
        return partial(KnowledgeBase, lang=self.asked_lang), (self.generation.borrowed(),)

    def _start_afresh(self) -> None:
        self.forget()
        self._opening, self._resources = threading.RLock(), ExitStack()


def _open_catalog(kb: KnowledgeBase, lang: str | None) -> Catalog:
    from kg.stores.catalog import Catalog
    from kg.stores.link_index import LinkIndex

    return Catalog(LinkIndex(kb.generation), kb.manifest.site(lang))


def _open_graph(kb: KnowledgeBase) -> Graph:
    if kb.neo4j_uri is None and kb.engine == "index":
        return kb.catalog.index
    from kg.queries.cypher_graph import CypherGraph

    if kb.neo4j_uri is None:
        return CypherGraph(kb.cypher_engine, kb.catalog)
    from kg.schema.graph import OWNER
    from kg.servers.neo4j.state import MatchingServer

    return CypherGraph(MatchingServer(kb.neo4j_server, kb.generation), kb.catalog, OWNER)


def _open_graph_store(kb: KnowledgeBase) -> CypherEngine:
    from kg.queries.cypher.embedded import EmbeddedCypher

    return kb.hold(EmbeddedCypher(kb.generation))


def _connect_to_neo4j(kb: KnowledgeBase, uri: str) -> Connection:
    return kb.hold(neo4j_server(uri, kb.folder.path))


def _open_rdf_store(kb: KnowledgeBase) -> RdfStore:
    from kg.stores.rdf.store import RdfStore

    return kb.hold(RdfStore(kb.generation))
