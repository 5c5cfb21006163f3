"""What tasks and the protocols cost on the example wiki, each beside the bare work under it."""

import itertools
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import httpx

import kg
from benchmarks.timing import print_table, seconds_of
from kg.example import EXAMPLE_DUMPS

TASKS = 10_000
STEPS = 99
CITIES = ["Warsaw", "Paris", "London", "Berlin", "Rome", "Vienna", "Oslo", "Madrid", "Prague", "Cairo"]


def fill(tasks):
    top = tasks.add("Release").id
    for number in range(STEPS):
        tasks.add(f"Step {number}", parent=top)
    tasks.breakdowns.save(top, "release")
    for _ in range(TASKS // (STEPS + 1) - 1):
        tasks.breakdowns.use("release")


def row(what, ours, baseline, bare):
    for warm_up in (ours, bare):
        warm_up()
    return [what, f"{seconds_of(ours, 21) * 1000:.1f} ms", baseline, f"{seconds_of(bare, 21) * 1000:.1f} ms"]


def measured(wiki, client, bare):
    bare.executescript("PRAGMA synchronous = EXTRA; CREATE TABLE decisions (accepted)")
    queued = iter(wiki.tasks.fill("translations", to="fr", limit=100)["id"])
    text = " ".join(itertools.islice(itertools.cycle(wiki.page("Marie Curie").text.split()), 1000))
    batch = json.dumps({name: {"query": name} for name in CITIES})
    with closing(sqlite3.connect(wiki.folder / "work" / "review.sqlite")) as stored:
        yield row(
            "A decision over HTTP",
            lambda: client.post(f"/api/tasks/{next(queued)}/confirm").raise_for_status(),
            "One durable SQLite insert",
            lambda: bare.execute("INSERT INTO decisions VALUES (1)"),
        )
        yield row(
            f"The first 500 of {TASKS:,} tasks over HTTP",
            lambda: client.get("/api/tasks").raise_for_status(),
            "Reading all from SQLite",
            lambda: stored.execute("SELECT * FROM tasks").fetchall(),
        )
    yield row(
        "`/rest/annotate`, 1,000 words",
        lambda: client.post("/rest/annotate", data={"text": text}).raise_for_status(),
        "`wiki.annotate`",
        lambda: wiki.annotate(text),
    )
    yield row(
        f"`/reconcile`, {len(CITIES)} queries",
        lambda: client.post("/reconcile", data={"queries": batch}).raise_for_status(),
        "`wiki.match_candidates`, in one call",
        lambda: wiki.match_candidates(CITIES, apart=True),
    )


def main():
    with tempfile.TemporaryDirectory() as scratch:
        kb = Path(scratch) / "kb"
        with kg.load(EXAMPLE_DUMPS, kb=kb, stores=False) as wiki:
            fill(wiki.tasks)
            with (
                kg.serve(kb) as url,
                httpx.Client(base_url=url, trust_env=False, timeout=120) as client,
                closing(sqlite3.connect(kb.with_name("bare.sqlite"), isolation_level=None)) as bare,
            ):
                print_table(["Call", "Median", "Baseline", "Its median"], list(measured(wiki, client, bare)))


if __name__ == "__main__":
    main()
