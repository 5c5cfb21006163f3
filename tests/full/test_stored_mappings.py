"""A mapping is in the graph and in exports, and what people correct stays corrected."""

import csv
import shutil

import pyoxigraph
import pytest
import yaml
from dumps import dump
from ontologies import EX, PAPER_PAGES, TURBINES, pages_of, write_thesaurus

import kg
from kg.errors import InputError
from kg.work import decisions, review_file

CONCEPTS = TURBINES | {"Hill": "hill", "Dam": "dam", "Odd": "=zyzzyva \\\"'; DROP--"}
PAGES = {"Dam": "Dam", "Hill": "Hill", "Turbine": "Turbine", "WaterTurbine": "Water turbine"}
DBR = "http://dbpedia.org/resource/"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("paper")
    (folder / "dump.xml").write_text(dump(PAPER_PAGES))
    write_thesaurus(folder / "plant.ttl", CONCEPTS)
    with kg.load(folder / "dump.xml", kb=folder / "kb", stores=False) as loaded:
        loaded.ontology.map(folder / "plant.ttl", store=False)
    return folder


@pytest.fixture
def wiki(built, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(built, tmp_path / "copy"))
    with kg.open("kb") as opened:
        yield opened


def write_labels(*rows):
    with open("labels.tsv", "w") as file:  # noqa: PTH123
        print(
            "subject_id\tpredicate_id\tobject_id\tpredicate_modifier",
            *map("\t".join, rows),
            sep="\n",
            file=file,
        )
    return "labels.tsv"


def in_sparql(wiki):
    rows = wiki.sparql("SELECT ?c ?p { ?c skos:closeMatch ?p }").records()
    return {concept.removeprefix(EX): page.removeprefix(DBR).replace("_", " ") for concept, page in rows}


def test_cypher_and_sparql_see_it_until_it_is_removed(wiki):
    mapping = wiki.ontology.map("plant.ttl")
    best = next(row for row in mapping if row.label == "water turbine")
    edges = wiki.cypher(
        "MATCH (c:Concept) OPTIONAL MATCH (c)-[m:MAPS_TO]->(a) "
        "RETURN c.title AS label, a.title, m.term, m.synset_relatedness, m.confidence, m.enrichment"
    )
    found = {label: rest for label, *rest in edges.records()}
    assert found["water turbine"] == [
        *(best[name] for name in ("title", "term", "synset_relatedness", "confidence")),
        "ontology-plant-en",
    ]
    assert (len(found), found["=zyzzyva \"'; DROP--"][0]) == (5, None)
    assert in_sparql(wiki) == PAGES
    scores = wiki.sparql(f"SELECT ?s {{ [] rdf:subject <{best.concept}> ; kg:group_relatedness ?s }}")
    assert scores["s"] == [best.group_relatedness]
    assert wiki.ontology.list() == [{"name": "plant", "concepts": 5, "mapped": 4, "threshold": 0.65}]
    wiki.ontology.remove("plant")
    assert (in_sparql(wiki), len(wiki.ontology.list()), wiki.info().work[0]["pages"]) == ({}, 0, 0)


def test_exports_hold_the_matches_and_read_back(wiki, tmp_path):
    wiki.ontology.map("plant.ttl", ["out.sssom.tsv", "out.rdf"], store=False)
    triples = {(each.subject.value, each.object.value) for each in pyoxigraph.parse(path="out.rdf")}
    assert triples == {(EX + name, DBR + title.replace(" ", "_")) for name, title in PAGES.items()}
    lines = (tmp_path / "copy" / "out.sssom.tsv").read_text().splitlines()
    prefixes = yaml.safe_load("\n".join(line[1:] for line in lines if line[0] == "#"))["curie_map"]
    rows = csv.DictReader((line for line in lines if line[0] != "#"), delimiter="\t")
    ends = [[row[end].split(":") for end in ("subject_id", "object_id")] for row in rows]
    assert {tuple(prefixes[prefix] + local for prefix, local in pair) for pair in ends} == triples
    again = wiki.ontology.map("plant.ttl", labels="out.sssom.tsv", threshold=1, store=False)
    assert (pages_of(again), set(again.matches["via"])) == (PAGES, {"labels"})
    with pytest.raises(kg.KgError, match="is an input"):
        wiki.ontology.map("plant.ttl", "plant.ttl")


def test_labels_win_across_reloads_and_renames(wiki, write_dump, load):
    labels = write_labels(
        ("plant:Hill", "skos:exactMatch", "https://en.wikipedia.org/wiki/Archibald_Hill", ""),
        (f"{EX}Dam", "skos:closeMatch", "dbr:Dam", "Not"),
        ("plant:Turbine", "skos:closeMatch", "sssom:NoTermFound", ""),
        ("plant:Odd", "skos:closeMatch", "dbr:Weevil?", ""),
    )
    expected = {"Hill": "Archibald Hill", "WaterTurbine": "Water turbine", "Odd": "Weevil?"}
    with pytest.warns(UserWarning, match="this wiki lacks: 1 .Weevil"):
        assert pages_of(wiki.ontology.map("plant.ttl", labels=labels)) == expected
    assert len(wiki.annotate({"text": "hill dam", "mentions": [[0, 4], [5, 8]]}, ontology="plant")) == 0
    pages = {title.replace("Archibald", "A. V."): text for title, text in PAPER_PAGES.items()}
    later = load(write_dump(pages | {"Weevil?": "A beetle."}, year=2025), kb=wiki.folder, replace=True)
    expected["Hill"] = "A. V. Hill"
    edges = later.cypher("MATCH (c)-[:MAPS_TO]->(a) RETURN c.iri, a.title").records()
    assert {iri.removeprefix(EX): title for iri, title in edges} == expected
    assert pages_of(later.ontology.map("plant", store=False)) == expected
    # New labels replace those of their own concepts only.
    later.ontology.map("plant.ttl", labels=write_labels(("plant:Dam", "", "dam", "")))
    assert pages_of(later.ontology.map("plant", store=False)) == expected | {"Dam": "Dam"}


def test_decisions_count_and_labels_overrule_them(wiki):
    def decide(kind, accepted, *concepts, **about):
        item = tuple(EX + each for each in concepts)
        with review_file.writing(wiki.knowledge_base.generation.folder) as transaction:
            suggestion = decisions.Suggestion(
                kind, "en", item, edition=wiki.knowledge_base.manifest.edition, **about
            )
            decisions.record(transaction, suggestion, accepted, "ann")

    decide("mapping", False, "Hill", title="Hill")
    decide("mapping", True, "Odd", title="Dam")
    mapping = wiki.ontology.map("plant.ttl", store=False)
    assert [row.title for row in mapping if row.label == "hill"] == ["Archibald Hill"]
    assert (pages_of(mapping)["Odd"], mapping.duplicates["other"]) == ("Dam", [f"{EX}Odd"])
    decide("duplicate", False, "Dam", "Odd")
    decide("missing", False, scope="plant", title=mapping.missing[0].title)
    later = wiki.ontology.map("plant.ttl", store=False)
    assert (len(later.duplicates), later.missing) == (0, mapping.missing[1:])
    labels = write_labels(("plant:Hill", "", "dbr:Hill", ""), ("plant:Odd", "skos:broadMatch", "dbr:Dam", ""))
    assert pages_of(wiki.ontology.map("plant.ttl", labels=labels, store=False)) == PAGES


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([("plant:Dam", "", "dbr:Dam", ""), ("plant:Dam", "", "dbr:Hill", "")], "Keep one of these rows"),
        ([("plant:Dam", "skos:nearly", "dbr:Dam", "")], "predicate_id of plant:Dam"),
        ([("plant:Dam", "", "dbr:Dam", "maybe")], "predicate_modifier of plant:Dam"),
        ([("plant:Weir", "", "dbr:Dam", "")], "not between a concept of plant"),
        ([("plant:Dam", "", "https://fr.wikipedia.org/wiki/Barrage", "")], "a page of the en wiki"),
        ([("plant:Dam", "", "wd:Q12323", "")], "a page of the en wiki"),
    ],
)
def test_unclear_labels_store_nothing(wiki, rows, message):
    with pytest.raises(InputError, match=message):
        wiki.ontology.map("plant.ttl", labels=write_labels(*rows))
    assert len(wiki.ontology.list()) == 0


def test_names(wiki, command):
    assert "will not do" in command.error("ontology", "map", "plant.ttl", "--name", "../up")
    assert "no file or stored ontology plant" in command.error("ontology", "duplicates", "plant")
    assert "No ontology named" in command.error("ontology", "remove", "../../manifest")
    assert "End it in .sssom.tsv" in command.error("ontology", "map", "plant.ttl", "-o", "a.pdf")
