import json

import pytest

import kg


@pytest.mark.parametrize(
    "typed",
    [
        "Marie Curie",
        " marie_Curie ",
        "Madame Curie",
        "Marie Curie#Life",
        "https://en.wikipedia.org/wiki/Maria_Sk%C5%82odowska#Life",
        "https://en.m.wikipedia.org/w/index.php?title=Marie_Curie&oldid=1",
        "<http://dbpedia.org/resource/Marie_Curie>",
        "dbr:Marie_Curie",
        "en.wikipedia.org/wiki/Marie_Curie",
        ":Marie Curie",
        "Marie%20Curie",
    ],
)
def test_a_title_may_be_typed_in_any_usual_way(example, typed):
    assert example.page(typed).title == "Marie Curie"


@pytest.mark.parametrize("typed", ["Marie Curei", "marie curie", "MARIE CURIE"])
def test_an_unknown_title_gets_suggestions(example, typed):
    with pytest.raises(kg.UnknownTitleError, match="Did you mean: Marie Curie"):
        example.page(typed)


def test_an_address_in_another_language_is_not_taken_for_the_default(example):
    with pytest.raises(kg.UnknownTitleError, match="--lang fr"):
        example.page("https://fr.wikipedia.org/wiki/Paris")
    with kg.open(example.folder, lang="fr") as french:
        assert french.page("https://fr.wikipedia.org/wiki/Paris").languages == {"en": "Paris"}


def test_a_red_link_is_no_page(make_wiki):
    with pytest.raises(kg.UnknownTitleError, match="has no page"):
        make_wiki({"Mill": "[[Weir]]"}).page("Weir")


def test_the_page_command_gives_all_that_was_read(make_wiki, command):
    wiki = make_wiki(
        {
            "Orm": "{{Infobox lake|country=[[Norge]]}}\n'''Orm''' 🌊 is a [[lake]].\n"
            "== Fish ==\nIt has [[perch]]es."
            "[[Category:Lakes]][[Category:Bergen]][[de:Ormsee]]",
            "Norge": "#REDIRECT [[Norway]]",
        }
    )
    page = command.json("page", "orm", "--kb", wiki.folder)
    assert page["abstract"] == "Orm 🌊 is a lake."
    assert [(link["target"], link["anchor"]) for link in page["links"]] == [
        ("Norway", "Norge"),
        ("Lake", "lake"),
        ("Perch", "perches"),
    ]
    assert [page["text"][link["start"] : link["end"]] for link in page["links"][1:]] == ["lake", "perches"]
    assert page["categories"] == ["Lakes", "Bergen"]
    assert page["languages"] == {"de": "Ormsee"}
    assert page["infoboxes"] == [
        {
            "template": "Infobox lake",
            "fields": {"country": "Norge"},
            "links": {"country": [{"target": "Norway", "anchor": "Norge", "start": 0, "end": 5}]},
        }
    ]
    assert "## Fish\n\nIt has perches." in command("page", "Orm", "--kb", wiki.folder).stdout


MILL = """{{coord|1.5|-2|display=title}}A [[mill]].<ref>[https://a.example/b-c Mills]</ref>
== Early years ==
Built by [[Tam]].<ref>Deeds</ref>
=== Owners ===
{|
|+ Owners
! Name !! From
|-
| Tam || 1820
|}
== Today ==
A [[museum]]."""
OWNERS = {"caption": "Owners", "header": ["Name", "From"], "rows": [["Tam", "1820"]]}


def test_a_page_its_route_and_its_export_have_the_same_data(make_wiki, command, serve, tmp_path):
    wiki = make_wiki({"Orm Mill": MILL})
    data = {
        "url": "https://en.wikipedia.org/wiki/Orm_Mill",
        "timestamp": "2024-01-01T00:00:00Z",
        "coordinates": {"lat": 1.5, "lon": -2},
        "tables": [OWNERS],
        "references": [{"title": "Mills", "url": "https://a.example/b-c"}, {"title": "Deeds", "url": None}],
    }
    wiki.export(tmp_path / "text.jsonl")
    for page in (
        command.json("page", "Orm Mill", "--kb", wiki.folder),
        serve(wiki.folder).get("/api/page", params={"title": "Orm Mill"}).json(),
        json.loads((tmp_path / "text.jsonl").read_text()),
    ):
        assert {name: page[name] for name in data} == data
    assert "  Name | From\n  Tam | 1820\n" in command("page", "Orm Mill", "--kb", wiki.folder).stdout


def test_a_section_comes_with_its_subsections(make_wiki, command):
    wiki = make_wiki({"Orm Mill": MILL})
    page = command.json("page", "Orm Mill", "--section", "early_Years", "--kb", wiki.folder)
    assert (page["text"], page["tables"]) == ("Built by Tam.", [OWNERS])
    assert [each["heading"] for each in page["sections"]] == ["Early years", "Owners"]
    assert page["links"] == [{"target": "Tam", "anchor": "Tam", "start": 9, "end": 12}]
    assert page["references"] == [{"title": "Deeds", "url": None}]
    assert [wiki.page("Orm Mill", section=number).text for number in "03"] == ["A mill.", "A museum."]
    with pytest.raises(kg.KgError, match="Early years; Owners; Today"):
        wiki.page("Orm Mill", section="Later")


def test_a_category_is_not_said_to_be_missing(example):
    with pytest.raises(kg.UnknownTitleError, match="names a category"):
        example.page("Category:Big cats")


def test_the_stream_the_store_and_the_tables_give_the_same_pages(example):
    streamed = list(example.pages())
    assert len(streamed) == example.knowledge_base.manifest.counts["en"]["articles"]
    assert [example.page(page.title) for page in streamed] == streamed
    for page in streamed[::5]:
        with kg.open(example.folder) as fresh:
            assert fresh.page(page.title) == page
    for wanted in (True, False):
        chosen = [page for page in streamed if page.disambiguation == wanted]
        assert chosen
        assert list(example.pages(disambiguation=wanted)) == chosen


def test_texts_are_found_among_many_data_pages_and_damage_to_one_is_named(make_wiki):
    texts = {f"P{number}": " ".join(f"ø{word}" for word in range(number * 300)) for number in range(30)}
    wiki = make_wiki(texts)
    assert {title: wiki.page(title).text for title in texts} == texts
    [part] = wiki.folder.glob("tables/raw/*/documents/*")
    part.write_bytes(part.read_bytes()[::-1])
    with pytest.raises(kg.DamageError, match=part.name):
        wiki.page("P20")
