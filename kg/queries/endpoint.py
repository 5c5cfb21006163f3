"""Makes a SPARQL server answer as the embedded store does: with our prefixes, and from our graph."""

from __future__ import annotations

from contextlib import suppress
from itertools import pairwise

from kg.errors import QueryError
from kg.queries.sparql import FORMS
from kg.rows import Rows
from kg.servers.sparql import OUR_GRAPH, SparqlServer
from kg.stores.rdf.computed_triples import named_in, predicate_of
from kg.stores.rdf.dialect.prefixes import BUILT_IN, missing_declarations
from kg.stores.rdf.sparql_tokens import Token, tokens_of

# Virtuoso's code for an ORDER BY whose OFFSET and LIMIT reach past 10,000 rows.
_SORT_TOO_LONG = "SR353"


class Endpoint:
    """`graph` is the IRI of the graph to query, or "default". Else it is ours, if the server has it."""

    def __init__(self, url: str, graph: str | None, timeout: float) -> None:
        self._server = SparqlServer(url, timeout)
        self._graph = graph
        self._has_seen_ours = False

    def run(self, query: str) -> Rows:
        tokens = tokens_of(query)
        missing = missing_declarations(tokens)
        # They share the first line, so that the lines in the server's errors are the user's.
        prologue = "".join(
            f"PREFIX {name}: <{iri}> " for name, iri in missing.items() if name not in BUILT_IN
        )
        graph = None if self._graph == "default" else self._graph
        # A graph given beside the query would hide those that it names.
        names_graphs = any(token[0].upper() in ("FROM", "GRAPH") for token in tokens)
        if not self._graph and not names_graphs and self._has_our_graph():
            graph = OUR_GRAPH
            self._require_computed(query)
        form = next((token for token in tokens if token[0].upper() in FORMS), None)
        if form and form[0].upper() in ("CONSTRUCT", "DESCRIBE"):
            return self._server.construct(prologue + query, graph)
        limit, paging_start = _paging(tokens)
        try:
            return self._server.select(prologue + query, graph, limit)
        except QueryError as error:
            if _SORT_TOO_LONG not in str(error) or not form or paging_start is None:
                raise
        # Virtuoso sorts any number of rows in a subquery, and keeps their order.
        head, body, paging = query[: form.start()], query[form.start() : paging_start], query[paging_start:]
        return self._server.select(f"{prologue}{head}SELECT * {{ {{ {body} }} }} {paging}", graph, limit)

    def _require_computed(self, query: str) -> None:
        """The embedded store would answer, so an empty result would be another answer."""
        for each in named_in(query):
            if self._server.select(f"ASK {{ ?s {predicate_of(each)} ?o }}", OUR_GRAPH) != [{"answer": True}]:
                raise QueryError(f"The server has no kg:{each.name}. Run `kg rdf push` with --ranks.")

    def _has_our_graph(self) -> bool:
        """A no is not remembered, since a push may follow."""
        if not self._has_seen_ours:
            # Some servers have no named graphs, and refuse the word.
            with suppress(QueryError):
                answer = self._server.select(f"ASK {{ GRAPH <{OUR_GRAPH}> {{ ?s ?p ?o }} }}")
                self._has_seen_ours = answer == [{"answer": True}]
        return self._has_seen_ours


def _paging(tokens: list[Token]) -> tuple[int | None, int | None]:
    """The LIMIT of the outer query, and where its LIMIT and OFFSET start."""
    limit = start = None
    depth = 0
    for token, following in pairwise(tokens):
        depth += (token[0] == "{") - (token[0] == "}")
        if depth == 0 and token[0].upper() in ("LIMIT", "OFFSET") and following[0].isdecimal():
            start = start or token.start()
            limit = int(following[0]) if token[0].upper() == "LIMIT" else limit
    return limit, start
