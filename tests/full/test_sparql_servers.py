"""How queries and pushes meet a SPARQL server that is busy, capped, broken or gone."""

import json
import socket
import threading
import time
from contextlib import ExitStack
from email.utils import formatdate
from urllib.parse import parse_qs, urlsplit

import pytest
from scripted_server import Reply, serving

import kg
from kg.runtime import http

QUERY = "SELECT ?n { dbr:Oslo dbo:population ?n }"
JSON = {"Content-Type": "application/sparql-results+json; charset=utf-8"}
# Virtuoso still writes "typed-literal", which the standard dropped.
NUMBER = {"type": "typed-literal", "datatype": "http://www.w3.org/2001/XMLSchema#integer", "value": "7"}
BODY = json.dumps(
    {"head": {"link": [], "vars": ["n"]}, "results": {"bindings": [{"n": NUMBER}, {}]}}
).encode()
ROWS = [{"n": 7}, {"n": None}]
WHOLE = Reply(BODY, headers=JSON)


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The waits between tries, which take no time here."""
    waited = []

    def wait(client):
        if client._not_before:
            waited.append(client._not_before - time.monotonic())
        client._not_before = 0

    monkeypatch.setattr(http.Client, "_wait", wait)
    return waited


@pytest.fixture
def endpoint():
    """Takes the replies to the query, of which the last repeats. It holds no graph of ours."""
    with ExitStack() as stack:

        def start(*replies):
            pending = list(replies)

            def answer(request):
                if "ASK" in request.path:
                    return Reply(b'{"head": {}, "boolean": false}', headers=JSON)
                return pending.pop(0) if len(pending) > 1 else pending[0]

            return stack.enter_context(serving(answer))

        yield start


def test_a_query_needs_no_knowledge_base_and_gets_the_prefixes_that_it_uses(endpoint, command, tmp_path):
    url, received = endpoint(WHOLE)
    query = "PREFIX dbo: <urn:add/> SELECT ?n { dbr:Oslo dbo:population ?n ; rdfs:label 'foaf:x' }"
    assert command.json("sparql", query, "--endpoint", url, "--kb", tmp_path) == ROWS
    assert parse_qs(urlsplit(received[-1].path).query) == {
        "query": [
            f"PREFIX dbr: <http://dbpedia.org/resource/> "
            f"PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#> {query}"
        ]
    }


def test_a_busy_server_is_given_the_time_that_it_asks_for(endpoint, command, pauses):
    in_a_minute = formatdate(time.time() + 60, usegmt=True)
    url, _ = endpoint(
        Reply(status=429, headers={"Retry-After": "7"}),
        Reply(status=503, headers={"Retry-After": in_a_minute}),
        None,
        WHOLE,
    )
    assert command.json("sparql", QUERY, "--endpoint", url) == ROWS
    assert pauses == pytest.approx([7, 60, 2], abs=1.5)


@pytest.mark.parametrize(
    ("reply", "words", "tries"),
    [
        (Reply(status=503, headers={"Retry-After": "soon"}), "Try again later", 4),
        (Reply(status=429, headers={"Retry-After": "86400"}), "wait of 86,400 s", 1),
        (Reply(BODY, headers=JSON | {"X-SPARQL-MaxRows": 2}), "capped its reply at 2 rows", 1),
        (Reply(BODY, headers=JSON | {"X-SQL-State": "S1TAT"}), "partial", 1),
        (Reply(BODY, 206, JSON), "partial", 1),
        (Reply(BODY[:-3], headers=JSON), "cut short", 1),
        (Reply(BODY[:-3] + b"## Query cancelled due to timeout", headers=JSON), "cut short", 1),
        (
            Reply(b"<a:a> <a:b> <a:c> .\n", headers={"Content-Type": "text/turtle", "Content-Length": 99}),
            "broke off",
            4,
        ),
        (Reply(b"<html>", headers={"Content-Type": "text/html"}), "no SPARQL result", 1),
        (Reply("Erreur à la\n'ligne' \"1\"".encode(), 400), "Erreur à la\n'ligne' \"1\"", 1),
        (Reply(status=500), "could not run the query", 1),
        (Reply(status=404), "address for queries", 1),
        (Reply(status=401), "SPARQL_PASSWORD", 1),
    ],
)
def test_what_is_no_whole_result_is_an_error(endpoint, command, reply, words, tries):
    url, received = endpoint(reply)
    assert words in command.error("sparql", QUERY, "--endpoint", url, "--graph", "default")
    assert len(received) == tries


def test_a_cap_that_was_not_reached_is_no_error(endpoint, command):
    url, _ = endpoint(Reply(BODY, headers=JSON | {"X-SPARQL-MaxRows": 10_000}))
    assert command.json("sparql", QUERY, "--endpoint", url) == ROWS


def test_a_silent_server_times_out(command):
    released = threading.Event()
    with serving(lambda _: released.wait() and None) as (url, _):
        try:
            assert "--timeout" in command.error("sparql", QUERY, "--endpoint", url, "--timeout", "0.1")
        finally:
            released.set()


def test_a_server_is_told_the_contact_and_a_throttled_user_how_to_give_one(endpoint, command, monkeypatch):
    url, received = endpoint(Reply(status=429))
    assert "KG_CONTACT" in command.error("sparql", QUERY, "--endpoint", url)
    monkeypatch.setenv("KG_CONTACT", "me@example.org")
    assert "KG_CONTACT" not in command.error("sparql", QUERY, "--endpoint", url)
    assert "(me@example.org)" in received[-1].headers["User-Agent"]


def test_a_long_query_is_sent_on_after_a_redirect(endpoint, command):
    other, at_other = endpoint(WHOLE)
    url, _ = endpoint(Reply(status=301, headers={"Location": other}))
    assert command.json("sparql", f"{QUERY} # {'long ' * 500}", "--endpoint", url) == ROWS
    assert b"long+long" in at_other[-1].body


def test_an_update_is_never_sent(endpoint, command):
    url, received = endpoint(WHOLE)
    assert "only read" in command.error("sparql", "DROP ALL", "--endpoint", url)
    assert received == []


def test_a_push_is_sent_whole_again_to_a_server_that_was_busy(endpoint, make_wiki, pauses):
    wiki = make_wiki({"Mill": "[[Weir]]"})
    done, missing = Reply(status=204), Reply(status=404)
    url, received = endpoint(
        done, missing, missing, done, Reply(status=503, headers={"Retry-After": 3}), done
    )
    triples = wiki.rdf.push(f"{url}/data?tenant=a")
    assert [each.body.count(b" .\n") for each in received if each.method == "PUT"] == [triples] * 2
    written = {each.path for each in received if each.method != "GET"}
    assert written == {"/data?tenant=a&graph=urn%3Awiki-kg%3Agraph"}
    assert pauses == [pytest.approx(3, abs=1)]


@pytest.mark.parametrize("media_type", ["application/n-triples", "text/turtle", "text/plain"])
@pytest.mark.parametrize(("shown", "is_pushed"), [(b"<a:a> <a:b> <a:c> .\n", False), (b"# Empty\n", True)])
def test_a_push_spares_a_server_that_ignores_graph_names(
    endpoint, make_wiki, command, media_type, shown, is_pushed
):
    reply = Reply(shown, headers={"Content-Type": media_type})
    url, received = endpoint(Reply(status=204), reply)
    done = command("rdf", "push", url, "--kb", make_wiki({"Mill": ""}).folder)
    assert ("PUT" in [each.method for each in received]) == (done.exit_code == 0) == is_pushed
    assert ("would replace all" in done.stderr) != is_pushed


def test_a_login_that_cannot_read_the_graph_is_asked_once(make_wiki):
    wiki = make_wiki({"Mill": ""})
    with serving(lambda request: Reply(status=403 if request.method == "GET" else 204)) as (url, received):
        with pytest.raises(kg.LossError, match="cannot read"):
            wiki.rdf.push(url)
        assert "PUT" not in [each.method for each in received]
        assert wiki.rdf.push(url, force=True) == wiki.rdf.push(url)


def test_a_push_takes_no_redirect_for_success_and_no_other_graph(endpoint, example, command):
    other, at_other = endpoint(Reply())
    url, _ = endpoint(Reply(status=302, headers={"Location": other}))
    assert f"Use {other}" in command.error("rdf", "push", url, "--kb", example.folder)
    assert "Leave the graph out" in command.error("rdf", "push", f"{other}?default", "--kb", example.folder)
    assert at_other == []


@pytest.mark.parametrize(("option", "scheme"), [("--endpoint", "http"), ("--neo4j", "bolt")])
def test_a_load_does_not_start_if_a_server_is_down(command, write_dump, tmp_path, option, scheme):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"{scheme}://127.0.0.1:{unused.getsockname()[1]}"
        message = command.error("load", write_dump({"A": ""}), "--kb", tmp_path / "kb", option, address)
    assert address in message
    assert len(message.splitlines()) == 1
    assert not (tmp_path / "kb").exists()


def test_a_push_that_fails_after_a_load_keeps_the_load(endpoint, command, write_dump, tmp_path):
    url, _ = endpoint(Reply(status=204), Reply(status=413))
    message = command.error("load", write_dump({"A": ""}), "--kb", tmp_path / "kb", "--endpoint", url)
    assert "is loaded, but the push failed" in message
    assert command.json("info", "--kb", tmp_path / "kb")["articles"] == 1


@pytest.mark.parametrize("words", [["sparql", "ASK {}", "--endpoint"], ["cypher", "RETURN 1", "--neo4j"]])
@pytest.mark.parametrize(
    "address",
    ["", "localhost:1", "ftp://localhost", "{}://", "{}://localhost:port", "{}://[", "{}://localhost/é"],
)
def test_a_malformed_address_is_refused(command, words, address):
    assert "HOST:PORT" in command.error(*words, address.format("http" if words[0] == "sparql" else "bolt"))


@pytest.mark.parametrize(
    "address", ["{}://me:secret@localhost", "me:secret@localhost", "{}://me:secret/1@localhost"]
)
def test_a_login_in_an_address_is_refused_unseen(command, example, address):
    for family, scheme in (("rdf", "http"), ("neo4j", "bolt")):
        message = command.error(family, "push", address.format(scheme), "--kb", example.folder)
        assert "_PASSWORD" in message
        assert "secret" not in message
