"""`kg load` beside wikipedia2vec and wikiextractor, on the first part of the reference corpus."""

import bz2
import re
import shutil
import tempfile
from pathlib import Path

from benchmarks.timing import KG, REFERENCE_CORPUS, Timing, median, peer_programs, print_table, run

PAGES_IN_A_TINY_DUMP = 10


def write_tiny_dump(dump, path):
    """The first pages of a dump. A program's time for them is its start-up."""
    with bz2.open(dump) as file:
        pages = file.read(1 << 22).split(b"</page>")[:PAGES_IN_A_TINY_DUMP]
    # wikipedia2vec fails without a link between two pages that have five links each to them.
    links = b"".join(b"[[%s]] " % title for title in re.findall(b"<title>(.*)</title>", b"".join(pages)))
    pages[-1] = pages[-1].replace(b"</text>", b"\n\n" + links * 5 + b"</text>")
    path.write_bytes(bz2.compress(b"</page>".join([*pages, b"\n</mediawiki>\n"])))
    return path


def wikiextractor(program, dump, folder):
    shutil.rmtree(folder, ignore_errors=True)
    return run(program, dump, "--json", "--links", "--no-templates", "--processes", "2", "-o", folder)


def wikipedia2vec(program, dump, folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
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
        tiny = write_tiny_dump(dump, folder / "tiny.xml.bz2")

        def load(*arguments):
            shutil.rmtree(folder / "kb", ignore_errors=True)
            return run(
                KG, "load", *arguments, "--kb", folder / "kb", env={"NUMBA_CACHE_DIR": f"{folder}/code"}
            )

        def both(measure, times):
            return median(lambda: measure(dump), times), median(lambda: measure(tiny), 3)

        first = load(dump, "--no-stores")
        compared = {
            "`kg load --no-stores`": both(lambda each: load(each, "--no-stores"), 5),
            "`kg load`": both(load, 5),
            "wikiextractor 3.1": both(
                lambda each: wikiextractor(peers / "wikiextractor", each, folder / "peer"), 1
            ),
            "wikipedia2vec 2.0": both(
                lambda each: wikipedia2vec(peers / "wikipedia2vec", each, folder / "peer"), 1
            ),
        }
        others = {
            "`kg load --no-stores`, first run after an install": first,
            "`kg load --no-stores`, all of the corpus": median(
                lambda: load(REFERENCE_CORPUS, "--no-stores"), 3
            ),
            "`kg load`, all of the corpus": median(lambda: load(REFERENCE_CORPUS), 3),
        }
    net = {name: whole.seconds - start_up.seconds for name, (whole, start_up) in compared.items()}
    baselines = [net["wikipedia2vec 2.0"], net["wikiextractor 3.1"]]
    rows = [
        [
            name,
            *(f"{each:.2f}" for each in (whole.seconds, start_up.seconds, net[name])),
            *(f"{baseline / net[name]:.1f}" for baseline in baselines),
            f"{whole.peak_megabytes:.0f}",
        ]
        for name, (whole, start_up) in compared.items()
    ]
    rows += [
        [name, f"{each.seconds:.2f}", *[""] * 4, f"{each.peak_megabytes:.0f}"]
        for name, each in others.items()
    ]
    times = ["Times as fast as wikipedia2vec", "As wikiextractor"]
    print_table(["Command", "Seconds", "A tiny dump", "The difference", *times, "Peak MB"], rows)


if __name__ == "__main__":
    main()
