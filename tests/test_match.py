"""Which article each row gets, on the example wiki."""

import random
import shutil

import pandas as pd
import pyarrow as pa
import pytest

import kg
from kg.work import decisions, review_file
from kg.work.decisions import Suggestion

PLANETS = ["Mercury", "Venus", "Earth", "Mars", "Jupiter"]
ELEMENTS = ["Mercury", "Hydrogen", "Helium", "Gold", "Oxygen"]
FILMS = {
    "Film": ["Paris", "Gold", "Alien", "Moon", "Jaws", "Lion", "Heat"],
    "Director": ["Klapisch", "Gaghan", "Scott", "Jones", "Spielberg", "Davis", "Mann"],
}


def titles(wiki, names, **options):
    return wiki.match({"name": names}, **options)["title"]


@pytest.mark.parametrize(("names", "title"), [(PLANETS, "Mercury (planet)"), (ELEMENTS, "Mercury (element)")])
def test_the_other_rows_show_which_sense_is_meant(example, names, title):
    assert titles(example, names) == [title, *names[1:]]


def test_a_rows_cells_show_which_namesake_it_is(example):
    table = {
        "city": ["Oslo", "Cambridge", "Paris", "Cambridge", "Oxford"],
        "country": ["Norway", "United States", "France", "United Kingdom", "United Kingdom"],
    }
    assert example.match(table)["title"] == [
        "Oslo",
        "Cambridge, Massachusetts",
        "Paris",
        "Cambridge",
        "Oxford",
    ]


def test_namesakes_of_another_type_fool_only_the_baselines(example):
    assert example.match(FILMS)["title"] == [None] * 7
    for method in ("exact", "unambiguous"):
        assert example.match(FILMS, method=method)["title"] == [
            "Paris",
            "Gold",
            None,
            "Moon",
            None,
            "Lion",
            None,
        ]


def test_the_baselines_differ_on_ambiguous_names(example):
    names = ["venus", "Mercury", "Norge", "Mars"]
    assert titles(example, names, method="exact") == ["Venus", None, "Norway", "Mars"]
    assert titles(example, names, method="unambiguous") == [None, None, "Norway", "Mars"]


def test_red_links_and_disambiguation_pages_are_never_matched(example):
    assert example.senses("iron")[0].title == "Iron"
    found = example.match_candidates(["Iron", "Mercury", "Georgia"], limit=50)
    assert set(found["row"]) == {1, 2}
    assert not {"Iron", "Mercury", "Georgia"} & set(found["title"])


def test_names_are_found_as_tables_write_them(example):
    written = {
        "CURIE, Marie": "Marie Curie",
        "2. Isaac&nbsp;Newton [a]": "Isaac Newton",
        "Erwin Schrodinger": "Erwin Schrödinger",
        "Einstein": "Albert Einstein",
        "Ernest Rutherfort": "Ernest Rutherford",
        "Niels Bohr (1885)": "Niels Bohr",
        "Max Planck": "Max Planck",
        "Aage Bohr": None,
    }
    assert titles(example, list(written)) == list(written.values())


def test_a_list_needs_no_exact_name(example):
    names = [
        "M. Curie",
        "Prof. Niels Bohr",
        "Planck, M.",
        "Sir Isaac Newton",
        "Albert Einstien",
        "Leopold Einstein",
    ]
    found = ["Marie Curie", "Niels Bohr", "Max Planck", "Isaac Newton", "Albert Einstein", None]
    assert titles(example, names) == found


def test_a_list_of_one_column_needs_no_quotes_around_a_comma(example, tmp_path):
    (path := tmp_path / "people.txt").write_text("name\nMax Planck\nCurie, Marie\nNiels Bohr\n")
    assert example.match(path)["title"] == ["Max Planck", "Marie Curie", "Niels Bohr"]


def test_a_place_must_be_in_the_region_that_its_name_gives(example):
    names = ["Oslo, Norway", "Berlin (Germany)", "Tokyo", "Warsaw, Indiana"]
    assert titles(example, names) == ["Oslo", "Berlin", "Tokyo", None]


def test_a_legal_form_asks_for_a_company(make_wiki):
    pages = {name: f"{name} is a company that makes games." for name in ("Sega", "Atari", "Namco Ltd")}
    wiki = make_wiki(pages | {"Apple": "The apple is a fruit."})
    assert titles(wiki, ["Sega Corp.", "Atari, Inc.", "Namco", "Apple Inc."]) == [*pages, None]


def test_a_rejected_row_shows_its_best_candidates(example):
    rows = example.match({"name": ["Oslo", "Tokyo", "Warsaw, Indiana", "Zyxq"]})
    assert rows["candidates"] == [[], [], ["Warsaw"], []]


def test_the_threshold_cuts_by_probability(example):
    assert example.match(FILMS, threshold=0)["title"][:3] == ["Paris", "Gold", None]
    assert titles(example, PLANETS, threshold=1) == [None] * 5


@pytest.mark.parametrize(
    "columns",
    [
        {"#": ["1", "2", "3"], "code": ["NO", "FR", "IT"], "x": ["Norway", "France", "Italy"]},
        {"continent": ["Europe"] * 3, "x": ["Norway", "France", "Italy"], "y": ["Oslo", "Paris", "Rome"]},
        {"site": ["www.a.no", "www.b.fr", "www.c.it"], "x": ["Norway", "France", "Italy"]},
        {"capital": ["Oslo", "Paris", "Rome"], "Name": ["Norway", "France", "Italy"]},
    ],
)
def test_the_name_column_is_found(example, columns):
    assert example.match(columns)["name"] == ["Norway", "France", "Italy"]


@pytest.mark.parametrize(
    ("name", "other", "remark"),
    [
        ("name", "note", "visit {}"),
        ("name", "guest", "Zyx Q{}x"),
        ("city", "note", "Trip To Q{}x"),
        ("city", "text", "Seen on day {}"),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_names_that_repeat_beat_a_column_in_which_nothing_matches(example, name, other, remark, order):
    cities = ["Oslo", "Paris", "Tokyo", "Warsaw", "Berlin"] * 12
    columns = [(name, cities), (other, [remark.format(row) for row in range(60)])]
    assert example.match(dict(columns[::order]))["title"] == cities


def test_names_that_the_wiki_lacks_beat_an_attribute_that_it_has(example):
    firms = [f"Zyx {letter}q" for letter in "ABCDEFGHIJKL"]
    assert example.match({"firm": firms, "seat": ["Oslo", "Paris"] * 6})["name"] == firms


def test_a_row_of_units_names_nothing(make_wiki):
    wiki = make_wiki(dict.fromkeys(["Unit", "Venus", "Mars", "Earth"], "A thing."))
    table = {
        "name": ["Unit", "Venus", "Mars", "Earth"],
        "a": ["km", "1", "2.5", "3"],
        "b": ["kg", "1", "2", "3"],
    }
    assert wiki.match(table, method="exact")["title"] == [None, "Venus", "Mars", "Earth"]


def test_the_name_column_can_be_given(example):
    table = [{"Country": "Norway", "Capital City": "Oslo"}, {"Country": "France", "Capital City": "Paris"}]
    assert example.match(table, name="capital_city")["title"] == ["Oslo", "Paris"]


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        ({"a": [1, 2], "b": [3.5, 4]}, {}, "no column of names: none of 'a', 'b'"),
        ({"a": ["Oslo"]}, {"name": "b"}, "no column 'b'. Its columns are: 'a'"),
        ([], {}, "no rows"),
        (7, {}, "not a table"),
        ({"a": ["Oslo"]}, {"method": "guess"}, "no method 'guess'"),
        ({"a": ["Oslo"]}, {"threshold": 2}, "from 0 to 1"),
        ({"a": ["Oslo"]}, {"labels": [{"row": 0}]}, "needs a column title"),
        ({"a": ["Oslo"]}, {"labels": [{"row": 1, "title": "Oslo"}]}, "label 1: There is no row '1'"),
        ({"a": ["Oslo"]}, {"labels": [{"row": 0, "title": "Osloo"}]}, "Did you mean: Oslo"),
        ({"a": ["Oslo"]}, {"labels": [{"name": "Rome", "title": "Rome"}]}, "No row is named 'Rome'"),
        ({"a": ["Oslo"]}, {"labels": [{"row": 0, "name": "Rome", "title": "Rome"}]}, "is 'Oslo', not 'Rome'"),
        ({"a": ["Oslo"]}, {"labels": {"row": [0, 0], "title": ["Oslo", ""]}}, "label 2: An earlier label"),
    ],
)
def test_faults_are_named(example, table, options, message):
    with pytest.raises(kg.KgError, match=message):
        example.match(table, **options)


def test_labels_hold_and_teach_the_other_rows(example):
    names = ["Mercury", "Venus", "Mars", "The fourth"]
    labels = [{"name": "venus", "title": "Venus_(mythology)"}, {"name": "Mars", "title": ""}]
    labels.append({"row": 3, "title": "Roman mythology"})
    assert titles(example, names)[:3] == ["Mercury (planet)", "Venus", "Mars"]
    with pytest.warns(UserWarning, match="too few labels"):
        rows = example.match({"name": names}, labels=labels)
    assert rows["title"] == ["Mercury (mythology)", "Venus (mythology)", None, "Roman mythology"]
    assert rows["probability"][1:] == [1, 0, 1]


def test_the_machine_learns_what_no_general_weight_knows(make_wiki):
    """Each name has two articles, alike but for their titles. The table means the qualified one."""
    names = [
        f"{first}{second}"
        for first in ("Al", "Bo", "Cu", "Di", "Ek", "Fa")
        for second in ("mor", "nit", "pes", "rud", "sok", "tav")
    ]
    pages = {name: f"{name} is a thing." for name in names}
    wiki = make_wiki(pages | {f"{name} ({name[::-1]})": text for name, text in pages.items()})
    meant = [f"{name} ({name[::-1]})" for name in names]
    assert titles(wiki, names) == names
    assert titles(wiki, names, labels={"row": list(range(24)), "title": meant[:24]}) == meant


def test_decisions_of_the_review_queue_are_labels(example, tmp_path):
    table = {"name": ["Mercury", "Venus", "Mars"], "note": ["a", "b", "c"]}
    with kg.open(shutil.copytree(example.folder, tmp_path / "kb")) as wiki:
        asked = {row.name: row for row in wiki.match_review(table)}
        with review_file.writing(wiki.knowledge_base.generation.folder) as transaction:
            for name, title, accepted in [("Venus", "Venus (mythology)", True), ("Mars", "Mars", False)]:
                row, edition = asked[name], wiki.knowledge_base.manifest.edition
                suggestion = Suggestion(
                    "match", "en", tuple(row.item), row.scope, title, edition, is_example=True
                )
                decisions.record(transaction, suggestion, accepted, "ann")
        resorted = {heading: cells[::-1] for heading, cells in table.items()}
        assert wiki.match(resorted)["title"] == [None, "Venus (mythology)", "Mercury (mythology)"]
        assert wiki.match_review(table)["name"] == ["Mercury"]
        assert titles(wiki, table["name"]) == ["Mercury (planet)", "Venus", "Mars"]


def test_one_name_is_judged_by_its_type_and_properties(example):
    def best(*arguments, **options):
        return [row.title for row in example.match_candidates(*arguments, **options) if row.probability > 0.5]

    assert best(["Oslo"]) == ["Oslo"]
    assert best(["Mercury"]) == best(["Paris"], type="film") == best([]) == []
    assert best(["Mercury"], type="planet") == ["Mercury (planet)"]
    assert best(["Georgia"], [{"capital": "Tbilisi"}]) == ["Georgia (country)"]
    assert best(["Georgia"], [{"cities": ["Atlanta", "Savannah"]}]) == ["Georgia (U.S. state)"]


def test_any_names_get_ranked_probabilities(example):
    chance = random.Random(1)
    pieces = [
        "Mercury",
        "Oslo",
        "the",
        "(",
        ")",
        ", ",
        "/",
        " ",
        "&amp;",
        "\x00",
        "東京",
        "2",
        "\ud800",
        "Curie",
        "[",
    ]
    for _ in range(15):
        names = ["".join(chance.choices(pieces, k=chance.randrange(4))) for _ in range(chance.randrange(12))]
        found = example.match_candidates(names, [{"x": chance.choice(pieces)} for _ in names], limit=50)
        for row in range(len(names)):
            own = [each.probability for each in found if each.row == row]
            assert own == sorted(own, reverse=True)
            assert sum(own) <= 1.001


def test_augmenting_goes_both_ways_and_drafts_stubs(example):
    table = pa.table(
        {
            "City": ["Oslo", "Paris", "Zurich", "Bergen"],
            "Land": ["Norway", "France", None, "Norway"],
            "Mayor": ["Ann", None, None, "{{Bo}} | [[x]]"],
        }
    )
    oslo, _, zurich, bergen = example.match(table, augment=True)
    assert oslo.for_table == {"population_total": "710,000", "river": "Akerselva"}
    assert (oslo.for_infobox, oslo.stub) == ({"Mayor": "Ann"}, None)
    assert zurich.for_table["Land"] == "Switzerland"
    assert bergen.stub.startswith("{{Infobox settlement\n| name = Bergen\n| country = Norway\n")


def test_a_stub_loads_with_the_rows_own_text(example, make_wiki):
    text = "{{a}} | [[b]] <ref>c</ref> ''d'' &lt e=f"
    [*_, row] = example.match(
        {"city": ["Oslo", "Paris", "Bergen"], "a=b|c": ["", "", f"x {text}"]}, augment=True
    )
    page = make_wiki({"Bergen": row.stub}).page("Bergen")
    assert list(page.infoboxes[0].fields.values())[-1] == f"x {text}"
    assert page.links == []


def test_evaluation_counts_a_match_of_an_absent_row_as_wrong(example, command, tmp_path):
    (tmp_path / "a.csv").write_text("planet,moons\nVenus,0\nMercury\nMars,2\nEarth,1\n")
    (tmp_path / "b.csv").write_text("film\nParis\n")
    answers = {"a.csv~Row0": "Venus", "a.csv~Row1": "Mercury_(planet)", "a.csv~Row2": "Mars_(band)"}
    answers["b.csv~Row0"] = "Paris_(film)"
    lines = [f"{row},http://dbpedia.org/resource/{title},TRUE\n" for row, title in answers.items()]
    (tmp_path / "gs_instance.csv").write_text("".join(lines))
    svm, exact, _ = command.json("evaluate", "match", tmp_path, "--kb", example.folder)
    assert (svm["precision"], svm["recall"], svm["tables"], svm["rows"]) == (2 / 3, 1, 1, 3)
    assert (exact["precision"], exact["recall"]) == (0.5, 0.5)


def test_footnotes_and_open_brackets_are_no_part_of_a_name(example):
    names = ["Norway *", "France†", "Italy (republic", "Kingdom (United)", "Germany"]
    assert titles(example, names) == ["Norway", "France", "Italy", "United Kingdom", "Germany"]


def test_a_catalogue_may_put_the_article_last(make_wiki):
    wiki = make_wiki({"The Beatles": "A band.", "The Doors": "A band."})
    found = wiki.match_candidates(["Beatles, The", "Doors The"])
    assert found["title"] == ["The Beatles", "The Doors"]


def test_a_repeated_header_names_nothing(make_wiki):
    wiki = make_wiki({"Country": "A land.", "Norway": "A land."})
    table = {"Country": ["Norway", "COUNTRY", "Country"], "Capital": ["Oslo", "Capital", "Nashville"]}
    assert wiki.match(table, method="exact")["title"] == ["Norway", None, "Country"]


def test_a_data_frames_column_may_mix_text_and_numbers(example):
    frame = pd.DataFrame({"name": ["Oslo", None, "Paris"], "code": ["a", 1, None]})
    assert example.match(frame, method="exact")["title"] == ["Oslo", None, "Paris"]
