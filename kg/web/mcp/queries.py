"""The tools that run queries, in processes that can be ended."""

import threading
from collections import Counter
from typing import Any

import anyio.to_thread
import msgspec

from kg.api.querying import list_queries
from kg.queries.cypher.sql.types import declared
from kg.schema.graph import COMPUTED, EDGES, NODES
from kg.schema.rdf import PREFIXES
from kg.schema.typed import OWN_TYPES, TERMS
from kg.stores.graph_layout import Layout
from kg.stores.graph_store import GRAPH_STORE, read_layout
from kg.stores.mapped import has_table
from kg.web.guarded.jobs import RowsJob
from kg.web.guarded.runner import QueryRunner
from kg.web.mcp.pages import Answer, Lang, Limit
from kg.web.wiki_pool import WikiPool

Params = dict[str, Any] | None

_MOST_NAMES = 150


def _mapped(layout: Layout) -> Answer:
    """Labels and relationship types with their counts, and properties with their types."""
    labels: Counter[str] = Counter()
    properties: Counter[str] = Counter()
    for kind in layout.nodes.kinds.values():
        labels.update(dict.fromkeys(kind.classes, kind.count))
        properties.update(
            {name: count for name, count in kind.properties.items() if name in layout.nodes.sparse}
        )
    del properties[TERMS]
    types = Counter({name: kind.count for name, kind in layout.edges.kinds.items() if name not in OWN_TYPES})
    return {
        "labels": dict(labels.most_common(_MOST_NAMES)),
        "properties": {
            name: str(declared(layout.nodes.types[name])) for name, _ in properties.most_common(_MOST_NAMES)
        },
        "relationships": dict(types.most_common(_MOST_NAMES)),
    }


class QueryTools:
    def __init__(self, wikis: WikiPool, runner: QueryRunner) -> None:
        self._wikis, self._runner = wikis, runner

    def schema(self) -> Answer:
        """The graph's nodes and edges with their RDF terms, the SPARQL prefixes, and the named queries.

        With DBpedia's mappings, `mapped` has the commonest labels, node properties and relationship types
        that they add, as in `(p:Person)-[:birthPlace]->(:City) WHERE p.birthDate < date('1900-01-01')`.
        """
        with self._wikis.wiki() as wiki:
            generation = wiki.knowledge_base.generation
            mapped = _mapped(read_layout(GRAPH_STORE.get(generation))) if has_table(generation) else None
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
            "mapped": mapped,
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
