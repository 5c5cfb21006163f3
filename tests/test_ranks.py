"""Ranks equal NetworkX's, on a graph with dead ends, loose pages, redirects and red links."""

import random

import networkx
import pytest
from dumps import dump

import kg


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    chance, titles = random.Random(3), [f"P{number}" for number in range(40)]
    targets = [*titles, "Red", "Redder", "Alias"]
    pages = {
        title: " ".join(f"[[{each}]]" for each in chance.sample(targets, chance.randrange(5)))
        + f"[[Category:C{number % 2}]]"
        for number, title in enumerate(titles)
    }
    folder = tmp_path_factory.mktemp("ranks")
    (folder / "en.xml").write_text(dump(pages | {"Alias": "#REDIRECT [[P0]]", "Loose": ""}))
    (folder / "de.xml").write_text(dump({"A": "[[B]]", "B": ""}, lang="de"))
    with kg.load(folder / "en.xml", folder / "de.xml", kb=folder / "kb", stores=False) as loaded:
        yield loaded


def scores(wiki, **options):
    rows = wiki.rank(limit=1000, **options)
    assert rows["score"] == sorted(rows["score"], reverse=True)
    return dict(zip(rows["title"], rows["score"], strict=True))


def pagerank(graph, **options):
    return networkx.pagerank(graph, tol=1e-12, max_iter=1000, **options)


@pytest.mark.parametrize(
    ("options", "plainly"),
    [
        ({}, pagerank),
        ({"red_links": True}, pagerank),
        ({"damping": 0.5}, lambda graph: pagerank(graph, alpha=0.5)),
        ({"seed": ["alias", "P0", "P7"]}, lambda graph: pagerank(graph, personalization={"P0": 1, "P7": 1})),
        ({"method": "in-degree"}, lambda graph: dict(graph.in_degree)),
        ({"method": "hub"}, lambda graph: networkx.hits(graph)[0]),
        ({"method": "authority"}, lambda graph: networkx.hits(graph)[1]),
        ({"method": "betweenness"}, networkx.betweenness_centrality),
    ],
)
def test_scores_equal_networkxs(wiki, options, plainly):
    expected = plainly(wiki.to_networkx(red_links=options.get("red_links", False)))
    found = scores(wiki, **options)
    assert found.keys() <= expected.keys()
    assert sum(abs(found.get(title, 0) - score) for title, score in expected.items()) < 1e-4


def test_a_category_narrows_the_list_and_changes_no_score(wiki):
    even = {f"P{number}" for number in range(0, 40, 2)}
    assert scores(wiki, category="C0") == {
        title: score for title, score in scores(wiki).items() if title in even
    }


def test_each_wiki_is_ranked_by_itself(wiki):
    with kg.open(wiki.folder, lang="de") as german:
        assert scores(german) == pytest.approx(pagerank(networkx.DiGraph([("A", "B")])), abs=1e-5)


def test_a_seed_lists_only_what_it_reaches(wiki):
    assert scores(wiki, seed="Loose") == {"Loose": 1}


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--seed", "Red"], "has no page"),
        (["--seed", "P0", "--method", "hub"], "for pagerank"),
        (["--community", "999"], "none with the number 999"),
        (["--class", "Person"], "has no class"),
    ],
)
def test_what_cannot_be_ranked_is_explained(wiki, command, words, said):
    assert said in command.error("rank", *words, "--kb", wiki.folder)


def test_a_graph_that_would_not_fit_is_refused_at_once(wiki, monkeypatch):
    monkeypatch.setattr("kg.stores.analytics.link_matrix._BYTES_PER_PAGE", 10**8)
    with pytest.raises(kg.KgError, match=r"needs about 4\.8 GB of memory.*--memory"):
        wiki.rank(seed="P0", memory="1GB")
