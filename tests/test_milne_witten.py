import math
import random

import pandas
import pytest
from plain_relatedness import PlainMilneWitten

import kg
from kg.algorithms.relatedness import milne_witten

ARTICLES = [f"P{number}" for number in range(80)]
TITLES = [*ARTICLES, *(f"Red {number}" for number in range(10))]


@pytest.fixture
def skewed(make_wiki):
    chance = random.Random(3)
    weights = [1 / rank for rank in range(1, len(TITLES) + 1)]
    pages = {
        title: " ".join(f"[[{each}]]" for each in chance.choices(TITLES, weights, k=12)) for title in ARTICLES
    }
    return make_wiki(pages | {"P79": " ".join(f"[[{each}]]" for each in TITLES[80:])})


def test_the_formula_on_a_wiki_small_enough_to_count(make_wiki):
    linkers = {"L1": "[[A]] [[B]]", "L2": "[[A]] [[B]]", "L3": "[[A]] [[B]]", "L4": "[[A]]", "L5": "[[C]]"}
    wiki = make_wiki(linkers | dict.fromkeys("ABCDE", ""))
    assert wiki.related("A", "B") == pytest.approx(1 - math.log(4 / 3) / math.log(10 / 3))
    assert (wiki.related("A", "C"), wiki.related("D", "E"), wiki.related("D", "D")) == (0, 0, 1)


@pytest.mark.parametrize("engine", ["index", "cypher"])
@pytest.mark.parametrize("links", ["in", "out", "both"])
def test_scores_equal_the_plain_version(skewed, links, engine):
    pairs = [(a, b) for a in TITLES for b in TITLES]
    plain = PlainMilneWitten(skewed, links)
    with kg.open(skewed.folder, engine=engine) as wiki:
        assert wiki.related(pairs=pairs, links=links)["score"] == pytest.approx(
            [plain.score(*pair) for pair in pairs]
        )
        best = sorted((-round(plain.score("P3", b), 12), b) for b in ARTICLES if b != "P3")[:7]
        assert wiki.related("P3", measure="milne-witten", links=links, limit=7)["b"] == [b for _, b in best]


def test_a_hub_gets_exact_scores_from_a_sample_of_its_links(skewed, monkeypatch):
    for limit in ("_LINKS_PER_BATCH", "_LINKS_TO_FIND", "_LINKS_TO_SCORE"):
        monkeypatch.setattr(milne_witten, limit, 100)
    plain = PlainMilneWitten(skewed, "in")
    rows = skewed.related("P0", measure="milne-witten", limit=3)
    assert rows["score"] == pytest.approx([plain.score("P0", b) for b in rows["b"]])
    assert rows[0].score == pytest.approx(max(plain.score("P0", b) for b in ARTICLES[1:]))


def test_a_list_does_not_start_with_a_rare_page_that_shares_two_links(make_wiki):
    linkers = {f"L{n}": "[[Tiger]]" * (n < 12) + "[[Lion]]" * (n >= 2) for n in range(40)}
    rare = dict.fromkeys(["L0", "L1"], "[[Tiger]] [[Gallimimus]]")
    others = dict.fromkeys(map(str, range(100)), "")
    wiki = make_wiki(
        linkers | rare | others | {"Tiger": "[[Lion]] [[Gallimimus]]", "Lion": "", "Gallimimus": ""}
    )
    assert wiki.related("Tiger", measure="milne-witten")["b"] == ["Gallimimus", "Lion"]
    rows = wiki.related("Tiger")
    assert rows["b"] == wiki.neighbourhood("Tiger", limit=2).pages["title"][1:] == ["Lion", "Gallimimus"]
    assert rows[0].score == wiki.related("Tiger", "Lion")


def test_red_links_are_listed_only_on_request(make_wiki):
    wiki = make_wiki({"L": "[[A]] [[B]] [[Red]]", "A": "", "B": ""})
    assert wiki.related("A")["b"] == ["B"]
    assert wiki.related("A", red_links=True)["b"] == ["B", "Red"]


def test_a_batch_keeps_its_order_and_scores_an_unknown_title_as_null(example, command, tmp_path):
    (tmp_path / "pairs.csv").write_text("note,a,b\nx,panthera_tigris,Lion\ny,Tiger,Nowhere\nz,Lion,Tiger\n")
    rows = command.json("related", "--pairs", tmp_path / "pairs.csv", "--kb", example.folder)
    score = example.related("Tiger", "Lion")
    assert [(row["a"], row["score"]) for row in rows] == [
        ("panthera_tigris", score),
        ("Tiger", None),
        ("Lion", score),
    ]


def test_pairs_may_be_a_data_frame_or_empty(example):
    frame = pandas.DataFrame({"a": ["Tiger"], "b": ["Lion"]})
    assert example.related(pairs=frame)["score"] == [example.related("Tiger", "Lion")]
    assert example.related(pairs=[]) == []
