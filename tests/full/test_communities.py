"""Communities are as good as Louvain's, and they and the ranks are the same wherever one asks."""

from collections import Counter, defaultdict

import networkx
import pyoxigraph
import pytest

import kg
from kg.example import EXAMPLE_DUMPS

CYPHER = """MATCH (a:Article {lang: 'en'})
            RETURN a.title AS title, a.pagerank AS pagerank, a.community AS community"""
SPARQL = """SELECT ?title ?pagerank ?community {
              ?page kg:pagerank ?pagerank; kg:community ?community; rdfs:label ?title
              FILTER(lang(?title) = 'en')
            }"""
QUERIES = [
    "MATCH (n) RETURN n.iri, n.pagerank, n['community'] ORDER BY n.iri",
    "MATCH (a:Article {community: 1})-->(b) WHERE b.community <> a.community RETURN count(*)",
    "MATCH (a:Article) RETURN a.iri, [(a)-->(b) WHERE b.pagerank > a.pagerank | 1] AS up ORDER BY a.iri",
    "MATCH (a:Article) RETURN a.iri, COUNT { (a)<--(b {community: a.community}) } AS n ORDER BY a.iri",
    "MATCH (a:Article) OPTIONAL MATCH (a)-[:SAME_AS]->(b) RETURN a.iri, max(b.pagerank) ORDER BY a.iri",
    "MATCH p = (:Article {title: 'Tiger'})-[:LINKS_TO*2]->() "
    "WHERE all(n IN nodes(p) WHERE n.community IS NOT NULL) RETURN count(*)",
    "MATCH (a:Article {title: 'Tiger'}) RETURN a, properties(a), a {.*} AS every, size(keys(a))",
    "CALL db.propertyKeys() YIELD propertyKey WITH * WHERE propertyKey = 'pagerank' RETURN count(*)",
]
CLUBS = {
    **dict.fromkeys(("Lion", "Puma"), "[[Lion]] [[Puma]] [[Lynx]] [[Category:Cats]] [[Category:All]]"),
    "Lynx": "[[Lion]] [[Oslo]] [[Category:Cats]] [[Category:All]] [[Category:Upkeep]]",
    **dict.fromkeys(("Oslo", "Rome"), "[[Oslo]] [[Rome]] [[Bern]] [[Category:Upkeep]] [[Category:All]]"),
    "Bern": "[[Oslo]] [[Red]] [[Category:Upkeep]]",
    "Category:Upkeep": "__HIDDENCAT__",
    "Loose": "",
}


def listed(wiki):
    communities = {row.title: row.community for row in wiki.communities(members=True)}
    return {(row.title, row.score, communities[row.title]) for row in wiki.rank(limit=10**6)}


def as_set(rows):
    return set(map(tuple, rows.records()))


@pytest.mark.parametrize(("name", "seeds"), [("example", 5), ("ltgwiki", 3), ("reference", 1)])
def test_modularity_is_at_least_louvains_and_ranks_are_networkxs(name, seeds, request):
    wiki = request.getfixturevalue(name)
    directed = wiki.to_networkx(red_links=False)
    graph, members = directed.to_undirected(), defaultdict(set)
    for row in wiki.communities(members=True):
        members[row.community].add(row.title)
    louvains = (networkx.community.louvain_communities(graph, seed=seed) for seed in range(seeds))
    best = max(networkx.community.modularity(graph, each) for each in louvains)
    assert networkx.community.modularity(graph, members.values()) >= best - 1e-12
    assert all(networkx.is_connected(graph.subgraph(each)) for each in members.values())
    assert [(row.community, row["size"]) for row in wiki.communities()] == list(
        enumerate(sorted(map(len, members.values()), reverse=True), 1)
    )
    expected = networkx.pagerank(directed, tol=1e-12, max_iter=1000)
    assert sum(abs(row.score - expected[row.title]) for row in wiki.rank(limit=10**6)) < 1e-4


def test_the_map_has_names_top_pages_and_the_links_between(make_wiki, serve):
    wiki = make_wiki(CLUBS)
    assert wiki.communities()["name"] == ["All: Oslo; Bern; Rome", "Cats; All: Lion; Lynx; Puma", "Loose"]
    found = serve(wiki.folder).get("/api/community-map?limit=2&pages=1").json()
    assert [(each["pages"], each["categories"]) for each in found["communities"]] == [
        (["Oslo"], ["All"]),
        (["Lion"], ["Cats", "All"]),
    ]
    assert [tuple(each.values()) for each in found["links"]] == [(1, 1, 5), (2, 1, 1), (2, 2, 5)]
    assert set(wiki.rank(community=2)["title"]) == {"Lion", "Lynx", "Puma"}


def test_a_wiki_without_links_or_articles_has_answers_too(make_wiki):
    assert listed(make_wiki({"A": "", "B": "[[Red]]"})) == {("A", 0.5, 1), ("B", 0.5, 2)}
    empty = make_wiki({"Category:A": ""})
    assert listed(empty) == as_set(empty.communities()) == as_set(empty.cypher(CYPHER)) == set()


def test_they_are_built_when_a_query_names_them_and_the_same_on_every_run(example, load, serve):
    wiki = load(EXAMPLE_DUMPS)
    derived = wiki.knowledge_base.generation.derived
    wiki.cypher("MATCH (a:Article) RETURN a LIMIT 1"), wiki.sparql("ASK { ?page dbp:community ?any }")
    assert not [*derived.glob("rank*"), *derived.glob("communities*")]
    client = serve(wiki.folder)
    for language, query in [("cypher", CYPHER), ("sparql", SPARQL)]:
        rows = client.post(f"/api/{language}", json={"query": query}).json()
        assert (
            {tuple(row.values()) for row in rows} == as_set(getattr(wiki, language)(query)) == listed(example)
        )
    assert len(client.get("/sparql", params={"query": SPARQL}).json()["results"]["bindings"]) == len(rows)
    assert len(wiki.to_rdflib().query(SPARQL)) == len(rows)
    assert wiki.check() == []


def test_an_export_has_them_if_asked_and_loading_it_keeps_no_stale_one(example, load, write_dump, tmp_path):
    def stated(file):
        return Counter(quad.predicate.value for quad in pyoxigraph.parse(path=file))["urn:wiki-kg:pagerank"]

    assert stated(example.export(tmp_path / "plain.nt")) == 0
    ranked = example.export(tmp_path / "ranked.ttl", ranks=True)
    assert stated(ranked) == example.info()["articles"]
    wiki = load(ranked, write_dump({"New": "[[Tiger]]"}), force=True)
    assert stated(wiki.export(tmp_path / "again.nt", ranks=True)) == stated(ranked) + 1
    assert len(wiki.sparql("SELECT ?rank { dbr:Tiger kg:pagerank ?rank }")) == 1


def test_an_rdf_server_has_them_if_asked_or_says_so(example, fuseki):
    with kg.open(example.folder, endpoint=fuseki) as remote:
        example.rdf.push(fuseki)
        with pytest.raises(kg.QueryError, match="--ranks"):
            remote.sparql(SPARQL)
        example.rdf.push(fuseki, ranks=True)
        assert as_set(remote.sparql(SPARQL)) == listed(example)


def test_neo4j_has_them_after_an_import(imported_ltgwiki, ltgwiki):
    assert set(imported_ltgwiki.run(CYPHER.replace("'en'", "'ltg'"))) == listed(ltgwiki)


def test_neo4j_answers_as_the_embedded_graph_after_each_push(empty_neo4j, example, make_wiki):
    red = make_wiki({"Tiger": "[[Lion]] [[Deer]]", "Deer": "[[Tiger]]"})
    for wiki in (example, red):
        wiki.neo4j.push(empty_neo4j.uri, force=True)
        with kg.open(wiki.folder, neo4j=empty_neo4j.uri) as remote:
            for query in QUERIES:
                assert remote.cypher(query) == wiki.cypher(query), query


def test_a_push_keeps_a_users_own_property_of_the_same_name(empty_neo4j, make_wiki):
    wiki = make_wiki(CLUBS)
    wiki.neo4j.push(empty_neo4j.uri)
    empty_neo4j.run("MATCH (a:Article) SET a.community = 77")
    empty_neo4j.run("MATCH (a:Article) WITH a LIMIT 1 SET a.pagerank = 7")
    with pytest.warns(kg.KgWarning, match="`community` of yours"):
        wiki.neo4j.push(empty_neo4j.uri)
    assert set(empty_neo4j.run(CYPHER)) == {(title, score, 77) for title, score, _ in listed(wiki)}
    wiki.neo4j.push(empty_neo4j.uri, force=True)
    assert set(empty_neo4j.run(CYPHER)) == listed(wiki)
