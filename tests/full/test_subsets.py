import shutil

from graphs import titles
from subsets import articles, check_kept_pages, statements
from triples import PREFIXES

import kg


def test_kept_pages_have_all_that_they_had(tmp_path, load):
    check_kept_pages(tmp_path, load, 0, (".xml", ".sql", ".nt"))


def test_a_category_brings_its_members_and_its_place_in_the_hierarchy(example, tmp_path, command):
    original = shutil.copytree(example.folder, tmp_path / "original")
    info = command.json("subset", tmp_path / "kb", "--category", "Physics", "--depth", 1, "--kb", original)
    shutil.rmtree(original)
    members = example.categories.members("Physics", depth=1)["title"]
    assert (info["articles"], list(info["languages"])) == (len(members), ["en"])
    with kg.open(tmp_path / "kb") as subset:
        assert titles(subset, "Article") == set(members)
        assert "Poland" in titles(subset, "RedLink")
        assert subset.page("Marie Curie") == example.page("Marie Curie")
        assert list(subset.categories.of("Marie Curie", depth=9)) == list(
            example.categories.of("Marie Curie", depth=9)
        )
        assert subset.sparql("ASK { dbr:Marie_Curie dct:subject dbc:Physicists }")["answer"] == [True]


CHAIN = {"A": "[[To B]]", "To B": "#REDIRECT [[B]]", "B": "[[C]]", "C": "[[D]]", "D": "", "Z": "[[B]]"}


def test_hops_follow_links_either_way(make_wiki, tmp_path):
    whole = make_wiki(CHAIN)
    for name, options in {"B": {"hops": 0}, "BCD": {"hops": 99}, "ABZ": {"links": "in"}}.items():
        with whole.subset(tmp_path / name, seeds=["to B", "Unknown"], stores=False, **options) as subset:
            assert "".join(articles(subset)) == name


def test_more_can_be_loaded_into_a_subset_and_cut_again(make_wiki, write_dump, load, tmp_path):
    (tmp_path / "seeds.txt").write_text("A\nC\n")
    make_wiki(CHAIN).subset(tmp_path / "kb", seeds=tmp_path / "seeds.txt", hops=0, stores=False).close()
    grown = load(write_dump({"B": "[[C]]", "New": "", "C": "[[New]]"}, year=2025), kb=tmp_path / "kb")
    assert grown.path("A", "New")["title"] == ["A", "B", "C", "New"]
    assert grown.info().links == 3
    with grown.subset(tmp_path / "again", seeds=["A"], stores=False) as again:
        assert (list(articles(again)), again.page("A").text) == (["A", "B"], "To B")
    assert load(write_dump(CHAIN), kb=tmp_path / "again").info().articles == 5


def test_refusals_leave_nothing_behind(example, tmp_path, command):
    def refusal(folder, *options):
        return command.error("subset", folder, *options, "--kb", example.folder)

    (tmp_path / "seeds.txt").write_text("Nothing of the kind\n")
    assert "No seed is a page" in refusal(tmp_path / "new", "--seeds", tmp_path / "seeds.txt")
    assert "Did you mean: Physics" in refusal(tmp_path / "new", "--category", "Physcs")
    assert "left alone" in refusal(tmp_path, "--category", "Physics")
    assert "knowledge base already" in refusal(example.folder, "--category", "Physics")
    assert command("subset", tmp_path / "new", "--kb", example.folder).exit_code == 2
    assert [path.name for path in tmp_path.iterdir()] == ["seeds.txt"]


def test_an_older_dbpedia_does_not_overrule_the_dump_in_a_subset(write_dump, load, tmp_path):
    stale = tmp_path / "stale.ttl"
    stale.write_text(PREFIXES + 'dbr:To_B rdfs:label "To B"@en ; a dbo:City .')
    whole = load(write_dump(CHAIN), stale)
    with whole.subset(tmp_path / "kb", seeds=["A"], stores=False) as subset:
        assert (list(articles(subset)), subset.page("A")) == (["A", "B"], whole.page("A"))
        assert statements(subset, "has_type") == statements(whole, "has_type")
