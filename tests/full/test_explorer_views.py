"""Browsing by class, the communities, a page's data, passages and changes."""

import re
from urllib.parse import quote

import pytest
from full.browser import button, enter, link, nodes, region, settled, unfold
from mapped_wikis import people_and_cities
from playwright.sync_api import expect

import kg
from kg.schema.rdf import term


@pytest.fixture
def mapped(write_dump, load, tmp_path):
    return people_and_cities(write_dump, load, tmp_path)


def test_a_class_has_one_total_whoever_states_its_members(mapped, tmp_path):
    types = tmp_path / "types.nt"
    types.write_text(" ".join(map(term, ["dbr:Skien", "rdf:type", "dbo:Writer"])) + " .\n")
    with kg.load(types, kb=mapped.folder, stores=False) as wiki:
        counted = {name: articles for name, _, articles in wiki.class_tree().records()}
        assert counted["dbo:Person"] == 4
        assert counted == {name: wiki.instances(name)["total"][0] for name in counted}


def test_instances_are_filtered_and_sorted_by_their_values(mapped):
    assert ("dbo:Writer", "dbo:Person", 3) in mapped.class_tree().records()
    assert ("dbo:birthDate", "date", 3) in mapped.class_properties("Person").records()
    for name, options, titles in [
        ("person", {"where": "birthDate < 1828"}, ["Ovid"]),
        ("Person", {"where": "birthDate <= 1828"}, ["Ibsen", "Ovid"]),
        ("Person", {"where": "birthDate = 1882-05"}, ["Undset"]),
        ("Person", {"where": ["birthDate > -100", "birthPlace = sulmo"]}, ["Ovid"]),
        ("Person", {"where": "birthPlace ~ UND"}, ["Undset"]),
        ("Person", {"where": "birthPlace = ' OR true --"}, []),
        ("Person", {"order": "-birthDate"}, ["Undset", "Ibsen", "Ovid"]),
        ("City", {"where": "population > 1e4"}, ["Skien"]),
        ("City", {"order": "population"}, ["Sulmona", "Skien"]),
    ]:
        assert mapped.instances(name, **options)["title"] == titles, options
    for condition in ("population", "population > many", f"population > {'9' * 200_000}x"):
        with pytest.raises(kg.KgError, match=r"no condition|compares with a number"):
            mapped.instances("City", where=condition)


def test_a_class_is_browsed_from_a_page_that_shows_its_facts(browse, mapped, serve):
    page = settled(browse(serve(mapped.folder).base_url, "/page/Ibsen"))
    expect(region(page, "Facts").locator("tr", has_text="birth date").locator("td")).to_have_text(
        ["birth date", "1828-03-20", "born"]
    )
    link(page, "Writer").click()
    settled(page).get_by_label("Property").select_option("dbo:birthDate")
    enter(page, "Value", "1850")
    titles = region(page, "Instances").locator("td:first-child")
    expect(titles).to_have_text(["Ibsen", "Ovid"])
    page.reload()
    expect(titles).to_have_text(["Ibsen", "Ovid"])
    button(page, "Remove the filter: birth date is before 1850").click()
    button(page, "birth date").click()
    expect(titles).to_have_text(["Undset", "Ibsen", "Ovid"])


def test_coordinates_are_plotted_north_up(browse, mapped, serve):
    query = quote("SELECT ?city ?lat ?long { ?city geo:lat ?lat ; geo:long ?long } ORDER BY ?city")
    page = browse(serve(mapped.folder).base_url)
    for path in ("/classes/City", f"/console?language=sparql&query={query}"):
        page.goto(path)
        button(page, "Map").click()
        expect(page.locator(".names text")).to_have_text(["Skien", "Sulmona"])
        skien, sulmona = (dot.bounding_box() for dot in page.locator(".places circle").all())
        assert (skien["y"] < sulmona["y"], skien["x"] < sulmona["x"]) == (True, True)
        page.locator(".places circle").first.click()
        expect(link(page, "Open Skien")).to_have_attribute("href", "/page/Skien")


def test_a_community_opens_into_its_pages(browse, url, example):
    [largest] = example.communities(limit=1)
    [central] = example.rank(community=largest.community, limit=1)
    page = settled(browse(url, "/communities"))
    closed = nodes(page).count()
    nodes(page).first.press("Enter")
    expect(link(region(page, "Community").locator("ol"), central.title)).to_be_visible()
    page.reload()
    assert nodes(settled(page)).count() > closed
    expect(region(page, "Community").locator("h2").last).to_contain_text(f"{largest.size} articles")


def test_a_page_has_its_tables_references_and_formulas(browse, make_wiki, serve):
    text = r"É, by <math>\frac{a}{b}</math> or <math>\href{javascript:x}{c} \left(</math> turns."
    text += '<ref>[https://example.org/mills Mills]</ref>\n{| class="wikitable"\n|+ Output\n'
    wiki = make_wiki({"Mill": text + "! Year !! Sacks\n|-\n| 1850 || 12\n|}"})
    page = settled(browse(serve(wiki.folder).base_url, "/page/Mill"))
    expect(page.locator("math mfrac mi")).to_have_text(["a", "b"])
    expect(page.locator(".prose [href]")).to_have_count(0)
    unfold(page, "Output")
    expect(region(page, "Output").locator("th, td")).to_have_text(["Year", "Sacks", "1850", "12"])
    expect(page.locator(".references a")).to_have_attribute("href", "https://example.org/mills")


def test_search_gives_passages(browse, url, example):
    page = settled(browse(url, "/search?text=who+discovered+radium"))
    button(page, "Passages").click()
    expect(page).to_have_url(re.compile("passages=1"))
    [best] = example.search("who discovered radium", passages=True, limit=1)
    expect(page.locator(".passage").first).to_have_text(best.text)


def test_the_last_loads_changes_are_listed(browse, write_dump, load, serve):
    wiki = load(write_dump({"Mill": "[[Weir]]"}))
    page = browse(serve(wiki.folder).base_url, "/changes")
    expect(page.get_by_text("There has been one load")).to_be_visible()
    load(write_dump({"Mill": "[[Leat]]", "Leat": "A channel."}), kb=wiki.folder, replace=True)
    page = settled(browse(serve(wiki.folder).base_url, "/changes"))
    expect(page.locator("tr", has_text="Leat")).to_contain_text("added")
    button(page, "Links").click()
    expect(page.locator("tr", has_text="Weir")).to_contain_text("removed")


def test_the_console_says_which_terms_no_page_has(browse, mapped, serve):
    query = quote("SELECT * { ?a dbo:birthPlase ?b ; a dbo:Film }")
    page = browse(serve(mapped.folder).base_url, f"/console?language=sparql&query={query}")
    expect(page.get_by_role("note")).to_have_text(
        ["No triple has dbo:birthPlase. Did you mean dbo:birthPlace?", "Only the ontology has dbo:Film."]
    )
