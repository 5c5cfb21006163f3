import os
import random
import shutil

import pytest
from dumps import dump
from load_faults import files_in

import kg
from kg.stores import checksums

PAGES = {
    "Oslo": "Oslo is the capital of [[Norway]]. [[Category:Cities]]",
    "Bergen": "Bergen is a city in [[Norge]], west of [[Oslo]]. [[Category:Cities]]",
    "Norway": "Norway is a country.",
    "Norge": "#REDIRECT [[Norway]]",
}
QUESTIONS = {
    "links": lambda wiki: wiki.path("Bergen", "Norway"),
    "graph": lambda wiki: wiki.cypher(
        "MATCH (a)-[:LINKS_TO]->(b) RETURN a.title, b.title ORDER BY a.iri, b.iri"
    ),
    "rdf": lambda wiki: wiki.sparql("SELECT * { ?s ?p ?o } ORDER BY ?s ?p ?o"),
    "search": lambda wiki: wiki.search("capital"),
    "page": lambda wiki: wiki.page("Bergen"),
}


def flip(path, place=None):
    """As a failing disk would: the size and the time stay."""
    status, content = path.stat(), bytearray(path.read_bytes())
    content[random.Random(path.suffix).randrange(len(content)) if place is None else place] ^= 1
    path.write_bytes(content)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def cut(path):
    os.truncate(path, path.stat().st_size // 2)


def remove(path):
    path.unlink()


HARMS = [flip, cut, remove]


def ask(kb, *names):
    with kg.open(kb) as wiki:
        return [QUESTIONS[name](wiki) for name in names]


def largest(kb, pattern):
    return max((path for path in kb.glob(pattern) if path.is_file()), key=lambda path: path.stat().st_size)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("damage")
    (folder / "dump.xml").write_text(dump(PAGES))
    kg.load(folder / "dump.xml", kb=folder / "kb").close()
    ask(folder / "kb", *QUESTIONS)
    return folder / "kb"


@pytest.fixture
def kb(original, tmp_path):
    return shutil.copytree(original, tmp_path / "kb")


def test_reading_leaves_a_knowledge_base_sound(kb, command):
    ask(kb, *QUESTIONS)
    assert command.json("check", "--kb", kb) == []
    shutil.rmtree(kb / "derived")
    assert "No damage" in command("check", "--kb", kb).stderr


def test_the_check_names_any_damaged_file(kb):
    chance = random.Random(0)
    for path, content in files_in(kb).items():
        if content:
            harm = chance.choice(HARMS)
            harm(path)
            assert kg.check(kb)["file"] == [path.relative_to(kb).as_posix()], harm
            path.write_bytes(content)
    assert not kg.check(kb)


@pytest.mark.parametrize("pattern", ["manifest.json", "tables/raw/*/checksums.json"])
def test_a_list_notices_a_change_to_any_of_its_own_bytes(kb, pattern):
    [path] = kb.glob(pattern)
    # The number after "kg_format" is a version, and a higher one has a message of its own.
    for place in random.Random(1).sample(range(20, path.stat().st_size), 60):
        flip(path, place)
        assert kg.check(kb)["file"] == [path.relative_to(kb).as_posix()]
        flip(path, place)


@pytest.mark.parametrize(
    ("name", "harm"),
    [*(("links", harm) for harm in HARMS), ("graph", flip), ("rdf", cut), ("search", remove)],
)
def test_a_damaged_index_is_built_again(kb, original, capsys, name, harm):
    path = largest(kb, f"derived/*/{name}-*/**/*" + {"rdf": ".sst", "search": ".term"}.get(name, ".*"))
    harm(path)
    kg.show_progress()
    assert ask(kb, name) == ask(original, name)
    assert f"{path} is damaged" in capsys.readouterr().err
    assert not kg.check(kb)


def test_a_long_build_does_not_start_unasked_for_damage(kb, command, monkeypatch):
    monkeypatch.setattr("kg.stores.derived._LONGEST_UNASKED_SECONDS", 0)
    flip(path := largest(kb, "derived/*/links-*/title"))
    said = command.error("page", "Oslo", "--kb", kb)
    assert (f"{path} is damaged" in said, "kg build links" in said) == (True, True)
    assert command("build", "links", "--kb", kb).exit_code == 0
    assert command.json("page", "Oslo", "--kb", kb)["title"] == "Oslo"


@pytest.mark.parametrize(
    ("pattern", "harm"),
    [
        ("tables/*/pages.parquet", flip),
        ("tables/*/links_to.parquet", remove),
        ("tables/*/manifest.json", remove),
        ("manifest.json", cut),
        ("manifest.json", remove),
    ],
)
def test_damaged_tables_are_named_and_repaired_without_the_dump(kb, original, command, pattern, harm):
    harm(path := largest(kb, pattern))
    for arguments in (["page", "Oslo"], ["build", "languages"]):
        said = command.error(*arguments, "--kb", kb)
        assert (f"{path} is damaged" in said, "kg check --repair" in said) == (True, True), said
    checked = command("check", "--kb", kb)
    assert (checked.exit_code, path.name in checked.stdout, path.name in checked.stderr) == (1, True, True)
    assert command.json("check", "--repair", "--kb", kb) == []
    assert ask(kb, "page", "links") == ask(original, "page", "links")


def test_repair_needs_no_resolved_table_and_keeps_the_renames(kb, write_dump, load):
    moved = {"Christiania" if title == "Oslo" else title: text for title, text in PAGES.items()}
    wiki = load(write_dump(moved), kb=kb, replace=True)
    flip(largest(kb, "tables/*/pages.parquet"))
    assert not wiki.check(repair=True)
    assert (wiki.follow("Oslo")["now"], wiki.info().edition) == (["Christiania"], 2)
    wiki.close()
    shutil.rmtree(largest(kb, "tables/*/pages.parquet").parent)
    assert not kg.check(kb, repair=True)
    assert ask(kb, "page")[0].title == "Bergen"


@pytest.mark.parametrize("harm", HARMS)
def test_damaged_raw_rows_are_mended_by_loading_their_file_again(kb, original, command, write_dump, harm):
    harm(path := largest(kb, "tables/raw/*/documents/*"))
    for arguments in (["page", "Oslo"], ["load", write_dump({"Other": ""})]):
        said = command.error(*arguments, "--kb", kb)
        assert (f"{path} is damaged" in said, "`kg load` on dump.xml" in said) == (True, True), said
    assert len(kg.check(kb, repair=True)) == 1
    kg.load(original.with_name("dump.xml"), kb=kb, stores=False).close()
    assert not kg.check(kb)
    assert ask(kb, "page") == ask(original, "page")


@pytest.mark.parametrize("harm", [flip, remove])
def test_a_load_destroys_nothing_when_the_manifest_is_damaged(kb, command, write_dump, harm):
    manifest = kb / "manifest.json"
    harm(manifest, manifest.read_text().index('"generation"') + 16) if harm is flip else harm(manifest)
    before = files_in(kb)
    assert "manifest.json is damaged" in command.error("load", write_dump({"Other": ""}), "--kb", kb)
    assert files_in(kb) == before


def test_large_files_are_read_only_if_their_time_has_changed(kb, tmp_path, monkeypatch):
    monkeypatch.setattr(checksums, "QUICK_BYTES", 0)
    copy = shutil.copytree(kb, tmp_path / "copy", copy_function=shutil.copy)
    table = largest(copy, "tables/*/links_to.parquet")
    ask(copy, "page")
    assert int(table.stat().st_mtime) == int(largest(kb, "tables/*/links_to.parquet").stat().st_mtime)
    flip(table)
    assert ask(copy, "page") == ask(kb, "page")
    assert kg.check(copy)["damage"] == ["its content has changed"]
    with kg.open(copy) as wiki, pytest.raises(kg.DamageError, match="links_to"):
        wiki.build("languages")
    table.touch()
    with pytest.raises(kg.DamageError, match="links_to"):
        ask(copy, "page")


def test_unreadable_work_is_named_and_never_removed(kb, tmp_path):
    (tmp_path / "train.conll").write_text("Oslo B-LOC\nis O\n")
    with kg.open(kb) as wiki:
        wiki.tagger.train(tmp_path / "train.conll", name="mine")
        shutil.copy(largest(kb, "tables/*/pages.parquet"), kb / "work" / "labels.parquet")
        (kb / "work" / "notes.txt").write_text("mine")
        assert not wiki.check()
        cut(kb / "work" / "labels.parquet")
        flip(kb / "work" / "taggers" / "mine.zip", 60)
        for name in ("model.json", "review.sqlite"):
            (kb / "work" / name).write_text("{" * 200)
        names = ["labels.parquet", "model.json", "review.sqlite", "taggers/mine.zip"]
        assert wiki.check(repair=True)["file"] == [f"work/{name}" for name in names]
