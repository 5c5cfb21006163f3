import re

from full.browser import PHONE, button, enter, link, press, region, settled, unfold
from playwright.sync_api import expect


def test_people_sign_in_and_hand_a_task_back_and_forth(browse, own_wiki, serve):
    tokens = {name: own_wiki.tokens.add(name).token for name in ("ann", "bob")}
    url = serve(own_wiki.folder, sign_in=True).base_url
    ann, bob = browse(url, "/tasks"), browse(url, "/tasks", **PHONE)
    ann.refusals = {401}
    enter(ann, "Token", "wrong")
    expect(ann.get_by_role("alert")).to_contain_text("This token is mistyped")
    for page, name in ((ann, "ann"), (bob, "bob")):
        enter(page, "Token", tokens[name])
        expect(page.get_by_text(f"You are {name}.")).to_be_visible()
    assert tokens["ann"] not in ann.evaluate("document.cookie + JSON.stringify(localStorage)")

    enter(ann, "New task", "Check the rivers")
    link(ann, "Check the rivers").click()
    enter(ann, "Assign to", "bob")
    expect(ann.get_by_text("Waiting for bob")).to_be_visible()
    bob.reload()
    button(bob, "Accept").tap()
    expect(bob.get_by_text("Accepted by bob")).to_be_visible()
    link(bob, "Check the rivers").tap()
    bob.get_by_label("Comment", exact=True).fill("Which ones?")
    button(bob, "Comment").tap()
    expect(bob.locator(".history")).to_contain_text("Which ones?")
    assert bob.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    expect(button(bob, "Delete")).to_have_count(0)
    unfold(bob, "Decline")
    enter(bob, "Reason, if any", "No time")
    expect(bob.get_by_text("Declined by bob")).to_be_visible()

    ann.reload()
    expect(ann.locator(".history")).to_contain_text("No time")
    enter(ann, "Share with", "bob")
    button(ann, "Stop sharing with bob").click()
    expect(ann.locator(".history")).to_contain_text("unshared")
    button(ann, "Call for help").click()
    expect(button(ann, "Withdraw the call for help")).to_be_visible()
    bob.goto("/tasks?view=help")
    button(bob, "I can help").tap()
    expect(bob.get_by_text("Accepted by bob")).to_be_visible()
    bob.get_by_label("Done: Check the rivers").check()
    expect(bob.locator(".tasks .done")).to_be_visible()

    enter(ann, "New step", "The Nile")
    link(ann, "The Nile").click()
    expect(region(ann, "People")).to_contain_text("bob assignee, by task 1")
    button(ann, "Stop sharing with everyone").click()
    expect(region(ann, "People")).not_to_contain_text("Everyone")
    button(ann, "Unassign bob").click()
    expect(region(ann, "People").get_by_role("list")).not_to_contain_text("bob")

    button(ann, "Sign out").click()
    expect(ann.get_by_label("Token")).to_be_visible()
    own_wiki.tokens.revoke("bob")
    bob.refusals = {401}
    link(bob, "Categories").tap()
    expect(bob.get_by_label("Token")).to_be_visible()


def test_suggestions_are_decided_one_after_another_by_keyboard(browse, own_wiki, serve):
    page = settled(browse(serve(own_wiki.folder).base_url, "/tasks"))
    enter(page, "How many", "3")
    expect(button(page, "Reject")).to_have_count(3)
    button(page, "Reject").first.focus()
    for left in (2, 1):
        press(page, "Enter")
        expect(button(page, "Reject")).to_have_count(left)
    button(page, "Undo").last.click()
    expect(button(page, "Reject")).to_have_count(2)
    button(page, "Confirm").first.click()
    expect(page.get_by_text("Confirmed", exact=True)).to_be_visible()
    page.locator(".task > a").last.click()
    unfold(page, "say what is right")
    enter(page, "The right class", "MISC")
    expect(button(page, "Take the decision back")).to_be_visible()
    assert sorted(own_wiki.tasks.list(kind="range", done=True)["decision"]) == [
        "confirmed",
        "rejected",
        "rejected",
    ]


def test_a_task_gets_steps_that_run_and_are_saved_for_another(browse, own_wiki, serve):
    page = settled(browse(serve(own_wiki.folder).base_url, "/tasks"))
    page.on("dialog", lambda dialog: dialog.accept())
    enter(page, "New task", "Study cats")
    link(page, "Study cats").click()
    unfold(region(page, "Steps"), "Date, priority or operation")
    page.get_by_label("Automatic operation").select_option("related")
    page.get_by_label("A", exact=True).fill("Tiger")
    enter(page, "New step", "Find its kin")
    button(page, "Run the automatic steps").click()
    expect(page.get_by_text("1 of 1 step done")).to_be_visible()

    unfold(page, "Edit")
    region(page, "Change").get_by_label("Priority").select_option("high")
    enter(region(page, "Change"), "Due", "2001-02-03")
    expect(page.get_by_text("Overdue: Feb 3, 2001")).to_be_visible()
    expect(page.get_by_text("High priority")).to_be_visible()
    unfold(page, "Save the steps")
    enter(page, "Name of the breakdown", "A study")
    expect(page.get_by_role("status").last).to_contain_text("Saved as “A study”")
    with page.expect_response(lambda response: response.ok and response.url.endswith("/breakdowns")):
        page.refusals = {409}
        enter(page, "Name of the breakdown", "A study")
    link(page, "Find its kin").click()
    expect(region(page, "Result").first).to_contain_text("Lion")

    link(page, "Tasks").click()
    unfold(page, "A study")
    page.get_by_label("For everyone").check()
    button(page, "Share").click()
    expect(page.get_by_role("status").last).to_contain_text("The sharing is changed")
    button(page, "Use").click()
    expect(page).to_have_url(re.compile(r"/tasks/3$"))
    expect(page.get_by_text("0 of 1 step done")).to_be_visible()
    button(page, "Delete").click()
    unfold(page, "A study")
    button(page, "Delete").click()
    expect(region(page, "Saved breakdowns")).to_contain_text("None yet")
    assert own_wiki.tasks.list(done=True)["text"] == ["Study cats", "Find its kin"]
