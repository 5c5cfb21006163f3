import csv
import random

import pyarrow.parquet as pq
import pytest
from plain_dictionary import assert_equals_plain_count

import kg
from kg.indexes import parts
from kg.indexes.dictionary import Dictionary, counting, index
from kg.text.words import split_words

PAGES = {
    "Mercury (planet)": "A planet near the [[Sun]]. [[fr:Mercure]]",
    "Mercury (element)": "A metal, and no planet.",
    "Quicksilver": "#REDIRECT [[Mercury (element)]]",
    "Hg": "#REDIRECT [[Quicksilver]]",
    "Loop": "#REDIRECT [[Loop]]",
    "Mercury": "{{disambiguation}}\n* [[Mercury (planet)]], near the [[Sun]]\n* [[Freddie Mercury]]",
    "Sun": "[[Mercury (planet)|Mercury]] and [[Mercury (planet)|Mercury]], [[Loop]], [[Café|cafés]]",
    "Mine": "[[Hg|Mercury]], [[Hg|mercury]] or [[quicksilver]] under the sun.",
}
LINKS = "anchor,url,count\nMercury,https://en.wikipedia.org/wiki/Hg#Uses,5\n"


@pytest.fixture
def wiki(make_wiki):
    return make_wiki(PAGES)


def counts(rows, key="title"):
    return dict(zip(rows[key], rows["count"], strict=True))


def test_senses_follow_redirects_keep_red_links_and_count_only_links(wiki):
    rows = wiki.senses("Mercury")
    assert [(row.title, row["count"], row.probability, row.flags, row.red_link) for row in rows] == [
        ("Mercury (planet)", 2, 2 / 3, "short_title disambiguation", False),
        ("Mercury (element)", 1, 1 / 3, "short_title", False),
        ("Mercury", 0, 0, "title", False),
        ("Freddie Mercury", 0, 0, "disambiguation", True),
    ]
    assert not wiki.senses("Loop")


def test_names_are_flagged(wiki):
    rows = wiki.names("hg")
    assert dict(zip(rows["text"], rows["flags"], strict=True)) == {
        "Mercury": "short_title",
        "mercury": "",
        "quicksilver": "",
        "Hg": "redirect",
        "Quicksilver": "redirect",
        "Mercury (element)": "title",
    }
    assert rows["probability"] == [1 / 3] * 3 + [0] * 3


def test_each_match_is_looser_than_the_last(wiki):
    def found(text, match):
        return sum(wiki.senses(text, match=match)["count"])

    texts = ["mercury", "CAFES!", "café"]
    assert [[found(text, match) for text in texts] for match in ("exact", "normalised", "stemmed")] == [
        [1, 0, 0],
        [4, 1, 0],
        [4, 1, 1],
    ]
    assert wiki.senses([*texts, "Hg", "HG", "Quicksilver"], limit=1)["match"] == [
        *["exact", "normalised", "stemmed"],
        *["exact", "normalised", "normalised"],
    ]


def test_a_batch_gives_what_its_texts_give_alone(wiki):
    texts = ["Mercury", "", "unheard of", "sun", "Mercury", "?!", "\udcff"]
    assert list(wiki.senses(texts)) == [row for text in texts for row in wiki.senses(text)]
    assert not wiki.senses([])


def test_link_probability_counts_articles_by_their_running_text(make_wiki):
    wiki = make_wiki(
        {
            "A": "A [[tide mill]], and a [[tide mill]].",
            "B": "The Tide Mill. {{Infobox mill|type=[[tide mill]]}}",
            "C": "No tide mills, but a tide",
            "D": "mill {{Infobox mill|type=[[weir]]}}",
            "E": "A tide-mill.",
        }
    )
    assert wiki.senses(["tide mill", "weir"])["link_probability"] == [1 / 3, 0]


@pytest.mark.parametrize("seed", range(2))
def test_a_random_wiki_equals_a_plain_count(make_wiki, monkeypatch, seed):
    monkeypatch.setattr(index, "_NAMES_AT_ONCE", 50)
    monkeypatch.setattr(counting, "_ROWS_AT_ONCE", 3)
    monkeypatch.setattr(parts, "_ROWS_AT_ONCE", 7)
    chance = random.Random(seed)

    def phrase():
        return " ".join(chance.choices(["ash", "elm", "oak", "yew"], k=chance.randint(1, 4)))

    titles = [f"Page {number}" for number in range(25)]
    anchors = {title: [phrase() for _ in range(8)] for title in titles}
    wiki = make_wiki(
        {
            title: " ".join(f"[[Page {chance.randrange(40)}|{text}]] {phrase()}" for text in anchors[title])
            for title in titles
        }
    )
    assert assert_equals_plain_count(wiki, titles) == 200
    texts = [f" {wiki.page(title).text} " for title in titles]
    for row in wiki.senses(sorted({text for own in anchors.values() for text in own}), limit=1):
        linking = sum(row.text in own for own in anchors.values())
        assert row.link_probability == linking / sum(f" {row.text} " in text for text in texts)


def test_names_are_spotted_in_text(wiki):
    dictionary = Dictionary(wiki.knowledge_base)
    texts = ["Freddie MERCURY, Freddie", "Mercury mines"]
    words = split_words(texts)

    def spotted(**options):
        spots = dictionary.spot(words, **options)
        spans = (
            words.owners[spots.firsts],
            words.starts[spots.firsts],
            words.ends[spots.firsts + spots.sizes - 1],
        )
        return [texts[number][start:end] for number, start, end in zip(*spans, strict=True)]

    assert spotted() == ["MERCURY", "Mercury", "Freddie MERCURY"]
    assert spotted(stemmed=True) == ["MERCURY", "Mercury", "mines", "Freddie MERCURY"]
    assert dictionary.spot_link_probability(dictionary.spot(words)).tolist() == [2 / 3, 2 / 3, 1]


def test_other_languages_count_whichever_side_has_the_language_link(write_dump, load):
    french = {"Mercure": "", "Soleil": "[[Mercure|la planète]] [[en:Sun]]", "Jour": "[[soleil]] [[soleil]]"}
    wiki = load(write_dump(PAGES), write_dump(french, lang="fr"))
    [row] = wiki.senses("la planète")
    assert (row.title, row.wiki, row.languages) == ("Mercury (planet)", 0, 1)
    assert counts(wiki.names("Sun"), "text") == {"Sun": 2, "soleil": 2}
    assert wiki.names("Sun", sources=["wiki"])["probability"] == [1, 0]
    with kg.open(wiki.folder, lang="fr") as other:
        assert counts(other.senses("Mercury")) == {"Mercure": 2}


def test_a_language_without_spaces_or_a_stemmer(make_wiki):
    wiki = make_wiki({"虎": "猫科动物", "猫": "它比[[虎|老虎]]小", "狗": "狗怕老虎。"}, lang="zh")
    [row] = wiki.senses("老虎", match="stemmed")
    assert (row.title, row.link_probability) == ("虎", 0.5)


def test_a_wiki_without_text_has_titles_and_redirects(load, tmp_path):
    path = tmp_path / "links.nt"
    path.write_text(
        "".join(
            f"<http://dbpedia.org/resource/{a}> <http://dbpedia.org/ontology/wikiPage{edge}> "
            f"<http://dbpedia.org/resource/{b}> .\n"
            for a, edge, b in [("Norge", "Redirects", "Norway"), ("Norway", "WikiLink", "Oslo")]
        )
    )
    wiki = load(path)
    assert [(row.title, row.flags, row.probability) for row in wiki.senses("norge")] == [
        ("Norway", "redirect", 0)
    ]
    assert wiki.search("norge")["title"] == wiki.search("norwy", complete=True)["title"] == ["Norway"]


def test_a_wiki_without_articles_answers_nothing(make_wiki, tmp_path):
    wiki = make_wiki({"Category:Mills": "[[Category:Buildings]]"})
    assert not any([wiki.senses("mills"), wiki.search("mills"), wiki.search("mills", complete=True)])
    assert wiki.dictionary.export(tmp_path / "names.tsv").read_text().count("\n") == 1


def test_web_links_count_once_and_outlast_a_load(wiki, write_dump, load, tmp_path):
    path = tmp_path / "web.csv"
    path.write_text(
        LINKS + "the moon,http://en.m.wikipedia.org/wiki/moon,2\nMond,https://de.wikipedia.org/wiki/Mond,1\n"
        "Sun,https://example.org/wiki/Sun,9\nSun,https://en.wiktionary.org/wiki/Sun,9\n,Sun,9\n"
    )
    assert wiki.senses("Mercury")[0].title == "Mercury (planet)"
    for _ in range(2):
        assert list(wiki.dictionary.add(path)) == [{"counted": 1, "waiting": 2, "left_out": 3}]
    best = wiki.senses("Mercury")[0]
    assert (best.title, best.wiki, best.web, best.probability) == ("Mercury (element)", 1, 5, 0.75)
    later = load(write_dump({"Moon": "", "Apollo": ""}), kb=wiki.folder)
    assert later.senses(["Mercury", "the moon"], limit=1)["web"] == [5, 2]


def test_web_links_follow_a_page_that_is_moved(write_dump, load, tmp_path):
    wiki = load(write_dump({"Hg": "A metal.", "Sun": "", "Moon": ""}, year=2020))
    (tmp_path / "web.csv").write_text(LINKS)
    wiki.dictionary.add(tmp_path / "web.csv")
    moved = {"Hg (metal)": "A metal.", "Sun": "", "Moon": "", "Hg": "A newer page."}
    later = load(write_dump(moved), kb=wiki.folder, replace=True)
    assert counts(later.senses("Mercury")) == {"Hg (metal)": 5}


def test_the_index_follows_the_web_links(wiki, command, tmp_path):
    def web_after(*arguments):
        assert command("dictionary", *arguments, "--kb", wiki.folder).exit_code == 0
        return sum(row["web"] for row in command.json("senses", "Mercury", "--kb", wiki.folder))

    first, second = tmp_path / "first.csv", tmp_path / "second.csv"
    first.write_text(LINKS)
    second.write_text(LINKS.replace("5", "7"))
    steps = [("add", first), ("add", second), ("add", second, "--replace"), ("clear",)]
    assert [web_after(*step) for step in steps] == [5, 12, 7, 0]
    assert len(list(wiki.folder.glob("derived/*/dictionary-*"))) == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        *[(LINKS.replace("5", count), "whole number") for count in ("-1", "1.5", "1e30")],
        (LINKS.replace("5", "many"), "line 2"),
        (LINKS.replace("url", "page"), "no column named url"),
        (LINKS.replace("en.wikipedia", "example"), "page's address"),
        ("anchor,url,count\n", "page's address"),
    ],
)
def test_a_faulty_file_of_web_links_adds_nothing(example, tmp_path, content, cause):
    (tmp_path / "web.csv").write_text(content)
    with pytest.raises(kg.InputError, match=cause):
        example.dictionary.add(tmp_path / "web.csv")
    assert not (example.folder / "work" / "web-links").exists()


def test_exports_hold_both_probabilities_and_no_formula(make_wiki, tmp_path):
    wiki = make_wiki({"A": '[[B|=1+1]] [[B|"b"]] [[C|"b"]] [[C|"b"]] [[B|-5]]'})
    rows = pq.read_table(wiki.dictionary.export(tmp_path / "names.parquet")).to_pylist()
    assert {
        (row["text"], row["title"]): (row["sense_probability"], row["name_probability"])
        for row in rows
        if row["count"]
    } == {
        ("=1+1", "B"): (1, 1 / 3),
        ("-5", "B"): (1, 1 / 3),
        ('"b"', "B"): (1 / 3, 1 / 3),
        ('"b"', "C"): (2 / 3, 1),
    }
    for name, dialect in (("names.tsv", "excel-tab"), ("names.csv", "excel")):
        with wiki.dictionary.export(tmp_path / name).open(encoding="utf-8") as file:
            texts = [row["text"] for row in csv.DictReader(file, dialect=dialect)]
        assert texts == [row["text"].replace("=", "'=") for row in rows]


def test_mistakes_get_messages(example, command, tmp_path):
    kb = ("--kb", example.folder)
    unknown = command("senses", "zzyzx", *kb, "--format", "json")
    assert (unknown.exit_code, unknown.stdout) == (0, "[]\n")
    assert "kg search" in unknown.stderr
    assert "Did you mean: Tiger" in command.error("names", "Tigerr", *kb)
    assert ".tsv, .csv, .parquet" in command.error("dictionary", "export", tmp_path / "names.doc", *kb)
    assert command("senses", *kb).exit_code == 2
    for options in ({"match": "fuzzy"}, {"sources": ["books"]}, {"sources": []}, {"limit": 0}):
        with pytest.raises(kg.KgError):
            example.senses("tiger", **options)
