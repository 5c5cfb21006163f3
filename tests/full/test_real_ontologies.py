"""Mappings of a real ontology, and mappings on the servers."""

from graphs import whole_graph
from ontologies import EX, PAPER_PAGES, TURBINES, write_thesaurus
from shared_data import GOLD

import kg
from kg.evaluation.ontology import evaluate_mapping


def test_envo_is_mapped_better_than_by_titles(reference):
    ours, unlimited, baseline = evaluate_mapping(reference, GOLD / "envo.tar.xz")
    assert unlimited.errors <= ours.errors < 0.9 * baseline.errors
    assert ours.absent_mapped < unlimited.absent_mapped / 4
    assert ours.wrong_page < unlimited.wrong_page / 3
    assert unlimited.errors < baseline.errors * 2 / 3


def test_the_servers_get_a_mapping_and_lose_it_again(make_wiki, empty_neo4j, fuseki, tmp_path):
    wiki = make_wiki(PAPER_PAGES)
    wiki.ontology.map(write_thesaurus(tmp_path / "plant.ttl", TURBINES | {"Odd": "zyzzyva"}))
    edges = "MATCH (c:Concept)-[m:MAPS_TO]->(a:Article) WHERE m.confidence > 0 RETURN c.iri AS c ORDER BY c"
    triples = "SELECT ?c { ?c skos:closeMatch [] } ORDER BY ?c"
    for expected in ([f"{EX}Turbine", f"{EX}WaterTurbine"], []):
        wiki.neo4j.push(empty_neo4j.uri)
        wiki.rdf.push(fuseki)
        with kg.open(wiki.folder, neo4j=empty_neo4j.uri, endpoint=fuseki) as remote:
            assert remote.cypher(edges)["c"] == remote.sparql(triples)["c"] == expected
            assert whole_graph(remote) == whole_graph(wiki)
        if expected:
            wiki.ontology.remove("plant")
