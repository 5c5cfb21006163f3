"""Mappings give the property graph labels, properties and named relationships, on both engines."""

import csv
import json
from datetime import date

import networkx
import pytest
from full.servers import held_graph
from graphs import whole_graph
from typed_wiki import ANN, PAGES, typed_sources

import kg
from kg.servers.neo4j import browser
from kg.servers.neo4j.push import PushedChanges
from kg.web.mcp.queries import QueryTools
from kg.web.wiki_pool import WikiPool

ANSWERS = {
    "MATCH (p:Person)-[:birthPlace]->(c:City) WHERE p.birthDate < date('1900-01-01') "
    "RETURN p.name, c.title": [("Ann Lee", "Bergen")],
    "MATCH (p:Person) RETURN p.title, p.birthDate, p.birthDate_text, p.birthYear ORDER BY p.birthYear": [
        ("Cicero", None, "-0106-01-03", -106),
        ("Ann Lee", date(1867, 11, 7), None, 1867),
        ("Bo", date(1950, 5, 2), None, 1950),
        ("Dag", None, None, None),
    ],
    "MATCH (p {name: 'Ann Lee'}) RETURN p.name_all, p.height, p.dbo__title, p.birthDate.year": [
        (["Ann Lee", 'A. "Annie", Lee\\'], 1.7, "Dame", 1867)
    ],
    "MATCH (f:Film) RETURN f.cost, f.cost_unit, f.cost_all, f.premiere, f.premiere_all, f.silent": [
        (3e6, "usDollar", None, date(1925, 5, 1), [date(1925, 5, 1), date(1925, 6, 9)], True)
    ],
    "MATCH (c:Place) RETURN c.population, c.code, c.Code, c['co' + 'de'], properties(c).Code": [
        (285900, "BGO", "5003", "BGO", "5003")
    ],
    "MATCH (:Writer)-[r:station]->(s:Station:Resource) RETURN r, s.start": [({"type": "station"}, 1890)],
    "MATCH (n:dbo__Article) RETURN n.title": [("On Tides",)],
    "MATCH (n:Novelist)-[:birthPlace]->() UNWIND labels(n) AS label RETURN label ORDER BY label": [
        ("Article",),
        ("Novelist",),
        ("Person",),
        ("Writer",),
    ],
    "MATCH (n:$('City')) WHERE n:Article&!Person RETURN n.title, n.pagerank > 0": [("Bergen", True)],
    "MATCH ({title: 'Bo'})-[r]->(:City) RETURN type(r) AS type, r.predicate ORDER BY type, r.predicate": [
        ("FACT", "http://dbpedia.org/ontology/birthPlace"),
        ("FACT", "http://dbpedia.org/property/birthPlace"),
        ("LINKS_TO", None),
        ("birthPlace", None),
    ],
    "MATCH ({title: 'Bo'})-[:birthPlace*2]-(other:Writer) RETURN other.title ORDER BY other.title": [
        ("Ann Lee",),
        ("Dag",),
    ],
    "MATCH (c:City) UNWIND [c, 1] AS any WITH any LIMIT 1 RETURN any.population": [(285900,)],
    "MATCH (p:Person) RETURN min(p.birthDate), sum(p.birthYear)": [(date(1867, 11, 7), 3711)],
}
AGREED = [
    "MATCH (n) UNWIND keys(n) AS key RETURN n.iri, key, n[key] ORDER BY n.iri, key",
    "MATCH ()-[r:birthPlace]->() RETURN DISTINCT keys(r), properties(r)",
    "CALL db.relationshipTypes() YIELD relationshipType AS type RETURN type ORDER BY type",
    "CALL db.schema.nodeTypeProperties() YIELD nodeType AS type, propertyName AS name, propertyTypes, "
    "mandatory RETURN * ORDER BY type, name",
]


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    folder = tmp_path_factory.mktemp("typed")
    with kg.load(*typed_sources(folder), kb=folder / "kb") as wiki:
        yield wiki


def answer(wiki, query):
    """`repr` tells 1 from 1.0."""
    return repr(list(wiki.cypher(query).records()))


@pytest.mark.parametrize("query", ANSWERS)
def test_queries_use_the_ontologys_terms(wiki, query):
    assert answer(wiki, query) == repr(ANSWERS[query])


def test_a_node_keeps_our_label_and_lists_its_classes(wiki):
    [node] = wiki.cypher("MATCH (c:City) RETURN c")["c"]
    assert (node["label"], node["classes"], node["population"]) == ("Article", ["City", "Place"], 285900)
    assert not [key for key in node if key.startswith("_")]


def test_without_mappings_dbpedias_own_types_give_no_labels_and_a_hint_says_why(load, tmp_path):
    wiki = load(*typed_sources(tmp_path, mappings=None))
    rows = wiki.cypher("MATCH (n {title: 'Dag'})-[r]->() RETURN labels(n), type(r) ORDER BY type(r)")
    assert list(rows.records()) == [(["Article"], "FACT"), (["Article"], "HAS_TYPE")]
    with pytest.warns(kg.KgWarning, match="no label `Novelist`. No mappings are loaded"):
        wiki.cypher("MATCH (n:Novelist) RETURN n")


def test_a_hint_tells_a_relationship_from_a_property(wiki):
    with pytest.warns(kg.KgWarning, match="It is a relationship type"):
        wiki.cypher("MATCH (p:Person) RETURN p.birthPlace")


def test_named_queries_list_classes_and_relationships(wiki):
    assert ("Person", 4) in wiki.query("largest-classes").records()
    assert list(wiki.query("relationships", title="Bo").records()) == [("birthPlace", "Bergen")]


def test_an_assistant_is_told_of_the_mapped_terms(wiki):
    with WikiPool(wiki.folder) as wikis:
        mapped = QueryTools(wikis, runner=None).schema()["mapped"]
    assert (mapped["labels"]["Person"], mapped["relationships"]["birthPlace"]) == (4, 4)
    assert (mapped["properties"]["birthDate"], mapped["properties"]["name_all"]) == ("DATE", "LIST<STRING>")


def test_exports_have_the_classes_values_and_named_edges(wiki, tmp_path):
    ann, bergen = (f"http://dbpedia.org/resource/{name}" for name in ("Ann_Lee", "Bergen"))
    graph = networkx.read_graphml(wiki.export(tmp_path / "all.graphml"))
    assert (graph.nodes[bergen]["classes"], graph.nodes[bergen]["population"]) == ("City Place", 285900)
    assert json.loads(graph.nodes[ann]["name_all"])[0] == "Ann Lee"
    assert "birthPlace" in [edge["type"] for edge in graph[ann][bergen].values()]

    with wiki.export(tmp_path / "nodes.csv", nodes=True).open(encoding="utf-8-sig") as file:
        rows = {row["iri"]: row for row in csv.DictReader(file)}
    assert json.loads(rows[bergen]["properties"]) == {"Code": "5003", "code": "BGO", "population": 285900}

    births = wiki.to_networkx("birthPlace", red_links=False)
    assert set(births.edges) == {("Ann Lee", "Bergen"), ("Bo", "Bergen"), ("Dag", "Bergen")}
    assert births.nodes["Bo"]["birthDate"] == date(1950, 5, 2)


def test_neo4j_gives_the_same_answers(wiki, empty_neo4j):
    wiki.neo4j.push(empty_neo4j.uri)
    assert wiki.neo4j.push(empty_neo4j.uri) == PushedChanges()
    with kg.open(wiki.folder, neo4j=empty_neo4j.uri) as remote:
        assert whole_graph(remote) == whole_graph(wiki)
        queries = [*ANSWERS, *AGREED, "MATCH (n:Film) RETURN n"]
        assert [answer(remote, query) for query in queries] == [answer(wiki, query) for query in queries]
        assert remote.query("largest-classes") == wiki.query("largest-classes")
    assert (
        len(empty_neo4j.run(next(query for query in browser.starters().values() if "birthPlace" in query)))
        == 4
    )


def test_a_push_to_neo4j_follows_each_load_and_spares_what_is_the_users(load, empty_neo4j, tmp_path):
    wiki = load(*typed_sources(tmp_path))
    wiki.neo4j.push(empty_neo4j.uri)
    empty_neo4j.run("""
        MATCH (bo {title: 'Bo'}), (bergen {title: 'Bergen'}), (dag {title: 'Dag'})
        SET bo:Film, bo.height = 2, dag.height = 'tall' CREATE (bo)-[:birthPlace {mine: true}]->(bergen)
    """)
    assert wiki.neo4j.push(empty_neo4j.uri) == PushedChanges()

    pages = PAGES | {"Ann Lee": ANN.replace("1867", "1868").replace("since", "until"), "Bo": "No infobox."}
    later = load(*typed_sources(tmp_path, pages), kb=wiki.folder, replace=True, force=True)
    later.neo4j.push(empty_neo4j.uri)
    [(labels, *values)] = empty_neo4j.run("""
        MATCH (bo {title: 'Bo'}) RETURN labels(bo), bo.height, bo.birthDate, [(bo)-[r]->() | r.mine]
    """)
    assert (set(labels), *values) == ({"Article", "Film"}, 2, None, [True])

    pages["Dag"] = ANN.replace("Ann Lee", "Dag")
    last = load(*typed_sources(tmp_path, pages), kb=wiki.folder, replace=True, force=True)
    before = held_graph(empty_neo4j)
    with pytest.raises(kg.LossError, match="your own `height` on 1 of"):
        last.neo4j.push(empty_neo4j.uri)
    assert held_graph(empty_neo4j) == before

    empty_neo4j.run("MATCH (bo {title: 'Bo'})-[r]->() REMOVE bo:Film, bo.height DELETE r")
    for each in (last, load(*typed_sources(tmp_path, mappings=None))):
        each.neo4j.push(empty_neo4j.uri, force=True)
        with kg.open(each.folder, neo4j=empty_neo4j.uri) as remote:
            assert whole_graph(remote) == whole_graph(each)
    assert empty_neo4j.run("MATCH (n) WHERE size(labels(n)) > 1 OR n:Vanished RETURN n") == []
