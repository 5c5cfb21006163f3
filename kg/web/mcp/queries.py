"""The tools that run queries, in processes that can be ended."""

import threading
from typing import Any

import anyio.to_thread
import msgspec

from kg.api.querying import list_queries
from kg.schema.graph import COMPUTED, EDGES, NODES
from kg.schema.rdf import PREFIXES
from kg.web.guarded.jobs import RowsJob
from kg.web.guarded.runner import QueryRunner
from kg.web.mcp.pages import Answer, Lang, Limit

Params = dict[str, Any] | None


class QueryTools:
    def __init__(self, runner: QueryRunner) -> None:
        self._runner = runner

    def schema(self) -> Answer:
        """The graph's nodes and edges with their RDF terms, the SPARQL prefixes, and the named queries."""
        return {
            "nodes": {node.label: [each.name for each in node.properties] for node in NODES},
            "computed_for_articles": {each.name: f"kg:{each.name}" for each in COMPUTED},
            "edges": {
                edge.name: {
                    "from": [node.label for node in edge.sources],
                    "to": [node.label for node in edge.targets],
                    "properties": [each.name for each in edge.properties],
                    "rdf": edge.predicate,
                }
                for edge in EDGES
            },
            "prefixes": PREFIXES,
            "named_queries": list(list_queries()),
        }

    async def cypher(self, query: str, params: Params = None, limit: Limit = 100) -> Answer:
        """Run a Cypher query that only reads, and get its first `limit` rows.

        It is Neo4j 5's Cypher, without APOC, and what cannot be answered as Neo4j would is refused.
        `schema` lists the labels, types and properties. Titles have spaces and no namespace prefix.
        End with a LIMIT, and give paths of variable length an upper bound.
        """
        return await self._run(RowsJob("cypher", query, params or {}), limit)

    async def sparql(self, query: str, params: Params = None, limit: Limit = 100) -> Answer:
        """Run a SPARQL query, with DBpedia's vocabulary and prefixes, and get its first `limit` rows."""
        return await self._run(RowsJob("sparql", query, params or {}), limit)

    async def query(self, name: str, params: Params = None, limit: Limit = 100, lang: Lang = None) -> Answer:
        """Run one of the named queries that `schema` lists, and get its first `limit` rows."""
        return await self._run(RowsJob("named", name, params or {}, lang), limit)

    async def _run(self, job: RowsJob, limit: int) -> Answer:
        abandoned = threading.Event()
        try:
            result = await anyio.to_thread.run_sync(self._runner.run, job, abandoned, abandon_on_cancel=True)
        finally:
            abandoned.set()
        table = msgspec.json.decode(result.body)
        answer = {
            "columns": table["columns"],
            "rows": table["rows"][:limit],
            "total_rows": len(table["rows"]),
        }
        # An assistant sees no standard error, and would take a mistyped label for an empty answer.
        return answer | ({"warnings": list(result.warnings)} if result.warnings else {})
