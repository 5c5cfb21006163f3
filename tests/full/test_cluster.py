"""A scheduler and its workers, each a process of its own on loopback."""

import gzip
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import film_wiki
import pyarrow.parquet as pq
import pytest
from distributed import Client
from mixed_sources import contents, write_sources
from shared_data import DUMPS, LTGWIKI

import kg
from kg.algorithms.tagging import tagger
from kg.indexes import parts
from kg.loaders import shares
from kg.loaders.expansion import step
from kg.loaders.xml import reader
from kg.runtime import cluster as clusters

SINGLE_STREAM = DUMPS / "frwiki-sample.xml.bz2"
TEXT = "The tiger lives in India. Oslo is the capital of Norway, where Henrik Ibsen wrote. "


class Processes:
    def __init__(self, folder, stack):
        self._folder, self._stack = folder, stack
        notice = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", 0, "--dashboard-address", "127.0.0.1:0")
        wait_until(lambda: notice.exists() and notice.read_text().rstrip().endswith("}"))
        self.address = json.loads(notice.read_text())["address"]

    def add_workers(self, count):
        options = ("--no-nanny", "--nthreads", 1, "--dashboard-address", "127.0.0.1:0")
        with Client(self.address, set_as_default=False) as client:
            wanted = len(client.nthreads()) + count
            workers = [
                self._start("worker", *options, "--local-directory", self._folder) for _ in range(count)
            ]
            client.wait_for_workers(wanted, timeout=120)
        return workers

    def _start(self, role, *options):
        common = (
            "--host",
            "127.0.0.1",
            "--no-dashboard",
            "--scheduler-file",
            self._folder / "scheduler.json",
        )
        command = [sys.executable, "-m", "dask", role, *map(str, (*common, *options))]
        log = self._stack.enter_context((self._folder / "log.txt").open("ab"))
        process = self._stack.enter_context(
            subprocess.Popen(command, cwd=self._folder, stdout=log, stderr=log)
        )
        self._stack.callback(process.kill)
        return process


@contextmanager
def started(folder):
    with ExitStack() as stack:
        yield Processes(folder, stack)


def wait_until(is_so):
    deadline = time.monotonic() + 120
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def raw_rows(wiki):
    raw = wiki.folder / "tables" / "raw"
    return {path.relative_to(raw): pq.read_table(path) for path in raw.rglob("*.parquet")}


def assert_same(wiki, expected):
    assert (contents(wiki), wiki.info()) == (contents(expected), expected.info())
    assert raw_rows(wiki) == raw_rows(expected)
    assert not wiki.check()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with started(tmp_path_factory.mktemp("cluster")) as processes:
        processes.add_workers(2)
        yield processes


@pytest.fixture
def small_shares(monkeypatch):
    monkeypatch.setattr(shares, "_PACKED_BYTES", 300_000)
    monkeypatch.setattr(shares, "_PLAIN_BYTES", 1500)


def test_every_format_gives_the_tables_of_a_local_load(cluster, tmp_path, load, small_shares, monkeypatch):
    monkeypatch.setattr(reader, "_CHUNK_BYTES", 2048)
    monkeypatch.chdir(tmp_path)
    sources = [path.name for path in write_sources(tmp_path, seed=1)]
    (tmp_path / "frwiki.xml").write_bytes(gzip.compress((tmp_path / "frwiki.xml").read_bytes()))
    (tmp_path / "more.ttl").write_text("@prefix x: <http://example.org/> . x:a x:b [ x:c 1 ] .")
    assert_same(load(sources, "more.ttl", scheduler=cluster.address), load(sources, "more.ttl"))


def test_templates_expand_alike_in_one_process_in_several_and_on_a_cluster(cluster, load, monkeypatch):
    monkeypatch.setattr(reader, "_CHUNK_BYTES", 1 << 19)
    monkeypatch.setattr(step, "_BYTES_WORTH_A_PROCESS", 1)
    alone = load(LTGWIKI, workers=1)
    assert "Nadabeigti rakstīni" in alone.page("Austreja").categories
    assert_same(load(LTGWIKI, workers=2), alone)
    assert_same(load(LTGWIKI, scheduler=cluster.address), alone)


def test_a_killed_worker_changes_nothing(cluster, tmp_path, load, small_shares, monkeypatch):
    monkeypatch.setattr(reader, "_CHUNK_BYTES", 1 << 19)
    [doomed] = cluster.add_workers(1)
    kb = tmp_path / "kb"

    def scanned():
        return len(list(kb.glob("derived/loading/*/*/parts/documents/*.parquet")))

    with ThreadPoolExecutor(1) as thread:
        loading = thread.submit(load, SINGLE_STREAM, kb=kb, scheduler=cluster.address)
        wait_until(lambda: loading.done() or scanned() >= 6)
        doomed.kill()
        written = scanned()
        wiki = loading.result()
    assert 6 <= written < len(raw_rows(wiki)) / 2
    assert_same(wiki, load(SINGLE_STREAM))


def test_a_damaged_dump_is_named_as_it_is_locally(cluster, tmp_path, command, write_dump):
    content = bytearray((DUMPS / "enwiki-2016-head.xml.bz2").read_bytes())
    content[-5000] ^= 1
    (tmp_path / "flipped.xml.bz2").write_bytes(content)
    cut = write_dump({"A": "text"})
    cut.write_text(cut.read_text().replace("</mediawiki>", ""))
    for path in (tmp_path / "flipped.xml.bz2", cut):
        arguments = ("load", path, "--kb", tmp_path / "kb")
        assert command.error(*arguments, "--scheduler", cluster.address).endswith(command.error(*arguments))
    assert not (tmp_path / "kb").exists()


def test_tags_are_those_of_one_machine(cluster, example, command, tmp_path, monkeypatch):
    monkeypatch.setattr(tagger, "_TOKENS_A_BATCH", 100)
    (tmp_path / "text.txt").write_text(TEXT * 40)
    arguments = ("tagger", "tag", tmp_path / "text.txt", "--kb", example.folder)
    expected = command.json(*arguments)
    assert {row["tag"] for row in expected} > {"O"}
    assert command.json(*arguments, "--scheduler", cluster.address) == expected


def test_an_enrichment_is_that_of_one_machine(cluster, tmp_path, load, monkeypatch):
    monkeypatch.setattr(reader, "_CHUNK_BYTES", 4096)
    wiki = load(film_wiki.write(tmp_path / "films.xml"))
    learned = wiki.enrich_dbpedia(count=10, scheduler=cluster.address)
    shutil.rmtree(
        *wiki.folder.glob(f"derived/{wiki.knowledge_base.generation.manifest.generation}/evidence-*/")
    )
    expected = wiki.enrich_dbpedia(count=10)
    assert (learned, learned.words) == (expected, expected.words)
    assert len(learned) > 0 < learned.words


def test_links_are_those_of_one_machine(cluster, example, command, tmp_path):
    lines = [json.dumps({"text": TEXT * (number % 3) + " " * 100_000}) for number in range(30)]
    (tmp_path / "texts.jsonl").write_text("\n".join(lines))
    arguments = ("annotate", tmp_path / "texts.jsonl", "--kb", example.folder, "--candidates", 2)
    expected = command.json(*arguments)
    assert {row["document"] for row in expected} >= {1, 29}
    assert command.json(*arguments, "--scheduler", cluster.address) == expected


def test_indexes_are_those_of_one_process_in_several_and_on_a_cluster(cluster, load, command, monkeypatch):
    monkeypatch.setattr(reader, "_CHUNK_BYTES", 1 << 19)
    names, folder = ("dictionary", "search", "passages"), load(LTGWIKI, stores=False).folder

    def answers(*options):
        for name in names:
            for built in folder.glob(f"derived/*/{name}-*"):
                shutil.rmtree(built)
        assert command("build", *names, "--kb", folder, *options).exit_code == 0
        counts = [path.read_bytes() for path in sorted(folder.glob("derived/*/dictionary-*/*/normalised/*"))]
        with kg.open(folder) as wiki:
            return counts, [
                list(wiki.search("Latgolys mīsts", limit=500, passages=each)) for each in (False, True)
            ]

    def calls_run():
        with Client(cluster.address, set_as_default=False) as client:
            return sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values())

    alone, before = answers(), calls_run()
    assert all(alone[0] + alone[1])
    assert answers("--scheduler", cluster.address) == alone
    assert calls_run() > before + len(names)
    monkeypatch.setattr(parts, "_ARTICLES_WORTH_A_PROCESS", 1)
    assert answers() == alone


def test_what_workers_cannot_see(cluster, example, command, tmp_path, write_dump, monkeypatch):
    # On Linux this path leads each process to its own working directory, and the workers have another.
    monkeypatch.chdir(tmp_path)
    private = "/proc/self/cwd"
    dump = write_dump({"A": "[[B]]"})
    said = command.error("load", dump, "--kb", f"{private}/kb", "--scheduler", cluster.address)
    assert f"cannot see or write {private}/kb" in said
    assert not (tmp_path / "kb").exists()
    sent = command(
        "load", f"{private}/{dump.name}", "--kb", "kb", "--no-stores", "--scheduler", cluster.address
    )
    assert (sent.exit_code, "this machine unpacks it" in sent.stderr) == (0, True)
    shutil.copytree(example.folder, tmp_path / "copy")
    with kg.open(f"{private}/copy") as wiki, pytest.raises(kg.KgError, match="cannot see"):
        wiki.tagger.tag(TEXT, scheduler=cluster.address)
    assert "cannot see" in command.error("build", "--kb", f"{private}/copy", "--scheduler", cluster.address)


def test_a_cluster_with_another_release_is_refused(cluster, command, tmp_path, write_dump, monkeypatch):
    monkeypatch.setattr(kg, "__version__", "0.0.1")
    said = command.error("load", write_dump({}), "--kb", tmp_path / "kb", "--scheduler", cluster.address)
    assert "'wiki-kg[cluster]==0.0.1'" in said


def test_a_scheduler_that_does_not_answer(command, tmp_path, write_dump, monkeypatch):
    monkeypatch.setattr(clusters, "_SECONDS_TO_CONNECT", 1)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        for address in (f"tcp://127.0.0.1:{port}", f"nonsense://127.0.0.1:{port}"):
            said = command.error("load", write_dump({}), "--kb", tmp_path / "kb", "--scheduler", address)
            assert said.startswith(f"kg: No Dask scheduler answers at {address}")
    assert "is empty" in command.error("load", write_dump({}), "--kb", tmp_path / "kb", "--scheduler", "")


def test_a_cluster_that_has_no_workers_or_goes_away(command, tmp_path, write_dump, monkeypatch):
    monkeypatch.setattr(clusters, "_SECONDS_WITHOUT_WORKERS", 0.5)
    with started(tmp_path) as processes:
        said = command.error(
            "load", write_dump({}), "--kb", tmp_path / "kb", "--scheduler", processes.address
        )
        assert "has no workers" in said
        processes.add_workers(1)
        with clusters.connect_cluster(processes.address) as cluster:
            with pytest.raises(kg.KgError, match="has no workers"):
                cluster.result(cluster.start(os.abort))
            waiting = cluster.start(int)
            processes.scheduler.kill()
            with pytest.raises(kg.KgError, match="was lost"):
                cluster.result(waiting)
