"""What users stored with the first release opens whole. `tests/released/make.sh` says what that holds."""

import tarfile
from pathlib import Path

import pytest

import kg
from kg.tasks import Tasks

ARCHIVE = Path(__file__).parents[1] / "released" / "kb.tar.xz"
DECISIONS = [
    ("range", "rejected"),
    ("range", "confirmed"),
    ("missing", "confirmed"),
    ("translation", "rejected"),
    ("fact", "confirmed"),
    ("match", "confirmed"),
]
MAPPED = {"mercury": "Mercury (element)", "turbine": "Steam turbine", "water turbine": "Water turbine"}


@pytest.fixture
def kb(tmp_path):
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path / "kb"


def check_enrichments(wiki):
    ranged = wiki.cypher("MATCH (p:Property)-[:RANGE]->() WHERE p.iri CONTAINS 'infoboxriver' RETURN p.iri")
    keys = {iri.rpartition("/")[2] for iri in ranged["p.iri"]}
    assert ("cities" in keys, "mouth" in keys) == (True, False)
    assert dict(wiki.cypher("MATCH (c)-[:MAPS_TO]->(a) RETURN c.title, a.title").records()) == MAPPED
    assert len(wiki.sparql("SELECT * { ?concept skos:closeMatch ?page }")) == len(MAPPED)
    matches = wiki.ontology.map("plant", store=False).matches
    assert {row.label: row.title for row in matches} == MAPPED
    assert matches["via"] == ["method", "labels", "method"]


def check_what_was_taught(wiki):
    assert wiki.follow("Tiger", edition=1)["now"] == ["Tiger (animal)"]
    assert wiki.senses("Shere Khan")["title"] == ["Tiger (animal)"]
    assert wiki.tagger.tag("Take folic acid", tagger="drugs")["tag"] == ["O", "B-DRUG", "I-DRUG"]
    assert wiki.translate("lion", "fr")["probability"] == [pytest.approx(0.92, abs=0.02)]
    assert "Albert Einstein" not in wiki.translate("Albert Einstein", "fr", threshold=0)["text"]


def check_tasks(wiki, command):
    tasks = Tasks(wiki, "ann")
    first = tasks.show(1)
    assert (first.text, first.due, first.priority) == ("Publish the ranges", "2030-03-15", "high")
    assert (tasks.show(2).assignee, tasks.show(2).status) == ("bob", "accepted")
    assert len(tasks.show(3).result) == 10
    assert Tasks(wiki, "eve").show(1).history[-1]["text"] == "Before the spring"
    assert [(each.kind, each.decision) for each in map(tasks.show, range(4, 10))] == DECISIONS
    [breakdown] = command.json("tasks", "breakdowns", "list", "--as", "bob", "--kb", wiki.folder)
    assert (breakdown["name"], breakdown["steps"]) == ("publishing", 2)


def test_it_opens_whole_and_can_be_loaded_into(kb, command, load, write_dump):
    assert not kg.check(kb)
    with kg.open(kb) as wiki:
        assert (wiki.info().articles, wiki.info().edition) == (224, 2)
        assert wiki.page("Oslo").text.startswith("Oslo")
        for of in ("pages", "links"):
            assert "an earlier kg did not keep it" in command.error("changes", "--of", of, "--kb", kb)
        check_enrichments(wiki)
        check_what_was_taught(wiki)
        check_tasks(wiki, command)
    later = load(write_dump({"Bergen": "Bergen ligger i [[Norge]]."}, lang="no"), kb=kb)
    assert (later.info().articles, later.info().edition) == (225, 3)
    assert later.changes(of="triples")["subject"].count("<http://no.dbpedia.org/resource/Bergen>") > 3
    assert later.changes() == later.changes(of="links") == later.changes(of="passages") == []
    check_enrichments(later)
    check_what_was_taught(later)
    check_tasks(later, command)
    assert not kg.check(kb)
    assert [len(list(kb.glob(each))) for each in ("tables/*", "tables/raw/*", "derived/*")] == [2, 3, 1]


def test_its_token_signs_in(kb, serve):
    token = kb.with_name("token.txt").read_text().strip()
    answer = serve(kb).get("/api/tasks/1", headers={"Authorization": f"Bearer {token}"})
    assert answer.json()["text"] == "Publish the ranges"


def test_its_ontology_is_known_by_its_concepts(kb):
    source = kb.with_name("plant.csv")
    source.write_text(source.read_text() + "dam,,\n")
    (as_tsv := source.with_suffix(".tsv")).write_text(source.read_text().replace(",", "\t"))
    with kg.open(kb) as wiki:
        with pytest.raises(kg.KgError, match="holds the ontology plant"):
            wiki.ontology.map("plant", as_tsv)
        for write in (wiki.export, wiki.dictionary.export):
            with pytest.raises(kg.KgError, match="holds the ontology plant"):
                write(source)
        assert "labels" in wiki.ontology.map(source, store=False).matches["via"]


def test_its_tasks_become_private_and_take_changes(kb, command):
    with kg.open(kb) as wiki:
        bob = Tasks(wiki, "bob")
        copy = bob.breakdowns.use("publishing")[0].id
        with pytest.raises(kg.KgError, match="ann's text"):
            bob.broadcast(copy)
        check_tasks(wiki, command)
    assert (kb / "work/review.sqlite").stat().st_mode & 0o077 == 0
    assert not kg.check(kb)


def test_its_dump_is_read_anew_for_what_it_lacks(kb, command, load):
    assert "Load the dump again" in command("page", "Oslo", "--kb", kb).stderr
    with kg.open(kb) as wiki:
        before = wiki.page("Oslo")
    assert (before.tables, before.references) == (None, None)
    work = {path: path.read_bytes() for path in (kb / "work").rglob("*.parquet")}
    later = load(kb.with_name("dumps") / "enwiki-20240201.xml", kb=kb)
    after = later.page("Oslo")
    assert (after.tables, after.infoboxes) == ([], before.infoboxes)
    assert (later.info().articles, later.info().format_version, len(later.info().sources)) == (224, 2, 2)
    assert not command("page", "Oslo", "--kb", kb).stderr
    assert "Load the dump again" in command("page", "Oslo", "--lang", "fr", "--kb", kb).stderr
    assert {path: path.read_bytes() for path in work} == work
    check_enrichments(later)
    check_what_was_taught(later)
    check_tasks(later, command)
    assert not kg.check(kb)


def test_the_work_on_a_fandom_wiki_follows_it_to_its_own_iris(tmp_path, load):
    with tarfile.open(ARCHIVE.with_name("fandom.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    query = "SELECT ?page { ?concept skos:closeMatch ?page }"
    with kg.open(tmp_path / "kb") as wiki:
        assert wiki.sparql(query)["page"] == [wiki.page("Elf").iri] == ["http://dbpedia.org/resource/Elf"]
    wiki = load(tmp_path / "ormland.xml", kb=tmp_path / "kb")
    assert wiki.sparql(query)["page"] == [wiki.page("Elf").iri] == ["https://ormland.fandom.com/wiki/Elf"]
    assert wiki.ontology.map("folk", store=False).matches["via"] == ["labels"]
