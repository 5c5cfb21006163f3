"""`kg serve` as a real process: fuzzed, crowded, reloaded and killed."""

import os
import random
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from full.browser import chromium  # noqa: F401
from full.served import has_ended, kg_command, start_runaway, started
from shared_data import DUMPS
from waiting import wait_until

CLIENTS, SECONDS = 50, 60
RUNAWAY_CYPHER = {"query": "MATCH (a), (b) RETURN sum(size(a.iri + b.iri))"}


def linked_copy(wiki, path):
    def link(source, target):
        # A lock is on the file, whatever its name, and readers lock the manifest.
        (shutil.copy2 if source.endswith(("lock", "manifest.json")) else os.link)(source, target)

    return shutil.copytree(wiki.folder, path, copy_function=link)


def test_schemathesis_finds_no_server_error(example, tmp_path):
    folder = shutil.copytree(example.folder, tmp_path / "kb")
    with started(folder, tmp_path / "messages", "--query-seconds", 5) as (_, client):
        run = subprocess.run(
            [
                Path(sys.executable).with_name("schemathesis"),
                *("run", str(client.base_url.join("/api/openapi.json")), "--checks", "not_a_server_error"),
                *("--url", str(client.base_url)),
                *("--phases", "examples,coverage,fuzzing", "--max-examples", "15", "--seed", "9"),
                *("--request-timeout", "300", "--suppress-health-check", "all"),
            ],
            cwd=tmp_path,
            env=os.environ | {"NO_PROXY": "127.0.0.1"},
            capture_output=True,
            text=True,
        )
    assert run.returncode == 0, run.stdout[-8000:]
    assert "Traceback" not in (tmp_path / "messages").read_text()


def test_fifty_clients_notice_neither_a_runaway_query_nor_a_load(reference, tmp_path):
    reference.build("search", "texts", "titles", "graph")
    folder = linked_copy(reference, tmp_path / "kb")
    # The reference corpus and its replacement both have these.
    titles, done = ["Albert Einstein", "Alchemy", "Aristotle", "Algeria", "Autism"], threading.Event()

    def browse(seed):
        chance, statuses = random.Random(seed), Counter()
        # A client that threads share may close a connection which one of them is about to use.
        with httpx.Client(base_url=client.base_url, trust_env=False, timeout=300, verify=False) as own:
            while not done.wait(chance.random()):
                title = chance.choice(titles)
                address = chance.choice(["page?title=", "search?text=", "related?a=", "complete?text="])
                statuses[own.get(f"/api/{address}{title}").status_code] += 1
        return statuses

    with (
        started(folder, tmp_path / "messages", "--query-seconds", 30) as (_, client),
        ThreadPoolExecutor(CLIENTS) as pool,
    ):
        before, end = client.get("/api/info").json()["articles"], time.monotonic() + SECONDS
        browsing = [pool.submit(browse, seed) for seed in range(CLIENTS)]
        try:
            assert "time limit" in client.post("/api/cypher", json=RUNAWAY_CYPHER).json()["detail"]
            counting = {"query": "MATCH (a:Article) RETURN count(a) AS n"}
            assert client.post("/api/cypher", json=counting).json() == [{"n": before}]
            time.sleep(max(end - time.monotonic() - 10, 0))
            [dump] = DUMPS.glob("enwiki-2016-head*")
            subprocess.run(kg_command("load", dump, "--replace", "--force", "--kb", folder), check=True)
            after = client.get("/api/info").json()["articles"]
            assert client.post("/api/cypher", json=counting).json() == [{"n": after}]
            assert after < before
            time.sleep(max(end - time.monotonic(), 0))
        finally:
            done.set()
        assert set(sum((each.result() for each in browsing), Counter())) == {200}
        assert wait_until(lambda: len(list(folder.glob("derived/*/links-*"))) == 1)


@pytest.mark.parametrize("processes", [1, 2])
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_nothing_outlives_the_server(example, tmp_path, ending, processes):
    options = "--query-seconds", 900, "--workers", processes
    with (
        started(example.folder, tmp_path / "messages", *options) as (server, client),
        ThreadPoolExecutor() as pool,
    ):
        start_runaway(server, client, pool)
        family = server.children(recursive=True)
        server.send_signal(ending)
        assert server.wait(60) == (-ending if ending == signal.SIGKILL else 0)
        assert wait_until(lambda: all(map(has_ended, family)))
    assert "Traceback" not in (tmp_path / "messages").read_text()


def test_a_browser_keeps_other_sites_out_and_shows_the_reference(example, serve, chromium):  # noqa: F811
    other = serve(example.folder)
    closed, opened = (
        serve(example.folder),
        serve(example.folder, allow_origins=[str(other.base_url.join("/"))]),
    )
    read = "url => fetch(url).then(answer => answer.status, () => 'refused')"
    page = chromium.new_page(bypass_csp=True)
    page.goto(str(other.base_url.join("/api/session")))
    outcomes = [page.evaluate(read, str(each.base_url.join("/api/info"))) for each in (closed, opened)]
    assert outcomes == ["refused", 200]

    page, errors, hosts = chromium.new_page(), [], set()
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("request", lambda request: hosts.add(httpx.URL(request.url).host))
    page.goto(str(closed.base_url.join("/api/docs")))
    page.get_by_text("/api/info").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    page.get_by_text("Response body").wait_for()
    assert (errors, hosts) == ([], {"127.0.0.1"})
