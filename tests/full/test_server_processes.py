"""A server of several processes is one server to its clients."""

import json
import re
import select
import shutil
import signal
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx
import psutil
import pytest
from full.served import RUNAWAY, children, has_ended, start_runaway, started
from waiting import wait_until

from kg.web.budgets import ALL_BODIES
from kg.web.buffering import LARGEST_BODY

PAGE = "/api/page?title=Tiger"


@contextmanager
def in_turns(folder, messages, *options):
    """Each request has a connection of its own, so two in a row reach the two processes."""
    with started(folder, messages, "--workers", 2, *options) as (server, client):
        client.headers["Connection"] = "close"
        yield server, client
    assert "Traceback" not in messages.read_text()


@pytest.fixture(scope="module")
def two(example, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("processes")
    folder = shutil.copytree(example.folder, scratch / "kb")
    with in_turns(folder, scratch / "messages", "--query-workers", 1, "--query-seconds", 900) as both:
        yield *both, folder


def answering(server):
    return children(server, "answer_requests")


def suspend(process):
    process.suspend()
    wait_until(lambda: process.status() == psutil.STATUS_STOPPED)


def asking(client, address):
    """A connection on which the request has been sent."""
    connection = socket.create_connection((client.base_url.host, client.base_url.port), timeout=300)
    connection.sendall(b"GET %s HTTP/1.1\r\nHost: localhost\r\n\r\n" % httpx.URL(address).raw_path)
    return connection


def readable(connections):
    """Those that have an answer, once any has."""
    return select.select(connections, [], [], 300)[0]


def person_at_both(client, **headers):
    address = client.base_url.join("/api/session")
    [person] = {client.get(address, headers=headers).json().get("person") for _ in range(2)}
    return person


def test_connections_go_to_each_process_in_turn(two):
    server, client, _ = two
    stalled, _ = answering(server)
    suspend(stalled)
    with asking(client, PAGE) as one, asking(client, PAGE) as other:
        readable([one, other])
        # If the running process had both, it would answer the second in this time. No pace fails the test.
        time.sleep(1)
        answered = readable([one, other])
        stalled.resume()
        assert len(answered) == 1
        assert [one.recv(12), other.recv(12)] == [b"HTTP/1.1 200"] * 2


def test_a_process_that_has_stalled_holds_up_only_its_own_clients(example, tmp_path):
    with in_turns(example.folder, tmp_path / "messages") as (server, client), ExitStack() as stack:
        stalled, _ = answering(server)
        stack.callback(stalled.kill)
        suspend(stalled)
        # Far more than its pipe holds, in rounds that the other's does hold.
        for _ in range(20):
            for _ in range(100):
                socket.create_connection((client.base_url.host, client.base_url.port)).close()
            both = [stack.enter_context(asking(client, "/api/session")) for _ in range(2)]
            assert readable(both)[0].recv(12) == b"HTTP/1.1 200"


def test_sign_ins_tokens_and_tasks_hold_for_all(two, command):
    _, client, folder = two
    token = command("tokens", "add", "ann", "--kb", folder).stdout.strip()

    def sign_in():
        cookie = client.post("/api/session", json={"token": token}).headers["set-cookie"].split(";")[0]
        client.cookies.clear()
        return cookie

    one, other = sign_in(), sign_in()
    assert person_at_both(client) is None
    assert person_at_both(client, cookie=one) == "ann"
    client.delete("/api/session", headers={"Cookie": one})
    assert (person_at_both(client, cookie=one), person_at_both(client, cookie=other)) == (None, "ann")
    command("tokens", "revoke", "ann", "--kb", folder)
    assert person_at_both(client, cookie=other) is None
    assert person_at_both(client, authorization=f"Bearer {token}") is None

    task = client.post("/api/tasks", json={"text": "Read"}).json()["id"]
    assert {client.get(f"/api/tasks/{task}").json()["text"] for _ in range(2)} == {"Read"}


def test_queries_share_the_workers_and_bring_back_their_errors(two):
    server, client, _ = two
    with ThreadPoolExecutor() as pool:
        asked = [{"query": f"RETURN {number} AS n"} for number in range(6)]
        answers = pool.map(lambda body: client.post("/api/cypher", json=body).json(), asked)
        assert list(answers) == [[{"n": number}] for number in range(6)]
    assert len(children(server, "kg.runtime.worker")) == 1
    assert client.get("/api/rank?limit=1").status_code == 200
    assert client.post("/api/cypher", json={"query": "CREATE (a)"}).json()["kind"] == "query"
    deep = {"query": "RETURN $a", "params": {"a": json.loads("[" * 700 + "]" * 700)}}
    assert client.post("/api/cypher", json=deep).status_code in (400, 422)


def test_a_query_ends_when_its_client_leaves(two):
    server, client, _ = two
    assert client.post("/sparql", data={"query": "ASK {}"}).json()["boolean"]
    [worker] = children(server, "kg.runtime.worker")
    idle = worker.cpu_times().user
    with asking(client, httpx.URL("/sparql", params=RUNAWAY)):
        wait_until(lambda: worker.cpu_times().user > idle + 0.2)
    assert wait_until(lambda: has_ended(worker))


def test_bodies_have_one_budget_and_the_dead_are_replaced_and_hold_nothing(two):
    server, client, _ = two
    padded = json.dumps({"query": "RETURN 1"}).ljust(LARGEST_BODY).encode()
    head = "POST /api/cypher HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    head += f"Content-Length: {len(padded)}\r\n\r\n"

    def large_request():
        return client.post("/api/session", json={"token": "a" * 1_000_000}).status_code

    with ThreadPoolExecutor() as pool, ExitStack() as stack:
        worker = start_runaway(server, client, pool)
        # They wait behind the runaway. Once the last is refused, the others have filled the budget.
        waiting = []
        for _ in range(ALL_BODIES // LARGEST_BODY + 1):
            connection = socket.create_connection((client.base_url.host, client.base_url.port))
            stack.enter_context(connection).sendall(head.encode() + padded)
            waiting.append(connection)
        [refused] = readable(waiting)
        assert refused.recv(12) == b"HTTP/1.1 503"
        assert [large_request(), large_request()] == [503, 503]
        killed = answering(server)
        for process in killed:
            process.send_signal(signal.SIGKILL)
        assert wait_until(lambda: has_ended(worker))
    # A client that comes while no process is there waits for one.
    wait_until(lambda: all(not process.is_running() for process in killed))
    assert [client.get("/api/tasks").status_code for _ in range(2)] == [200, 200]
    assert wait_until(lambda: len(answering(server)) == 2)
    assert wait_until(lambda: large_request() == 422)


def test_all_show_a_load_at_once_and_its_indexes_are_built_once(load, write_dump, tmp_path):
    with load(write_dump({"Oslo": "A harbour."})) as wiki:
        folder = wiki.folder
    with in_turns(folder, tmp_path / "messages") as (_, client):

        def found():
            return {client.get("/api/search?text=harbour").json()[0]["title"] for _ in range(2)}

        assert found() == {"Oslo"}
        # So many links that the indexes are worth building in the background.
        links = " ".join(f"[[{number}]]" for number in range(2000))
        pages = {"Bergen": "A harbour."} | {f"List {number}": links for number in range(200)}
        load(write_dump(pages, year=2025), kb=folder, replace=True).close()
        assert {client.get("/api/page?title=Bergen").status_code for _ in range(2)} == {200}
        wait_until(lambda: not client.get("/api/info").json()["indexing"])
        assert found() == {"Bergen"}
        assert wait_until(lambda: len(list(folder.glob("derived/*/links-*"))) == 1)
    assert len(re.findall("in the background", (tmp_path / "messages").read_text())) == 1
