import json
import random
import shutil

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from dumps import dump, dump_by_id
from load_faults import files_in
from mixed_sources import triples, write_sources
from sql_dumps import write_table

import kg


@pytest.fixture
def kb(tmp_path):
    return tmp_path / "kb"


@pytest.fixture
def refresh(write_dump, load, kb):
    """Replaces the wiki by one of titles by page id. A title may come with its text and revision."""
    return lambda pages: load(write_dump(dump_by_id(pages)), kb=kb, replace=True)


def source_names(wiki):
    return sorted(source.name for source in wiki.info().sources)


@pytest.mark.parametrize("replace", [False, True])
def test_the_same_file_again_changes_nothing(load, write_dump, kb, replace):
    load(write_dump({"Mill": "[[Weir]]"}), kb=kb)
    before = files_in(kb)
    load(write_dump({"Mill": "[[Weir]]"}), kb=kb, replace=replace)
    assert files_in(kb) == before


def test_a_newer_dump_is_reported_and_work_is_followed(refresh, kb, command):
    stable = {number: f"Stable {number}" for number in range(10, 14)}
    refresh(stable | {1: "Edited", 2: "Kiev", 3: "Merged", 4: "Deleted", 5: "Mercury"})
    noted = ["Edited", "Kiev", "Merged", "Deleted", "Mercury", "Never there"]
    (kb / "work").mkdir()
    pq.write_table(pa.table({"lang": ["en"] * 6, "title": noted}), kb / "work" / "labels.parquet")
    work = files_in(kb / "work")
    newer = {1: ("Edited", "[[Deleted]] [[Wanted]]", 2), 2: "Kyiv", 3: ("Merged", "#REDIRECT [[Edited]]", 2)}
    wiki = refresh(stable | newer | {5: "Mercury (planet)", 6: "Mercury"})

    assert wiki.info().changes == {
        "en": {"added": 1, "edited": 1, "renamed": 2, "redirected": 1, "removed": 1}
    }
    assert wiki.follow(noted)["now"] == ["Edited", "Kyiv", None, None, "Mercury (planet)", None]
    assert wiki.follow(["Mercury", "Wanted"], edition=2)["state"] == ["current", "current"]
    assert [tuple(row.values()) for row in command.json("changes", "--kb", kb)] == [
        ("added", "Mercury", None),
        ("edited", "Edited", None),
        ("redirected", "Merged", "Merged"),
        ("removed", "Deleted", "Deleted"),
        ("renamed", "Kyiv", "Kiev"),
        ("renamed", "Mercury (planet)", "Mercury"),
    ]
    assert "It was renamed to 'Kyiv'." in command.error("page", "kiev", "--kb", kb)
    assert files_in(kb / "work") == work
    printed = command("info", "--kb", kb).stdout
    assert "en articles in the last load: 1 added, 1 edited, 2 renamed, 1 redirected, 1 removed" in printed
    assert "work/labels.parquet: 6 pages, 2 renamed, 3 stale" in printed


def test_titles_are_followed_through_any_renames(refresh):
    chance = random.Random(0)
    history = []
    for _ in range(4):
        titles = [f"T{number}" for number in chance.sample(range(12), 8)]
        pages = {number: f"Stable {number}" for number in range(20, 30)} | dict(enumerate(titles, 1))
        wiki = refresh(pages)
        history.append((wiki.info().edition, titles))
    for edition, earlier in history:
        assert wiki.follow(earlier, edition)["now"] == titles


def test_a_page_that_comes_back_is_no_longer_stale(refresh):
    refresh({1: "Mill", 2: "Weir"})
    assert refresh({1: "Mill"}).follow("Weir")["state"] == ["stale"]
    assert refresh({1: "Mill", 9: "Weir"}).follow("Weir")["state"] == ["stale"], "That is another page"
    refresh({1: "Mill"})
    assert refresh({1: "Mill", 2: "Weir"}).follow("Weir")["state"] == ["current"]


def test_ids_that_were_dealt_anew_are_no_renames(refresh):
    refresh({1: "A", 2: "B", 3: "C"})
    assert refresh({1: "B", 2: "C"}).follow(["A", "B", "C"])["now"] == [None, "B", "C"]


def test_replace_drops_only_what_the_new_files_outdate(tmp_path, load, kb):
    def write(name, content):
        (tmp_path / name).write_bytes(content)
        return tmp_path / name

    def labels(day):
        return write(f"enwiki-{day}-labels.nt", triples(f'dbr:L{day} rdfs:label "L"@en'))

    load(
        write("en-old.xml", dump({"Mill": ""}).encode()),
        write("fr.xml", dump({"Moulin": ""}, lang="fr").encode()),
        write_table(tmp_path, "langlinks", [(1, "de", "Alt")]),
        write_table(tmp_path, "page_props", [(1, "wikibase_item", "Q1", None)]),
        labels("20220101"),
        write("enwiki-20220101-types.nt", triples("dbr:Mill rdf:type dbo:Building")),
        kb=kb,
    )
    table = write_table(tmp_path, "langlinks", [(1, "de", "Neu")]).rename(tmp_path / "links.sql")
    wiki = load(table, labels("20230101"), kb=kb, replace=True)
    rest = ["enwiki-20220101-types.nt", "enwiki-20230101-labels.nt", "fr.xml"]
    assert source_names(wiki) == sorted([*rest, "en-old.xml", "enwiki-20260101-page_props.sql", "links.sql"])
    assert wiki.page("Mill").languages == {"de": "Neu"}

    wiki = load(write("en-new.xml", dump({"Weir": ""}).encode()), kb=kb, replace=True)
    assert (source_names(wiki), wiki.lang) == (["en-new.xml", *rest], "en")


def test_a_trial_gives_way_to_the_whole_file(write_dump, load, kb, command):
    parts = [write_dump({f"{letter}{n}": "" for n in range(10)}) for letter in "AB"]
    assert load(parts, kb=kb, limit=1).info().articles == 1
    assert load(parts, kb=kb, limit=7).info().articles == 7
    assert "(a trial of its first 4)" in command("info", "--kb", kb).stdout
    whole = load(parts, kb=kb).info()
    assert (whole.articles, [source.limit for source in whole.sources]) == (20, [None, None])
    assert load(parts, kb=kb, limit=3).info() == whole


def test_a_trial_takes_any_format(tmp_path, load):
    info = load(write_sources(tmp_path, 0), limit=6).info()
    assert (info.languages["fr"]["articles"], info.shared["loaded_triples"]) == (4, 12)
    assert [source.limit for source in info.sources] == [3, 3, *[6] * 8]
    assert [source.tallies["pages read"] for source in info.sources[:3]] == [3, 3, 4]


def test_a_newer_format_is_refused(load, write_dump, kb, command):
    load(write_dump({"Mill": ""}), kb=kb).close()
    (kb / "manifest.json").write_text(json.dumps({"kg_format": 99}))
    before = files_in(kb)
    for arguments in (["info"], ["load", write_dump({"Weir": ""})]):
        assert "format version 99" in command.error(*arguments, "--kb", kb)
    assert files_in(kb) == before


def test_what_is_derived_may_be_deleted(load, write_dump, kb):
    load(write_dump({"Mill": "[[Weir]]"}), kb=kb).close()
    shutil.rmtree(kb / "derived")
    with kg.open(kb) as wiki:
        assert wiki.path("Mill", "Weir")["title"] == ["Mill", "Weir"]
