import bz2
import gzip
import lzma
import os
import random
import shutil
import sys

import pytest
from dumps import dump
from load_faults import check_full_disk, check_interrupt, files_in
from processes import run

import kg

pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")

PAGES = {f"Page {n}": f"[[Page {n + 1}]] " + random.Random(n).randbytes(100).hex() for n in range(30)}
XML = dump(PAGES).encode()
STREAMS = [bz2.compress(line) for line in XML.splitlines(keepends=True)]
PACKED = {
    "plain": XML.rstrip(),
    "bzip2": bz2.compress(XML),
    "multistream": b"".join(STREAMS),
    "gzip": gzip.compress(XML),
    "xz": lzma.compress(XML),
}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    (folder / "first.xml").write_text(dump({"First": "[[Page 1]]"}))
    kg.load(folder / "first.xml", kb=folder / "kb", stores=False).close()
    return folder / "kb"


@pytest.fixture
def kb(original, tmp_path):
    """A knowledge base of one article."""
    return shutil.copytree(original, tmp_path / "kb")


@pytest.fixture
def pages(write_dump):
    return write_dump(PAGES)


def articles(kb):
    with kg.open(kb) as wiki:
        return wiki.info().articles


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "does not exist"),
        (b"", "is empty"),
        (bz2.compress(b""), "is empty"),
        (gzip.compress(b""), "is empty"),
        (b"<!DOCTYPE html><html><body>404 Not Found</body></html>", "is not a MediaWiki XML dump"),
        (random.Random(0).randbytes(999), "is not a MediaWiki XML dump"),
        (XML.decode().encode("utf-16"), "is in UTF-16"),
        (XML.replace(b"</title>", b"</titel>"), "not well-formed"),
        (XML.replace(b"[[Page 9]]", b"\xff"), "not well-formed"),
        (b'<!DOCTYPE m [<!ENTITY e SYSTEM "other.txt">]>' + XML, "DOCTYPE"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_nothing_changes(kb, pages, tmp_path, command, content, message):
    bad, before = tmp_path / "bad.xml", files_in(kb)
    if content is not None:
        bad.write_bytes(content)
    for folder in (kb, tmp_path / "new"):
        said = command.error("load", pages, bad, "--kb", folder)
        assert (message in said, str(bad) in said) == (True, True), said
    assert files_in(kb) == before
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("packing", PACKED)
def test_a_file_cut_anywhere_is_refused_with_no_other_noise(kb, tmp_path, capfd, packing):
    content, before, chance = PACKED[packing], files_in(kb), random.Random(1)
    cuts = [1, 3, 11, *chance.sample(range(12, len(content)), 8), *(len(content) - n for n in (1, 4, 10))]
    if packing == "multistream":
        cuts += [len(b"".join(STREAMS[:n])) + extra for n in (1, 9, -1) for extra in (0, 2, 5)]
    for cut in cuts:
        (tmp_path / "cut").write_bytes(content[:cut])
        with pytest.raises(kg.InputError, match="cut off" if cut > 11 else "cut off|is not a MediaWiki"):
            kg.load(tmp_path / "cut", kb=kb, workers=chance.choice([1, 2]))
    assert capfd.readouterr().err == ""
    assert files_in(kb) == before


@pytest.mark.parametrize("packing", ["bzip2", "multistream", "gzip", "xz"])
def test_a_damaged_file_is_refused(kb, tmp_path, packing):
    content = PACKED[packing]
    places = random.Random(3).sample(range(20, len(content) - 20), 4)
    if packing == "multistream":
        # In the first bytes of a stream, damage makes the library skip that stream.
        places += [len(b"".join(STREAMS[:9])) + extra for extra in (0, 5)]
    for place in places:
        (tmp_path / "bad").write_bytes(content[:place] + bytes([content[place] ^ 255]) + content[place + 1 :])
        with pytest.raises(kg.InputError, match="damaged"):
            kg.load(tmp_path / "bad", kb=kb, workers=2)


@pytest.mark.parametrize("name", ["notes.txt", "manifest.json", "tables/mine.parquet", "work/draft.txt"])
def test_a_foreign_folder_is_left_alone(tmp_path, pages, command, name):
    mine = tmp_path / "mine"
    (mine / name).parent.mkdir(parents=True)
    (mine / name).write_text('{"mine": true}')
    for kb in (mine, mine / name):
        assert "--kb" in command.error("load", pages, "--kb", kb)
    assert files_in(mine) == {mine / name: b'{"mine": true}'}


def test_odd_characters_in_paths(tmp_path, load):
    odd = tmp_path / 'Ö\'s "a=b" [1]*? {x} %20 ; --'
    odd.mkdir()
    name = os.fsdecode(b"caf\xe9 [1].xml") if sys.platform == "linux" else "café [1].xml"
    (odd / name).write_bytes(XML)
    wiki = load(odd, kb=odd / "kb", stores=True)
    assert wiki.cypher("MATCH (a:Article) RETURN count(a) AS n")["n"] == [30]
    assert wiki.sparql("SELECT (count(*) AS ?n) { ?page a kg:Article }")["n"] == [30]
    assert wiki.page("Page 3").text.startswith("Page 4")


@pytest.mark.parametrize("name", ["caf\udce9", "a\\[b]"])
def test_a_path_that_the_engines_cannot_take_is_refused(tmp_path, pages, command, name):
    assert "Name another folder" in command.error("load", pages, "--kb", tmp_path / name)


def test_too_little_disk_is_reported_before_the_work(kb, pages, command, monkeypatch):
    before, usage = files_in(kb), shutil.disk_usage(kb)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=10))
    assert "has 10 bytes free" in command.error("load", pages, "--kb", kb)
    assert files_in(kb) == before
    assert "Building the RDF store needs about" in command.error("build", "rdf", "--kb", kb)


def test_a_full_disk(kb, pages):
    check_full_disk(kb, pages, "resolving")


def test_ctrl_c_does_not_wait_for_an_engine(kb, pages):
    check_interrupt(kb, pages, "index", action="stick")


def test_a_load_killed_after_its_scan_does_not_scan_again(kb, pages, write_dump, command):
    assert run("load", pages, "--kb", kb, "--no-stores", action="kill", at="index")[0] == -9
    assert articles(kb) == 1
    scanned = {path: path.stat().st_ino for path in kb.glob("tables/raw/*/*/*")}
    assert "would mix" in command.error("load", write_dump({}, dbname="enwikinews"), "--kb", kb)
    assert "Resuming" in command("load", pages, "--kb", kb, "--no-stores").stderr
    assert {path: path.stat().st_ino for path in kb.glob("tables/raw/*/*/*")} == scanned
    assert articles(kb) == 31


def test_a_leftover_is_not_taken_for_a_whole_source(kb, pages, load):
    load(pages, kb=kb.with_name("other"))
    [source] = kb.with_name("other").glob("tables/raw/*")
    (kb / "tables" / "raw" / source.name / "documents").mkdir(parents=True)
    assert load(pages, kb=kb).page("Page 3").title == "Page 3"


def test_a_reader_keeps_its_generation_until_it_closes(kb, pages):
    with kg.open(kb) as reader:
        kg.load(pages, kb=kb, replace=True, stores=False).close()
        assert reader.cypher("MATCH (a:Article) RETURN a.title AS title")["title"] == ["First"]
        assert reader.page("First").text == "Page 1"
        assert len(list(kb.glob("tables/*/manifest.json"))) == 2
    assert [len(list(kb.glob(each))) for each in ("tables/*/manifest.json", "tables/raw/*", "derived/*")] == [
        1
    ] * 3
