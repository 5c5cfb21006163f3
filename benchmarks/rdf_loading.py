"""From an N-Triples file to the answer of a SPARQL query, by `kg` and by rdflib."""

import bz2
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import DATA, KG, REFERENCE_CORPUS, Timing, median, print_table, run

QUERY = "SELECT ?s WHERE { ?s <http://www.w3.org/2000/01/rdf-schema#label> ?o } LIMIT 1"
RDFLIB = "import rdflib, sys; assert len(rdflib.Graph().parse(sys.argv[1], format='nt').query(sys.argv[2]))"
KG_IN_PYTHON = (
    "import kg, sys; assert len(kg.load(sys.argv[1], kb=sys.argv[3], stores=False).sparql(sys.argv[2]))"
)


def by_kg(path: Path) -> Timing:
    """This also resolves the pages and builds the link index, which rdflib has no part for."""
    kb = path.with_name("kb")
    shutil.rmtree(kb, ignore_errors=True)
    return run(sys.executable, "-c", KG_IN_PYTHON, path, QUERY, kb)


def compare(name, path):
    with path.open("rb") as file:
        triples = sum(not line.startswith(b"#") for line in file)
    ours, theirs = median(lambda: by_kg(path), 3), run(sys.executable, "-c", RDFLIB, path, QUERY)
    return [
        name,
        f"{triples:,}",
        *(f"{each.seconds:.1f} ({each.cpu_seconds:.1f})" for each in (ours, theirs)),
        f"{theirs.seconds / ours.seconds:.1f}",
        *(f"{each.peak_megabytes:.0f}" for each in (ours, theirs)),
    ]


def main():
    with tempfile.TemporaryDirectory() as scratch:
        english, amharic, kb = (Path(scratch) / name for name in ("english.nt", "amharic.nt", "corpus"))
        run(KG, "load", REFERENCE_CORPUS, "--no-stores", "--kb", kb)
        run(KG, "export", english, "--kb", kb)
        with amharic.open("wb") as file:
            for path in sorted((DATA / "dbpedia" / "amharic").iterdir()):
                file.write(bz2.decompress(path.read_bytes()))
        print_table(
            ["File", "Triples", "kg: s (CPU)", "rdflib: s (CPU)", "Times as fast", "kg: MB", "rdflib: MB"],
            [compare("The reference corpus, exported", english), compare("Amharic DBpedia", amharic)],
        )


if __name__ == "__main__":
    main()
