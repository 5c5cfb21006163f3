"""Whatever is done to a knowledge base, the user's files stay, and its graph is that of its sources.

`KG_TEST_SEEDS=100 pytest tests/full/test_histories.py` tries more histories.
"""

import itertools
import os
import random
import shutil

import film_wiki
import processes
import pyarrow.parquet as pq
import pytest
from dumps import dump_by_id
from mixed_sources import triples
from ontologies import write_thesaurus
from sql_dumps import write_table

import kg
from kg.stores.folder import Folder

SEEDS = range(int(os.environ.get("KG_TEST_SEEDS", "5")))
STEPS = 14
USERS_PLACES = [
    "",
    "tables",
    "tables/raw",
    "tables/mine",
    "derived",
    "derived/loading",
    "work",
    "work/enrichments",
]

pytestmark = pytest.mark.filterwarnings("ignore::kg.KgWarning")


class LivingWiki:
    """Pages by id, which are edited, moved, merged and deleted between its dumps."""

    def __init__(self, chance, folder):
        self._chance, self._folder = chance, folder
        self._numbers = itertools.count(100)
        self.pages = {number: (*page, number) for number, page in enumerate(film_wiki.PAGES.items(), 1)}
        self.year = 2000

    def next_dump(self):
        """The two parts of a later state."""
        self.year += 1
        edited, moved, merged, deleted = self._chance.sample(sorted(self.pages), 4)
        self._save(edited, self.pages[edited][0], f"{self.pages[edited][1]} [[Wanted {self.year}]]")
        title, text, _ = self.pages[moved]
        self._save(moved, f"{title} ({self.year})", text)
        self._save(next(self._numbers), title, f"#REDIRECT [[{title} ({self.year})]]")
        self._save(merged, self.pages[merged][0], f"#REDIRECT [[{self.pages[edited][0]}]]")
        del self.pages[deleted]
        return [self._write(half, [each for each in self.pages if (each > 15) == half]) for half in (0, 1)]

    def export(self):
        """Of one page, which has just moved."""
        self.year += 1
        number = self._chance.choice(sorted(self.pages))
        title, text, _ = self.pages[number]
        self._save(number, f"{title}!", text)
        return self._write(f"export{next(self._numbers)}", [number])

    def table(self):
        rows = [(number, "de", f"Seite {self.year} {number}") for number in self.pages]
        return write_table(self._folder, "langlinks", rows, day=f"{self.year}0101")

    def types(self):
        path = self._folder / f"types-{self.year}-01-01.nt"
        path.write_bytes(triples(f"dbr:Oslo rdf:type dbo:City{self.year}"))
        return path

    def _save(self, number, title, text):
        self.pages[number] = (title, text, next(self._numbers))

    def _write(self, name, numbers):
        path = self._folder / f"{self.year}-{name}.xml"
        path.write_text(dump_by_id({number: self.pages[number] for number in numbers}, self.year), "utf-8")
        return path


class History:
    def __init__(self, seed, folder):
        self.chance, self.folder, self.kb = random.Random(seed), folder, folder / "kb"
        (folder / "dumps").mkdir()
        self.wiki = LivingWiki(self.chance, folder / "dumps")
        self.ontology = write_thesaurus(folder / "things.ttl", {"a": "Oslo", "b": "Anna Berg", "c": "Tartu"})
        self.users_files = {self.ontology: self.ontology.read_bytes()}
        self.parts = self.wiki.next_dump()
        self.users_files |= {path: path.read_bytes() for path in self.parts}
        kg.load(self.parts, kb=self.kb, stores=False).close()

    def add_a_file(self):
        path = self.kb / self.chance.choice(USERS_PLACES) / f"mine-{len(self.users_files)}.csv"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"name\n{path.name}\n")
        self.users_files[path] = path.read_bytes()

    def command(self):
        """The words of a random one, with the method that does the same."""
        kind = self.chance.choice(["load"] * 5 + ["enrich", "map", "export", "export", "repair"])
        if kind == "load":
            return self._load()
        if kind == "repair":
            table = self.chance.choice(["pages", "links_to"])
            os.truncate(self.kb / "tables" / Folder(self.kb).manifest().generation / f"{table}.parquet", 10)
            return ["check", "--repair"], lambda: kg.check(self.kb, repair=True)
        # What is in a knowledge base's own folders, and a file that it was made from, must be refused.
        guarded = [path for path in self.users_files if self.kb in path.parents[1:]]
        guarded.append(self.folder / "dumps" / Folder(self.kb).manifest().sources[0].name)
        output = self.chance.choice([self.folder / "out.nt", self.chance.choice(guarded)])
        words, call = {
            "enrich": (["enrich-dbpedia", "--count", 3], lambda wiki: wiki.enrich_dbpedia(count=3)),
            "map": (["ontology", "map", self.ontology], lambda wiki: wiki.ontology.map(self.ontology)),
            "export": (["export", output], lambda wiki: wiki.export(output)),
        }[kind]

        def run():
            with kg.open(self.kb) as wiki:
                call(wiki)

        return words, run

    def _load(self):
        if self.chance.random() < 0.5:
            self.parts = self.wiki.next_dump()
        others = [self.wiki.export, self.wiki.table, self.wiki.types]
        files = self.chance.choice([self.parts, self.parts, self.parts[:1], [self.chance.choice(others)()]])
        self.users_files |= {path: path.read_bytes() for path in files if path.suffix == ".xml"}
        flags = {
            name: True for name, odds in [("replace", 0.6), ("force", 0.2)] if self.chance.random() < odds
        }
        limit = self.chance.choice([None, None, None, 20])
        words = [
            "load",
            *files,
            "--no-stores",
            *(f"--{name}" for name in flags),
            *["--limit", limit] * bool(limit),
        ]
        return words, lambda: kg.load(files, kb=self.kb, stores=False, limit=limit, **flags).close()

    def step(self):
        self.add_a_file()
        words, run = self.command()
        print(*words)
        if self.chance.random() < 0.25:
            at = self.chance.choice(["os.rename", "os.mkdir", "draft-"])
            status, messages = processes.run(
                *words, "--kb", self.kb, action="kill", at=at, count=self.chance.randint(1, 6)
            )
            print("  with a kill at", at, status)
            assert "Traceback" not in messages
            assert not kg.check(self.kb, repair=words[0] == "check")
            return
        before = Folder(self.kb).manifest()
        try:
            run()
        except kg.DamageError:
            raise
        except kg.KgError as error:
            print("  refused:", error)
            assert Folder(self.kb).manifest() == before

    def assert_nothing_is_lost(self):
        assert {path: path.read_bytes() for path in self.users_files} == self.users_files

    def assert_equals_a_fresh_load(self):
        fresh = self.folder / "fresh"
        shutil.rmtree(fresh, ignore_errors=True)
        sources = Folder(self.kb).manifest().sources
        for source in (each for each in sources if each.limit):
            self._load_into(fresh, [source], source.limit)
        self._load_into(fresh, [source for source in sources if not source.limit], None)
        assert loaded_graph(self.kb) == loaded_graph(fresh)
        ids = [page["page_id"] for page in loaded_graph(fresh)["pages"] if page["page_id"]]
        assert len(ids) == len(set(ids))

    def _load_into(self, kb, sources, limit):
        if sources:
            files = [self.folder / "dumps" / source.name for source in sources]
            kg.load(files, kb=kb, stores=False, force=True, limit=limit).close()


def loaded_graph(kb):
    """The pages, and the edges by the IRIs of their ends, without what enrichments added."""
    tables = {
        path.stem: [row for row in pq.read_table(path).to_pylist() if not row.get("enrichment")]
        for path in (kb / "tables" / Folder(kb).manifest().generation).glob("*.parquet")
        if path.stem not in ("renames", "page_changes", "enriched")
    }
    iris = {row["id"]: row["iri"] for row in tables["pages"] + tables.pop("resources")}
    return {"pages": tables.pop("pages")} | {
        name: {(iris.get(row["source"]), iris.get(row["target"])) for row in rows}
        for name, rows in tables.items()
        if rows
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_history(seed, tmp_path, monkeypatch):
    # As in the processes that are killed, whose parts this one takes up.
    monkeypatch.setattr("kg.loaders.xml.reader._CHUNK_BYTES", 2048)
    history = History(seed, tmp_path)
    for step in range(1, STEPS + 1):
        history.step()
        history.assert_nothing_is_lost()
        if step % 5 == 0 or step == STEPS:
            history.assert_equals_a_fresh_load()
    assert not kg.check(history.kb)
