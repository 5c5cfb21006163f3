"""No error or list in the explorer is a dead end."""

import re
from urllib.parse import quote

import pytest
from full.browser import button, enter, link, nodes, press, region, settled
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("language", "query"),
    [("cypher", "MATCH (a)\nRETURN a LIMT 3"), ("sparql", "SELECT *\n{ ?a ?b ?c } LIMT 3")],
)
def test_a_misspelt_keyword_is_pointed_at(browse, url, language, query):
    page = browse(url, f"/console?language={language}&query={quote(query)}")
    page.refusals = {400}
    expect(page.get_by_role("alert")).to_contain_text("Did you mean LIMIT?")
    line, mark = page.get_by_role("alert").locator("pre").text_content().splitlines()
    assert line[mark.index("^") :] == "LIMT 3"


def test_a_search_offers_the_title_that_was_meant(browse, make_wiki, serve):
    titles = ["Marie Curie", "Albert Einstein", "Bronisława Skłodowska"]
    page = browse(serve(make_wiki(dict.fromkeys(titles, "A person.")).folder).base_url)
    for typed, title in zip(["Marie Cur", "Einstien", "Sklodowska"], titles, strict=True):
        enter(page.locator("#header"), "Search", typed)
        expect(link(page.locator("main"), title)).to_be_visible()


def test_a_category_is_completed_or_suggested(browse, url):
    page = settled(browse(url, "/categories"))
    page.get_by_label("Go to a category").fill("big cat")
    expect(page.get_by_role("listbox").get_by_role("option").first).to_have_text("Big cats")
    press(page, "Enter")
    expect(page.locator("h1")).to_have_text("No such category")
    link(page, "Big cats").click()
    expect(link(region(page, "Contents"), "Tiger")).to_be_visible()


def test_a_category_opens_at_its_heading(browse, make_wiki, serve):
    pages = {f"Page {n}": "[[Category:Long]] [[Category:Wide]]" for n in range(200)}
    wiki = make_wiki(pages | dict.fromkeys(["Category:Long", "Category:Wide"], "[[Category:Top]]"))
    page = settled(browse(serve(wiki.folder).base_url, "/categories/Long"))
    page.evaluate("scrollTo(0, 900)")
    page.get_by_role("treeitem", name="Wide").click()
    expect(page.locator("h2.subject", has_text="Wide")).to_be_in_viewport()


def test_errors_are_words_for_a_person(browse, own_wiki, serve):
    page = browse(serve(own_wiki.folder).base_url, "/page/")
    expect(page.locator("h1")).to_have_text("Which page?")
    page.refusals = {404, 422, 401}
    for path, words, way_on in [
        ("/nope", "No such view", "Go to the start"),
        ("/tasks/99", "No such task", "See your tasks"),
        ("/page/" + "x" * 2001, "too long", "Go to the start"),
    ]:
        page.goto(path)
        expect(page.locator("main")).to_contain_text(words)
        expect(link(page, way_on)).to_be_visible()
    page.goto("/tasks")
    button(page, "Sign out").click()
    enter(page, "Token", "revoked")
    expect(page.get_by_role("alert")).to_contain_text("Ask whoever runs this server")


def test_the_wiki_menu_leads_to_the_same_page(browse, url):
    page = settled(browse(url, "/page/Warsaw"))
    page.get_by_label("Wiki", exact=True).select_option("fr")
    expect(page).to_have_url("/page/Varsovie?lang=fr")


def test_an_abstract_has_its_links_and_unfolds_alone(browse, make_wiki, serve):
    lead = "'''Quitting''' ({{IPA|x}}; ) is the end of [[smoking]]. " + "It is hard to do. " * 40
    wiki = make_wiki({"Quitting": f"{lead}\n== Ways ==\nMany.", "Smoking": "A habit."})
    card = region(settled(browse(serve(wiki.folder).base_url, "/page/Quitting")), "Abstract")
    expect(link(card, "smoking")).to_be_visible()
    button(card, "Show the whole abstract").click()
    expect(card.locator(".prose")).not_to_have_class(re.compile("folded"))
    expect(card).not_to_contain_text("Many.")


def test_the_focus_stays_near_a_button_that_goes(browse, url):
    page = settled(browse(url, "/page/Tiger?open=Asia"))
    first = nodes(page).count()

    def expect_focus_in(name):
        assert region(settled(page), name).evaluate("card => card.contains(document.activeElement)")

    button(page, "Start again").press("Enter")
    expect(nodes(page)).not_to_have_count(first)
    expect_focus_in("Neighbourhood")
    page.route("**/api/related*", lambda route: route.fulfill(status=503, json={"detail": "Busy."}), times=1)
    page.refusals = {503}
    page.reload()
    button(page, "Try again").press("Enter")
    expect_focus_in("Related articles")
    page.goto("/console?query=" + quote("UNWIND range(1, 150) AS n RETURN n"))
    button(page, "Show more (50 left)").press("Enter")
    expect_focus_in("Outcome")
