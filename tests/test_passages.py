import json
import random

import pytest

import kg
from kg.schema.site import Site
from kg.text.passages import cut_passages
from kg.text.passages.cutting import LONGEST_PASSAGE

MILL = """A '''tide mill''' grinds corn.<ref>Smith, ''Mills'', 1990.</ref>
== History ==
=== Middle Ages ===
Monks built one. Its power is <math>P = \\rho g h</math>.
== Mills & ponds? ==
These still stand:
{| class="wikitable"
|+ Mills
! Name !! Built
|-
| Eling || 1785
|}
== History ==
Steam ended them.
== Sources ==
Springs feed the pond.
== Only a table ==
{|
| Woodbridge || 1793
|}
== References ==
<references/>
=== Books ===
* Jones, ''Water power'', London.
== External links ==
* [http://example.org Mills archive]
"""
PAGES = {
    "Tide mill": MILL,
    "Mercury (planet)": "It is small and hot.",
    "Mercury (god)": "It is small and hot.",
    "Crater": "Here [[Mercury (planet)|Mercury]] is pitted, and cold at night.",
    "Cave": "Here Mercury is pitted, and cold at night.",
}


@pytest.fixture
def wiki(make_wiki):
    return make_wiki(PAGES)


def cut(text, sections=(), tables=(), lang="en"):
    """`sections` are pairs of a heading and its text."""
    headings = []
    for heading, own in sections:
        headings.append({"heading": heading, "level": 2, "start": len(text) + 1})
        text += f"\n{own}"
    article = {"title": "A", "revision": 1, "text": text, "sections": headings, "tables": tables}
    return cut_passages([article], Site(lang))[0]


def test_an_export_has_each_passage_with_its_headings_and_address(wiki, command, tmp_path):
    command("export", tmp_path / "out.jsonl", "--passages", "--kb", wiki.folder)
    rows = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    own = [row for row in rows if row["title"] == "Tide mill"]
    address = "https://en.wikipedia.org/wiki/Tide_mill"
    assert [(row["section"], row["text"], row["url"].removeprefix(address)) for row in own] == [
        ("", "A tide mill grinds corn.", ""),
        ("History > Middle Ages", "Monks built one. Its power is P = \\rho g h.", "#Middle_Ages"),
        ("Mills & ponds?", "These still stand:", "#Mills_%26_ponds%3F"),
        ("Mills & ponds?", "Mills\nName | Built\nEling | 1785", "#Mills_%26_ponds%3F"),
        ("History", "Steam ended them.", "#History_2"),
        ("Sources", "Springs feed the pond.", "#Sources"),
        ("Only a table", "Woodbridge | 1793", "#Only_a_table"),
    ]
    assert {row["revision"] for row in own} == {wiki.page("Tide mill").revision}
    assert ".jsonl" in command.error("export", tmp_path / "out.csv", "--passages", "--kb", wiki.folder)


def test_a_question_finds_its_passage(wiki):
    best = wiki.search("When was the mill at Eling built?", passages=True)[0]
    assert list(best) == ["title", "section", "text", "url", "revision", "score"]
    assert best.text.endswith("Eling | 1785")
    assert wiki.search("tide mills in the middle ages", passages=True)[0].text.startswith("Monks")
    assert len(wiki.search("tide mill", passages=True, limit=2)) == 2
    for text in ("Jones", "", "*"):
        assert not wiki.search(text, passages=True)
    with pytest.raises(kg.KgError, match="Leave out --passages"):
        wiki.search("mill", passages=True, complete=True)


def test_a_linked_name_lifts_its_page_and_that_pages_neighbours(wiki):
    assert wiki.search("Is Mercury hot?", passages=True, limit=2)["title"] == [
        "Mercury (planet)",
        "Mercury (god)",
    ]
    assert wiki.search("Is Mercury pitted?", passages=True, limit=2)["title"] == ["Crater", "Cave"]


@pytest.mark.parametrize("seed", range(10))
def test_passages_are_short_and_hold_all_the_text_once(seed):
    chance = random.Random(seed)
    parts = ["Tides turn. ", "a mill ", "\n", "潮汐。", "x" * 300, "y" * 1200, " " * 700]
    text = "".join(chance.choices(parts, [60, 60, 2, 20, 1, 0.2, 0.2], k=800))
    texts = [each.text for each in cut(text)]
    assert all(each.strip() and len(each) <= LONGEST_PASSAGE for each in texts)
    assert "".join("".join(texts).split()) == "".join(text.split())


def test_a_long_paragraph_is_cut_between_sentences():
    texts = [each.text for each in cut("Dr. Ode ground the corn at St. Osyth. " * 60)]
    assert len(texts) == 3
    assert all(each.startswith("Dr. Ode") and each.endswith("Osyth.") for each in texts)


def test_every_passage_of_a_table_has_its_header():
    rows = [[f"Mill\n{number}", "1785"] for number in range(200)]
    table = {"caption": None, "header": ["Name", "Built"], "rows": rows, "start": 0, "section": 0}
    lines = [each.text.split("\n") for each in cut("", tables=[table])]
    assert len(lines) > 1
    assert {own[0] for own in lines} == {"Name | Built"}
    assert [line for own in lines for line in own[1:]] == [f"Mill {number} | 1785" for number in range(200)]


@pytest.mark.parametrize(
    ("lang", "sections", "kept"),
    [
        ("de", [("Leben", "Er lebte."), ("Literatur", "Meier: Mühlen."), ("Weblinks", "Archiv")], ["Leben"]),
        ("ja", [("参考文献", "山田『水車』1990年。"), ("年表", "建てられた。")], ["年表"]),
        ("ltg", [("Viesture", "Tei ir."), ("Olūti", "Lauks, Reiga. ISBN 9984-00-000-1")], ["Viesture"]),
        ("en", [("Novels", "The Mill. ISBN 0-00-000000-0"), ("Notes", "Smith.")], ["Novels"]),
        ("en", [("Literature", "Poets wrote much in 1850. " * 20), ("See also", "Art")], ["Literature"]),
    ],
)
def test_lists_of_references_are_left_out_in_any_language(lang, sections, kept):
    assert [each.section for each in cut("", sections, lang=lang)] == kept
