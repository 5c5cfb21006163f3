"""Times `kg enrich-dbpedia` on the reference corpus: the first run, with training, and a rerun."""

import tempfile
from pathlib import Path

import kg
from benchmarks.timing import KG, REFERENCE_CORPUS, print_table, run


def main():
    with tempfile.TemporaryDirectory() as scratch:
        kb = Path(scratch) / "kb"
        run(KG, "load", REFERENCE_CORPUS, "--kb", kb)
        timings = [
            (name, run(KG, "enrich-dbpedia", *options, "--kb", kb), whole_text)
            for name, options, whole_text in [
                ("First run, with training", [], False),
                ("Rerun", [], None),
                ("All text, with the tagger trained", ["--whole-text"], True),
            ]
        ]
        with kg.open(kb) as wiki:
            words = {whole: wiki.enrich_dbpedia(whole_text=whole).words for whole in (False, True)}
    print_table(
        ["Run", "Seconds", "CPU seconds", "Peak MB", "Words tagged", "Words a second"],
        [
            [
                name,
                f"{timing.seconds:.0f}",
                f"{timing.cpu_seconds:.0f}",
                f"{timing.peak_megabytes:,.0f}",
                f"{words.get(whole_text, 0):,}",
                f"{words.get(whole_text, 0) / timing.seconds:,.0f}",
            ]
            for name, timing, whole_text in timings
        ],
    )


if __name__ == "__main__":
    main()
