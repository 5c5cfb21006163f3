"""What the scanner keeps beside the text: references, addresses, coordinates and templates' fields."""

import pytest
from scanning import scan


@pytest.mark.parametrize(
    ("wikitext", "found"),
    [
        (
            "<ref>{{cite web|archive-url=http://old.example|url=http://a.example/?b=1&amp;c|title=''A''}}</ref>",
            [("A", "http://a.example/?b=1&c")],
        ),
        (
            "<ref>{{Lien web |titre=Le moulin |url=https://a.example}}</ref>",
            [("Le moulin", "https://a.example")],
        ),
        (
            "<ref>{{книга|заглавие=Мельница|ссылка=http://a.example}}</ref>",
            [("Мельница", "http://a.example")],
        ),
        ("* {{cite journal|title=Weirs|doi=10.1/2}}", [("Weirs", "https://doi.org/10.1/2")]),
        ("<ref>Tam, [//a.example/b The ''mill''], 1990</ref>", [("The mill", "https://a.example/b")]),
        ("<ref>http://a.example/b.</ref>", [(None, "http://a.example/b")]),
        ("<ref>Tam 1990, p. 3</ref><ref>{{other}}</ref>", [("Tam 1990, p. 3", None)]),
        (
            '<ref name=a /><ref name="a">A</ref>{{reflist|refs=<ref name=a>A</ref><ref name=b>B</ref>}}',
            [("A", None), ("B", None)],
        ),
        ("<ref>{{cite book|title=A}}; {{cite book|title=B}}</ref>", [("A", None), ("B", None)]),
    ],
)
def test_references(wikitext, found):
    assert [(each["title"], each["url"]) for each in scan(wikitext)["references"]] == found


def test_external_links_are_those_outside_notes():
    page = scan(
        "(See http://a.example/b), [https://c.example/d_(e). f] {{URL|g.example}} {{x|http://h.example}}"
        "<ref>http://i.example</ref><!-- http://j.example --><nowiki>http://k.example</nowiki> a//b x://y"
    )
    assert page["external_links"] == [
        "http://a.example/b",
        "https://c.example/d_(e).",
        "http://g.example",
        "http://h.example",
    ]


@pytest.mark.parametrize(
    ("wikitext", "point"),
    [
        ("{{coord|1|2}} {{Coord|33|15|S|19|30|36|E}} {{coord|-3.5|4|display=inline,title}}", (-3.5, 4)),
        ("{{coord|1|2}} {{Infobox x|a={{coord|33|15|0|S|19|30|36|W|type:city}}}}", (-33.25, -19.51)),
        ("{{Infobox x|latd=5|latm=|latNS=S|longd=3|longm=30|longEW=E}} {{coord|1|2}}", (-5, 3.5)),
        ("{{Infobox x|latitude=-5.5|longitude=3}}", (-5.5, 3)),
        ("{{Coordinate|NS=52/30//N|EW=13.5|type=city|region=DE}}", (52.5, 13.5)),
        ("It is at {{coord|1.5|N|2|W}}.", (1.5, -2)),
        ("From {{coord|1|2}} to {{coord|3|4}}.", None),
        ("{{Infobox x|latd=33|longd=151}}", None),
        ("{{coord|1|N|2|E|globe:moon|display=title}}", None),
        ("{{coord|91|2|display=title}}", None),
    ],
)
def test_coordinates_are_those_of_the_subject(wikitext, point):
    found = scan(wikitext)["coordinates"]
    assert (found and (found["lat"], found["lon"])) == (point and pytest.approx(point))


def test_a_field_keeps_its_links_and_addresses():
    [box] = scan("{{Infobox x|a=🌊 [[Tam|Tamby]], {{NOR}}<ref>http://b.example</ref>|c=[http://d.example]}}")[
        "infoboxes"
    ]
    place, site = box["fields"]
    anchors = [place["value"][span["start"] : span["end"]] for span in place["anchors"]]
    assert (place["links"], anchors, place["urls"]) == (["Tam", "Norway"], ["Tamby", "Norway"], [])
    assert (site["value"], site["urls"]) == ("http://d.example", ["http://d.example"])


def test_other_templates_keep_their_arguments_and_their_places():
    page = scan(
        "{{Persondata|NAME=Orm}}{{Infobox x|a={{Infobox y|b=c}}{{IMDb name|1||Orm}}}}{{US-bio-stub}}"
        "{{nowrap|d}}{{cite book|title=e}}<ref>{{Other|f}}</ref>[[File:g.png]]"
    )
    assert [(box["position"], box["parent"]) for box in page["infoboxes"]] == [(1, None), (2, 1)]
    assert [
        (
            each["template"],
            each["position"],
            each["parent"],
            {it["key"]: it["value"] for it in each["fields"]},
        )
        for each in page["transclusions"]
    ] == [
        ("Persondata", 0, None, {"NAME": "Orm"}),
        ("IMDb name", 3, 1, {"1": "1", "3": "Orm"}),
        ("US-bio-stub", 4, None, {}),
    ]
    assert page["files"] == ["G.png"]
