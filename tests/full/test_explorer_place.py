"""The explorer keeps its user's place and work, through Back, Forward and reload."""

import time

from full.browser import PHONE, button, enter, link, nodes, region, settled, unfold
from playwright.sync_api import expect

LOW = {"viewport": {"width": 1280, "height": 400}}


def picture(page):
    described = (
        "all => all.map(each => [each.ariaLabel, each.getAttribute('transform'), each.matches('.chosen')])"
    )
    return nodes(settled(page)).evaluate_all(described)


def expand(page, *titles):
    for title in titles:
        nodes(page).and_(button(page, title)).press("Enter")
        page.wait_for_url(f"**open={title}")
        settled(page)


def test_a_graph_comes_back_as_it_was(browse, url):
    page = settled(browse(url, "/page/Tiger"))
    expand(page, "Asia", "Lion")
    nodes(page).nth(2).locator(".dot").drag_to(page.locator(".graph"), target_position={"x": 200, "y": 90})
    button(page, "Zoom in").click()
    before = picture(page)
    assert [title for title, _, is_chosen in before if is_chosen] == ["Lion"]
    link(page, "Open Lion").click()
    expect(page.locator("h1")).to_have_text("Lion")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Tiger")
    assert picture(page) == before
    page.reload()
    assert picture(page) == before

    on_a_phone = browse(url, page.url.partition(str(page.evaluate("location.host")))[2], **PHONE)
    assert [each[0] for each in picture(on_a_phone)] == [each[0] for each in before]


def test_the_scroll_place_comes_back_however_slow_the_page(browse, url):
    page = settled(browse(url, "/", **LOW))
    enter(page, "Find a page", "cat")
    link(page.locator(".hits"), "Tiger").click()
    expect(settled(page).locator("h1")).to_have_text("Tiger")
    page.evaluate("scrollTo(0, 600)")
    page.route("**/api/neighbourhood*", lambda route: (time.sleep(0.9), route.continue_()))

    def by_back():
        page.get_by_role("link", name="Compare with…").dispatch_event("click")
        expect(page.locator("h1")).to_have_text("Compare two pages")
        page.go_back()

    def by_forward():
        page.go_back()
        expect(page.locator("h1")).to_have_text("Search")
        page.go_forward()

    for leave_and_return in (page.reload, by_back, by_forward):
        leave_and_return()
        expect(nodes(page).first).to_be_attached()
        settled(page).wait_for_function("() => scrollY === 600", timeout=20_000)


def test_what_was_unfolded_stays_so(browse, make_wiki, serve):
    categories = "".join(f"[[Category:Kind {n}]]" for n in range(20))
    wiki = make_wiki({"Mill": f"A mill.\n== Use ==\nIt needs a [[weir]]. {categories}", "Weir": "A dam."})
    page = settled(browse(serve(wiki.folder).base_url, "/page/Mill"))
    button(page, "Read the whole article").click()
    button(page, "Show more (8 left)").click()
    link(page, "weir").click()
    expect(page.locator("h1")).to_have_text("Weir")
    page.go_back()
    expect(link(page, "weir")).to_be_visible()
    expect(region(page, "Categories").get_by_role("link")).to_have_count(20)


def test_drafts_stay(browse, own_wiki, serve):
    task = own_wiki.tasks.add("Plan")
    page = settled(browse(serve(own_wiki.folder).base_url, f"/tasks/{task.id}"))
    page.get_by_label("Comment").fill("Half a thought")
    enter(page, "New step", "First")
    expect(link(page, "First")).to_be_visible()
    enter(page, "Assign to", "ada")
    expect(page.get_by_text("Waiting for ada")).to_be_visible()
    expect(page.get_by_label("Comment")).to_have_value("Half a thought")
    expect(page.get_by_label("New step")).to_have_value("")

    link(page, "Console").click()
    page.get_by_label("Query", exact=True).fill("RETURN 'not yet run'")
    region(page, "Named queries").get_by_role("link").first.click()
    expect(button(page, "Edit a copy")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Query", exact=True)).to_have_value("RETURN 'not yet run'")


def test_a_double_click_is_one_action(browse, own_wiki, serve):
    own_wiki.tasks.fill("ranges", limit=1)
    page = settled(browse(serve(own_wiki.folder).base_url, "/tasks"))

    def click_twice(element, after_the_first):
        element.hover()
        for count in (1, 2):
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
            after_the_first()

    click_twice(button(page, "Reject"), lambda: expect(button(settled(page), "Undo")).to_be_visible())
    assert own_wiki.tasks.list(done=True)["decision"] == ["rejected"]
    page.goto("/page/Tiger")
    click_twice(nodes(settled(page)).and_(button(page, "Asia")).locator(".dot"), lambda: settled(page))
    expect(page).to_have_url("/page/Tiger?open=Asia")


def test_only_what_was_edited_is_sent(browse, own_wiki, serve):
    [task] = own_wiki.tasks.fill("ranges", limit=1)
    page = settled(browse(serve(own_wiki.folder).base_url, f"/tasks/{task.id}"))
    unfold(page, "Edit")
    expect(page.get_by_label("Due")).to_be_visible()
    own_wiki.tasks.edit(task.id, priority="high")
    enter(page, "Due", "2040-01-02")
    expect(page.get_by_text("Due Jan 2, 2040")).to_be_visible()
    expect(page.get_by_text("High priority")).to_be_visible()


def test_rows_follow_their_steps_and_other_people(browse, own_wiki, serve):
    tasks = own_wiki.tasks
    tasks.add("Pack", parent=tasks.add("Trip").id)
    [suggestion] = tasks.fill("ranges", limit=1)
    page = settled(browse(serve(own_wiki.folder).base_url, "/tasks"))
    page.get_by_label("Done: Pack").click()
    expect(page.get_by_text("1 of 1 step done")).to_be_visible()
    tasks.confirm(suggestion.id)
    page.refusals = {403}
    button(page, "Reject").click()
    expect(page.get_by_text("Confirmed", exact=True)).to_be_visible()
