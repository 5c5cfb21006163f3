"""Mappings and the ontology as sources: any order, replacing, overriding, and faults."""

import bz2
import gzip

import pytest
from dumps import dump
from mapped_wikis import ONTOLOGY, PERSON, exported, field, plain, stated, template

import kg
from kg.loaders.mappings import applying, uses
from kg.loaders.mappings.applying import apply_mappings
from kg.loaders.mappings.files import MappingPage
from kg.stores.rdf.ontology import read_ontology
from kg.stores.tables import connect

PAGES = {
    "Ada": "{{Biobox|birth_place=[[London]]|born=1 May 1815}} [[Category:Poets]]",
    "Template:Biobox": "#REDIRECT [[Template:Infobox person]]",
    "London": "{{Infobox city|population=5}}",
}
ADA = {("Ada", "rdf:type", "dbo:Person"), ("Ada", "birthPlace", "London"), ("Ada", "birthDate", "1815-05-01")}
WRITER = {("Ada", "rdf:type", "dbo:Writer")}


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


@pytest.fixture
def files(write):
    return [
        write("dump.xml", dump(PAGES)),
        write("Mapping_en.xml", exported({"Infobox person": PERSON})),
        write("ontology.ttl", ONTOLOGY),
    ]


@pytest.mark.filterwarnings("ignore:The mappings give no")
@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 0, 2)])
def test_the_order_of_loading_changes_nothing(files, load, tmp_path, order):
    for number in order:
        wiki = load(files[number], kb=tmp_path / "kb")
    assert stated(wiki) == ADA
    assert list(wiki.info()["languages"]) == ["en"]


def test_they_are_known_by_content_and_a_trial_takes_them_whole(files, load, write):
    mappings = exported({"Infobox city": template("City"), "Infobox person": PERSON})
    packed = write("a", bz2.compress(mappings.encode())), write("b", gzip.compress(ONTOLOGY.encode()))
    assert stated(load(files[0], *packed, limit=2)) == ADA


def test_mappings_without_an_ontology_wait_for_one(files, load):
    with pytest.warns(kg.KgWarning, match="until an ontology"):
        wiki = load(files[:2])
    with pytest.raises(kg.KgError, match="Nothing is mapped"):
        wiki.statements()
    assert wiki.page("Ada").facts == []


@pytest.mark.parametrize("form", [plain, exported])
def test_a_users_file_overrides_dbpedias_in_either_order(files, load, write, form):
    own = write("A file", form({"infobox_person": template("Writer")}))
    assert stated(load(own, files)) == stated(load(files, own)) == WRITER


def test_a_users_heading_may_spell_its_template_in_any_case(files, load, write):
    wiki = load(files, write("own.txt", plain({"Infobox Person": template("Film")})))
    assert stated(wiki) == {("Ada", "rdf:type", "dbo:Film")}
    wiki = load(write("own.txt", plain({"infobox PERSON": template("Writer")})), kb=wiki.folder)
    assert stated(wiki) == WRITER
    assert [source["name"] for source in wiki.info()["sources"]].count("own.txt") == 1


def test_a_plain_file_may_be_saved_on_windows(files, load, write):
    text = "<!-- Mine -->\n" + plain({"Template:Infobox person": template("Writer")})
    assert stated(load(files, write("own.txt", text.replace("\n", "\r\n").encode("utf-8-sig")))) == WRITER


def test_an_edited_file_takes_the_place_of_its_earlier_state(files, load, write):
    own = write("own.txt", plain({"Infobox person": template("Film"), "Infobox city": template("City")}))
    wiki = load(files, own)
    assert (
        stated(load(write("own.txt", plain({"Infobox person": template("Writer")})), kb=wiki.folder))
        == WRITER
    )


def test_a_newer_export_replaces_the_older_and_leaves_other_languages(files, load, write):
    wiki = load(files, write("Mapping_fr.xml", exported({"Infobox Ville": template("City")}, "fr")))
    newer = write(
        "Mapping_en.xml.gz", gzip.compress(exported({"Infobox city": template("City")}, year=2024).encode())
    )
    wiki = load(newer, kb=wiki.folder, replace=True)
    assert stated(wiki) == {("London", "rdf:type", "dbo:City")}
    assert "Mapping_fr.xml" in [source["name"] for source in wiki.info()["sources"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            template("Persn"),
            "line 2: in the mapping of X, the ontology has no class 'Persn' .but there is `Person`",
        ),
        (template("Person", field("a", "code"), field("b", "colour")), "line 4: .* no property 'colour'"),
        (template("Person", field("a", "height", unit="cubit")), "line 3: .*'cubit' is not one of"),
        (template("Person", field("a", "height", unti="metre")), "line 3: .*has no `unti`"),
        (template("Person", field("a", "height", factor="nan")), "line 3: .*must be a number"),
        (
            template("Person", "{{PropertyMapping | templateProperty = a}}"),
            "line 3: .*needs `ontologyProperty",
        ),
        (template("Person", field("a", "code"))[:-2], "line 2: .*is not closed"),
        ("mapToClass = Person", "line 1: .*there is no"),
        (f"{PERSON}\n== Mapping en:X ==\n{PERSON}", "line 6: X is also mapped at line 1"),
    ],
)
def test_a_fault_in_a_users_file_names_its_line_and_loads_nothing(
    files, load, write, tmp_path, text, message
):
    with pytest.raises(kg.InputError, match=f"own.txt, {message}"):
        load(files[2], write("own.txt", plain({"X": text})), kb=tmp_path / "kb")
    assert not (tmp_path / "kb").exists()


def test_a_fault_in_a_users_export_names_its_line_in_the_file(files, load, write):
    own = exported({"A": PERSON, "B": template("Person", field("b", "colour"))})
    with pytest.raises(kg.InputError, match=r"own\.xml, line 7:"):
        load(files[2], write("own.xml", own))
    with pytest.raises(kg.InputError, match=r"line 1: a mapping needs a heading"):
        load(write("own.txt", PERSON))


def test_faults_in_dbpedias_file_are_counted_and_skipped(files, load, write):
    write(
        "Mapping_en.xml",
        exported({"Infobox person": template("Person", field("x", "colour"), field("born", "birthDate"))}),
    )
    wiki = load(files)
    assert stated(wiki) == ADA - {("Ada", "birthPlace", "London")}
    assert wiki.info()["mapping_faults"] == 1
    assert wiki.statements(faults=True)["line"] == [3]


def test_several_processes_give_the_facts_and_faults_of_one(files, load, write, monkeypatch):
    monkeypatch.setattr(applying, "_ARTICLES_WORTH_A_PROCESS", 1)
    monkeypatch.setattr(uses, "_ARTICLES_AT_ONCE", 2)
    pages = {f"Poet {year}": f"{{{{Infobox person|born=1 May {year}|x=y}}}}" for year in range(1800, 1830)}
    faulty = template("Person", field("born", "birthDate"), field("x", "nonsense"))
    sources = write("poets.xml", dump(pages)), write("Mapping_en.xml", exported({"Infobox person": faulty}))
    alone, together = (load(*sources, files[2], workers=workers) for workers in (1, 2))
    assert stated(together) == stated(alone)
    assert ("Poet 1829", "birthDate", "1829-05-01") in stated(together)
    assert together.statements(faults=True)["line"] == alone.statements(faults=True)["line"] == [4]


def test_an_export_with_no_pages_loads(files, load, write):
    assert stated(load(files, write("Mapping_xh.xml", exported({})))) == ADA


def test_a_subset_keeps_its_facts(files, load, tmp_path):
    with load(files).subset(tmp_path / "poets", category="Poets", stores=False) as subset:
        assert stated(subset) == ADA


def test_a_repair_makes_the_facts_again(files, load):
    wiki = load(files)
    (wiki.knowledge_base.generation.tables / "mapped_facts.parquet").write_bytes(b"lost")
    kg.check(wiki.folder, repair=True)
    with kg.open(wiki.folder) as repaired:
        assert stated(repaired) == ADA


def test_a_fact_that_a_loaded_file_has_too_is_exported_once(files, load, write, tmp_path):
    fact = "<{0}resource/Ada> <{0}ontology/birthPlace> <{0}resource/London> .".format("http://dbpedia.org/")
    wiki = load(files, write("objects.nt", fact))
    wiki.export(tmp_path / "all.nt")
    assert (tmp_path / "all.nt").read_text("utf-8").splitlines().count(fact) == 1
    assert wiki.cypher(
        "MATCH (:Article)-[f:FACT]->() WHERE f.predicate ENDS WITH 'birthPlace' RETURN count(*) AS n"
    )["n"] == [1]


def test_proposed_mappings_are_tried_without_changing_the_knowledge_base(files, load):
    wiki = load(files)
    proposed = MappingPage("en", "Infobox city", template("City", field("population", "population")))
    with connect(wiki.knowledge_base.generation) as tables:
        assert apply_mappings(tables, [proposed], read_ontology(tables)) == []
        assert tables.execute("SELECT key, value FROM applied_facts").fetchall() == [("population", "5")]
    assert stated(wiki) == ADA
