"""Clients that stall hold up nobody, take no memory, and lose their connection."""

import json
import socket
import time
from contextlib import ExitStack, suppress

import psutil
import pytest
from waiting import wait_until

from kg.web.buffering import LARGEST_BODY
from kg.web.guarded.limits import Limits

LARGE_ANSWER = json.dumps(
    {"query": "UNWIND range(1, 500) AS n RETURN $text AS text", "params": {"text": "a" * 100_000}}
)


def head(path, length):
    lines = [
        f"POST {path} HTTP/1.1",
        "Host: localhost",
        "Content-Type: application/json",
        f"Content-Length: {length}",
    ]
    return "\r\n".join([*lines, "", ""]).encode()


ASKING_FOR_50_MB = head("/api/cypher", len(LARGE_ANSWER)) + LARGE_ANSWER.encode()


@pytest.fixture
def connect():
    with ExitStack() as stack:

        def send(client, sent):
            address = (client.base_url.host, client.base_url.port)
            connection = stack.enter_context(socket.create_connection(address, timeout=120))
            connection.sendall(sent)
            return connection

        yield send


def received(connection):
    """How many bytes came before the server ended it."""
    size = 0
    with suppress(ConnectionError):
        while piece := connection.recv(1 << 20):
            size += len(piece)
    return size


def status_for(client, size):
    return client.post("/api/session", json={"token": "a" * size}).status_code


def test_stalled_uploads_hold_up_nobody(served, connect):
    for _ in range(6):
        connect(served, head("/api/cypher", LARGEST_BODY) + bytes(LARGEST_BODY - 1))
    assert status_for(served, LARGEST_BODY - 100) == 422


def test_answers_that_nobody_reads_take_no_memory(served, connect):
    def stall():
        assert connect(served, ASKING_FOR_50_MB).recv(12) == b"HTTP/1.1 200"

    stall()
    before = psutil.Process().memory_info().rss
    for _ in range(15):
        stall()
    assert psutil.Process().memory_info().rss - before < 150e6
    assert len(served.post("/api/cypher", json=json.loads(LARGE_ANSWER)).json()) == 500


def test_a_client_that_keeps_the_server_waiting_is_dropped(served, connect, monkeypatch):
    monkeypatch.setattr("kg.web.connections.SECONDS_OF_PATIENCE", 1)
    unread = connect(served, ASKING_FOR_50_MB)
    assert unread.recv(12) == b"HTTP/1.1 200"
    stalled = [
        connect(served, sent) for sent in (b"", b"GET / HTTP/1.1\r\nHo", head("/api/cypher", 9) + b"{")
    ]
    dripping, steady = connect(served, b"GET /"), connect(served, head("/api/session", 40_000))
    for _ in range(40):
        time.sleep(0.1)
        steady.sendall(b" " * 1000)
        with suppress(ConnectionError):
            dripping.sendall(b"a")
    assert steady.recv(12) == b"HTTP/1.1 422"
    for each in [*stalled, dripping]:
        each.settimeout(0.5)
        assert received(each) == 0
    assert received(unread) < 40e6


def test_a_client_may_wait_for_long_work(example, serve, monkeypatch):
    monkeypatch.setattr("kg.web.connections.SECONDS_OF_PATIENCE", 1)
    runaway = {"query": "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"}
    assert (
        "time limit" in serve(example.folder, limits=Limits(seconds=2.5)).post("/sparql", data=runaway).text
    )


@pytest.mark.parametrize("limit", ["ALL_ON_DISK", "ALL_BODIES"])
def test_past_a_limit_on_all_bodies_only_large_ones_are_refused(example, serve, monkeypatch, limit):
    monkeypatch.setattr(f"kg.web.budgets.{limit}", 100_000)
    client = serve(example.folder)
    assert [status_for(client, size) for size in (200_000, 60_000, 150_000, 150_000)] == [503, 422, 422, 422]


def test_the_disk_is_free_again_when_a_client_leaves(example, serve, connect, monkeypatch):
    monkeypatch.setattr("kg.web.budgets.ALL_ON_DISK", 500_000)
    client = serve(example.folder)
    assert client.post("/api/cypher", json=json.loads(LARGE_ANSWER)).status_code == 503
    stalled = connect(client, head("/api/cypher", LARGEST_BODY) + bytes(300_000))
    assert wait_until(lambda: status_for(client, 400_000) == 503)
    stalled.close()
    assert wait_until(lambda: status_for(client, 400_000) == 422)
