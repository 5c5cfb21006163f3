"""Compiling and caching, on a kernel small enough to compile in a moment."""

import importlib

import pytest

from kg.errors import KgError
from kg.loaders.native.layout import Ints, room_for
from kg.loaders.native.loader import Program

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


def test_code_is_compiled_once_and_again_when_stale_or_damaged(tmp_path, monkeypatch):
    folder, cache = tmp_path / "tiny_kernel", tmp_path / "cache"
    folder.mkdir()
    for name, source in SOURCES.items():
        (folder / name).write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(cache))
    package, compiled = importlib.import_module("tiny_kernel"), []

    def run():
        job = importlib.import_module("tiny_kernel.work").Job()
        numbers = job.numbers
        numbers.attach(room_for(Ints, 3), 0)
        Program(package, "work.run", lambda: compiled.append(True))(job)
        assert (job.outside, numbers.overflowed) == (0, 1)
        return numbers.items().tolist(), len(compiled)

    assert run() == run() == ([7, 7, 7], 1)
    (folder / "amount.py").write_text("AMOUNT = 12\n")
    assert run() == ([12, 12, 12], 2)
    [file] = cache.iterdir()
    file.write_bytes(file.read_bytes()[:-10])
    assert run() == ([12, 12, 12], 3)
    (folder / "amount.py").write_text("AMOUNT = object()\n")
    with pytest.raises(KgError, match="did not compile"):
        run()
