"""The routes that run Cypher, SPARQL and the named queries."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Path, Request, Response
from pydantic import Field

from kg.api.querying import query_arguments
from kg.errors import KgError
from kg.queries.named import NamedQuery, find_query, library
from kg.rows import Rows
from kg.web.answers import Answer, Asked, as_json
from kg.web.context import CurrentWiki, Lang, Server
from kg.web.guarded.jobs import RowsJob
from kg.web.querying import run_for

router = APIRouter(prefix="/api", tags=["Queries"])


class Arguments(Asked):
    params: dict[str, Any] = Field(default_factory=dict, description="A value for each parameter, by name.")


class Cypher(Arguments):
    query: str = Field(examples=["MATCH (a:Article) RETURN count(a) AS articles"])


class Sparql(Arguments):
    query: str = Field(examples=["SELECT ?category WHERE { dbr:Tiger dct:subject ?category }"])


class ShownRows(Asked):
    columns: list[str] = Field(examples=[["title"]])
    rows: list[list[Any]] = Field(examples=[[["Tiger"]]])


@router.post("/cypher")
async def cypher(asked: Cypher, request: Request, server: Server, answer: Answer) -> Response:
    """Run a Cypher query that only reads."""
    job = RowsJob("cypher", asked.query, asked.params, format=answer.format)
    return answer.with_result(await run_for(request, server, job))


@router.post("/sparql")
async def sparql(asked: Sparql, request: Request, server: Server, answer: Answer) -> Response:
    """Run a SPARQL query, and get plain values. `/sparql` answers in the standard formats."""
    job = RowsJob("sparql", asked.query, asked.params, format=answer.format)
    return answer.with_result(await run_for(request, server, job))


@router.post("/rows")
def rows(table: ShownRows, answer: Answer) -> Response:
    """Write a result that came as a `table` in another format."""
    if any(len(row) != len(table.columns) for row in table.rows):
        raise KgError("Each row must have one value for each column.")
    return answer(Rows.from_records(table.columns, table.rows))


@router.get("/queries")
def queries() -> list[NamedQuery]:
    """The named queries, with their parameters and text."""
    return list(library().values())


@router.post("/queries/{name}")
async def query(
    name: Annotated[str, Path(max_length=200, examples=["most-linked"])],
    request: Request,
    server: Server,
    answer: Answer,
    asked: Annotated[Arguments | None, Body()] = None,
    lang: Lang = None,
) -> Response:
    """Run a named query."""
    job = RowsJob("named", find_query(name).name, asked.params if asked else {}, lang, answer.format)
    return answer.with_result(await run_for(request, server, job))


@router.post("/queries/{name}/arguments")
def arguments(
    name: Annotated[str, Path(max_length=200, examples=["backlinks"])], asked: Arguments, wiki: CurrentWiki
) -> Response:
    """The parameters with which the text of a named query gives the same rows."""
    resolved = query_arguments(wiki.knowledge_base, find_query(name), asked.params)
    terms = {key: value if isinstance(value, int | str) else str(value) for key, value in resolved.items()}
    return as_json(terms | {"lang": wiki.lang})
