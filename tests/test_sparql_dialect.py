"""Queries that were written for dbpedia.org run as they are, and an empty result says why."""

import json
import random
import warnings
from collections import Counter

import pyoxigraph
import pytest
from dialect_queries import AS_VIRTUOSO, OURS, TRIPLES

import kg
from kg.queries.allowed_sparql import check_sparql
from kg.stores.rdf.dialect import EXTENSIONS, for_the_engine
from kg.stores.rdf.engine import RdfEngine
from kg.stores.rdf.sparql_tokens import tokens_of

ANSWERS = AS_VIRTUOSO | OURS


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dialect")
    (folder / "people.ttl").write_text(TRIPLES)
    with kg.load(folder / "people.ttl", kb=folder / "kb") as wiki:
        yield wiki


@pytest.mark.parametrize("query", ANSWERS)
def test_the_answer(wiki, query):
    check_sparql(query)
    rows = wiki.sparql(query)
    assert [(name, rows[name]) for name in rows.columns] == list(ANSWERS[query].items())


@pytest.mark.parametrize(
    "query",
    [
        "SELECT (COUNT(*) AS ?count) { ?s ?p ?n } ORDER BY ?s",
        "SELECT (COUNT(*) AS ?count) { ?s ?p ?n } ORDER BY $count",
        "SELECT ?s { ?s ?p ?n } GROUP BY ?s ORDER BY ?n",
        "SELECT ?n { ?s ?p ?n } GROUP BY ?n HAVING(?n > 1)",
        "SELECT ?s (EXISTS { SELECT (COUNT(*) AS ?count) { ?a ?b ?c } } AS ?any) { ?s ?p ?n }",
        "SELECT (SUM(DISTINCT ?n * 2) AS ?a) (AVG(DISTINCT ?n) AS ?b) (COUNT(?n / 2) AS ?c) { ?s ?p ?n }",
        "SELECT (SUM(?n) AS ?a) (AVG(?n) AS ?b) (GROUP_CONCAT(?n) AS ?c) (COUNT(-?n) AS ?d) { ?n ?p ?n }",
        "SELECT (xsd:double(?n > 1) AS ?a) (xsd:integer(-?n / 2) AS ?b) (ABS(1 - ?n) / 2 AS ?c) { ?s ?p ?n }",
        "SELECT ?n { _:a.b.c ?p ?n }",
    ],
)
def test_a_standard_query_keeps_its_answer(query):
    store = pyoxigraph.Store()
    store.update("INSERT DATA { <urn:a> <urn:p> 1, 2, 3 . <urn:b> <urn:p> 2 }")
    query = f"PREFIX xsd: <http://www.w3.org/2001/XMLSchema#> {query}"
    rewritten = store.query(str(for_the_engine(query)), **EXTENSIONS)
    assert Counter(map(tuple, rewritten)) == Counter(map(tuple, store.query(query)))


def test_a_variable_in_a_call_is_grouped_by():
    query = "SELECT CONCAT(?t, '!') AS ?said, COUNT(*) AS ?n { VALUES ?t { 'a' 'a' 'b' } } ORDER BY ?n"
    assert list(RdfEngine().run(query).records()) == [("b!", 1), ("a!", 2)]


def test_text_that_only_starts_as_a_date_is_cast_to_none():
    texts = "'1990' '1990-05' '1990s' '1990-5-17' '1500 metres'"
    rows = RdfEngine().run(f"SELECT (STR(xsd:date(?t)) AS ?day) {{ VALUES ?t {{ {texts} }} }}")
    assert rows["day"] == ["1990-01-01", "1990-05-01", None, None, None]


def test_a_parameter_reaches_a_query_in_the_dialect(wiki):
    assert wiki.sparql("SELECT COUNT(?y) AS ?y { ?x dbo:knows ?y }", x="dbr:A")["y"] == [2]


def test_a_long_phrase_is_found(wiki):
    words = " ".join(f"wörd{number}" for number in range(40))
    assert wiki.sparql(f"ASK {{ BIND('{words}' AS ?t) ?t bif:contains '\"{words}\"' }}")[0].answer


def test_a_syntax_error_is_shown_where_it_was_written(wiki):
    with pytest.raises(kg.QueryError, match="line 2, column 12"):
        wiki.sparql("SELECT ?x, COUNT(?y)\n{ ?x ?p ?y ) }")
    for run in (wiki.sparql, check_sparql):
        with pytest.raises(kg.QueryError, match=r"(?s)LIMT at line 2, column 14.*Did you mean LIMIT"):
            run("SELECT ?x\n{ ?x ?p ?y } LIMT 3")


@pytest.mark.parametrize(
    ("query", "construct"),
    [
        ("DEFINE input:same-as 'yes' SELECT * { ?s ?p ?o }", "DEFINE"),
        ("SELECT * { ?s ?p ?o OPTION(transitive) }", "OPTION"),
        ("SELECT ((SELECT COUNT(*) { ?s ?p ?o }) AS ?n) {}", "subquery as a value"),
        ("SELECT (REPLACE('ab', 'a(?=b)', '') AS ?t) {}", "look-around"),
        ("SELECT bif:http_get('x') {}", "bif:http_get"),
        ("SELECT * { ?s dbo:knows{1,1000} ?o }", "32 times"),
        ("SELECT * { ?s ?p ?o . ?o bif:contains 'a NEAR b' }", "this search"),
    ],
)
def test_what_would_be_answered_otherwise_is_refused(wiki, query, construct):
    with pytest.raises(kg.QueryError, match=f"(?s)cannot run.*{construct}"):
        wiki.sparql(query)


def test_any_mixture_of_tokens_runs_or_is_a_query_error():
    chance, engine, ran = random.Random(1), RdfEngine(), 0
    queries = [[token[0] for token in tokens_of(query)] for query in ANSWERS]
    for _ in range(1500):
        words, place = chance.choice(queries).copy(), chance.randrange(20)
        words[place : place + chance.randrange(3)] = chance.sample(
            chance.choice(queries), chance.randrange(3)
        )
        try:
            engine.run(" ".join(words))
            ran += 1
        except kg.QueryError:
            pass
    assert ran > 100


def test_the_protocol_names_an_unnamed_column_as_virtuoso_does(served):
    reply = served.get("/sparql", params={"query": "SELECT COUNT(?page) { ?page a kg:Article }"}).json()
    assert reply["head"]["vars"] == list(reply["results"]["bindings"][0]) == ["callret-0"]


def _hints(wiki, query):
    with warnings.catch_warnings(record=True, action="always") as caught:
        wiki.sparql(query)
    return " ".join(str(each.message) for each in caught)


@pytest.fixture
def curies(make_wiki):
    infobox = "{{Infobox person\n| spouse = [[Pierre Curie]]\n| birth_place = [[Warsaw]]\n}}"
    return make_wiki({"Marie Curie": infobox, "Madame Curie": "#REDIRECT [[Marie Curie]]"})


def test_an_empty_result_says_what_no_triple_has(curies):
    for pattern, hint in {
        "?a dbo:spouse ?b": "No triple has dbo:spouse. Did you mean dbp:spouse? No mappings are loaded",
        "dbr:Marie_Curie dbp:birthplace ?b": "Did you mean dbp:birthPlace?",
        "dbr:Marie_Cure dbp:spouse ?b": "No triple has dbr:Marie_Cure. Did you mean dbr:Marie_Curie?",
        "dbr:Madame_Curie dbp:spouse ?b": "is a redirect. Did you mean dbr:Marie_Curie?",
        "dbr:Pierre_Curie dbp:spouse ?b": "its page is not loaded",
        "?a rdfs:label 'Marie Curie'": "Did you mean 'Marie Curie'@en?",
        "?a a yago:Physicist110428004": "not from a dump",
    }.items():
        for form in ("SELECT *", "SELECT COUNT(*)", "ASK"):
            assert hint in _hints(curies, f"{form} {{ {pattern} }}")
    for query in [
        "SELECT * { ?a dbp:spouse ?b FILTER(xsd:integer(?b) > '1'^^dbd:euro || ?b = dbr:Nowhere) }",
        "SELECT * { ?a dbp:spouse ?b OPTIONAL { ?a dbo:spouse ?c } }",
        "CONSTRUCT { ?a dbo:spouse ?a } { ?a dbp:spouse ?a }",
    ]:
        assert _hints(curies, query) == ""


def test_hints_reach_http_clients(served):
    reply = served.post("/api/sparql", json={"query": "SELECT * { dbr:Tigr ?p ?o }"})
    assert json.loads(reply.headers["Kg-Warnings"]) == ["No triple has dbr:Tigr. Did you mean dbr:Tiger?"]
