import os
import random

import pytest
from dumps import dump
from rapidfuzz.distance import OSA

import kg

PAGES = {
    "Mill": "A building that grinds.",
    "Tide mill": "Mills, mills and more mills, driven by the tide.",
    "Moulin": "#REDIRECT [[Weir]]",
    "Weir": "It holds water for a [[mill]] at high tide.",
    "Moulin Rouge": "Moulin after moulin, near the [[Café Zoë]] and a [[millpond]].",
    "Café Zoë": "Coffee. " * 60 + "😀 Its <b>cakes</b> are\r\nbaked daily. " + "Tea. " * 60,
    "The The": "A band.",
    "!!!": "Another band.",
    "C": "A language.",
    "C Sharp": "C# is a later one.",
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    folder = tmp_path_factory.mktemp("search")
    (folder / "dump.xml").write_text(dump(PAGES), encoding="utf-8")
    with kg.load(folder / "dump.xml", kb=folder / "kb", stores=False) as wiki:
        yield wiki


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("mill", "Mill"),
        ("MOULIN", "Weir"),
        ("tide_mill", "Tide mill"),
        ("cafe zoe", "Café Zoë"),
        ("the the", "The The"),
        ("!!!", "!!!"),
        ("https://en.wikipedia.org/wiki/Weir", "Weir"),
    ],
)
def test_an_exact_title_or_redirect_ranks_first(wiki, text, first):
    rows = wiki.search(text)
    assert rows[0].title == wiki.search(text, complete=True)[0].title == first
    assert rows["score"] == sorted(rows["score"], reverse=True)
    assert len(set(rows["title"])) == len(rows)


def test_all_words_are_needed_unless_no_article_has_them(wiki):
    assert wiki.search("the tides of milling")["title"] == ["Tide mill", "Weir"]
    assert wiki.search("grinding zzyzx")["title"] == ["Mill"]
    assert wiki.search("millpond")["title"] == ["Moulin Rouge"]


def test_words_in_a_row_score_more(make_wiki):
    wiki = make_wiki({"A": "water runs cold here", "B": "here runs cold water"})
    assert wiki.search("cold water")["title"] == ["B", "A"]


@pytest.mark.parametrize(
    "pattern", ["-{}", '"{}', "({}", "{}*", "+{}~^", "[{} ]", "/{}/", "{}:", "{}\\", "{}\0\udcff"]
)
def test_no_character_is_syntax(wiki, pattern):
    assert wiki.search(pattern.format("grinds"))["title"] == ["Mill"]
    assert wiki.search(pattern.format("wei"), complete=True)["title"] == ["Weir"]


@pytest.mark.parametrize("text", ["", " ", "*", "zzyzx", pytest.param("x" * 100_000, id="long")])
def test_nothing_found_is_no_rows(wiki, text):
    assert not wiki.search(text)
    assert not wiki.search(text, complete=True)


def test_a_snippet_shows_the_words_where_they_meet(wiki):
    [row] = wiki.search("baking cake coffee", highlights=True)
    assert {row.snippet[start:end] for start, end in row.highlights} == {"Coffee", "cakes", "baked"}
    assert (row.snippet[0], row.snippet[-1], "\n" in row.snippet) == ("…", "…", False)
    assert len(row.snippet) <= 202
    assert wiki.search("Mill")[0].snippet == PAGES["Mill"]


def test_completion_lists_each_article_once_and_no_red_link(wiki):
    assert [tuple(row.values()) for row in wiki.search("moul", complete=True)] == [
        ("Moulin Rouge", None, 0),
        ("Weir", "Moulin", 0),
    ]
    assert wiki.search("mil", complete=True)["title"] == ["Mill", "Tide mill"]


def test_many_redirects_do_not_crowd_out_other_articles(make_wiki):
    redirects = {f"Mill {number}": "#REDIRECT [[Weir]]" for number in range(50)}
    wiki = make_wiki({"Weir": "", "Millet": "[[Weir]]", **redirects})
    assert wiki.search("mil", complete=True, limit=2)["title"] == ["Weir", "Millet"]


def test_completion_finds_what_comparing_every_title_finds(make_wiki):
    chance = random.Random(0)
    titles = {"".join(chance.choices("abcж", k=chance.randint(3, 8))) for _ in range(150)}
    wiki = make_wiki(dict.fromkeys(sorted(titles), ""), case="case-sensitive")
    for _ in range(60):
        typed = "".join(chance.choices("abcж", k=chance.randint(1, 7)))
        typos = {title: min(OSA.distance(typed, title[:end]) for end in range(9)) for title in titles}
        rows = wiki.search(typed, complete=True, limit=1000)
        assert dict(zip(rows["title"], rows["typos"], strict=True)) == {
            title: count for title, count in typos.items() if count <= (len(typed) >= 4)
        }
        assert rows["typos"] == sorted(rows["typos"])


def test_equal_hits_come_by_title_however_they_were_indexed(make_wiki):
    wiki = make_wiki({f"Page {number}": "A mill." for number in range(99, 9, -1)})
    assert wiki.search("mill", limit=3)["title"] == ["Page 10", "Page 11", "Page 12"]


@pytest.mark.parametrize(
    ("lang", "word", "having", "lacking"),
    [
        ("zh", "老虎", "它比老虎小。", "老狗怕虎。"),
        ("ja", "アニメ", "短いアニメを作った。", "メニアラはアルメニアに近い。"),
        ("ja", "アニメ", "テレビアニメを作った。", "アニマルの店。"),
        ("th", "แมว", "บ้านนี้มีแมวสองตัว", "แวะมาที่บ้าน"),
        ("ko", "탐마을", "강은 탐마을에서 흐른다.", "탐산은 높다."),
        ("ko", "대학교", "서울대학교에 다닌다.", "대학은 크다."),
        ("he", "תמרון", "הנהר זורם בתמרון ליד הגשר.", "גבעה קטנה."),
        ("ar", "مصر", "يجري النهر بمصر.", "قصر صغير."),
        ("de", "Wasser", "Das Trinkwasser ist kalt.", "Die Tasse ist leer."),
    ],
)
def test_a_word_is_found_however_it_is_joined_to_others(make_wiki, lang, word, having, lacking):
    [row] = make_wiki({"A": lacking, "B": having}, lang=lang).search(word, highlights=True)
    assert row.title == "B"
    assert word.lower() in "".join(row.snippet[start:end] for start, end in row.highlights)


def test_a_question_without_spaces_need_not_be_quoted_whole(make_wiki):
    wiki = make_wiki({"甲": "老虎生活在亚洲的森林里。", "乙": "狮子生活在非洲。", "丙": "鱼。"}, lang="zh")
    assert wiki.search("老虎在哪里生活？")["title"] == ["甲", "乙"]


def test_words_that_stand_together_score_more(make_wiki):
    filler = "and so on " * 30
    wiki = make_wiki({"A": f"Water {filler} is cold.", "B": f"Water is cold {filler}."})
    assert wiki.search("How cold can water be?")["title"] == ["B", "A"]


def test_a_title_is_found_by_its_start_or_with_a_typo(make_wiki):
    wiki = make_wiki(
        {
            "Marie Curie": "Born Skłodowska.",
            "Albert Einstein": "A physicist.",
            "Einsteinium": "Named after [[Albert Einstein|him]].",
            "Dog": "Marie kept a cur, a striped cat and a dog.",
            "Striped catfish": "A fish.",
        }
    )
    meant = {"Marie Cur": "Marie Curie", "Einstien": "Albert Einstein", "Sklodowska": "Marie Curie"}
    assert {text: wiki.search(text)[0].title for text in meant} == meant
    assert wiki.search("striped cat")["title"] == ["Dog"]


@pytest.mark.parametrize(
    ("lang", "name", "text"),
    [("ko", "탐마을", "강은 탐마을에서 흐른다."), ("he", "תמרון", "הנהר זורם בתמרון.")],
)
def test_the_linker_spots_a_name_with_its_particle_or_prefix(make_wiki, lang, name, text):
    wiki = make_wiki({name: "1", "A": f"[[{name}]]"}, lang=lang)
    assert wiki.annotate(text, method="commonest", threshold=0)["title"] == [name]


def test_each_wiki_is_searched_alone(example, command):
    assert command.json("search", "tigres", "--lang", "fr", "--kb", example.folder)[0]["title"] == "Tigre"
    assert "Tigre" not in example.search("tigre")["title"]


def test_a_reader_needs_no_right_to_write(wiki, monkeypatch):
    expected = wiki.search("grinds")
    for lock in (locks := list(wiki.folder.rglob(".tantivy-*.lock"))):
        lock.unlink()
    # Permissions do not bind root, who may be running this.
    monkeypatch.setattr(os, "access", lambda *_: False)
    with kg.open(wiki.folder) as reader:
        assert reader.search("grinds") == expected
    assert locks
    assert not any(lock.exists() for lock in locks)


def test_limits(wiki, command):
    assert len(wiki.search("mill", limit=1)) == 1
    assert len(wiki.search("mill", limit=10**30)) == 3
    assert "1,000 words" in command.error("search", "mill " * 1001, "--kb", wiki.folder)
    assert "Nothing matches 'zzyzx'" in command("search", "zzyzx", "--kb", wiki.folder).stderr
