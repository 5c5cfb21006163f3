import csv
import json
import re
from urllib.parse import quote

import pytest
from full.browser import PHONE, button, link, nodes, press, region, settled
from full.firefox import firefox
from playwright.sync_api import expect

RUNAWAY = "SELECT (COUNT(*) AS ?n) WHERE { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"
GRAPH_QUERY = "MATCH (a:Article {title: 'Tiger', lang: 'en'})-[r:LINKS_TO]->(b) RETURN a, r, b"
EVERY_VIEW = [
    "/",
    "/search?text=big+cat",
    "/page/Marie_Curie",
    "/categories/Big_cats",
    "/compare?a=Tiger&b=Massachusetts+Institute+of+Technology",
    "/link?text=Einstein+was+born+in+Ulm.",
    "/ranges",
    "/classes",
    "/classes/Person",
    "/communities",
    "/changes",
    "/console?name=describe&param.title=Tiger",
    f"/console?query={quote(GRAPH_QUERY)}&as=graph",
    "/tasks",
]


def test_search_suggests_titles_and_finds_text_by_keyboard_alone(browse, url):
    page = settled(browse(url))
    expect(link(page, "Europe").or_(link(page, "United Kingdom")).first).to_be_visible()
    page.keyboard.type("madame cu")
    expect(page.get_by_role("listbox").get_by_role("option").first).to_have_text(
        "Marie Curie from Madame Curie"
    )
    press(page, "ArrowDown", "Enter")
    expect(page).to_have_title("Marie Curie · kg")
    expect(page).to_have_url("/page/Marie_Curie")

    press(page, "/")
    page.keyboard.type("radioactive element")
    press(page, "Enter")
    expect(link(page.locator(".hits"), "Radium")).to_be_visible()
    expect(page.locator(".hits mark").first).to_have_text(re.compile("radioactiv|element", re.IGNORECASE))
    page.get_by_label("Words to search for").fill("xyzzy")
    expect(page.get_by_text("No article has “xyzzy”")).to_be_visible()
    expect(page).to_have_url("/search?text=xyzzy")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Marie Curie")


def test_a_page_shows_what_is_known_and_leads_to_its_other_language(browse, url):
    page = settled(browse(url, "/page/madame_Curie"))
    expect(region(page, "Abstract")).to_contain_text("physicist")
    button(page, "Read the whole article").click()
    expect(region(page, "Abstract").locator("h3").first).to_be_visible()
    expect(link(region(page, "Infobox scientist"), "Warsaw")).to_have_attribute("href", "/page/Warsaw")
    expect(page.locator(".facts .badge")).to_have_text("Person")
    expect(link(region(page, "Categories"), "Physicists")).to_be_visible()
    expect(link(region(page, "Related articles"), "Pierre Curie")).to_be_visible()
    link(region(page, "Languages").locator("[lang=fr]"), "Marie Curie").click()
    expect(region(page, "Abstract").locator("[lang=fr]")).to_be_visible()
    expect(page.get_by_label("Wiki", exact=True)).to_have_value("fr")
    expect(link(page, "Categories")).to_have_attribute("href", "/categories?lang=fr")


def test_the_graph_grows_by_click_and_by_key_and_its_address_brings_it_back(browse, url):
    page = settled(browse(url, "/page/Tiger"))
    first = nodes(page).count()
    nodes(page).and_(button(page, "Asia")).locator(".dot").click()
    expect(page).to_have_url("/page/Tiger?open=Asia")
    second = nodes(page).count()
    nodes(page).first.focus()
    press(page, "ArrowLeft", "Enter")
    expect(page).to_have_url(re.compile("open=Asia&open="))
    titles = nodes(page).locator("title").all_text_contents()
    assert 1 < first < second < len(titles)
    page.reload()
    expect(nodes(page).locator("title")).to_have_text(titles)

    address = page.url
    nodes(page).nth(2).locator(".dot").drag_to(page.locator(".graph"), target_position={"x": 30, "y": 30})
    expect(nodes(page).nth(2)).to_have_attribute("transform", re.compile(r"\((29|30)[.\d]*,(29|30)"))
    assert page.url == address
    before = nodes(page).nth(1).get_attribute("transform")
    button(page, "Zoom in").click()
    expect(nodes(page).nth(1)).not_to_have_attribute("transform", before)
    button(page, "Start again").click()
    expect(nodes(page)).to_have_count(first)


def test_the_category_tree_loads_a_branch_when_it_opens(browse, url):
    page = settled(browse(url, "/categories"))
    item = lambda name: page.get_by_role("treeitem", name=name, exact=True)  # noqa: E731
    expect(item("Science")).to_be_visible()
    expect(item("Animals")).to_have_count(0)
    item("Nature").focus()
    press(page, "ArrowRight")
    expect(item("Animals")).to_be_visible()
    press(page, "ArrowRight", "Enter")
    expect(page).to_have_url(re.compile(r"/categories/Animals\?via=Main.*&via=Nature$"))
    expect(link(region(page, "Contents"), "Mammals")).to_be_visible()

    page.get_by_label("Go to a category").fill("big cats")
    press(page, "Enter")
    expect(item("Big cats")).to_have_attribute("aria-selected", "true")
    expect(link(region(page, "Contents"), "Tiger")).to_be_visible()


def test_two_pages_are_compared_with_why_and_the_path(browse, url):
    page = settled(browse(url, "/compare?a=Tiger"))
    page.keyboard.type("Osl")
    page.get_by_role("option", name="Oslo", exact=True).click()
    expect(page.locator(".path").first.get_by_role("link")).to_have_text(["Tiger", "Deer", "Norway", "Oslo"])
    page.get_by_label("Second page").fill("Lion")
    press(page, "Enter")
    expect(region(page, "Score")).to_contain_text("0.79")
    expect(link(region(page, "Why they are related"), "Panthera")).to_be_visible()
    page.get_by_label("Measure").select_option("esa")
    expect(region(page, "Why they are related")).to_contain_text("Concepts that both have")


def test_a_text_is_linked_at_the_right_characters(browse, url):
    text = "🐅🐅 Marie Curie was born in Warsaw.\n<b>She</b> worked in Paris."
    page = settled(browse(url, "/link"))
    page.get_by_label("Text", exact=True).fill(text)
    press(page, "Control+Enter")
    expect(link(page.locator(".linked"), "Warsaw")).to_have_attribute("href", "/page/Warsaw")
    assert page.locator(".linked").text_content() == text
    link(page.locator(".linked"), "Marie Curie").click()
    expect(page.locator("h1")).to_have_text("Marie Curie")
    page.go_back()
    expect(page.get_by_label("Text", exact=True)).to_have_value(text)
    button(page, "Try an example").click()
    expect(page.locator(".linked")).not_to_contain_text("🐅")


def test_a_range_opens_to_its_evidence(browse, url):
    page = settled(browse(url, "/ranges"))
    page.get_by_label("Filter").fill("scientist birth_pl")
    expect(page.locator("tbody tr:visible")).to_have_count(1)
    button(page, "birth_place").click()
    expect(page.locator("tbody")).to_contain_text("of those are Place")
    expect(page.locator(".evidence li")).to_have_count(12)
    page.goto("/ranges?kind=describes&class=Organisation")
    expect(button(page, "Infobox university")).to_be_visible()


def test_the_console_gives_a_table_a_graph_and_files(browse, url):
    page = settled(browse(url, "/console"))
    page.get_by_label("Query", exact=True).fill("RETURN '=1+1' AS b, 9007199254740993 AS `1`, $n + 1 AS a")
    page.get_by_label("$n").fill("41")
    press(page, "Control+Enter")
    expect(page.locator("th")).to_have_text(["b", "1", "a"])
    expect(page.locator("td")).to_have_text(["=1+1", "9007199254740993", "42"])
    with page.expect_download() as saved:
        button(page, "Download CSV").click()
    assert list(csv.reader(saved.value.path().read_text("utf-8-sig").splitlines()))[1] == [
        "'=1+1",
        "9007199254740993",
        "42",
    ]
    with page.expect_download() as saved:
        button(page, "Download JSON").click()
    assert json.loads(saved.value.path().read_text())[0]["a"] == 42

    button(page, "SPARQL").click()
    page.get_by_label("Query", exact=True).fill(
        "SELECT * WHERE { ?page dct:subject ?c FILTER (?c = dbc:Planets) }"
    )
    button(page, "Run").click()
    expect(link(page, "dbr:Mars")).to_have_attribute("href", "/page/Mars")
    button(page, "Graph").click()
    page.reload()
    nodes(page).and_(button(page, "Planets")).locator(".dot").click()
    expect(link(page, "Open Planets")).to_have_attribute("href", "/categories/Planets")


@pytest.mark.parametrize(("name", "found"), [("backlinks", "Lion"), ("describe", "Big_cats")])
def test_a_named_query_runs_and_so_does_a_copy_of_it(browse, url, name, found):
    page = settled(browse(url, "/console"))
    region(page, "Named queries").get_by_role("link", name=re.compile(f"^{name} ")).click()
    page.get_by_label("Title").fill("Tiger")
    press(page, "Enter")
    expect(region(page, "Outcome")).to_contain_text(found)
    button(page, "Graph").click()
    expect(page.locator(".node.open text")).to_have_text("Tiger")
    button(page, "Edit a copy").click()
    expect(page.get_by_label("$title")).to_be_visible()
    expect(region(page, "Outcome")).to_contain_text(found)


def test_a_wrong_query_is_explained_and_a_long_one_can_be_stopped(browse, url):
    page = browse(url, "/console?query=CREATE+(a:Article)")
    page.refusals = {400}
    expect(page.get_by_role("alert")).to_contain_text("CREATE")
    page.goto(f"/console?language=sparql&query={quote(RUNAWAY)}")
    button(page, "Stop").click()
    expect(page.get_by_role("alert")).to_contain_text("You stopped it.")


def test_an_unknown_page_offers_others(browse, url):
    page = browse(url, "/page/Tigerr?lang=xx")
    page.refusals = {404}
    link(page, "Tiger").click()
    expect(page.locator("h1")).to_have_text("Tiger")


def test_every_view_runs_in_firefox(url, tmp_path):
    count = "document.querySelectorAll('.node').length"
    with firefox(tmp_path) as browser:
        for path in [*EVERY_VIEW, "/page/Tiger"]:
            browser.open(str(url).rstrip("/") + path)
            browser.until("document.querySelector('main h1') && !document.querySelector('[aria-busy]')")
            assert browser.until("document.querySelector('[role=alert]')?.textContent ?? 'fine'") == "fine"
        first = browser.until(count)
        browser.until("document.querySelectorAll('.node')[1].dispatchEvent(new MouseEvent('click'))")
        assert browser.until(f"{count} > {first} && location.search").startswith("?open=")
        assert browser.errors == []


def test_every_view_fits_a_phone_in_the_dark(browse, url):
    page = browse(url, color_scheme="dark", **PHONE)
    for path in EVERY_VIEW:
        page.goto(path)
        expect(settled(page).get_by_role("alert")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"], path
        unnamed = page.locator("input, select, textarea").evaluate_all(
            "all => all.filter(each => !each.labels.length && !each.ariaLabel).length"
        )
        assert unnamed == 0, path
    expect(page.locator("body")).to_have_css("background-color", "rgb(20, 23, 28)")
    button(page, "Switch between light and dark").tap()
    page.goto("/page/Tiger")
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 245, 241)")
    nodes(page).nth(1).locator(".dot").tap()
    expect(page).to_have_url(re.compile("open="))
