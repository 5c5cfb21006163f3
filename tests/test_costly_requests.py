"""A request that is no query, but may be as much work, ends at the same limits."""

import json

import pytest

from kg.web.guarded.limits import Limits

LONG_TEXT = "The tiger and the lion are big cats. " * 400


@pytest.mark.parametrize(
    ("address", "body", "call"),
    [
        (
            "/api/annotate",
            {"text": LONG_TEXT, "method": "commonest"},
            lambda wiki: wiki.annotate([{"text": LONG_TEXT}], method="commonest"),
        ),
        (
            "/api/related",
            {"pairs": [["Tiger", "Lion"]] * 1000},
            lambda wiki: wiki.related(pairs=[["Tiger", "Lion"]] * 1000),
        ),
        ("/api/categories/tree?depth=9&lang=en", None, lambda wiki: wiki.categories.tree(depth=9)),
        ("/api/explain?text=tiger", None, lambda wiki: wiki.explain("tiger")),
    ],
    ids=["text", "pairs", "depth", "measure"],
)
def test_a_worker_answers_as_the_method(served, example, address, body, call):
    assert served.request("POST" if body else "GET", address, json=body).json() == list(call(example)) != []


@pytest.mark.parametrize(
    ("address", "fields", "status"),
    [
        *(
            (f"/rest/{each}", {"text": "The tiger lives in Asia."}, 200)
            for each in ("annotate", "candidates")
        ),
        ("/rest/spot", {"text": "The tiger lives in Asia."}, 200),
        ("/reconcile", {"queries": '{"q": {"query": "Tiger"}}'}, 200),
        ("/reconcile", {"extend": '{"ids": ["Tiger"], "properties": [{"id": "abstract"}]}'}, 200),
        ("/reconcile", {"queries": json.dumps({each: {"query": "a"} for each in range(101)})}, 413),
    ],
)
def test_a_protocol_answers_a_large_request_as_a_small_one(served, address, fields, status):
    small, large = (served.post(address, data=fields | {"unread": "a" * size}) for size in (0, 20_000))
    assert (large.status_code, large.content) == (status, small.content)


def test_a_workers_error_keeps_its_meaning(served):
    response = served.get("/api/categories/members?category=Big+catz&depth=9")
    assert (response.status_code, response.json()["kind"]) == (404, "unknown")


def test_a_costly_request_is_stopped_and_a_small_one_is_not(example, serve):
    client = serve(example.folder, limits=Limits(rows=1))
    assert len(client.get("/api/categories/tree?depth=2").json()) > 1
    assert "limit of 1 rows" in client.get("/api/categories/tree?depth=3").json()["detail"]
    hasty = serve(example.folder, limits=Limits(seconds=0.001))
    asked = {"pairs": [["tiger", "lion"]] * 10_000}
    assert "time limit" in hasty.post("/api/related?words=true&measure=esa", json=asked).json()["detail"]


def test_a_worker_builds_what_a_call_needs(make_wiki, serve):
    wiki = make_wiki({"Oslo": "A city by a [[fjord]].", "Fjord": "Water."})
    asked = {"text": "A fjord. " * 2000, "method": "commonest"}
    assert len(serve(wiki.folder).post("/api/annotate", json=asked).json()) == 2000


def test_a_cached_answer_is_of_its_own_request_and_state(make_wiki, serve, load, write_dump):
    wiki = make_wiki({"Oslo": "A city by a [[fjord]].", "Fjord": "Water."})
    client = serve(wiki.folder)

    def ranked(limit):
        return [row["title"] for row in client.get("/api/rank", params={"limit": limit}).json()]

    assert [ranked(1), ranked(9), ranked(1)] == [["Fjord"], ["Fjord", "Oslo"], ["Fjord"]]
    later = {"Oslo": "A city.", "Fjord": "Water by [[Oslo]]."}
    load(write_dump(later), kb=wiki.folder, replace=True, force=True)
    assert ranked(1) == ["Oslo"]
