"""Times the server's calls on the reference corpus: beside the same calls in Python, and beside Datasette."""

import asyncio
import json
import random
import re
import sqlite3
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import httpx
import msgspec

import kg
from benchmarks.timing import KG, REFERENCE_CORPUS, peer_programs, print_table

CALLS = 200
CLIENTS, SECONDS, SECONDS_TO_WARM_UP = 50, 10, 2
RUNAWAY = "MATCH (a), (b), (c) RETURN sum(size(a.iri + b.iri + c.iri))"
CHECKED = 200
"""So many of a crowd's answers are compared with Python's. All must have the status 200."""

# For two titles: the route, its parameters, and the same call in Python.
KINDS = {
    "page": lambda wiki, a, b: ("page", {"title": a}, lambda: wiki.page(a)),
    "search for a title's words": lambda wiki, a, b: ("search", {"text": a}, lambda: wiki.search(a)),
    "completion": lambda wiki, a, b: ("complete", {"text": a[:4]}, lambda: wiki.search(a[:4], complete=True)),
    "score of a pair": lambda wiki, a, b: ("related", {"a": a, "b": b}, lambda: wiki.related_pair(a, b)),
    "most related": lambda wiki, a, b: ("related", {"a": a}, lambda: wiki.related(a)),
}


@contextmanager
def served(command, announcement):
    """Yield the address that the server prints."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield next(found[1] for line in server.stderr if (found := re.search(announcement, line)))
        finally:
            server.terminate()


def our_server(folder, *options):
    command = [KG, "serve", "--kb", folder, "--port", "0", "--query-seconds", str(SECONDS), *options]
    return served(command, r"Serving at (http://[^/]+)")


def datasette(wiki, titles, file):
    """It gets each page ready-made, as JSON in a row of SQLite that is found by its number."""
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("CREATE TABLE pages (id INTEGER PRIMARY KEY, page TEXT)")
        pages = (msgspec.json.encode(wiki.page(title)).decode() for title in titles)
        database.executemany("INSERT INTO pages VALUES (?, ?)", enumerate(pages))
    command = [peer_programs("datasette") / "datasette", "serve", "--immutable", file, "--port", "0"]
    return served(command, r"running on (http://\S+)")


def crowd(url, ask, clients=CLIENTS, seconds=SECONDS):
    """The milliseconds of each answer to clients that never pause.

    `ask` takes a source of chance, and gives an address and a test of the answer. The clients share the
    server's cores, and those of an HTTP library would take more of them than the server.
    """
    server, times, tests = urlsplit(url), [], []

    async def browse(chance, end):
        reader, writer = await asyncio.open_connection(server.hostname, server.port)
        while (started := time.perf_counter()) < end:
            address, is_right = ask(chance)
            writer.write(f"GET {address} HTTP/1.1\r\nHost: {server.netloc}\r\n\r\n".encode())
            head = await reader.readuntil(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 200"), (address, head)
            body = await read_body(reader, head)
            if (ended := time.perf_counter()) < end:
                times.append(1000 * (ended - started))
            if len(tests) < CHECKED:
                tests.append((address, is_right, body))
        writer.close()

    async def browse_all():
        end = time.perf_counter() + seconds
        await asyncio.gather(*(browse(random.Random(f"{seconds} {each}"), end) for each in range(clients)))

    asyncio.run(browse_all())
    for address, is_right, body in tests:
        assert is_right(json.loads(body)), address
    return times


async def read_body(reader, head):
    if length := re.search(rb"content-length: (\d+)", head):
        return await reader.readexactly(int(length[1]))
    chunks = []
    while size := int(await reader.readline(), 16):
        chunks.append((await reader.readexactly(size + 2))[:-2])
    await reader.readline()
    return b"".join(chunks)


def as_json(value):
    return json.loads(msgspec.json.encode(list(value) if isinstance(value, kg.Rows) else value))


def asking(wiki, titles, *kinds):
    def ask(chance):
        route, parameters, call = chance.choice(kinds)(wiki, *chance.sample(titles, 2))
        return f"/api/{route}?{urlencode(parameters)}", lambda answer: answer == as_json(call())

    return ask


def asking_datasette(wiki, titles):
    def ask(chance):
        number = chance.randrange(len(titles))
        return (
            f"/pages/pages/{number}.json?_shape=array",
            lambda rows: json.loads(rows[0]["page"]) == as_json(wiki.page(titles[number])),
        )

    return ask


def milliseconds(call):
    started = time.perf_counter()
    call()
    return 1000 * (time.perf_counter() - started)


def spread(times):
    return f"{statistics.median(times):.1f}", f"{statistics.quantiles(times, n=20)[-1]:.1f}"


def rate(times):
    return f"{len(times) / SECONDS:.0f}", *spread(times)


def one_client(wiki, titles, url):
    rows, chance = [], random.Random(0)
    for name, kind in KINDS.items():
        over_http = crowd(url, asking(wiki, titles, kind), clients=1, seconds=1)
        in_python = [milliseconds(kind(wiki, *chance.sample(titles, 2))[-1]) for _ in range(CALLS)]
        rows.append([name, *spread(over_http), *spread(in_python)])
    print_table(["One client, ms", "HTTP median", "HTTP 95%", "Python median", "Python 95%"], rows)


def warm_crowd(url, ask):
    crowd(url, ask, seconds=SECONDS_TO_WARM_UP)
    return crowd(url, ask)


def beside_a_runaway(url, ask):
    def cypher(query):
        return httpx.post(f"{url}/api/cypher", json={"query": query}, trust_env=False, timeout=120).json()

    cypher("RETURN 1")
    crowd(url, ask, seconds=SECONDS_TO_WARM_UP)
    with ThreadPoolExecutor() as pool:
        runaway = pool.submit(cypher, RUNAWAY)
        times = crowd(url, ask)
    assert "time limit" in runaway.result()["detail"]
    return times


def measure(wiki, scratch):
    titles = sorted(wiki.cypher("MATCH (a:Article) RETURN a.title AS title")["title"])
    everything, pages = asking(wiki, titles, *KINDS.values()), asking(wiki, titles, KINDS["page"])
    with our_server(wiki.folder) as url:
        # Each process opens its indexes.
        crowd(url, everything, seconds=SECONDS_TO_WARM_UP)
        one_client(wiki, titles, url)
        rows = [
            ["All five calls, beside a runaway query", *rate(beside_a_runaway(url, everything))],
            ["Pages", *rate(warm_crowd(url, pages))],
        ]
    with our_server(wiki.folder, "--workers", "1") as url:
        rows.append(["Pages, with `--workers 1`", *rate(warm_crowd(url, pages))])
    with datasette(wiki, titles, scratch / "pages.db") as url:
        rows.append(["Pages from Datasette", *rate(warm_crowd(url, asking_datasette(wiki, titles)))])
    print()
    print_table([f"{CLIENTS} clients with no pause", "Answers a second", "Median ms", "95% ms"], rows)


def main():
    with (
        tempfile.TemporaryDirectory() as scratch,
        kg.load(REFERENCE_CORPUS, kb=Path(scratch) / "kb", stores=False) as wiki,
    ):
        wiki.build("graph", "search", "texts", "titles", "pages")
        measure(wiki, Path(scratch))


if __name__ == "__main__":
    main()
