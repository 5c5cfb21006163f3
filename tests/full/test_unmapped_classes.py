"""The mapped part of a wiki teaches the classes of the rest."""

import shutil

import owlrl
import pytest
import rdflib
from dumps import dump
from mapped_wikis import field, plain, template
from playwright.sync_api import expect
from rdflib import RDF
from reasoning import DBO

import kg

ONTOLOGY = """
@prefix : <http://dbpedia.org/ontology/> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:Person a owl:Class ; owl:disjointWith :Place . :Place a owl:Class . :Work a owl:Class .
:Writer a owl:Class ; rdfs:subClassOf :Person . :Singer a owl:Class ; rdfs:subClassOf :Person .
:Town a owl:Class ; rdfs:subClassOf :Place .
:Lake a owl:Class ; rdfs:subClassOf :Place ; rdfs:label "lac"@fr .
:Film a owl:Class ; rdfs:subClassOf :Work . :Band a owl:Class ; owl:equivalentClass :Combo .
:birthPlace a owl:ObjectProperty ; rdfs:domain :Person ; rdfs:range :Place .
:spouse a owl:ObjectProperty ; rdfs:range :Person .
:teacher a owl:ObjectProperty ; owl:equivalentProperty <urn:taught-by> .
:mentor a owl:ObjectProperty ; owl:equivalentProperty <urn:taught-by> ; rdfs:range :Person .
"""
MAPPINGS = {
    "Infobox writer": template(
        "Writer", field("born_in", "birthPlace"), field("spouse", "spouse"), field("teacher", "teacher")
    ),
    "Infobox town": template("Town", field("name", "foaf:name")),
}
NAMES = ["Alder", "Birch", "Cedar", "Dunn", "Elm", "Fern", "Gorse", "Hazel"]


def pages():
    found = {
        "Ada Quill": "'''Ada Quill''' is a Danish writer. [[Category:Danish writers]]",
        "Writer": "A '''writer''' is a person who writes.",
        "Ben Quill": "{{Infobox writer|born_in=[[Far Ford, Kent]]|spouse=[[Lake Elm]]|"
        "teacher=[[Lake Fern]]}} He is a writer.",
    }
    for number, name in enumerate(NAMES):
        found |= {
            f"Anna {name}": f"{{{{Infobox writer|born_in=[[{name}ton]]}}}} '''Anna {name}''' is a Danish "
            "writer. A [[writer]] writes. [[Category:Danish writers]]",
            f"{name}ton": f"{{{{Infobox town|name={name}ton}}}} It is a town in Kent. [[Category:Towns]]",
            f"Lake {name}": f"{{{{Infobox lake|depth={number + 3}}}}} It is a lake. [[Category:Lakes]]",
            f"Carl {name}": f"{{{{Infobox singer|voice=low|teacher=[[{name}ton]]}}}} He is a singer. "
            "[[Category:Danish singers]]",
        }
    for name in NAMES[:3]:
        found[f"The {name} Band"] = "{{Infobox singer|voice=low}} It is a band. [[Category:Danish bands]]"
    return found


FRENCH = {
    "Anne Aulne": "Elle écrit. [[en:Anna Alder]]",
    **{f"Lac {name}": "{{Infobox Lac|profondeur=3}} C'est un lac. [[Catégorie:Lac]]" for name in NAMES},
}


@pytest.fixture(scope="module")
def enriched(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unmapped")
    texts = {"en.xml": dump(pages()), "ontology.ttl": ONTOLOGY, "mappings.txt": plain(MAPPINGS)}
    for name, text in texts.items():
        (folder / name).write_text(text, "utf-8")
    with kg.load([folder / name for name in texts], kb=folder / "kb", stores=False) as wiki:
        wiki.result = wiki.enrich_dbpedia(publish=folder / "out", base="https://example.org/kg/", count=5)
        yield wiki


@pytest.fixture
def wiki(enriched, tmp_path):
    with kg.open(shutil.copytree(enriched.folder, tmp_path / "copy")) as copy:
        yield copy


def classes(wiki, title):
    return {row["class"] for row in wiki.classes(title) if row.iri.startswith(DBO)}


def proposed(rows):
    return {row["template"]: row["class"] for row in rows if row["kind"] == "class"}


def test_a_class_with_no_example_is_found_by_its_name(enriched):
    assert proposed(enriched.result)["Infobox lake"] == "dbo:Lake"
    assert "Infobox writer" not in proposed(enriched.result)
    assert classes(enriched, "Lake Alder") == {"Lake", "Place"}
    shares = {row["class"]: row.share for row in enriched.classes("Lake Alder")}
    assert 0.7 <= shares["Lake"] <= shares["Place"] < 1


def test_an_article_without_an_infobox_gets_a_class_but_a_common_noun_none(enriched):
    assert classes(enriched, "Ada Quill") == {"Writer", "Person"}
    assert classes(enriched, "Writer") == set()


def test_bands_stand_apart_from_the_singers_whose_template_they_share(enriched):
    assert classes(enriched, "Carl Alder") == {"Singer", "Person"}
    assert classes(enriched, "The Alder Band") == {"Band", "Combo"}


def test_a_red_link_gets_the_range_that_points_at_it(enriched):
    assert [(row["class"], row.via) for row in enriched.classes("Far Ford, Kent")] == [("Place", "range")]


def test_a_reasoner_finds_no_clash_though_places_are_spouses_and_teachers(enriched, tmp_path):
    graph = rdflib.Graph()
    for triple in rdflib.Graph().parse(enriched.export(tmp_path / "all.nt")):
        if not triple[0].startswith("urn:wiki-kg:evidence:") and "wikiPage" not in triple[1]:
            graph.add(triple)
    owlrl.DeductiveClosure(owlrl.OWLRL_Semantics).expand(graph)
    people, places = (set(graph.subjects(RDF.type, each)) for each in (DBO.Person, DBO.Place))
    assert {rdflib.URIRef(f"http://dbpedia.org/resource/Lake_{name}") for name in ("Elm", "Fern")} <= people
    assert len(places) > len(NAMES)
    assert not people & places
    lines = (tmp_path / "all.nt").read_text("utf-8").splitlines()
    assert len(lines) == len(set(lines))


def test_the_published_files_have_the_base_and_the_mappings_load(enriched, wiki, load, tmp_path):
    out = enriched.folder.parent / "out"
    types, facts, ranges = (rdflib.Graph().parse(out / f"{name}.nt") for name in ("types", "facts", "ranges"))
    assert (rdflib.URIRef("http://dbpedia.org/resource/Lake_Alder"), RDF.type, DBO.Lake) in types
    own = rdflib.URIRef("https://example.org/kg/property:en:infoboxlake/depth")
    assert own in set(facts.predicates()) & set(ranges.subjects())
    assert not any("urn:wiki-kg" in path.read_text("utf-8") for path in out.iterdir())
    assert "classes of templates" in (out / "report.md").read_text("utf-8")
    again = load(out / "proposed-mappings.txt", kb=wiki.folder)
    assert "Lake" in {row["class"] for row in again.classes("Lake Elm") if row.via is None}
    assert "Infobox lake" not in proposed(again.enrich_dbpedia(publish=tmp_path / "second"))
    assert "Infobox lake" in (tmp_path / "second" / "proposed-mappings.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--base", "https://example.org/"], "is for the files"),
        (["--publish", "out", "--base", "example.org"], "needs an IRI"),
        (["--publish", "out", "--base", "https://example.org/a b/"], "needs an IRI"),
        (["--publish", "report.md"], "not a folder"),
        (["--publish", "."], "not from an earlier --publish"),
        (["--publish", "no/such/place"], "does not exist"),
    ],
)
def test_bad_options_for_publishing_are_refused(enriched, command, tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "report.md").write_text("Mine")
    assert message in command.error("enrich-dbpedia", *options, "--kb", enriched.folder)


def test_a_corrected_template_types_its_articles_until_that_is_taken_back(wiki):
    [task] = [each for each in wiki.tasks.fill("findings", limit=100) if "Infobox lake describe" in each.text]
    with pytest.raises(kg.KgError, match="ontology lacks 'Pond'"):
        wiki.tasks.reject(task.id, "Pond")
    wiki.tasks.reject(task.id, "Town")
    assert (proposed(wiki.findings())["Infobox lake"], classes(wiki, "Lake Alder")) == (
        "dbo:Town",
        {"Town", "Place"},
    )
    wiki.tasks.reopen(task.id)
    assert classes(wiki, "Lake Alder") == {"Lake", "Place"}


def test_a_decision_that_changes_no_statement_learns_nothing_again(wiki):
    generation = wiki.knowledge_base.manifest.generation
    [finding] = [each for each in wiki.tasks.fill("findings", limit=100) if "dbo:teacher" in each.text]
    wiki.tasks.confirm(finding.id)
    wiki.tasks.confirm(wiki.tasks.fill("types", limit=1)[0].id)
    assert wiki.knowledge_base.manifest.generation == generation
    assert [row.confidence for row in wiki.findings() if row.property == "dbo:teacher"] == [1]


def test_a_rejected_type_goes_and_those_above_it_stay(wiki):
    [task] = [each for each in wiki.tasks.fill("types", limit=100) if "Ada Quill" in each.text]
    assert task.text == "Is Ada Quill a dbo:Writer?"
    wiki.tasks.reject(task.id)
    assert classes(wiki, "Ada Quill") == {"Person"}


def test_a_wiki_without_mappings_learns_from_one_that_has_them(wiki, write_dump, load):
    load(write_dump(FRENCH, lang="fr"), kb=wiki.folder)
    with kg.open(wiki.folder, lang="fr") as french:
        assert proposed(french.enrich_dbpedia()) == {"Infobox Lac": "dbo:Lake"}
        assert {(row["class"], row.via) for row in french.classes("Anne Aulne")} == {
            ("Writer", "language link"),
            ("Person", "language link"),
        }


def test_type_files_teach_without_mappings(write_dump, load, tmp_path):
    typed = [f"<http://dbpedia.org/resource/Anna_{name}> a :Writer ." for name in NAMES]
    (tmp_path / "types.ttl").write_text("\n".join([ONTOLOGY, *typed]), "utf-8")
    wiki = load(write_dump(pages()), tmp_path / "types.ttl")
    assert proposed(wiki.enrich_dbpedia())["Infobox town"] == "dbo:Town"
    assert classes(wiki, "Ada Quill") == {"Writer", "Person"}


def test_a_name_with_a_page_is_that_page_and_junk_is_no_thing(make_wiki):
    values = [*(f"[[Anna {name}]]" for name in NAMES), "Anna Elm", "Dorothy", "Dorothy Vane", "NA"]
    films = {f"Film {n}": f"{{{{Infobox film|director={value}}}}}" for n, value in enumerate(values)}
    wiki = make_wiki(pages() | films)
    wiki.enrich_dbpedia(count=5, support=0.5)
    query = "SELECT ?who { ?own rdfs:subPropertyOf dbp:director . ?film ?own ?who }"
    found = wiki.sparql(query)["who"]
    assert found.count("http://dbpedia.org/resource/Anna_Elm") == 2
    assert [each for each in found if each.startswith("urn:")] == ["urn:wiki-kg:name:en:PER:Dorothy_Vane"]


def test_the_explorer_lists_proposals(enriched, browse, serve):
    page = browse(serve(enriched.folder).base_url, "/ranges?kind=class&text=lake")
    expect(page.locator("tbody tr")).to_contain_text(["dbo:Lake"])


def test_examples_teach_a_class_that_no_word_names(write_dump, load, tmp_path):
    poets = {
        f"{given} {name}": f"{{{{Infobox poet {number}|pen=x}}}} '''{given} {name}''' is a bard who rhymes."
        for number, given in enumerate(["Anna", "Ben", "Carl", "Dora", "Eva", "Finn"])
        for name in NAMES[:3]
    }
    films = {
        f"{word} {name}": f"{{{{Infobox reel {number}|cut=x}}}} It is a talkie that was shot in colour."
        for number, word in enumerate(["Red", "Blue", "Lost", "Last", "Dark", "Cold"])
        for name in NAMES[:3]
    }
    taught = {"poet": "Writer", "reel": "Film"}
    mappings = {f"Infobox {key} {n}": template(name) for key, name in taught.items() for n in range(5)}
    (tmp_path / "ontology.ttl").write_text(ONTOLOGY, "utf-8")
    (tmp_path / "mappings.txt").write_text(plain(mappings), "utf-8")
    wiki = load(write_dump(poets | films), tmp_path / "ontology.ttl", tmp_path / "mappings.txt")
    assert proposed(wiki.enrich_dbpedia()) == {"Infobox poet 5": "dbo:Writer", "Infobox reel 5": "dbo:Film"}
