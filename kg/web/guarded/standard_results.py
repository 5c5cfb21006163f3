"""Answers a SPARQL query in one of the W3C's formats, on the dataset that the request names."""

from __future__ import annotations

import io
from collections.abc import Iterator
from typing import Any

import pyoxigraph
from lxml import etree

from kg.errors import QueryError
from kg.queries.allowed_sparql import check_sparql
from kg.rows import Rows
from kg.rows.bodies import encoded
from kg.stores.rdf.dialect.patterns import DBPEDIA_GRAPH
from kg.stores.rdf.dialect.projections import column_name
from kg.stores.rdf.engine import RdfEngine, Results
from kg.web.guarded.jobs import GRAPH_TYPES, SOLUTION_TYPES, ProtocolJob, Result, UnacceptableError
from kg.web.guarded.limits import LARGEST_ANSWER, Limits, too_large

_BY_LINE = pyoxigraph.QueryResultsFormat.TSV


def standard_result(engine: RdfEngine, job: ProtocolJob, limits: Limits) -> Result:
    check_sparql(job.query)
    try:
        results = engine.results(job.query, base_iri=job.base_iri, **_dataset(job))
        result = _with_column_names(results, _serialized(results, job, limits))
    except (RuntimeError, ValueError, OSError) as error:
        raise QueryError(f"The query failed: {error}") from None
    if result.media_type.endswith("xml"):
        _check_xml(result.body)
    return result


def _with_column_names(results: Results, result: Result) -> Result:
    """The engine writes no name that SPARQL would not allow a variable, and DBpedia's clients expect one."""
    body = result.body
    for variable in results.variables if isinstance(results, pyoxigraph.QuerySolutions) else ():
        if (name := column_name(variable.value)) != variable.value:
            body = body.replace(variable.value.encode(), name.encode())
    return Result(body, result.media_type)


def _dataset(job: ProtocolJob) -> dict[str, Any]:
    """If the request names any graph, its graphs take the place of all that the query names."""
    if not job.default_graphs and not job.named_graphs:
        return {}
    default: list[Any] = [_graph(iri) for iri in dict.fromkeys(job.default_graphs)]
    # DBpedia's clients name its graph, which is our default one and has every other's triples.
    if any(DBPEDIA_GRAPH.fullmatch(str(graph)) for graph in default):
        default = [pyoxigraph.DefaultGraph()]
    return {
        "default_graph": default,
        "named_graphs": [_graph(iri) for iri in dict.fromkeys(job.named_graphs)],
    }


def _graph(iri: str) -> pyoxigraph.NamedNode:
    try:
        return pyoxigraph.NamedNode(iri)
    except ValueError as error:
        raise QueryError(f"A graph is named by an IRI, which {iri[:200]!r} is not: {error}.") from None


def _serialized(results: Results, job: ProtocolJob, limits: Limits) -> Result:
    is_graph = isinstance(results, pyoxigraph.QueryTriples)
    offered, media_type = (GRAPH_TYPES, job.graph_type) if is_graph else (SOLUTION_TYPES, job.solutions_type)
    if media_type is None:
        raise UnacceptableError(
            f"This form of query is answered in: {', '.join(offered)}. Accept one of them."
        )
    if isinstance(results, pyoxigraph.QueryTriples):
        syntax = pyoxigraph.RdfFormat.from_extension(offered[media_type])
        return Result(pyoxigraph.serialize(_counted(results, limits), format=syntax) or b"", media_type)
    if isinstance(results, pyoxigraph.QuerySolutions):
        # The engine writes all solutions or none, but with one to a line they can be counted as they come.
        lines = _CountedLines(limits)
        results.serialize(lines, _BY_LINE)
        results = pyoxigraph.parse_query_results(lines.getvalue(), _BY_LINE)
    if job.for_spreadsheet and offered[media_type] in ("csv", "tsv"):
        return Result(encoded(_as_rows(results), "csv" if media_type == "text/csv" else "tsv"), media_type)
    format = pyoxigraph.QueryResultsFormat.from_extension(offered[media_type])
    return Result(results.serialize(format=format) or b"", media_type)


def _as_rows(results: pyoxigraph.QuerySolutions | pyoxigraph.QueryBoolean) -> Rows:
    if isinstance(results, pyoxigraph.QueryBoolean):
        return Rows({"result": [bool(results)]})
    return Rows.from_records(
        [each.value for each in results.variables],
        ([None if term is None else getattr(term, "value", str(term)) for term in row] for row in results),
    )


def _counted(triples: pyoxigraph.QueryTriples, limits: Limits) -> Iterator[pyoxigraph.Triple]:
    for number, triple in enumerate(triples, 1):
        limits.check_rows(number)
        yield triple


class _CountedLines(io.BytesIO):
    def __init__(self, limits: Limits) -> None:
        super().__init__()
        self._limits, self._lines = limits, 0

    def write(self, piece: Any) -> int:
        self._lines += piece.count(b"\n")
        self._limits.check_rows(self._lines - 1)
        if self.tell() > LARGEST_ANSWER:
            raise too_large()
        return super().write(piece)


def _check_xml(body: bytes) -> None:
    """XML has no place for some characters and some properties, and the engine writes them regardless."""
    try:
        for _, element in etree.iterparse(io.BytesIO(body), huge_tree=True):
            element.clear()
    except etree.XMLSyntaxError as error:
        raise UnacceptableError(f"XML cannot hold this result ({error}). Accept JSON or Turtle.") from None
