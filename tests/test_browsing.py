import random
import shutil

import pytest
from dumps import dump

import kg
from kg.errors import UnknownTitleError

STAR = {
    "Hub": "[[Near]] [[Far]] [[Missing]] [[Category:Top]]",
    "Near": "[[Hub]] [[Far]] [[Category:Low]]",
    "Far": "",
    "Fan": "[[Hub]] [[Near]]",
    "Alone": "",
    "Centre": "#REDIRECT [[Hub]]",
    "Category:Top": "",
    "Category:Low": "[[Category:Top]]",
    "Category:Lowest": "[[Category:Low]]",
    "Category:Upkeep": "__HIDDENCAT__ [[Category:Low]]",
}


@pytest.fixture(scope="module")
def star(tmp_path_factory):
    folder = tmp_path_factory.mktemp("star")
    (folder / "dump.xml").write_text(dump(STAR), "utf-8")
    with kg.load(folder / "dump.xml", kb=folder / "kb", stores=False) as wiki:
        yield wiki


def pairs(links):
    return {(link.source, link.target) for link in links}


def test_a_neighbourhood_has_the_pages_linked_either_way_and_all_links_between_them(star):
    found = star.neighbourhood("centre")
    assert found.pages[0].title == "Hub"
    assert set(found.pages["title"]) == {"Hub", "Near", "Far", "Fan"}
    assert found.pages["score"] == sorted(found.pages["score"], reverse=True)
    assert pairs(found.links) == {
        *[("Hub", "Near"), ("Hub", "Far"), ("Near", "Hub")],
        *[("Near", "Far"), ("Fan", "Hub"), ("Fan", "Near")],
    }


def test_pages_that_are_known_make_room_and_only_their_new_links_are_given(star):
    found = star.neighbourhood("Hub", among=["Near", "Far", "Unheard of"], red_links=True)
    assert {page.title: page.red_link for page in found.pages} == {
        "Hub": False,
        "Fan": False,
        "Missing": True,
    }
    assert ("Fan", "Near") in pairs(found.links)
    assert ("Near", "Far") not in pairs(found.links)


def test_a_page_without_links_is_its_own_neighbourhood(star):
    found = star.neighbourhood("Alone")
    assert (found.pages["title"], len(found.links)) == (["Alone"], 0)


def test_of_a_hub_the_pages_linked_both_ways_are_never_passed_over(make_wiki):
    names = [f"Page {number}" for number in range(900)]
    mutual = random.Random(1).sample(names, 5)
    wiki = make_wiki(dict.fromkeys(names, "[[Hub]]") | {"Hub": " ".join(f"[[{name}]]" for name in mutual)})
    titles = wiki.neighbourhood("Hub", limit=1000).pages["title"]
    assert set(mutual) < set(titles)
    assert len(set(titles)) == len(titles) <= 301


def test_a_link_summary_names_the_targets_that_have_no_page(star):
    hub, missing = star.link_summary("centre"), star.link_summary("Missing")
    assert (hub.title, hub.in_links, hub.out_links, hub.red_targets) == ("Hub", 2, 3, ["Missing"])
    assert (hub.red_link, missing.red_link, missing.in_links) == (False, True, 1)
    with pytest.raises(UnknownTitleError):
        star.link_summary("Unheard of")


def test_the_most_linked_are_articles(star):
    assert star.most_linked()["title"] == ["Far", "Hub", "Near"]


def test_subcategories_are_counted_without_the_hidden_ones(star):
    assert star.subcategories()["category"] == ["Top"]
    assert list(star.subcategories("Top")) == [{"category": "Low", "articles": 1, "subcategories": 1}]
    assert len(star.subcategories("Lowest")) == 0


def test_a_wiki_that_was_never_enriched_has_no_ranges_or_classes(star):
    assert (len(star.learned_ranges()), len(star.classes("Hub")), len(star.range_examples("x'\0"))) == (
        0,
        0,
        0,
    )


def test_the_stored_ranges_are_those_that_were_learned_and_each_has_examples(example, tmp_path):
    with kg.open(shutil.copytree(example.folder, tmp_path / "kb")) as wiki:
        learned = {(row.template, row.key): row["count"] for row in wiki.enrich_dbpedia()}
        stored = {(row.template, row.key): row for row in wiki.learned_ranges()}
        assert {key: row["count"] for key, row in stored.items() if row.template} == learned
        place = stored["Infobox scientist", "birth_place"]
        assert (place["class"], stored["Infobox scientist", "birth_date"]["class"]) == ("Place", "xsd:date")
        examples = wiki.range_examples(place.iri, limit=100)
        assert {"title": "Albert Einstein", "value": "Ulm", "is_page": True} in list(examples)
        assert (
            "University of Oslo"
            in wiki.range_examples(stored["Infobox university", None].iri, limit=100)["title"]
        )
        shared = next(row for row in stored.values() if row.template is None)
        assert len(wiki.range_examples(shared.iri, limit=3)) == 3
        assert wiki.classes("Marie Curie")["class"] == ["Person"]
