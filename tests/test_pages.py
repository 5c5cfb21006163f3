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
    assert page["infoboxes"] == [{"template": "Infobox lake", "fields": {"country": "Norge"}}]
    assert "## Fish\n\nIt has perches." in command("page", "Orm", "--kb", wiki.folder).stdout


def test_a_category_is_not_said_to_be_missing(example):
    with pytest.raises(kg.UnknownTitleError, match="names a category"):
        example.page("Category:Big cats")
