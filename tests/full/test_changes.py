"""A copy that follows the changes of each load equals a new export."""

import json
import random
import shutil
from dataclasses import dataclass, field

import pyoxigraph
import pytest
from dumps import FOOTER, dump_by_id, page, revision
from mapped_wikis import ONTOLOGY, PERSON, plain
from triples import PREFIXES

import kg

WORDS = ["mill", "weir", '"dam"', "back\\slash", "Øre", "turns", "1969"]
OLD = {
    1: (
        "Mill",
        "{{Infobox mill|built=1820|river=[[Avon]]}} A mill. [[Weir]]\n==Use==\nFlour.[[Category:Old]]",
        1,
    ),
    2: ("Weir", "A low dam in a river.", 1),
    3: ("Avon", "A river.", 1),
}
NEW = OLD | {
    1: (
        "Mill",
        "{{Infobox mill|built=1821|river=[[Avon]]}} A mill. [[Weir]]\n==Use==\n[[Oil]].[[Category:New]]",
        2,
    ),
    2: ("Low dam", "A low dam in a river.", 2),
}


@dataclass
class History:
    """A wiki in which pages are edited, added, renamed, merged and deleted at random."""

    chance: random.Random
    pages: dict = field(default_factory=dict)
    clock: int = 0

    def tick(self):
        self.clock += 1
        return self.clock

    def title(self):
        return f"Page {self.chance.randrange(self.clock + 3)}"

    def text(self):
        def words():
            return " ".join(self.chance.choices(WORDS, k=4))

        fields = f"born={self.chance.randrange(1900, 1903)}-01-02|birth_place=[[{self.title()}]]"
        return (
            f"{{{{Infobox person|name={words()}|{fields}}}}} {words()} [[{self.title()}]] {{{{Note}}}}.\n"
            f"==Life==\n{words()} [[{self.title()}]]. [[Category:C{self.chance.randrange(3)}]]"
        )

    def add(self, title=None, text=None):
        number = self.tick()
        self.pages[number] = (title or f"Page {number}", text or self.text(), number)

    def change(self):
        number = self.chance.choice(list(self.pages))
        title, text, _ = self.pages[number]
        match self.chance.choice(["edit", "add", "rename", "move", "merge", "delete"]):
            case "edit":
                self.pages[number] = (title, self.text(), self.tick())
            case "add":
                self.add()
            case "merge":
                self.pages[number] = (title, f"#REDIRECT [[{self.title()}]]", self.tick())
            case "delete":
                del self.pages[number]
            case kind:
                self.pages[number] = (now := f"Page {self.tick()}", text, self.clock)
                if kind == "move":
                    self.add(title, f"#REDIRECT [[{now}]]")


def lines(file):
    return set(file.read_text("utf-8").split("\n")) - {""}


def patched(triples, patch):
    triples = set(triples)
    first, *operations, last, _ = patch.read_text("utf-8").split("\n")
    assert (first, last) == ("TX .", "TC .")
    for kind, triple in (each.split(" ", 1) for each in operations):
        assert (triple in triples) == (kind == "D")
        triples ^= {triple}
    return triples


def passage_of(row):
    return row["title"], row["section"], row["text"], row["url"]


def records(wiki, of):
    return list(map(tuple, wiki.changes(of=of).records()))


@pytest.fixture
def refresh(write_dump, load, tmp_path):
    return lambda pages, **options: load(
        write_dump(dump_by_id(pages)), kb=tmp_path / "kb", replace=True, force=True, **options
    )


@pytest.mark.parametrize("seed", range(2))
def test_the_old_export_with_the_changeset_is_the_new_export(seed, load, write_dump, tmp_path):
    history, triples, passages, store = History(random.Random(seed)), set(), set(), pyoxigraph.Store()
    for _ in range(12):
        history.add()
    (tmp_path / "ontology.ttl").write_text(ONTOLOGY)
    (tmp_path / "mappings.txt").write_text(plain({"Infobox person": PERSON}))
    for edition in range(4):
        mappings = [tmp_path / "ontology.ttl", tmp_path / "mappings.txt"] if edition == seed else []
        note = page("Template:Note", revision(f"See [[Page {edition // 2}]]"), 1000, namespace=10)
        dump = write_dump(dump_by_id(history.pages).replace(FOOTER, note + FOOTER))
        load(dump, *mappings, kb=tmp_path / "kb", replace=True, force=True).close()
        with kg.open(tmp_path / "kb") as wiki:
            triples = patched(triples, wiki.export(tmp_path / "changes.rdfp"))
            export = wiki.export(tmp_path / "all.nt")
            assert triples == lines(export)

            store.update(wiki.export(tmp_path / "changes.ru").read_text("utf-8"))
            (fresh := pyoxigraph.Store()).load(path=export)
            assert set(store) == set(fresh)

            for row in wiki.changes(of="passages"):
                assert (passage_of(row) in passages) == (row.change == "removed")
                passages ^= {passage_of(row)}
            exported = lines(wiki.export(tmp_path / "passages.jsonl", passages=True))
            assert passages == {passage_of(json.loads(line)) for line in exported}
        for _ in range(6):
            history.change()
    assert any("/ontology/birthDate>" in triple for triple in triples)
    assert any("See Page 1" in text for _, _, text, _ in passages)


def test_links_categories_facts_and_passages_are_listed_by_title(refresh, command, serve):
    refresh(OLD).close()
    wiki = refresh(NEW)
    assert records(wiki, "links") == [("added", "Mill", "Oil")]
    assert records(wiki, "categories") == [("removed", "Mill", "Old"), ("added", "Mill", "New")]
    built = "http://dbpedia.org/property/built"
    assert records(wiki, "facts") == [("removed", "Mill", built, "1820"), ("added", "Mill", built, "1821")]
    assert [row[:4] for row in records(wiki, "passages")] == [
        ("removed", "Mill", "Use", "Flour."),
        ("removed", "Weir", "", "A low dam in a river."),
        ("added", "Low dam", "", "A low dam in a river."),
        ("added", "Mill", "Use", "Oil."),
    ]
    served = serve(wiki.folder).get("/api/changes?of=triples&offset=1&limit=2").json()
    assert served == list(wiki.changes(of="triples")[1:3])
    assert "It was renamed to 'Low dam'." in command.error("page", "Weir", "--kb", wiki.folder)


def test_added_sources_and_enrichments_are_changes_too(example, load, tmp_path):
    kb = shutil.copytree(example.folder, tmp_path / "kb")
    before = lines(example.export(tmp_path / "all.nt"))
    (tmp_path / "more.ttl").write_text(PREFIXES + "dbr:Tiger :weighs [ :kilograms 200 ] .")
    wiki = load(tmp_path / "more.ttl", kb=kb)
    assert wiki.changes() == []
    assert "200" in wiki.changes(of="facts")["value"]
    with pytest.raises(kg.KgError, match="blank nodes"):
        wiki.export(tmp_path / "changes.ru")
    wiki.enrich_dbpedia(count=5)
    assert patched(before, wiki.export(tmp_path / "changes.rdfp")) == lines(wiki.export(tmp_path / "all.nt"))


def test_a_repair_keeps_the_changes_and_a_loss_is_explained(refresh, command, tmp_path):
    kb = tmp_path / "kb"
    refresh(OLD).close(), refresh(NEW).close()
    next(kb.glob("tables/*/links_to.parquet")).write_bytes(b"")
    assert command.json("check", "--repair", "--kb", kb) == []
    assert len(command.json("changes", "--of", "links", "--kb", kb)) == 1
    shutil.rmtree(kb / "derived")
    assert [row["change"] for row in command.json("changes", "--kb", kb)] == ["edited", "renamed"]
    assert "derived/ was deleted" in command.error("changes", "--of", "links", "--kb", kb)


def test_a_damaged_source_can_still_be_replaced(refresh, tmp_path):
    refresh(OLD).close()
    next(tmp_path.glob("kb/tables/raw/*/documents/*.parquet")).unlink()
    with pytest.raises(kg.KgError, match="was damaged already"):
        refresh(NEW).changes(of="links")
