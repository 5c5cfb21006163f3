"""`python -m benchmarks.unmapped.growth [TIMES...]` times a first enrichment of the scaled corpus."""

import sys
import tempfile
from pathlib import Path

from benchmarks.scaled import Corpus, dumps
from benchmarks.scaling import scaled_folder
from benchmarks.timing import KG, print_table, run
from benchmarks.unmapped.hiding import ONTOLOGY, write_without_hidden


def first_run(corpus, times):
    if not all(path.exists() for path in dumps(corpus, times)):
        Corpus().write(corpus, times)
    with tempfile.TemporaryDirectory() as scratch:
        kb, mappings = Path(scratch, "kb"), write_without_hidden(Path(scratch))
        run(KG, "load", *dumps(corpus, times), ONTOLOGY, mappings, "--kb", kb, "--no-stores")
        timing = run(KG, "enrich-dbpedia", "--kb", kb, env={"KG_MEMORY": "2GB"})
    return [times, f"{timing.seconds:.0f}", f"{timing.cpu_seconds:.0f}", f"{timing.peak_megabytes:,.0f}"]


def main():
    with scaled_folder() as corpus:
        rows = [first_run(corpus, int(times)) for times in sys.argv[1:] or (1, 4)]
    print_table(["Times", "Seconds", "CPU seconds", "Peak MB"], rows)


if __name__ == "__main__":
    main()
