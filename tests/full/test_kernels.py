"""Kernels give the same compiled, from the cache and as plain Python."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pyarrow as pa
import pytest

from kg.loaders.wikitext.scanner import Scanner
from kg.schema.site import Site

SOURCES = {
    "__init__.py": "",
    "amount.py": "AMOUNT = 7\n",
    "work.py": """
from kg.loaders.native.layout import Ints, Struct, struct
from tiny_kernel.amount import AMOUNT

@struct
class Job(Struct):
    numbers: Ints
    outside: int

def fill(numbers: Ints, count: int) -> None:
    if count:
        numbers.append(AMOUNT)
        fill(numbers, count - 1)

def run(job: Job) -> None:
    job.outside = job.numbers[-1] + job.numbers[1 << 40] + job.numbers.eight_bytes(-1)
    fill(job.numbers, 5)
    job.numbers[1 << 40] = 1
    job.numbers.extend(job.numbers, -9, 1 << 40)
""",
}
RUN_TINY_KERNEL = """
import json, kg, tiny_kernel.work
from kg.loaders.native.program import Program
kg.show_progress()
job = tiny_kernel.work.Job()
numbers = job.numbers
numbers.allocate(3)
Program(tiny_kernel, ["work.run", "work.fill"], "it")(job)
print(json.dumps([job.outside, numbers.overflowed, numbers.to_numpy().tolist()]))
"""
SCAN = """
import json, sys, pyarrow as pa
from kg.loaders.wikitext.scanner import Scanner
from kg.schema.site import Site
print(json.dumps(Scanner(Site("en")).scan(*map(pa.array, json.load(sys.stdin))).to_pylist()))
"""


def python(code, folder, given="", **settings):
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=folder,
        env=os.environ | settings,
        input=given,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), "Compiling" in done.stderr


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "tiny_kernel"
    folder.mkdir()
    for name, source in SOURCES.items():
        (folder / name).write_text(source)
    return folder


def test_code_is_compiled_once_and_again_when_any_of_its_files_changes(tmp_path, folder):
    assert python(RUN_TINY_KERNEL, tmp_path) == ([0, 1, [7, 7, 7]], True)
    assert python(RUN_TINY_KERNEL, tmp_path) == ([0, 1, [7, 7, 7]], False)
    (folder / "amount.py").write_text("AMOUNT = 12\n")
    assert python(RUN_TINY_KERNEL, tmp_path) == ([0, 1, [12, 12, 12]], True)
    assert python(RUN_TINY_KERNEL, tmp_path, NUMBA_DISABLE_JIT="1") == ([0, 1, [12, 12, 12]], False)


def test_damaged_code_is_compiled_again(tmp_path, folder):
    cache = {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    python(RUN_TINY_KERNEL, tmp_path, **cache)
    [path] = tmp_path.glob("cache/kernel-*.o")
    whole = path.read_bytes()
    for damaged in (b"", whole[: len(whole) // 2], whole[:64] + bytes(64) + whole[128:]):
        path.write_bytes(damaged)
        assert python(RUN_TINY_KERNEL, tmp_path, **cache) == ([0, 1, [7, 7, 7]], True)
    assert python(RUN_TINY_KERNEL, tmp_path, **cache) == ([0, 1, [7, 7, 7]], False)


def test_the_scanner_gives_the_same_as_plain_python(tmp_path):
    cases = (Path(__file__).parents[1] / "wikitext_cases.jsonl").read_text("utf-8").splitlines()
    texts = [json.loads(case)["wikitext"] for case in cases]
    pages = [["Page"] * len(texts), texts, [False] * len(texts)]
    compiled = Scanner(Site("en")).scan(*map(pa.array, pages)).to_pylist()
    assert python(SCAN, tmp_path, json.dumps(pages), NUMBA_DISABLE_JIT="1") == (compiled, False)
