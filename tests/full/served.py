"""Starts `kg serve` as users do."""

import re
import sys
from contextlib import contextmanager, suppress

import httpx
import psutil
from waiting import wait_until

RUNAWAY = {"query": "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"}


def kg_command(*arguments):
    return [sys.executable, "-m", "kg", *map(str, arguments)]


@contextmanager
def started(folder, messages, *options):
    with messages.open("w") as file:
        server = psutil.Popen(kg_command("serve", "--kb", folder, "--port", 0, *options), stderr=file)
    try:
        url = wait_until(lambda: re.search(r"Serving at (\S+)", messages.read_text()))[1]
        with httpx.Client(base_url=url, trust_env=False, timeout=300) as client:
            yield server, client
    finally:
        if server.poll() is None:
            server.terminate()
        server.wait(120)


def children(server, named):
    """Those with this in their command line."""
    found = []
    for child in server.children():
        with suppress(psutil.Error):
            found += [child] if named in " ".join(child.cmdline()) else []
    return found


def has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def start_runaway(server, client, pool):
    """Its worker, once that is busy with it."""
    assert client.post("/sparql", data={"query": "ASK {}"}).json()["boolean"]
    [worker] = children(server, "kg.runtime.worker")
    idle = worker.cpu_times().user
    pool.submit(client.post, "/sparql", data=RUNAWAY)
    wait_until(lambda: worker.cpu_times().user > idle + 0.2)
    return worker
