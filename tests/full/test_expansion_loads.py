"""Templates reach their articles in whatever order and files they come, and keep doing so."""

import pytest
from dumps import NAMESPACES

import kg
from benchmarks.mediawiki.rendering import articles_of, latgalian_renderings, score
from kg.loaders.expansion.parts import PartExpander
from kg.stores.folder import Folder

ARTICLES = {"Orm": "Orm flows {{into|Tam}}.{{Stub}}", "Tam": "A lake."}
TEMPLATES = {
    "Template:Into": "into {{#ifexist:{{{1}}}|[[{{{1}}}]]|nothing}}",
    "Template:Stub": "<includeonly>[[Category:Stubs]]</includeonly>",
}
EXPANDED, UNEXPANDED = ("Orm flows into Tam.", ["Stubs"]), ("Orm flows.", [])


@pytest.fixture
def load(tmp_path):
    def load_and_read(*dumps, **options):
        with kg.load(*dumps, kb=tmp_path / "kb", stores=False, **options) as wiki:
            return read(wiki)

    return load_and_read


def read(wiki):
    page = wiki.page("Orm")
    return page.text, list(page.categories)


def expansion_of(tmp_path):
    folder = Folder(tmp_path / "kb")
    return next(folder.raw(each.expansion.id) for each in folder.manifest().sources if each.expansion)


def test_templates_of_a_later_load_need_no_earlier_dump(load, write_dump):
    articles = write_dump(ARTICLES)
    assert load(articles) == UNEXPANDED
    articles.unlink()
    assert load(write_dump(TEMPLATES)) == EXPANDED


def test_a_newer_template_changes_the_articles_that_use_it(load, write_dump, tmp_path):
    assert load(write_dump(TEMPLATES | ARTICLES)) == EXPANDED
    outdated = expansion_of(tmp_path)
    assert load(write_dump({"Template:Into": "past {{{1}}}"}, year=2025))[0] == "Orm flows past Tam."
    assert not outdated.exists()


def test_a_replacement_without_templates_takes_their_text_away(load, write_dump):
    load(write_dump(TEMPLATES | ARTICLES))
    assert load(write_dump(ARTICLES, year=2025), replace=True) == UNEXPANDED


def test_a_file_is_read_again_with_or_without_expansion(load, write_dump, tmp_path):
    path = write_dump(ARTICLES | TEMPLATES)
    assert load(path, expand=False) == UNEXPANDED
    [source] = Folder(tmp_path / "kb").manifest().sources
    assert list(source.parts) == ["documents"]
    assert load(path) == EXPANDED
    assert len(Folder(tmp_path / "kb").manifest().sources) == 1


def test_a_trial_expands_its_pages(load, write_dump):
    assert load(write_dump(TEMPLATES | ARTICLES | {"Venn": "{{Stub}}"}), limit=4) == EXPANDED


def test_a_damaged_expansion_is_repaired_without_the_dump(load, write_dump, tmp_path):
    load(path := write_dump(ARTICLES | TEMPLATES))
    path.unlink()
    next(expansion_of(tmp_path).rglob("*.parquet")).write_bytes(b"torn")
    assert "--repair" in kg.check(tmp_path / "kb")["mend"][0]
    assert not len(kg.check(tmp_path / "kb", repair=True))
    with kg.open(tmp_path / "kb") as wiki:
        assert read(wiki) == EXPANDED


def test_an_interrupted_expansion_goes_on(load, write_dump, monkeypatch):
    dumps = write_dump(ARTICLES), write_dump(TEMPLATES)
    expanded, expand = [], PartExpander.expand

    def interrupt_the_second(self, part, destination):
        expanded.append(part)
        if len(expanded) == 2:
            raise KeyboardInterrupt
        return expand(self, part, destination)

    monkeypatch.setattr(PartExpander, "expand", interrupt_the_second)
    with pytest.raises(KeyboardInterrupt):
        load(*dumps)
    assert load(*dumps) == EXPANDED
    assert len(expanded) == 3


def test_info_counts_failures_by_template_and_uses_stay_the_pages_own(command, load, write_dump, tmp_path):
    looping = {
        "Orm": "{{Outer}} {{Loop}} {{Loop}}",
        "Template:Outer": "{{Stub}}",
        "Template:Loop": "{{Loop}}",
    }
    assert load(write_dump(TEMPLATES | looping)) == ("", ["Stubs"])
    info = command.json("info", "--kb", tmp_path / "kb")
    assert (info["sources"][0]["expansion"]["failures"], info["template_uses"]) == ({"Loop": 2}, 2)
    assert "template calls that failed: 2 (Loop 2)" in command("info", "--kb", tmp_path / "kb").stdout


def test_a_subset_keeps_the_expanded_text(load, write_dump, tmp_path):
    load(write_dump(TEMPLATES | ARTICLES))
    with (
        kg.open(tmp_path / "kb") as wiki,
        wiki.subset(tmp_path / "stubs", category="Stubs", stores=False) as stubs,
    ):
        assert read(stubs) == EXPANDED


def test_modules_and_articles_are_transcluded_from_other_files(load, write_dump):
    module = {"Module:Into": "return {lake = function(frame) return 'into ' .. frame.args[1] end}"}
    articles = {
        "Orm": "Orm flows {{#invoke:Into|lake|{{:Tam}}}}.{{#ifexist:Wikipedia:Stub|[[Category:Stubs]]}}"
    }
    others = {f"Lake {number}": "Another one, in Å." for number in range(40)}
    others |= {"Tam": "A lake, <onlyinclude>Tam</onlyinclude>.", "Wikipedia:Stub": ""}
    dumps = (
        write_dump(articles),
        write_dump(others),
        write_dump(module, namespaces=NAMESPACES | {828: "Module"}),
    )
    assert load(*dumps) == EXPANDED


def test_the_latgalian_wikipedia_reads_as_mediawiki_renders_it(ltgwiki):
    found = score(articles_of(ltgwiki), latgalian_renderings())
    assert found["whole"] > 0.97
    assert (found["found"], found["right"]) == (1, 1)
