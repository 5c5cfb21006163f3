from urllib.parse import quote, urlsplit

from full.browser import button, link, region, settled
from playwright.sync_api import expect

import kg

MARKUP = "<img src=x onerror=alert(1)>"
ESCAPED = MARKUP.replace("<", "&lt;").replace(">", "&gt;")
TITLE = "AC/DC? 100% \"live\" & 'loud' + more"
CATEGORY = 'javascript:alert("c")'


def test_text_stays_text_and_no_link_is_a_script(browse, make_wiki, serve):
    wiki = make_wiki(
        {
            TITLE: f"{{{{Infobox band|site=javascript:alert(1)|motto={ESCAPED}}}}}"
            f"A band {ESCAPED} of [[Other|{ESCAPED}]] and [[No page]]. [[Category:{CATEGORY}]]",
            "Other": f"[[{TITLE}]]",
        }
    )
    task = wiki.tasks.add(MARKUP).id
    wiki.tasks.comment(task, MARKUP)
    query = f"RETURN '{MARKUP}' AS `{MARKUP}`, 'javascript:alert(1)' AS iri, 'javascript:alert(2)' AS title"
    page = browse(serve(wiki.folder).base_url, "/page/Other")
    link(region(page, "Abstract"), TITLE).click()
    expect(page.locator("h1")).to_have_text(TITLE)
    expect(link(page, "No page")).to_have_class("red")
    for path in [
        page.url,
        f"/search?text={quote('band ' + MARKUP)}",
        f"/console?query={quote(query)}",
        f"/console?query={quote(query)}&as=graph",
        "/tasks",
        f"/tasks/{task}",
    ]:
        page.goto(path)
        expect(settled(page).locator("main")).to_contain_text(MARKUP)
        expect(page.locator("main img")).to_have_count(0)
        schemes = page.locator("a[href]").evaluate_all("links => links.map(link => link.protocol)")
        assert set(schemes) - {"https:"} == {"http:"}, path
    page.goto("/page/Other")
    link(region(page, "Abstract"), TITLE).click()
    region(page, "Categories").get_by_role("link").click()
    expect(link(region(page, "Contents"), TITLE)).to_be_visible()


def test_a_bare_wiki_says_what_it_lacks(browse, make_wiki, serve):
    page = browse(serve(make_wiki({"Alone": "", "Other": "[[Missing]]"}).folder).base_url)
    for path, words in {
        "/": "as a graph",
        "/page/Alone": "It has no links to or from other articles",
        "/page/Missing": "has no article of this title",
        "/categories": "This wiki has no categories",
        "/compare": "Name two pages",
        "/compare?a=Alone&b=Other": "No chain of links leads from Alone to Other",
        "/ranges": "Nothing has been learned",
        "/tasks": "Nothing is open",
    }.items():
        page.goto(path)
        expect(settled(page).locator("main")).to_contain_text(words)


def test_a_server_that_is_gone_is_reported_and_can_be_tried_again(browse, make_wiki):
    folder = make_wiki({"Oslo": "[[Norway]]", "Norway": "A country. [[Oslo]]"}).folder
    with kg.serve(folder) as url:
        page = settled(browse(url, "/page/Oslo"))
    link(region(page, "Abstract"), "Norway").click()
    expect(page.get_by_role("alert")).to_contain_text("The server does not answer")
    page.loses_server = True
    with kg.serve(folder, port=urlsplit(url).port):
        button(page, "Try again").click()
        expect(region(settled(page), "Abstract")).to_contain_text("A country.")
