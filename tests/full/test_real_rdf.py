import bz2

import pyoxigraph
import pytest
import rdflib
from graphs import whole_graph
from pyoxigraph import BlankNode, RdfFormat
from shared_data import DATA
from triples import exported

import kg
from kg.schema.rdf import PREFIXES

DBPEDIA = DATA / "dbpedia"
AMHARIC = sorted((DBPEDIA / "amharic").iterdir())
FILES = [*AMHARIC, *sorted(DBPEDIA.glob("*.bz2"))]


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    with kg.load(FILES, kb=tmp_path_factory.mktemp("dbpedia") / "kb", stores=False) as wiki:
        yield wiki


@pytest.fixture(scope="module")
def given():
    """By a strict parser, straight from the files."""
    return {
        quad
        for path in FILES
        for quad in pyoxigraph.parse(
            bz2.decompress(path.read_bytes()),
            RdfFormat.RDF_XML if ".owl" in path.name else RdfFormat.N_TRIPLES,
        )
    }


@pytest.fixture(scope="module")
def plain_store(given):
    store = pyoxigraph.Store()
    store.extend(given)
    return store


def test_the_amharic_files_alone_answer(command, tmp_path):
    kb = ("--kb", tmp_path / "kb")
    assert command("load", DBPEDIA / "amharic", *kb).exit_code == 0
    assert list(command.json("info", *kb)["languages"]) == ["am"]
    # Ethiopia beside Eritrea, and beside medicine.
    [near], [far] = (command.json("related", "ኢትዮጵያ", other, *kb) for other in ("ኤርትራ", "ሕክምና"))
    assert near["score"] > far["score"]
    tree = command.json("categories", "tree", "አገራት", "--depth", 2, *kb)
    assert {row["depth"] for row in tree} == {0, 1, 2}
    assert command.json("categories", "tree", *kb)
    assert command.json("page", "ኢትዮጵያ", *kb)["links"]


def test_only_editions_with_pages_are_wikis(everything):
    assert list(everything.info().languages) == ["am", "en"]


@pytest.mark.parametrize("ending", ["nt", "ttl"])
def test_every_triple_comes_back_as_it_was_spelt(ending, everything, given, tmp_path):
    assert not any(isinstance(quad.subject, BlankNode) for quad in given)
    assert exported(everything, tmp_path / f"all.{ending}") == given


def test_every_triple_is_in_the_store_once(everything, plain_store):
    query = 'SELECT ?s ?p ?o { ?s ?p ?o FILTER(!STRSTARTS(STR(?s), "urn:wiki-kg:")) }'
    assert len(everything.sparql(query)) == len(plain_store)
    assert set(pyoxigraph.Store.read_only(everything.knowledge_base.rdf_store._folder)) >= set(plain_store)


PROLOGUE = "PREFIX am: <http://am.dbpedia.org/resource/> PREFIX amp: <http://am.dbpedia.org/property/> "
QUERIES = [
    "SELECT ?p ?o { dbr:3WAY_FM ?p ?o FILTER isIRI(?o) }",
    'SELECT ?s ?l { ?s a dbo:Person ; rdfs:label ?l FILTER (lang(?l) = "en") }',
    "SELECT ?s ?place { ?s dbo:birthPlace ?place OPTIONAL { ?s dbo:deathPlace ?d } FILTER (!BOUND(?d)) }",
    "SELECT ?c (COUNT(?s) AS ?n) { ?s a ?c } GROUP BY ?c HAVING (COUNT(?s) > 200)",
    "SELECT ?c { ?c rdfs:subClassOf+ dbo:Athlete }",
    "SELECT DISTINCT ?s { ?s dct:subject/skos:broader? am:መደብ:አገራት }",
    "SELECT ?to { am:HomePage dbo:wikiPageRedirects ?to }",
    "SELECT ?s { ?s dbo:areaTotal ?a FILTER (?a > 1e11) }",
    'SELECT ?s { ?s dbo:birthDate ?d FILTER (datatype(?d) = xsd:date && ?d < "1950-01-01"^^xsd:date) }',
    'SELECT ?s { ?s foaf:name ?n FILTER regex(?n, "^j", "i") }',
    "SELECT ?s { VALUES ?t { am:ኤርትራ am:ኬንያ } { ?s dbo:wikiPageWikiLink ?t } UNION { ?t amp:name ?s } }",
    "SELECT ?p ?r { ?p rdfs:domain dbo:Film ; rdfs:range ?r }",
]


@pytest.mark.parametrize("query", QUERIES)
def test_queries_answer_as_on_the_files_themselves(query, everything, plain_store):
    expected = sorted(
        tuple(term.value for term in row) for row in plain_store.query(PROLOGUE + query, prefixes=PREFIXES)
    )
    assert expected
    assert sorted(tuple(map(str, row)) for row in everything.sparql(PROLOGUE + query).records()) == expected


def test_the_ontology_gives_the_class_hierarchy(everything):
    query = "MATCH (:Class {title: 'SoccerPlayer'})-[:SUBCLASS_OF*]->(c:Class) RETURN c.title AS title"
    assert set(everything.cypher(query)["title"]) >= {"Athlete", "Person", "Thing"}


def test_a_real_wiki_loads_back_from_turtle_that_rdflib_reads(ltgwiki, load, tmp_path):
    path = ltgwiki.export(tmp_path / "ltg.ttl")
    assert len(rdflib.Graph().parse(path)) == len(ltgwiki.to_rdflib())
    (nodes, edges), (nodes_again, edges_again) = whole_graph(ltgwiki), whole_graph(load(path))
    assert edges_again == edges
    # An empty abstract makes no triple.
    assert nodes_again == {node - {("abstract", "")} for node in nodes}
