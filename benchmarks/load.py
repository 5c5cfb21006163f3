"""`kg load` beside wikipedia2vec and wikiextractor, on the first part of the reference corpus."""

import shutil
import tempfile
from pathlib import Path

from benchmarks.timing import KG, REFERENCE_CORPUS, Timing, median, peer_programs, print_table, run


def wikipedia2vec(program, dump, folder):
    database, dictionary = folder / "dump.db", folder / "dictionary"
    steps = [
        run(program, "build-dump-db", dump, database),
        run(program, "build-dictionary", database, dictionary),
        run(program, "build-link-graph", database, dictionary, folder / "links"),
        run(program, "build-mention-db", database, dictionary, folder / "mentions"),
    ]
    return Timing(
        sum(step.seconds for step in steps),
        sum(step.cpu_seconds for step in steps),
        max(step.peak_megabytes for step in steps),
    )


def main():
    [dump] = REFERENCE_CORPUS.glob("*multistream1.xml*")
    peers = peer_programs("wikipedia2vec==2.0.*", "wikiextractor==3.1.*", "setuptools<81")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def load(*arguments):
            shutil.rmtree(folder / "kb", ignore_errors=True)
            return run(
                KG, "load", *arguments, "--kb", folder / "kb", env={"NUMBA_CACHE_DIR": f"{folder}/code"}
            )

        extraction = ["--json", "--links", "--no-templates", "--processes", "2", "-o", folder / "text"]
        timings = {
            "`kg load --no-stores`, first run after an install": load(dump, "--no-stores"),
            "`kg load --no-stores`": median(lambda: load(dump, "--no-stores")),
            "`kg load`": median(lambda: load(dump)),
            "wikiextractor 3.1": run(peers / "wikiextractor", dump, *extraction),
            "wikipedia2vec 2.0": wikipedia2vec(peers / "wikipedia2vec", dump, folder),
        }
        whole = {
            "`kg load --no-stores`, all of the corpus": median(
                lambda: load(REFERENCE_CORPUS, "--no-stores"), 3
            ),
            "`kg load`, all of the corpus": median(lambda: load(REFERENCE_CORPUS), 3),
        }
    slowest = timings["wikipedia2vec 2.0"].seconds
    print_table(
        ["Command", "Seconds", "Times as fast as wikipedia2vec", "Peak MB"],
        [
            [
                name,
                f"{each.seconds:.2f}",
                f"{slowest / each.seconds:.1f}" * (name in timings),
                f"{each.peak_megabytes:.0f}",
            ]
            for name, each in (timings | whole).items()
        ],
    )


if __name__ == "__main__":
    main()
