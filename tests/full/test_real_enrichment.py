"""The enrichment of real wikis, through a real reasoner and real servers."""

import shutil

import pytest
import rdflib
from graphs import whole_graph
from reasoning import conflicts, derived_types
from shared_data import DATA, GOLD

import kg
from kg.evaluation.enrichment import evaluate_mappings
from kg.example import EXAMPLE_DUMPS

IN_CYPHER = "MATCH (p:Property)-[r:RANGE]->(c) RETURN p.iri AS p, c.iri AS c, r.share AS n, r.count AS m"
IN_SPARQL = """SELECT ?p ?c ?n ?m {
    ?p rdfs:range ?c . [] rdf:subject ?p ; rdf:predicate rdfs:range ; kg:share ?n ; kg:count ?m }"""


@pytest.mark.parametrize(
    ("kind", "gold", "precision", "covered"),
    [("range", "ranges", 0.92, 31), ("describes", "classes", 0.95, 12)],
)
def test_the_reference_corpus_beats_the_papers_method(reference, kind, gold, precision, covered):
    ours, papers = evaluate_mappings(reference, GOLD / f"infobox-{gold}.tsv", kind)
    assert ours.precision >= precision
    assert ours.covered >= max(covered, papers.covered + 1)


def test_a_reasoner_derives_many_types_and_few_at_odds(reference, tmp_path):
    # The evidence is gathered in the shared folder, where other tests find the tagger too.
    reference.infobox_mappings()
    with kg.open(shutil.copytree(reference.folder, tmp_path / "kb")) as wiki:
        wiki.enrich_dbpedia(tmp_path / "learned.nt")
    types = derived_types(tmp_path / "learned.nt")
    assert len(types) > 10_000
    assert len(conflicts(types)) < 0.03 * len(types)
    assert not any(isinstance(thing, rdflib.Literal) for thing in types)


def test_the_amharic_files_alone_yield_ranges(load):
    learned = load(DATA / "dbpedia" / "amharic").enrich_dbpedia()
    classes = {(row.template, row.key): row["class"] for row in learned}
    # A footballer's birthplace, a politician's predecessor, a place's population, and the king's infobox.
    assert classes["የእግር ኳስ ሰው መረጃ", "የትውልድቦታ"] == "LOC"
    assert classes["የፖለቲካ ሰው መረጃ", "ቀዳሚ"] == "PER"
    assert classes["የቦታ መረጃ", "ሕዝብጠቅላላ"] == "xsd:integer"
    assert classes["የንጉሥ መረጃ", None] == "PER"


def test_both_stores_neo4j_and_fuseki_give_the_same_ranges(load, empty_neo4j, fuseki):
    wiki = load(EXAMPLE_DUMPS)
    for count in (5, 25):
        wiki.enrich_dbpedia(count=count)
        wiki.neo4j.push(empty_neo4j.uri)
        wiki.rdf.push(fuseki)
        with kg.open(wiki.folder, neo4j=empty_neo4j.uri, endpoint=fuseki) as remote:
            answers = [
                sorted(rows.records())
                for opened in (wiki, remote)
                for rows in (opened.cypher(IN_CYPHER), opened.sparql(IN_SPARQL))
            ]
            assert whole_graph(remote) == whole_graph(wiki)
        assert len(answers[0]) > 10
        assert answers == [answers[0]] * 4
