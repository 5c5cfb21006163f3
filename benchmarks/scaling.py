"""The load and every build on the scaled corpus, under a cap on memory, with a projection for English.

`python -m benchmarks.scaling [TIMES...]` compares each size with the first; by default 1 and 10. The
corpus and the knowledge bases stay in `KG_SCALED`, if that is set, for `benchmarks.everything`.
"""

import os
import shutil
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from benchmarks.scaled import Corpus, dumps
from benchmarks.timing import KG, print_table, run
from kg.api.building import BUILT_BY_NAME

_CAP = 2_000_000_000
_ENGLISH = 400
_LOAD = "load --no-stores"
# These learn from a sample of bounded size, so they stop growing.
_SAMPLED = {"terms", "vectors", "taxonomy", "tagger", "usage", "facts", "linker"}
_LARGEST_WITH_BUILDS = 10


@contextmanager
def scaled_folder():
    if kept := os.environ.get("KG_SCALED"):
        yield Path(kept)
        return
    with tempfile.TemporaryDirectory() as scratch:
        yield Path(scratch)


def steps_at(folder, times):
    """Make the knowledge base of this size anew. Yields each step's name, timing, and bytes added on disk."""
    if not all(path.exists() for path in dumps(folder, times)):
        Corpus().write(folder, times)
    kb = folder / f"kb-{times}"
    shutil.rmtree(kb, ignore_errors=True)
    steps = {_LOAD: [*_LOAD.split(), *dumps(folder, times)]}
    if times <= _LARGEST_WITH_BUILDS:
        steps |= {
            name: ["build", name] for name in BUILT_BY_NAME if name not in ("links", "changes", "edits")
        }
    size = 0
    for name, arguments in steps.items():
        timing = run(KG, *arguments, "--memory", "2GB", "--kb", kb, cap=_CAP)
        before, size = size, sum(path.stat().st_size for path in kb.rglob("*"))
        print(times, name, timing, size - before, file=sys.stderr, flush=True)
        yield name, timing, size - before


def main():
    base, *larger = list(map(int, sys.argv[1:])) or [1, 10]
    with scaled_folder() as folder:
        first = {name: timing for name, timing, _ in steps_at(folder, base)}
        for times in larger:
            growth = _ENGLISH / times
            rows = [
                [
                    f"`{name}`",
                    f"{first[name].seconds:.1f}",
                    f"{timing.seconds:.1f}",
                    f"{timing.seconds / first[name].seconds:.1f}",
                    f"{timing.peak_megabytes:,.0f}",
                    f"{size / 1e6:,.0f}",
                    "sampled"
                    if name in _SAMPLED
                    else f"{timing.seconds * growth / 60:,.0f} min, {size * growth / 1e9:,.1f} GB",
                ]
                for name, timing, size in steps_at(folder, times)
            ]
            header = ["Step", f"Seconds at {base}", f"At {times}", "Ratio", "Peak MB", "Disk MB", "Projected"]
            print_table(header, rows)


if __name__ == "__main__":
    main()
