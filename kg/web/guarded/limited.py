"""Queries behind the allow-lists, and with the limits that an engine can keep itself."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from kg.api import querying
from kg.knowledge_base import KnowledgeBase, PathLike
from kg.rows import Rows
from kg.web.guarded.jobs import RowsJob
from kg.web.guarded.limits import Limits

if TYPE_CHECKING:
    from kg.queries.cypher import CypherEngine
    from kg.stores.rdf.store import RdfStore

# The rest is for Python, the result, and what the engine keeps outside its buffers.
_SHARE_FOR_BUFFERS = 0.75


class LimitedKnowledgeBase(KnowledgeBase):
    def __init__(self, kb: PathLike, lang: str | None, limits: Limits) -> None:
        super().__init__(kb, lang=lang)
        self.limits, self._usual_lang = limits, lang

    @property
    def cypher_engine(self) -> CypherEngine:
        return self.get(_open_graph_store, self.limits)

    @property
    def rdf_store(self) -> RdfStore:
        return self.get(_open_rdf_store, self.limits)

    def open_store(self, language: str) -> object:
        return self.cypher_engine if language == "cypher" else self.rdf_store

    def rows(self, job: RowsJob) -> Rows:
        self.asked_lang = job.lang or self._usual_lang
        if self.asked_lang is not None:
            self.manifest.site(self.asked_lang)
        runs: dict[str, Callable[..., Rows]] = {
            "cypher": querying.cypher,
            "sparql": _sparql,
            "named": querying.query,
        }
        rows = runs[job.language](self, job.query, job.params)
        self.limits.check_rows(len(rows))
        return rows


def _open_graph_store(kb: KnowledgeBase, limits: Limits) -> CypherEngine:
    from kg.queries.cypher.embedded import EmbeddedCypher

    return EmbeddedCypher(kb.generation, int(limits.megabytes * 1e6 * _SHARE_FOR_BUFFERS), limits.rows + 1)


def _open_rdf_store(kb: KnowledgeBase, limits: Limits) -> RdfStore:
    from kg.queries.allowed_sparql import check_sparql
    from kg.stores.rdf.store import RdfStore

    class CheckingStore(RdfStore):
        """Parameters are written into a query's text, so what counts is the text that the store gets."""

        def run(self, query: str) -> Rows:
            check_sparql(query)
            return super().run(query)

    return CheckingStore(kb.generation, limits.rows + 1)


def _sparql(kb: KnowledgeBase, query: str, params: Mapping[str, Any]) -> Rows:
    from kg.queries.allowed_sparql import check_sparql

    check_sparql(query)
    return querying.sparql(kb, query, params)
