"""Chromium on the explorer. A test fails if a page logs an error or asks another host for anything."""

import re
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

import kg

PATIENCE = 120_000
DESKTOP = {"viewport": {"width": 1280, "height": 860}}
# A busy machine draws late and answers late. Every test meets that, so that none passes by luck.
_LATE = """
    const later = (call) => (...given) => setTimeout(call, 50, ...given);
    const [Observer, ask] = [ResizeObserver, fetch];
    window.ResizeObserver = class extends Observer { constructor(call) { super(later(call)); } };
    window.fetch = (...given) => ask(...given).then((answer) => new Promise((give) => later(give)(answer)));
"""
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


@pytest.fixture(scope="module")
def chromium():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        )


@pytest.fixture(scope="session")
def enriched_example(example, tmp_path_factory):
    folder = shutil.copytree(example.folder, tmp_path_factory.mktemp("enriched") / "kb")
    with kg.open(folder) as wiki:
        wiki.enrich_dbpedia()
    return folder


@pytest.fixture(scope="session")
def url(enriched_example):
    with kg.serve(enriched_example) as address:
        yield address


@pytest.fixture
def own_wiki(enriched_example, tmp_path):
    """A copy that a test may change."""
    with kg.open(shutil.copytree(enriched_example, tmp_path / "kb")) as opened:
        yield opened


@pytest.fixture
def browse(chromium):
    """Opens a new browser profile on a server.

    Chromium itself logs each refused request. A test names the statuses that it provokes in `page.refusals`.
    How often each comes depends on which requests end before a page is left.
    """
    checks = []
    with ExitStack() as stack:

        def open_page(url, path="/", **options):
            printed = str(url).rstrip("/")
            url = printed.partition("/key/")[0]
            context = stack.enter_context(chromium.new_context(base_url=url, **DESKTOP | options))
            context.add_init_script(f"{{{_LATE}}}")
            page, errors, outside = context.new_page(), [], []
            page.refusals, page.loses_server = set(), False
            page.set_default_timeout(PATIENCE)
            page.on("console", lambda said: said.type in ("error", "warning") and errors.append(said.text))
            page.on("pageerror", lambda error: errors.append(error.stack or error.message))
            context.on("request", lambda asked: asked.url.startswith(f"{url}/") or outside.append(asked.url))
            checks.append((page, errors, outside))
            page.goto(printed + path)
            page.locator("#header .brand").wait_for()
            return page

        yield open_page
        for page, errors, outside in checks:
            logged = [each for each in errors if not (page.loses_server and "net::ERR_CONNECTION" in each)]
            assert set(map(_status_in, logged)) <= page.refusals, errors
            assert outside == [], outside


def _status_in(error):
    found = re.fullmatch(r"Failed to load resource: .* status of (\d+) .*", error)
    return int(found[1]) if found else error


def settled(page):
    expect(page.locator("main h1")).to_be_visible()
    expect(page.locator("[aria-busy]")).to_have_count(0)
    return page


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def link(within, name):
    return within.get_by_role("link", name=name, exact=True).first


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def nodes(page):
    return page.locator(".graph .node")


def enter(within, label, text):
    box = within.get_by_label(label, exact=True)
    box.fill(text)
    box.press("Enter")


def unfold(within, summary):
    within.locator("summary", has_text=summary).first.click()


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
