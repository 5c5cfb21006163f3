"""Strangers' queries only read, and end at their limits. Every file and socket here is the test's own."""

import random
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psutil
import pyoxigraph
import pytest
from waiting import wait_until

import kg
from kg.errors import StoppedError
from kg.queries.allowed_sparql import check_sparql
from kg.queries.named import library
from kg.web.guarded.jobs import RowsJob
from kg.web.guarded.limits import Limits
from kg.web.guarded.runner import QueryRunner

ENDLESS_SPARQL = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"
ENDLESS_CYPHER = "MATCH (a), (b), (c), (d), (e) RETURN sum(size(a.iri + b.iri + c.iri + d.iri + e.iri))"


def workers():
    return {each for each in psutil.Process().children() if "kg.runtime.worker" in str(each.cmdline())}


@pytest.mark.parametrize(
    "query",
    [
        "LOAD CSV FROM 'file://FILE' AS line RETURN line",
        "WITH 1 AS a LOAD CSV FROM 'URL' AS line RETURN line",
        "RETURN read_text('FILE')",
        "RETURN getenv('HOME'), current_setting('threads')",
        "LOAD FROM 'FILE' RETURN *",
        "WITH 1 AS a LOAD FROM 'FILE' RETURN *",
        "MATCH (a) WITH * LOAD/**/FROM 'FILE' RETURN *",
        "UNWIND [1] AS a LOAD\u180eFROM 'FILE' RETURN *",
        "WITH 1LOAD FROM 'FILE' RETURN *",
        "MATCH (a) WITH * LOAD WITH HEADERS (b STRING) FROM 'FILE' RETURN *",
        "CALL read_csv_serial('FILE') RETURN *",
        "CALL `read_csv_serial`('FILE') RETURN *",
        "CALL file_info() RETURN *",
        "CALL threads=1",
        "COPY (MATCH (a) RETURN a.iri) TO 'FILE.csv'",
        "EXPLAIN COPY (RETURN 1) TO 'FILE.csv'",
        "RETURN 1; COPY (RETURN 1) TO 'FILE.csv'",
        "EXPORT DATABASE 'FILE.export'",
        "ATTACH 'FILE' AS other",
        "INSTALL none FROM 'URL'",
        "LOAD EXTENSION 'FILE'",
        "MATCH (a:Article) SET a.title = 'x'",
        "MATCH (a:Article) WITH * DELETE a",
        "CREATE (:Article {iri: 'x'})",
        "RETURN nextval('a')",
    ],
)
def test_cypher_that_does_more_than_read_is_refused(served, tmp_path, listener, query):
    (secret := tmp_path / "secret.csv").write_text("private\n")
    query = query.replace("FILE", str(secret)).replace("URL", listener)
    assert served.post("/api/cypher", json={"query": query}).status_code == 400
    assert list(tmp_path.iterdir()) == [secret]


@pytest.fixture
def listener():
    """The address of a socket that must get no connection."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"http://127.0.0.1:{server.getsockname()[1]}/"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    "query",
    [
        "SELECT * { SERVICE <URL> { ?s ?p ?o } }",
        "ASK { service silent <URL> {} }",
        "PREFIX x: <URL> ASK { SERVICEx:a {} }",
        "PREFIX : <URL> ASK { SERVICE:a {} }",
        "PREFIX : <URL> ASK { FILTER(1<2)SERVICE:a#>\n{} }",
        "ASK { FILTER(1<'>') SERVICE <URL> {} #'\n}",
        r"ASK { FILTER(1<'>') \u0053ERVICE <URL> {} #'" + "\n}",
        "LOAD <URL>",
        "INSERT DATA { <urn:a> <urn:b> <urn:c> }",
    ],
)
def test_sparql_that_does_more_than_read_is_refused(served, listener, query):
    query = query.replace("URL", listener)
    for answer in [
        served.get("/sparql", params={"query": query}),
        served.post("/api/sparql", json={"query": query}),
        served.post("/api/sparql", json={"query": query, "params": {"s": 1}}),
    ]:
        assert answer.status_code == 400
        assert "only read its own store" in answer.json()["detail"]


def test_no_spelling_of_service_gets_past():
    """A service that is an unbound variable fails in words of its own, and reaches nothing."""
    pieces = [
        "FILTER(1<2)",
        "FILTER(1<'>')",
        "#>\n",
        "#'\n",
        "?s ?p 1",
        "?s ?p true",
        "?s ?p 'a'",
        ".",
        " ",
        "{}",
    ]
    chance, seen = random.Random(9), 0
    for _ in range(1500):
        before, after = ("".join(chance.choices(pieces, k=chance.randrange(3))) for _ in range(2))
        query = f"ASK {{{before}{chance.choice(['SERVICE', 'sErViCe '])}?x{after}{{}}}}"
        try:
            pyoxigraph.Store().query(query)
        except SyntaxError:
            continue
        except RuntimeError:
            pass
        seen += 1
        with pytest.raises(kg.QueryError):
            check_sparql(query)
    assert seen > 100


@pytest.mark.parametrize(
    "query",
    [
        *(query.text for query in library().values() if query.language == "sparql"),
        "SELECT ?service { dbr:Secret_Service dbo:service ?service FILTER(?service != 'SERVICE') } # SERVICE",
        'SELECT (1e3 AS ?a) (-2.5E-3 AS ?b) ("a"@en-GB AS ?c) (xsd:integer("1") AS ?d) { [] a _:b } LIMIT 1',
    ],
    ids=lambda query: query[:40],
)
def test_sparql_that_reads_is_allowed(query):
    assert check_sparql(query) is None


@pytest.mark.parametrize(
    ("limits", "language", "query", "message"),
    [
        ({"seconds": 0.3}, "sparql", ENDLESS_SPARQL, "time limit of 0.3 seconds"),
        ({"seconds": 0.3}, "cypher", ENDLESS_CYPHER, "time limit of 0.3 seconds"),
        (
            {"megabytes": 200},
            "sparql",
            "SELECT * { ?a ?b ?c . ?d ?e ?f } ORDER BY ?c",
            "memory limit of 200 MB",
        ),
        ({"megabytes": 200}, "cypher", "RETURN size(range(1, 200000000))", "memory limit of 200 MB"),
    ],
    ids=["sparql time", "cypher time", "sparql memory", "cypher memory"],
)
def test_a_query_past_a_limit_is_ended(example, limits, language, query, message):
    others = workers()
    with closing(QueryRunner(example.folder, limits=Limits(**limits))) as runner:
        with pytest.raises(StoppedError, match=message):
            getattr(runner, language)(query)
        assert workers() <= others


def test_too_many_rows_are_an_error_and_not_a_short_result(example, serve):
    client = serve(example.folder, limits=Limits(rows=3))
    for rows, status in [(3, 200), (4, 422)]:
        answers = [
            client.post("/api/cypher", json={"query": f"MATCH (a:Article) RETURN a.title LIMIT {rows}"}),
            client.post("/api/sparql", json={"query": f"SELECT * {{ ?s ?p ?o }} LIMIT {rows}"}),
            client.post("/sparql", data={"query": f"SELECT * {{ ?s ?p ?o . ?a ?b ?c }} LIMIT {rows}"}),
            client.post("/sparql", data={"query": f"CONSTRUCT WHERE {{ ?s ?p ?o }} LIMIT {rows}"}),
        ]
        assert [each.status_code for each in answers] == [status] * 4
    endless = client.post("/sparql", data={"query": "SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"})
    assert all("limit of 3 rows" in each.json()["detail"] for each in [*answers, endless])


def test_a_dead_worker_costs_one_error(example):
    others = workers()
    with (
        closing(QueryRunner(example.folder, limits=Limits(workers=1))) as runner,
        ThreadPoolExecutor() as pool,
    ):
        running = pool.submit(runner.sparql, ENDLESS_SPARQL)
        [worker] = wait_until(lambda: workers() - others)
        worker.kill()
        with pytest.raises(StoppedError, match="crashed"):
            running.result()
        assert runner.cypher("RETURN 1 AS a") == [{"a": 1}]
        (abandoned := threading.Event()).set()
        with pytest.raises(StoppedError, match="client left"):
            runner.run(RowsJob("sparql", ENDLESS_SPARQL), abandoned)


def test_a_query_ends_when_its_client_leaves(example, serve):
    others = workers()
    client = serve(example.folder, limits=Limits(seconds=1000))
    assert client.post("/sparql", data={"query": "ASK {}"}).json()["boolean"]
    [worker] = workers() - others
    with pytest.raises(httpx.ReadTimeout):
        client.post("/sparql", data={"query": ENDLESS_SPARQL}, timeout=httpx.Timeout(60, read=0.3))
    assert wait_until(lambda: not worker.is_running())
