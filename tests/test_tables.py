"""What the scanner makes of tables."""

import pytest
from scanning import scan


def tables(wikitext):
    return [(each["caption"], each["header"], each["rows"]) for each in scan(wikitext)["tables"]]


def test_a_table_has_a_caption_a_header_and_rows():
    assert tables(
        """{| class="wikitable"
        |+ ''Mills''<ref>A source</ref>
        ! scope=col | Name !! Built<br>in
        |- style="color: red"
        ! [[Orm Mill|Orm]]
        | align="right" | 1820 <!-- or | so -->
        |-
        | {{flagicon|NOR}} || {{convert|3|km}}
        and more<br>than that
        |-
        | rowspan=1 {{yes}} || <span style="display: none">0001</span>a = b
        |-
        |}"""
    ) == [
        (
            "Mills",
            ["Name", "Built in"],
            [["Orm", "1820"], ["Norway", "3 km and more\nthan that"], ["Yes", "a = b"]],
        )
    ]


def test_a_cell_is_repeated_in_all_that_it_spans():
    assert tables(
        """{|
        ! colspan=3 | Census
        |-
        ! rowspan="2" | Town !! colspan='2' | People
        |-
        ! 1990 !! 2000
        |-
        | rowspan=2 | Orm || 1 || rowspan=9 | 2
        |-
        | 3
        |-
        | colspan=99 | Note
        |}"""
    ) == [
        (
            "Census",
            ["Town", "People 1990", "People 2000"],
            [["Orm", "1", "2"], ["Orm", "3", "2"], ["Note", "Note", "2"]],
        )
    ]


@pytest.mark.parametrize(
    ("wikitext", "found"),
    [
        ("{|\n!Born\n|1950\n|-\n!Died\n|}", [("", [], [["Born", "1950"], ["Died", ""]])]),
        (
            "<table><caption>C</caption><tr><th>a<th>b<tr><td colspan=2>1</td></table>",
            [("C", ["a", "b"], [["1", "1"]])],
        ),
        ("{|\n|a\n{|\n|b||c\n|}\n|d\n|}", [("", [], [["a", "d"]]), ("", [], [["b", "c"]])]),
        ("{|\n|\n<table><td>a</table>\n|}", [("", [], [["a"]])]),
        ("{{Table start}}\n|-\n|a||b\n|-\n|c||d\n|}\nText", [("", [], [["a", "b"], ["c", "d"]])]),
        ("{|\n|a\n== Left open ==\nText", [("", [], [["a"]])]),
        ('{| class="navbox"\n|a\n|}', []),
        ("{{Infobox x|a=\n{|\n|b\n|}\n}}", []),
    ],
    ids=[
        "no header",
        "html",
        "nested",
        "layout",
        "opened by a template",
        "unclosed",
        "navigation",
        "in a box",
    ],
)
def test_forms(wikitext, found):
    assert tables(wikitext) == found


def test_a_table_knows_its_place_and_stays_out_of_the_text():
    table = "\n{|\n|a\n|}\n"
    page = scan(f"One.{table}Two.\n==A=={table}==B=={table}Three.")
    assert page["text"] == "One.\nTwo.\nThree."
    assert [(each["start"], each["section"]) for each in page["tables"]] == [(4, 0), (9, 1), (9, 2)]


def test_a_chart_in_a_cell_is_no_infobox():
    chart = "{{Seats\n" + "".join(f"|{party}=1\n" for party in "ABCDE") + "}}"
    assert scan(f"{{|\n|Council||\n{chart}\n|}}")["infoboxes"] == []
    assert len(scan(f"{{|\n|Council\n|}}\n{chart}")["infoboxes"]) == 1
