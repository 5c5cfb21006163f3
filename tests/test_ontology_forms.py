"""Every form of an ontology gives the same concepts."""

import gzip
import json
import random

import openpyxl
import pyoxigraph
import pytest
from ontologies import EX, write_turtle
from scripted_server import Reply, serving

from kg.errors import InputError
from kg.loaders.ontologies import read_ontology

OWL = """
: a owl:Ontology ; rdfs:label "Mills" .
:Mill a owl:Class ; rdfs:label "mill"@en-GB, "moulin"@fr ; rdfs:subClassOf owl:Thing .
:TideMill a owl:Class ; rdfs:subClassOf :Mill, [ a owl:Restriction ; owl:onProperty :drivenBy ] ;
    oio:hasExactSynonym "sea mill" ; oio:hasBroadSynonym "watermill" ;
    obo:IAO_0000115 "A mill on an estuary. https://en.wikipedia.org/wiki/Tide_mill" .
:eling a :TideMill ; rdfs:label "Eling \\"Mill\\"" .
:drivenBy a owl:ObjectProperty ; rdfs:label "driven by" .
:Old a owl:Class ; rdfs:label "quern" ; owl:deprecated true .
obo:X_000123 a owl:Class .
"""
MILLS = {
    "mill": ([], []),
    "Tide Mill": (["sea mill", "watermill"], ["mill"]),
    'Eling "Mill"': ([], ["Tide Mill"]),
}


def outline(*paths, tag="en"):
    """The synonyms and parents by label."""
    concepts = read_ontology(paths, "mills").concepts
    labels = {concept.iri: concept.label_in(tag).value for concept in concepts}
    return {
        labels[concept.iri]: (
            [term.value for term in concept.terms_in(tag)[1:]],
            [labels.get(parent, parent) for parent in concept.parents],
        )
        for concept in concepts
    }


@pytest.mark.parametrize("ending", ["ttl", "nt", "nq", "trig", "rdf", "jsonld", "n3"])
def test_owl_in_any_syntax(tmp_path, ending):
    triples = pyoxigraph.parse(path=write_turtle(tmp_path / "source.ttl", OWL))
    content = pyoxigraph.serialize(triples, format=pyoxigraph.RdfFormat.from_extension(ending))
    (plain := tmp_path / f"mills.{ending}").write_bytes(content)
    (packed := tmp_path / "mills.owl.gz").write_bytes(gzip.compress(content))
    assert outline(plain) == outline(packed) == MILLS


def test_languages_kinds_and_definitions(tmp_path):
    path = write_turtle(tmp_path / "mills.ttl", OWL)
    assert "moulin" in outline(path, tag="fr")
    [tide_mill] = [each for each in read_ontology([path], "mills").concepts if each.iri == f"{EX}TideMill"]
    assert [term.kind for term in tide_mill.terms] == ["label", "synonym", "loose"]
    assert [text.value.strip() for text in tide_mill.definitions] == ["A mill on an estuary."]


def test_skos_with_labels_as_nodes(tmp_path):
    body = """
        :scheme a skos:ConceptScheme ; skos:prefLabel "Mills" .
        :c001 a skos:Concept ; skos:prefLabel "mill" ; skos:narrower :c002 .
        :c002 xl:prefLabel :name ; skos:altLabel "sea mill" ; skos:hiddenLabel "tidemill" .
        :name a xl:Label ; xl:literalForm "tide mill"@en .
        :old a skos:Collection ; skos:prefLabel "History" ; skos:member :c001 .
    """
    assert outline(write_turtle(tmp_path / "mills.ttl", body)) == {
        "mill": ([], ["History"]),
        "tide mill": (["sea mill", "tidemill"], ["mill"]),
    }


def test_obo_flat_files(tmp_path):
    (path := tmp_path / "mills.obo").write_bytes(
        b"format-version: 1.2\r\n\r\n[Term]\r\nid: M:001\r\nname: mill ! note\r\n\r\n[Term]\r\nid: M:002\r\n"
        b'name: tide mill\r\nsynonym: "water\\"mill" BROAD []\r\nsynonym: "sea mill" EXACT [x]\r\n'
        b"is_a: M:001 ! mill\r\n[Term]\r\nid: M:003\r\nname: quern\r\nis_obsolete: true\r\n"
        b"[Typedef]\r\nid: part_of\r\nname: part of\r\n"
    )
    assert outline(path) == {"mill": ([], []), "tide mill": (["sea mill", 'water"mill'], ["mill"])}
    assert read_ontology([path], "mills").concepts[0].iri == "http://purl.obolibrary.org/obo/M_001"


def test_the_synonyms_of_old_obo_files(tmp_path):
    (path := tmp_path / "mills.obo").write_text(
        '[Term]\nid: M:001\nname: mill\nsynonym: "works" []\n'
        'broad_synonym: "plant" []\nexact_synonym: "quern" []'
    )
    [mill] = read_ontology([path], "mills").concepts
    kinds = {term.value: term.kind for term in mill.terms}
    assert kinds == {"mill": "label", "quern": "synonym", "works": "loose", "plant": "loose"}


def test_imports_are_read_only_from_the_files_given(tmp_path):
    with serving(lambda _: Reply()) as (address, requests):
        body = f": owl:imports <{address}/base.owl> . :Windmill a owl:Class ; rdfs:subClassOf :C001 ."
        main = write_turtle(tmp_path / "main.ttl", body)
        write_turtle(tmp_path / "base.ttl", ':C001 rdfs:label "mill" .')
        assert outline(main) == {"Windmill": ([], [f"{EX}C001"])}
        assert outline(tmp_path) == {"mill": ([], []), "Windmill": ([], ["mill"])}
        (remote := tmp_path / "x.jsonld").write_text(json.dumps({"@context": address, "@id": EX}))
        with pytest.raises(InputError, match="never reads"):
            outline(remote)
        assert requests == []


@pytest.mark.parametrize(
    "table",
    [
        "term,synonyms,parent\nmill,,\ntide mill,sea mill|tidal mill,Mill\n",
        'My terms\n\nID;Preferred Label;Alt labels;Broader\n1;mill;;\n2;tide mill;"sea mill, tidal mill";1\n',
        "concept\tterm\tparent\nm\tmill\t\nt\ttide mill\tm\nt\tsea mill\tm\nt\ttidal mill\tm\n",
    ],
)
def test_tables_of_terms(tmp_path, table):
    (path := tmp_path / "terms.csv").write_text(table)
    assert outline(path) == {"mill": ([], []), "tide mill": (["sea mill", "tidal mill"], ["mill"])}


def test_a_workbook_with_two_meanings_of_a_term(tmp_path):
    book = openpyxl.Workbook()
    for row in [("Term", "Category"), ("hill", "Location"), ("hill", "Person"), ("hill", "Person")]:
        book.active.append(row)
    book.save(tmp_path / "terms.xlsx")
    concepts = read_ontology([tmp_path / "terms.xlsx"], "x").concepts
    assert [each.parents for each in concepts] == [["Location"], ["Person"]]


def test_each_line_of_a_list_is_a_concept_with_a_sound_iri(tmp_path):
    chance = random.Random(3)
    pieces = ["mill", "é", " ", "_", "%20", "<", "#", "/", "🐅", "name"]
    terms = {" ".join(f"a{''.join(chance.choices(pieces, k=3))}z".split()) for _ in range(200)}
    terms = ["Oslo", "Paris, Texas", "name", *sorted(terms)]
    (path := tmp_path / "terms.txt").write_text("\n".join(terms), encoding="utf-8")
    concepts = read_ontology([path], "x").concepts
    assert {term.value for each in concepts for term in each.terms} == set(terms)
    assert len({pyoxigraph.NamedNode(each.iri) for each in concepts}) == len(terms)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.ttl", " \n", "is empty"),
        ("a.ttl", "<urn:a> <urn:b> <urn:c> .", "no concept with a name"),
        ("a.owl", "mill, dam", "neither RDF nor OWL"),
        ("a.csv", "mill,1\ndam,2\n", "none is named term"),
        ("a.csv", "term,lang\nmill,English\n", "Give a tag"),
    ],
)
def test_what_is_no_ontology_is_refused(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=message):
        outline(tmp_path / name)


def test_a_broken_statement_is_reported(tmp_path):
    path = write_turtle(
        tmp_path / "a.ttl", ':a rdfs:label "mill" .\n:b rdfs:label oops .\n:c rdfs:label "dam" .'
    )
    with pytest.warns(UserWarning, match="left out: 1 .line 10"):
        assert list(outline(path)) == ["mill", "dam"]
