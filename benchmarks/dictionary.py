"""The dictionary and search on the reference corpus: building, batches and single commands."""

import random
import shlex
import shutil
import tempfile
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

import kg
from benchmarks.timing import KG, REFERENCE_CORPUS, median, print_table, run, seconds_of

LOOK_UPS = 200_000
CALLS = {
    "senses mercury": lambda wiki: wiki.senses("mercury"),
    "names Tiger": lambda wiki: wiki.names("Tiger"),
    "search 'largest cat stripes'": lambda wiki: wiki.search("largest cat stripes"),
    "search 'united states'": lambda wiki: wiki.search("united states"),
    "search --complete 'albert einstien'": lambda wiki: wiki.search("albert einstien", complete=True),
    "translate Africa --to fr": lambda wiki: wiki.translate("Africa", "fr"),
}


def build_row(kb, name):
    def build():
        for built in kb.glob(f"derived/*/{name}-*"):
            shutil.rmtree(built)
        return run(KG, "build", name, "--kb", kb)

    timing = median(build, 3)
    size = sum(path.stat().st_size for path in kb.glob(f"derived/*/{name}-*/**/*")) / 1e6
    shown = f"{timing.seconds:.1f} s ({timing.cpu_seconds:.1f} s of CPU), {timing.peak_megabytes:.0f} MB"
    return [f"`kg build {name}`, {size:.0f} MB on disk", shown, ""]


def distinct_texts(wiki, path):
    """No text comes twice, so none is answered from another. One in ten is unknown."""
    names = pq.read_table(wiki.dictionary.export(path))["text"].unique().to_pylist()
    drawn = random.Random(1).sample(names, LOOK_UPS)
    return pa.array([f"{text} qx" if number % 10 == 0 else text for number, text in enumerate(drawn)])


def main():
    with tempfile.TemporaryDirectory() as scratch:
        kb = Path(scratch) / "kb"
        run(KG, "load", REFERENCE_CORPUS, "--no-stores", "--kb", kb)
        rows = [build_row(kb, name) for name in ("dictionary", "search", "titles")]
        with kg.open(kb) as wiki:
            texts = distinct_texts(wiki, kb.with_name("names.parquet"))
            for match in ("best", "exact", "normalised", "stemmed"):
                seconds = seconds_of(lambda match=match: wiki.senses(texts, match=match), 3)
                rows.append(
                    [f"{LOOK_UPS:,} texts, `--match {match}`", "", f"{LOOK_UPS / seconds:,.0f} texts/s"]
                )
            for line, call in CALLS.items():
                in_python = seconds_of(lambda call=call: call(wiki))
                timing = median(lambda line=line: run(KG, *shlex.split(line), "--kb", kb))
                shown = f"{timing.seconds:.2f} s ({timing.cpu_seconds:.2f} s of CPU)"
                rows.append([f"`kg {line}`", shown, f"{in_python * 1000:.1f} ms"])
    print_table(["Task", "Whole process", "In Python, already open"], rows)


if __name__ == "__main__":
    main()
