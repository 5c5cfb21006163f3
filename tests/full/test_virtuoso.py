"""Virtuoso, which serves DBpedia, takes a push or a bulk load, and answers as the embedded store does."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
import requests
from dialect_queries import AS_VIRTUOSO, TRIPLES
from full.answers import named_answers
from full.servers import VIRTUOSO_LOGIN
from shared_data import GOLD, LTGWIKI

import kg

GUIDE = Path(__file__).parents[2] / "docs" / "guides" / "servers.md"
GRAPH_STORE = "/sparql-graph-crud-auth"
COUNTS = "SELECT ?p (COUNT(*) AS ?n) { ?s ?p ?o } GROUP BY ?p"
LINKS = "SELECT ?a ?b { ?a ?p ?b FILTER isIRI(?b) }"


@pytest.fixture
def remote(virtuoso, ltgwiki):
    """The Latgalian Wikipedia, which has over 10,000 triples that link."""
    with kg.open(ltgwiki.folder, endpoint=f"{virtuoso}/sparql") as remote:
        if not remote.sparql("ASK { ?page a kg:Article }")[0]["answer"]:
            ltgwiki.rdf.push(virtuoso + GRAPH_STORE)
        yield remote


def test_every_form_of_query_gives_the_same_rows(remote, ltgwiki):
    assert named_answers(remote, ltgwiki, "sparql") == named_answers(ltgwiki, ltgwiki, "sparql")
    for query in [
        "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }",
        "ASK { ?page a kg:Nothing }",
        "CONSTRUCT WHERE { ?page dbo:wikiPageID ?id }",
        f"SELECT (COUNT(*) AS ?n) {{ ?a skos:broader ?b }} # {'long ' * 5000}",
    ]:
        assert Counter(remote.sparql(query).records()) == Counter(ltgwiki.sparql(query).records())
    # What else a description holds is the server's choice, and so is how many digits of a float it prints.
    described = "DESCRIBE <http://ltg.dbpedia.org/resource/Rēzne>"
    exact = {row for row in ltgwiki.sparql(described).records() if not isinstance(row[2], float)}
    assert set(remote.sparql(described).records()) >= exact != set()


def test_an_unnamed_aggregate_has_the_servers_name(remote):
    rows = remote.sparql("SELECT ?class COUNT(*) { ?page a ?class FILTER(?class = kg:Article) }")
    assert (list(rows.columns), rows[0]["callret-1"]) == (["class", "callret-1"], 903)


def test_the_answers_that_we_give_in_its_dialect_are_its_own(virtuoso, index_virtuoso, example):
    login = requests.auth.HTTPDigestAuth(*VIRTUOSO_LOGIN)
    graph = {"graph": "urn:dialect"}
    requests.put(virtuoso + GRAPH_STORE, TRIPLES.encode(), params=graph, auth=login).raise_for_status()
    index_virtuoso()
    with kg.open(example.folder, endpoint=f"{virtuoso}/sparql", **graph) as remote:
        answers = {query: remote.sparql(query) for query in AS_VIRTUOSO}
    assert {
        query: {name: rows[name] for name in rows.columns} for query, rows in answers.items()
    } == AS_VIRTUOSO


def test_a_capped_result_is_an_error_and_one_that_ends_at_the_cap_is_whole(remote):
    assert len(remote.sparql(f"{LINKS} LIMIT 10000")) == 10_000
    for query in [LINKS, f"{LINKS} LIMIT 10001", "CONSTRUCT WHERE { ?a ?p ?b }"]:
        with pytest.raises(kg.QueryError, match="capped its reply at 10,000 rows"):
            remote.sparql(query)


def test_sorted_pages_go_on_past_the_cap(remote, ltgwiki):
    links = list(ltgwiki.sparql(LINKS).records())
    assert len(links) > 10_000
    query = f"PREFIX x: <urn:x> {LINKS} ORDER BY ?a ?b"
    pages = [remote.sparql(f"{query} OFFSET {start} LIMIT 7000") for start in range(0, len(links), 7000)]
    assert [row for page in pages for row in page.records()] == sorted(links)


def test_a_push_knows_its_own_graph_though_the_server_shows_only_a_part(remote, virtuoso, ltgwiki, example):
    with pytest.raises(kg.LossError):
        example.rdf.push(virtuoso + GRAPH_STORE)
    assert (
        ltgwiki.rdf.push(virtuoso + GRAPH_STORE)
        == remote.sparql("SELECT COUNT(*) { ?s ?p ?o }")[0]["callret-0"]
    )


def test_a_push_to_the_wrong_address_or_with_the_wrong_login_says_so(virtuoso, example, command, monkeypatch):
    for path in ("/sparql", "/sparql-graph-crud"):
        assert GRAPH_STORE in command.error("rdf", "push", virtuoso + path, "--kb", example.folder)
    monkeypatch.setenv("SPARQL_PASSWORD", "wrong")
    assert "SPARQL_PASSWORD" in command.error("rdf", "push", virtuoso + GRAPH_STORE, "--kb", example.folder)


@pytest.fixture
def bulk_load(isql, command, tmp_path, monkeypatch):
    """Call it to take the guide's steps for a wiki, with files so small that there are several."""
    monkeypatch.setattr("kg.exports.rdf_folder._UNPACKED_BYTES_OF_A_FILE", 100_000)
    monkeypatch.setattr("kg.stores.rdf.triples._LINES_OF_A_BLOCK", 500)
    [statements] = re.findall(r"```sql\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)

    def load(wiki):
        written = command.json("rdf", "export", tmp_path / "triples", "--kb", wiki.folder)
        assert "\n0 Rows." in isql(statements.replace("/data/triples", str(tmp_path / "triples")))
        return written["files"]

    yield load
    isql("log_enable(3, 1);\nSPARQL CLEAR GRAPH <urn:wiki-kg:graph>;\n")


def test_the_guides_bulk_load_answers_as_the_embedded_store(bulk_load, virtuoso, ltgwiki, example, command):
    assert len(bulk_load(ltgwiki)) > 10
    with kg.open(ltgwiki.folder, endpoint=f"{virtuoso}/sparql") as remote:
        assert named_answers(remote, ltgwiki, "sparql") == named_answers(ltgwiki, ltgwiki, "sparql")
        for query in [COUNTS, "SELECT ?page ?text { ?page dbo:abstract ?text }"]:
            assert Counter(remote.sparql(query).records()) == Counter(ltgwiki.sparql(query).records())

    # The same steps again replace the graph, though the files have the same names.
    bulk_load(example)
    asked = ("sparql", f"{COUNTS} ORDER BY STR(?p)", "--kb", example.folder)
    assert command.json(*asked, "--endpoint", f"{virtuoso}/sparql") == command.json(*asked)


def test_a_bulk_load_keeps_each_blank_node_whole(bulk_load, virtuoso, load, tmp_path):
    chain = [f"_:b{number} <urn:x:next> _:b{number + 1} .\n" for number in range(5000)]
    (tmp_path / "chain.nt").write_text("".join(chain))
    wiki = load(LTGWIKI, tmp_path / "chain.nt")
    assert len(bulk_load(wiki)) > 10
    with kg.open(wiki.folder, endpoint=f"{virtuoso}/sparql") as remote:
        assert remote.sparql("SELECT (COUNT(*) AS ?n) { ?a <urn:x:next> [ <urn:x:next> ?c ] }")[0].n == 4999


def test_published_queries_run(example):
    for query in json.loads((GOLD / "dbpedia-queries.json").read_text()):
        assert example.sparql(query).columns
