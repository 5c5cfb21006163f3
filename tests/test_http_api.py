"""The routes under /api give what the Python API gives."""

import csv
import io
import json
import re
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

CALLS = {
    "/api/info": lambda wiki: wiki.info() | {"indexing": False},
    "/api/page?title=panthera_tigris": lambda wiki: wiki.page("Tiger"),
    "/api/search?text=striped+cat&limit=3&highlights=true": lambda wiki: wiki.search(
        "striped cat", limit=3, highlights=True
    ),
    "/api/search?text=striped+cat&passages=true": lambda wiki: wiki.search("striped cat", passages=True),
    "/api/complete?text=tigr": lambda wiki: wiki.search("tigr", complete=True),
    "/api/related?a=Tiger&limit=4": lambda wiki: wiki.related("Tiger", limit=4),
    "/api/related?a=tiger&b=Lion&links=both": lambda wiki: wiki.related_pair("Tiger", "Lion", links="both"),
    "/api/why?a=Tiger&b=Lion": lambda wiki: wiki.why("Tiger", "Lion"),
    "/api/path?a=Tiger&b=Physics": lambda wiki: wiki.path("Tiger", "Physics"),
    "/api/categories/tree?depth=1&exclude=Geo*": lambda wiki: wiki.categories.tree(depth=1, exclude="Geo*"),
    "/api/categories/members?category=Big+cats": lambda wiki: wiki.categories.members("Big cats"),
    "/api/categories/of?title=Tiger&depth=2": lambda wiki: wiki.categories.of("Tiger", depth=2),
    "/api/rank?seed=tiger&seed=Oslo&category=Animals": lambda wiki: wiki.rank(
        seed=["Tiger", "Oslo"], category="Animals"
    ),
    "/api/communities?members=true&offset=3&limit=5": lambda wiki: wiki.communities(members=True)[3:8],
    "/api/changes?offset=2&limit=3": lambda wiki: wiki.changes()[2:5],
    "/api/senses?text=mercury": lambda wiki: wiki.senses("mercury"),
    "/api/names?title=Tiger": lambda wiki: wiki.names("Tiger"),
    "/api/translate?text=tiger&to=fr": lambda wiki: wiki.translate("tiger", "fr"),
}
TEXT = "🐅 The tiger and the lion are big cats. The tiger lives in Asia."
POSTS = [
    (
        "/api/related",
        {"pairs": [["Tiger", "Lion"], ["Tiger", "No such"]]},
        lambda wiki, pairs: wiki.related(pairs=pairs),
    ),
    (
        "/api/annotate",
        {"text": TEXT, "mentions": [[6, 11]], "method": "commonest"},
        lambda wiki, method, **document: wiki.annotate([document], method=method),
    ),
    (
        "/api/terms",
        {"text": TEXT, "method": "textrank", "limit": 3},
        lambda wiki, text, **options: wiki.terms([text], **options),
    ),
    (
        "/api/facts",
        {"triples": [["Tiger", "lives in", "Asia"], ["It", "is", "big"]], "method": "specific"},
        lambda wiki, triples, method: wiki.facts.rank(triples, method=method),
    ),
    ("/api/match", {"names": ["tiger", "Lion"]}, lambda wiki, names: wiki.match_candidates(names)),
    (
        "/api/cypher",
        {"query": "MATCH (a:Article {title: $t}) RETURN a", "params": {"t": "Tiger"}},
        lambda wiki, query, params: wiki.cypher(query, params),
    ),
    (
        "/api/sparql",
        {"query": "SELECT ?c { ?page dct:subject ?c } ORDER BY ?c", "params": {"page": "dbr:Tiger"}},
        lambda wiki, query, params: wiki.sparql(query, params),
    ),
    (
        "/api/queries/backlinks",
        {"params": {"title": "tiger"}},
        lambda wiki, params: wiki.query("backlinks", params),
    ),
]


def as_json(value):
    return json.loads(msgspec.json.encode(list(value) if hasattr(value, "columns") else value))


@pytest.mark.parametrize("address", CALLS)
def test_a_route_answers_as_its_method(served, example, address):
    assert served.get(address).json() == as_json(CALLS[address](example)) != []


@pytest.mark.parametrize(("address", "body", "call"), POSTS, ids=[each[0] for each in POSTS])
def test_a_route_with_a_body_answers_as_its_method(served, example, address, body, call):
    assert served.post(address, json=body).json() == as_json(call(example, **body)) != []


def test_clients_at_once_get_what_each_would_alone(served):
    alone = {address: served.get(address).json() for address in CALLS}
    addresses = [*CALLS] * 4
    with ThreadPoolExecutor(16) as pool:
        together = list(pool.map(lambda address: served.get(address).json(), addresses))
    assert together == [alone[address] for address in addresses]


def test_lang_picks_the_wiki_for_one_request(served):
    assert served.get("/api/page?title=Tigre&lang=fr").json()["languages"]["en"] == "Tiger"
    assert served.get("/api/page?title=Tigre").status_code == 404
    asked = {"params": {"title": "Tigre"}}
    assert {"lang": "en", "title": "Tiger"} in served.post(
        "/api/queries/other-languages?lang=fr", json=asked
    ).json()
    assert served.post("/api/queries/other-languages", json=asked).status_code == 404


@pytest.mark.parametrize(
    ("address", "status", "message"),
    [
        ("/api/page?title=Tigr", 404, "Did you mean: Tiger?"),
        ("/api/page", 422, "query.title"),
        ("/api/page?title=Tiger&lang=xx", 400, "It holds: en, fr"),
        ("/api/search?text=a&limit=0", 422, "query.limit"),
        ("/api/related?a=Tiger&size=3", 400, "has no size"),
        ("/api/nothing", 404, "Not Found"),
    ],
)
def test_an_error_is_one_message(served, address, status, message):
    response = served.get(address)
    assert (response.status_code, set(response.json())) == (status, {"detail", "kind"})
    assert message in response.json()["detail"]


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"\xff",
        b"[" * 100_000,
        rb'{"query": "RETURN \"\ud800\""}',
        rb'{"query": "RETURN $a", "params": {"a": "\ud800"}}',
        b'{"query": "RETURN $a", "params": {"a": %s}}' % (b"[" * 700 + b"]" * 700),
        b'{"query": "RETURN 1", "parmas": {}}',
    ],
    ids=lambda body: repr(body[:50]),
)
def test_a_malformed_body_is_the_clients_fault(served, body):
    response = served.post("/api/cypher", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code in (400, 422)
    assert response.json()["detail"]


def test_rows_come_in_each_format(served):
    asked = {"query": "RETURN '=1+1' AS b, 2 AS `1`"}

    def get(options="", **headers):
        return served.post(f"/api/cypher?{options}", json=asked, headers=headers)

    assert get().json() == [json.loads(get("format=jsonl").text)] == [{"b": "=1+1", "1": 2}]
    assert get("format=table").json() == {"columns": ["b", "1"], "rows": [["=1+1", 2]]}
    assert list(csv.reader(io.StringIO(get(accept="text/csv").text))) == [["b", "1"], ["'=1+1", "2"]]
    download = get("format=tsv&download=true")
    assert download.text == "\ufeffb\t1\n'=1+1\t2\n"
    assert download.headers["content-disposition"] == 'attachment; filename="cypher.tsv"'


def test_the_reference_needs_nothing_from_another_host(served):
    sources = re.findall(r'(?:src|href)="(?!data:)([^"]+)"', served.get("/api/docs").text)
    assert len(sources) == 3
    assert all(source.startswith("/api/") and served.get(source).status_code == 200 for source in sources)
    assert "/api/cypher" in served.get("/api/openapi.json").json()["paths"]
    assert "jsdelivr" not in served.get("/docs").text + served.get("/redoc").text
