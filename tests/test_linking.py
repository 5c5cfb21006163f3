import json
import random
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest

import kg
from kg.rows.documents import Document

METHODS = ["wikifier", "grounder", "commonest"]
CURIE = "Marie Curie studied radium in Paris."


def links(rows):
    return [(row.text, row.title) for row in rows]


def given(text, *names):
    return {"text": text, "mentions": [[text.index(name), text.index(name) + len(name)] for name in names]}


@pytest.mark.parametrize("method", METHODS)
def test_names_are_found(example, method):
    rows = example.annotate(CURIE, method=method, threshold=0.01)
    assert {("Marie Curie", "Marie Curie"), ("Paris", "Paris")} <= set(links(rows))
    assert rows.columns[:6] == ["document", "start", "end", "text", "title", "confidence"]


@pytest.mark.parametrize("method", ["wikifier", "grounder"])
@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Mercury is a planet that orbits the Sun, nearer than Venus.", "Mercury (planet)"),
        ("Mercury is a liquid metal, a chemical element like gold.", "Mercury (element)"),
        ("Mercury is a god of Roman mythology.", "Mercury (mythology)"),
    ],
)
def test_context_chooses_the_sense(example, method, text, title):
    assert example.annotate(given(text, "Mercury"), method=method)["title"] == [title]


def test_names_are_found_in_forms_that_no_link_has(make_wiki):
    titles = ["Tony Blair", "World Health Organization", "Wolfgang Amadeus Mozart"]
    notes = {f"Note {n}": "Ask those who know." for n in range(200)}
    wiki = make_wiki(dict.fromkeys(titles, "") | notes | {"All": " ".join(f"[[{each}]]" for each in titles)})
    rows = wiki.annotate("Blair told the WHO who likes W. A. Mozart. Who is Jones?")
    assert links(rows) == list(zip(["Blair", "WHO", "W. A. Mozart"], titles, strict=True))


def test_an_acronym_is_not_taken_for_the_common_word(make_wiki):
    notes = {f"Note {n}": "We sat down." for n in range(200)}
    wiki = make_wiki(notes | {"Exam": "The [[Scholastic test|SAT]] is one."})
    assert links(wiki.annotate("She sat the SAT.")) == [("SAT", "Scholastic test")]


def test_a_compound_is_not_split_for_a_surer_part(make_wiki):
    notes = {f"Note {n}": "[[water]], and water vapour." for n in range(8)}
    wiki = make_wiki(notes | {"Air": "It has [[water vapour]]."})
    assert links(wiki.annotate("Clouds of water vapour")) == [("water vapour", "Water vapour")]


def test_offsets_count_code_points(example):
    name = unicodedata.normalize("NFD", "Erwin Schrödinger")
    text = f"👩‍🔬 e\u0301\r\n\r\n{name} met Marie\r\nCurie in 🇫🇷 Paris."
    rows = example.annotate(text)
    assert links(rows) == [(name, "Erwin Schrödinger"), ("Marie\r\nCurie", "Marie Curie"), ("Paris", "Paris")]
    assert [text[row.start : row.end] for row in rows] == rows["text"]


def test_line_ends_and_composition_change_no_link(example):
    text = "Erwin Schrödinger lived in Vienna.\n\nHe met Albert Einstein in Berlin and in Zürich."
    variants = [
        text.replace("\n", "\r\n"),
        text.replace("Albert ", "Albert\n"),
        unicodedata.normalize("NFD", text),
    ]
    expected = example.annotate(text)["title"]
    assert len(expected) >= 4
    assert [example.annotate(each)["title"] for each in variants] == [expected] * 3


def test_a_name_does_not_cross_paragraphs(example):
    assert "Isaac\r\n\r\nNewton" not in example.annotate("Isaac\r\n\r\nNewton", threshold=0)["text"]


@pytest.mark.parametrize("method", METHODS)
def test_any_text_gives_rows_that_point_into_it(example, method):
    seeded = random.Random(7)
    pieces = [
        *"😀\u0301\r\n\t\0.+#)!-潮İß\ud800",
        "\r\n",
        "  ",
        " ",
        " ",
        "the",
        "Paris",
        "Marie Curie",
        "US",
        "Curie",
    ]
    documents = []
    for number in range(150):
        text = "".join(seeded.choices(pieces, k=seeded.randrange(12)))
        spans = [sorted(seeded.sample(range(len(text) + 1), 2)) for _ in range(3 * bool(text))]
        documents.append(Document(text, tuple(map(tuple, spans)) if number % 2 else None))
    rows = example.annotate(documents, method=method, threshold=0)
    assert len(rows) > 20
    previous = (-1, 0)
    for row in rows:
        document = documents[row.document]
        assert document.text[row.start : row.end].replace("\ud800", "?") == row.text
        assert 0 <= row.confidence <= 1
        if document.mentions is None:
            assert (row.document, row.start) >= previous
        else:
            assert (row.start, row.end) in document.mentions
        previous = (row.document, row.end)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "nothing", ["", " \r\n", "😀", "the of", [], {"text": "Paris", "mentions": []}, given("?!", "?")]
)
def test_nothing_gives_no_rows(example, method, nothing):
    rows = example.annotate(nothing, method=method)
    assert (len(rows), rows.columns[0]) == (0, "document")


def test_only_given_mentions_are_linked_and_they_may_overlap(example):
    rows = example.annotate(
        [given(CURIE + " At the University of Oslo.", "University of Oslo", "Oslo"), "", "Oslo"]
    )
    assert [(row.document, row.title) for row in rows] == [
        (0, "University of Oslo"),
        (0, "Oslo"),
        (2, "Oslo"),
    ]


def test_a_mention_matches_by_its_stems_or_else_by_a_part(example):
    text = "Two wind turbines stand by the old town of Oslo, near Zzyzx."
    stemmed, part = example.annotate(given(text, "wind turbines", "the old town of Oslo", "Zzyzx"))
    assert (stemmed.title, part.title) == ("Wind turbine", "Oslo")
    assert part.confidence < example.annotate(given(text, "Oslo"))[0].confidence


def test_a_mention_that_is_no_name_for_its_length_is_reported(example):
    text = "Oslo " * 300
    with pytest.warns(Warning, match="longer than 1,000"):
        assert example.annotate({"text": text, "mentions": [[0, 1400], [0, 4]]})["end"] == [4]


def test_a_short_name_follows_the_full_one(example):
    text = "Pierre Curie was a physicist. Curie met Marie Curie. Then, Curie won a prize."
    assert [title for name, title in links(example.annotate(text)) if name == "Curie"] == [
        "Pierre Curie",
        "Marie Curie",
    ]


def test_a_word_with_a_page_of_its_own_is_no_short_name(make_wiki):
    wiki = make_wiki({f"Trip {number}": "To [[South Africa]]. In [[Africa]]." for number in range(4)})
    assert wiki.annotate("South Africa lies in Africa.")["title"] == ["South Africa", "Africa"]


def test_a_whole_name_wins_over_a_part_that_is_a_little_surer(make_wiki):
    wiki = make_wiki({"A": "[[Wind]] turns a [[wind turbine]].", "B": "A wind turbine needs [[wind]]."})
    assert wiki.annotate("Each wind turbine.", method="commonest")["title"] == ["Wind turbine"]


def test_marks_that_belong_to_a_name_are_taken_in(make_wiki):
    wiki = make_wiki({"Code": "[[C++]], [[C]], [[C Sharp|C#]] and [[United States|U.S.]] at [[Oslo]]."})
    assert links(
        wiki.annotate("In the U.S. they like C++ and C# more than C. Not in Oslo!", threshold=0)
    ) == [
        ("U.S.", "United States"),
        ("C++", "C++"),
        ("C#", "C Sharp"),
        ("C", "C"),
        ("Oslo", "Oslo"),
    ]


def test_a_higher_threshold_keeps_the_surer_rows(example):
    text = (
        " ".join(example.page(title).text for title in ("Marie Curie", "Tiger", "Mercury (planet)"))
        + " Hills."
    )
    everything = example.annotate(text, threshold=0)
    least = sorted(everything["confidence"])[len(everything) // 4] - 0.00005
    surer = example.annotate(text, threshold=least)
    assert 0 < len(surer) < len(everything)
    assert surer == [row for row in everything if row.confidence >= least]


def test_candidates_come_best_first(example):
    [row] = example.annotate(given("Mercury is a planet.", "Mercury"), candidates=3)
    scores = [each["score"] for each in row.candidates]
    assert (row.candidates[0]["title"], len(scores)) == (row.title, 3)
    assert scores == sorted(scores, reverse=True)
    assert sum(scores) <= 1.001


def test_red_links_can_be_left_out(make_wiki):
    wiki = make_wiki({"Oslo": "A city of [[Norway]].", "Bergen": "Far from [[Oslo]]."})
    assert wiki.annotate("Oslo, Norway")["red_link"] == [False, True]
    assert wiki.annotate("Oslo, Norway", red_links=False)["title"] == ["Oslo"]


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "pages", [{"Oslo": ""}, {"Oslo": "A city."}, {"Category:Cities": "", "Oslo": "#REDIRECT [[Oslo]]"}]
)
def test_a_wiki_without_links_answers(make_wiki, method, pages):
    rows = make_wiki(pages).annotate([given("Oslo is cold.", "Oslo"), "Nothing."], method=method)
    assert rows["title"] == ["Oslo"] * (len(pages) == 1)


def test_each_wiki_links_its_own_language(example):
    with kg.open(example.folder, lang="fr") as french:
        assert links(french.annotate("Les tigres ne vivent pas en Norvège.", threshold=0.02)) == [
            ("tigres", "Tigre"),
            ("Norvège", "Norvège"),
        ]


def test_a_script_without_spaces(make_wiki):
    wiki = make_wiki({"东京": "[[日本]]的首都。", "日本": "首都是[[东京]]。"}, lang="zh")
    assert [(row.start, row.title) for row in wiki.annotate("我从日本东京来")] == [
        (2, "日本"),
        (4, "东京"),
    ]


def test_grounder_finds_a_page_that_no_anchor_names(make_wiki):
    wiki = make_wiki(
        {"Tide mill": "A mill, also called a moonwheel, on the coast.", "Coast": "[[Tide mill]]s stand here."}
    )
    document = given("The moonwheel is a mill.", "moonwheel")
    assert wiki.annotate(document, method="grounder")["title"] == ["Tide mill"]
    assert not wiki.annotate(document, method="grounder", threshold=0.99)
    assert not wiki.annotate(document, method="commonest")


def test_grounder_boosts_by_in_links_unless_smoothed(make_wiki):
    pages = {f"Fan {number}": "[[Bath (city)|there]]" for number in range(15)}
    wiki = make_wiki({"Bath (city)": "Warm water.", "Bath (tub)": "Warm water.", **pages})

    def ratio(smoothing):
        [row] = wiki.annotate(
            given("Bath water", "Bath"), method="grounder", candidates=2, smoothing=smoothing
        )
        assert [each["title"] for each in row.candidates] == ["Bath (city)", "Bath (tub)"]
        return row.candidates[0]["score"] / row.candidates[1]["score"]

    assert (ratio(0), ratio(1)) == pytest.approx((1.693, 1), abs=0.01)


def test_a_book_is_linked_throughout(example):
    paragraph = f"{CURIE} {'Nothing else happened on that day. ' * 30}\r\n\r\n"
    rows = example.annotate(["Oslo", paragraph * 400, "Oslo"])
    starts = [row.start for row in rows if row.title == "Marie Curie"]
    assert starts == list(range(0, len(paragraph) * 400, len(paragraph)))
    assert (rows[0].document, rows[-1].document) == (0, 2)


def test_a_document_gets_the_same_links_alone_in_a_batch_and_on_any_thread(example):
    texts = [example.page(title).text for title in ("Tiger", "Marie Curie", "Sun", "Oslo")] * 2
    with kg.open(example.folder) as wiki, ThreadPoolExecutor(4) as pool:
        alone = [row for rows in pool.map(wiki.annotate, texts) for row in rows]
    together = example.annotate(texts)
    assert links(together) == links(alone)
    assert together["confidence"] == pytest.approx([row.confidence for row in alone], abs=2e-4)


def test_a_stream_is_read_only_a_little_ahead(example):
    endless = (Document(CURIE * 100, None, number) for number in range(10**9))
    assert next(iter(example.linker().stream(endless))).documents[0].number == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "best"}, "wikifier, grounder, commonest"),
        ({"threshold": 2}, "from 0 to 1"),
        ({"threshold": float("nan")}, "from 0 to 1"),
        ({"candidates": -1}, "0 or more"),
        ({"smoothing": 0.5}, "only the method grounder"),
    ],
)
def test_bad_options_are_refused(example, options, message):
    with pytest.raises(kg.KgError, match=message):
        example.annotate(CURIE, **options)


def test_the_command_loads_no_heavy_library(example):
    example.linker()
    script = (
        "import atexit, sys; from kg.cli import main;"
        "heavy = {'sklearn', 'numba', 'spacy', 'scipy', 'duckdb'};"
        "atexit.register(lambda: print(sorted(heavy & set(sys.modules))));"
        "main()"
    )
    arguments = ["annotate", "--text", CURIE, "--format", "jsonl", "--kb", example.folder]
    *rows, loaded = subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, check=True
    ).stdout.splitlines()
    assert (json.loads(rows[0])["title"], loaded) == ("Marie Curie", b"[]")
