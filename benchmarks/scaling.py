"""The load and every build on the scaled corpus, under a cap on memory, with a projection for English.

`python -m benchmarks.scaling [TIMES...]` compares each size with the one before; by default 1 and 10. The
corpus and the knowledge bases stay in `KG_SCALED`, if that is set, for `benchmarks.everything`.
"""

import argparse
import os
import shutil
import sys
import tempfile
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from benchmarks.scaled import Corpus, dump_of_templates, dumps
from benchmarks.timing import KG, print_table, run
from kg.api.building import BUILT_BY_NAME

_CAP = 2_000_000_000
_ENGLISH = 400
_LOAD, _EXPANDING = "load", "expanding"
_BUILDS = [name for name in BUILT_BY_NAME if name not in ("links", "changes", "edits")]
# These learn from a sample of bounded size, so they stop growing.
_SAMPLED = {"terms", "vectors", "taxonomy", "tagger", "usage", "facts", "linker"}


@contextmanager
def scaled_folder():
    if kept := os.environ.get("KG_SCALED"):
        yield Path(kept)
        return
    with tempfile.TemporaryDirectory() as scratch:
        yield Path(scratch)


def steps_at(folder, times, builds=_BUILDS):
    """Make the knowledge base of this size anew. Yields each step's name, timing, and bytes added on disk.

    The step `expanding` is another whole load, with the templates' definitions.
    """
    if not all(path.exists() for path in [*dumps(folder, times), dump_of_templates(folder)]):
        Corpus().write(folder, times)
    kb, loading = folder / f"kb-{times}", ["load", "--no-stores", *dumps(folder, times)]
    shutil.rmtree(kb, ignore_errors=True)
    if _EXPANDING in builds:
        yield _step(_EXPANDING, [*loading, dump_of_templates(folder)], kb)
        shutil.rmtree(kb)
    yield _step(_LOAD, loading, kb)
    yield from (_step(name, ["build", name], kb) for name in builds if name != _EXPANDING)


def _step(name, arguments, kb):
    before = _size_of(kb)
    timing = run(KG, *arguments, "--memory", "2GB", "--kb", kb, cap=_CAP)
    added = _size_of(kb) - before
    print(kb.name, name, timing, added, file=sys.stderr, flush=True)
    return name, timing, added


def _size_of(folder):
    """A file that has several names counts once."""
    return sum({(status := path.stat()).st_ino: status.st_size for path in folder.rglob("*")}.values())


def _row(name, before, timing, size, growth):
    projected = f"{timing.seconds * growth / 60:,.0f} min, {size * growth / 1e9:,.1f} GB"
    return [
        f"`{name}`",
        f"{before.seconds:.1f}",
        f"{timing.seconds:.1f}",
        f"{timing.seconds / before.seconds:.1f}",
        f"{timing.peak_megabytes:,.0f}",
        f"{size / 1e6:,.0f}",
        "sampled" if name in _SAMPLED else projected,
    ]


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scaling", description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[1, 10], metavar="TIMES")
    parser.add_argument("--only", nargs="*", choices=(steps := [_EXPANDING, *_BUILDS]), default=steps)
    asked = parser.parse_args()
    with scaled_folder() as folder:
        runs = ((times, list(steps_at(folder, times, asked.only))) for times in asked.sizes)
        for (base, earlier), (times, later) in pairwise(runs):
            print_table(
                ["Step", f"Seconds at {base}", f"At {times}", "Ratio", "Peak MB", "Disk MB", "Projected"],
                [
                    _row(name, before, timing, size, _ENGLISH / times)
                    for (_, before, _), (name, timing, size) in zip(earlier, later, strict=True)
                ],
            )


if __name__ == "__main__":
    main()
