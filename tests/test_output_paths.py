"""Every command that writes where the user says goes through one guard."""

import os
import shutil
import signal
import stat
from pathlib import Path

import pytest
from dumps import dump
from load_faults import files_in

import kg
from kg.runtime import files

PAGES = {"Oslo": "In [[Norway]].", "Norway": "A country."}
# Each with an ending that it takes.
WRITERS = {
    "export": (".csv", lambda wiki, path: wiki.export(path)),
    "dictionary": (".csv", lambda wiki, path: wiki.dictionary.export(path)),
    "roles": (".xml", lambda wiki, path: wiki.export_roles(path)),
    "enrichment": (".nt", lambda wiki, path: wiki.enrich_dbpedia(output=path)),
    "multitag": (".txt", lambda wiki, path: wiki.enrich_dbpedia(multitag=path)),
    "match": (".csv", lambda wiki, path: wiki.match([{"name": "Oslo"}], output=path)),
    "ontology": (".tsv", lambda wiki, path: wiki.ontology.map("terms.txt", path)),
}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original") / "project"
    folder.mkdir()
    (folder / "dump.xml").write_text(dump(PAGES))
    (folder / "terms.txt").write_text("Oslo\n")
    kg.load(folder / "dump.xml", kb=folder / "kb", stores=False).close()
    (folder / "kb" / "work").mkdir()
    return folder


@pytest.fixture
def wiki(original, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(original, tmp_path / "project"))
    with kg.open("kb") as wiki:
        yield wiki


def protected(ending):
    """Paths that no result may go to, with the reason that is given."""
    mine = Path(f"kb/work/mine{ending}")
    mine.write_text("mine")
    shutil.copy("dump.xml", f"renamed{ending}")
    os.link("dump.xml", f"hard{ending}")
    os.link(mine, f"hard-work{ending}")
    Path(f"soft{ending}").symlink_to("dump.xml")
    Path(f"soft-work{ending}").symlink_to(mine)
    Path("door").symlink_to("kb/work")
    Path(f"locked{ending}").touch(0o400)
    Path(f"folder{ending}").mkdir()
    shutil.copytree("kb", "other")
    own = ["kb/work/mine", "kb/work/new", "kb/tables/new", "kb/derived/new", "other/work/mine", "door/new"]
    reasons = {
        **dict.fromkeys([*own, "soft-work"], "among the files of the knowledge base"),
        **dict.fromkeys(["renamed", "hard", "soft"], "is a source"),
        "hard-work": "is a file of the knowledge base",
        "locked": "is read-only",
        "folder": "not a regular file",
        "nowhere/new": "does not exist",
    }
    return {f"{name}{ending}": reason for name, reason in reasons.items()}


@pytest.mark.parametrize("writer", WRITERS)
def test_no_result_goes_onto_a_protected_file(wiki, writer):
    ending, write = WRITERS[writer]
    reasons, before = protected(ending), files_in(Path())
    for path, reason in reasons.items():
        with pytest.raises(kg.KgError, match=reason):
            write(wiki, path)
    assert {path: content for path, content in files_in(Path()).items() if path in before} == before


def test_no_folder_is_written_among_the_files_of_a_knowledge_base(wiki):
    before = files_in(Path())
    for write in (wiki.neo4j.export, wiki.rdf.export, lambda path: wiki.subset(path, seeds=["Oslo"])):
        for path in ("kb/work/new", "kb/tables/new", "kb/neo4j"):
            with pytest.raises(kg.KgError, match="among the files of the knowledge base"):
                write(path)
    assert files_in(Path()) == before


def test_work_that_is_a_link_is_known_under_its_real_name(wiki):
    Path("kb/work").rename("elsewhere")
    Path("kb/work").symlink_to("../elsewhere")
    with pytest.raises(kg.KgError, match="among the files"):
        wiki.export("elsewhere/new.csv")


def test_two_results_do_not_share_a_file(wiki):
    with pytest.raises(kg.KgError, match="two results"):
        wiki.enrich_dbpedia(output="out.nt", multitag="./out.nt")


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_mode_and_a_link_its_place(wiki, mode):
    Path("out.csv").touch()
    Path("out.csv").chmod(mode)
    Path("link.csv").symlink_to("out.csv")
    assert wiki.export("link.csv").is_symlink()
    assert ("Norway" in Path("out.csv").read_text(), stat.S_IMODE(Path("out.csv").stat().st_mode)) == (
        True,
        mode,
    )


def test_the_longest_name_will_do(wiki):
    assert wiki.export("a" * 251 + ".csv").stat().st_size


def test_a_ctrl_c_among_the_renames_waits_for_the_last(tmp_path, monkeypatch):
    replace = Path.replace

    def interrupted(draft, path):
        signal.raise_signal(signal.SIGINT)
        return replace(draft, path)

    def write_two():
        with files.changing() as changes:
            for name in "ab":
                changes.draft(tmp_path / name).touch()

    monkeypatch.setattr(Path, "replace", interrupted)
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        write_two()
    signal.signal(signal.SIGINT, earlier)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a", "b"]
