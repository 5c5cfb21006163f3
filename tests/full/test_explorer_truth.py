"""The explorer shows what the server states, and guesses nothing."""

import csv
from datetime import UTC, datetime, timedelta
from urllib.parse import quote

import pytest
from full.browser import button, enter, link, press, region, settled, unfold
from playwright.sync_api import expect

from kg.example import EXAMPLE_DUMPS


def console(query, language="cypher"):
    return f"/console?language={language}&query={quote(query)}"


def test_a_field_has_only_its_own_links(browse, make_wiki, serve):
    infobox = "{{Infobox state\n| vote = [[2006 election|2006]]\n| coin = 2006\n}}"
    page = settled(browse(serve(make_wiki({"Colorado": infobox}).folder).base_url, "/page/Colorado"))
    expect(region(page, "Infobox state").get_by_text("2006", exact=True)).to_have_count(2)
    expect(region(page, "Infobox state").get_by_role("link")).to_have_count(1)


def test_numbers_are_not_rounded(browse, url):
    page = browse(url, console("RETURN 1234567.5, 98765432.25"))
    expect(page.locator("td")).to_have_text(["1234567.5", "98765432.25"])


def test_a_corrected_range_has_a_row(browse, own_wiki, serve):
    [task] = own_wiki.tasks.fill("ranges", limit=1)
    own_wiki.tasks.reject(task.id, "xsd:date")
    own_wiki.enrich_dbpedia()
    [row] = [each for each in own_wiki.learned_ranges() if each.share is None]
    page = browse(serve(own_wiki.folder).base_url, f"/ranges?kind={row.kind}&text={row.key}")
    expect(page.locator("tr", has_text="reviewed")).to_contain_text("xsd:date")


def test_a_template_is_one_row_however_it_is_spelt(browse, write_dump, load, serve):
    respelt = EXAMPLE_DUMPS[0].read_text().replace("{{Infobox scientist", "{{Infobox Scientist", 2)
    wiki = load(write_dump(respelt))
    wiki.enrich_dbpedia()
    page = settled(browse(serve(wiki.folder).base_url, "/ranges?kind=describes&text=scientist"))
    expect(page.locator("tbody button")).to_have_text(["Infobox scientist"])


def test_an_empty_parameter_is_asked_for(browse, url):
    page = settled(browse(url, console("SELECT (COUNT(*) AS ?n) { $x dbo:wikiPageWikiLink ?b }", "sparql")))
    button(page, "Run").click()
    expect(page.get_by_label("$x")).to_be_focused()
    expect(region(page, "Outcome")).to_be_hidden()


@pytest.mark.parametrize("name", ["abstracts", "redirects"])
def test_a_copy_of_a_named_query_gives_the_same_rows(browse, url, name):
    given = "param.category=big_cats" if name == "abstracts" else "param.title=madame+Curie"
    page = settled(browse(url, f"/console?name={name}&{given}"))
    rows = page.locator("tbody tr").all_text_contents()
    button(page, "Edit a copy").click()
    expect(page.get_by_label("Query", exact=True)).to_be_visible()
    assert settled(page).locator("tbody tr").all_text_contents() == rows != []


def test_a_download_has_the_rows_that_are_shown_and_opens_in_excel(browse, url):
    page = settled(browse(url, console("MATCH (a:Article) RETURN 'é' + toString(rand()) AS text LIMIT 5")))
    with page.expect_download() as saved:
        button(page, "Download CSV").click()
    text = saved.value.path().read_text("utf-8")
    assert text[0] == "\ufeff"
    assert [row[0] for row in csv.reader(text[1:].splitlines())] == page.locator("th, td").all_text_contents()


def test_a_title_leads_to_its_own_view_or_is_no_link(browse, url):
    query = "MATCH (c:Category {title: 'Big cats'}), (a:Article {title: 'Varsovie'}) "
    page = settled(browse(url, console(query + "RETURN c.title, a.title, 'Nowhere' AS title")))
    links = page.locator("td a").evaluate_all("all => all.map(each => each.getAttribute('href'))")
    assert links == ["/categories/Big_cats", "/page/Varsovie?lang=fr"]


def test_a_translation_that_is_not_loaded_leads_to_wikipedia(browse, write_dump, load, serve):
    wiki = load(write_dump({"Mill": "[[fr:Moulin]]"}), write_dump({"Autre": "Rien."}, lang="fr"))
    page = settled(browse(serve(wiki.folder).base_url, "/page/Mill"))
    expect(region(page, "Languages").get_by_role("link")).to_have_attribute(
        "href", "https://fr.wikipedia.org/wiki/Moulin"
    )


@pytest.mark.parametrize("method", ["wikifier", "grounder"])
def test_less_sure_links_are_more(browse, make_wiki, serve, method):
    pages = {
        f"Mill {n}": f"It has a wheel, and stands by {'the [[Orm]]' if n % 2 else 'a pond'}."
        for n in range(70)
    }
    wiki = make_wiki(pages | {"Cart": "It has a [[wheel]].", "Wheel": "It is round.", "Orm": "A river."})
    page = browse(serve(wiki.folder).base_url, f"/link?method={method}&text=A+wheel+by+the+Orm.")
    usual = settled(page).locator(".linked a").count()
    page.locator("[name=threshold]").select_option(label="More, and less sure")
    expect(page.locator(".linked a")).not_to_have_count(usual)
    assert page.locator(".linked a").count() > usual


def test_shared_links_are_counted_and_all_within_reach(browse, make_wiki, serve):
    pages = {f"List {n:02}": "[[A]] [[B]] [[C]] [[D]]" for n in range(19)}
    wiki = make_wiki(pages | {"A": "", "B": "", "Treaty": "[[A]] [[B]]"})
    why = region(browse(serve(wiki.folder).base_url, "/compare?a=A&b=B"), "Why they are related")
    expect(why.locator("h3")).to_have_text("Articles that link to both: 20")
    expect(why.get_by_role("link").first).to_have_text("Treaty")
    button(why, "Show more (5 left)").click()
    expect(why.get_by_role("link")).to_have_count(20)


def test_a_step_that_fails_shows_it_and_can_be_mended(browse, own_wiki, serve):
    step = own_wiki.tasks.add("Kin", operation="related", arguments={"a": "Tiger"})
    page = settled(browse(serve(own_wiki.folder).base_url, f"/tasks/{step.id}"))
    button(page, "Run").click()
    expect(region(page, "Result").first).to_contain_text("Lion")
    unfold(page, "Edit")
    enter(page, "A", "Tigger")
    page.refusals = {400}
    expect(page.locator("code").first).to_contain_text("Tigger")
    button(page, "Run").click()
    expect(page.get_by_role("alert")).to_contain_text("Its last run failed")
    expect(region(page, "Result")).to_have_count(0)
    link(page, "Tasks").click()
    expect(page.get_by_text("Failed", exact=True)).to_be_visible()


def test_today_is_the_browsers(browse, own_wiki, serve):
    page = settled(browse(serve(own_wiki.folder).base_url, "/tasks"))
    page.clock.set_fixed_time(datetime.now(UTC) + timedelta(days=2))
    unfold(page, "Date, priority")
    page.get_by_label("Due").fill("today")
    enter(page, "New task", "Soon")
    expect(page.get_by_text("Due today")).to_be_visible()


def test_a_breakdowns_root_gets_the_typed_date(browse, own_wiki, serve):
    tasks = own_wiki.tasks
    root = tasks.add("Trip", due="2031-05-01")
    tasks.add("Report", parent=root.id, due="2031-05-04")
    tasks.breakdowns.save(root.id, "A trip")
    page = settled(browse(serve(own_wiki.folder).base_url, "/tasks"))
    unfold(page, "A trip")
    region(page, "Saved breakdowns").get_by_label("Due").fill("2032-02-10")
    press(page, "Enter")
    expect(page.locator(".badge")).to_have_text(["Due Feb 10, 2032", "Due Feb 13, 2032"])
