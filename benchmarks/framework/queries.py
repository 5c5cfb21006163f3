"""Of the published DBpedia queries that the framework's triples answer, how many ours do."""

import json
import tempfile
import warnings
from pathlib import Path

import kg
from benchmarks.framework.agreement import DUMPS
from benchmarks.timing import DATA, print_table
from kg.queries.sparql_hints import found_nothing


def answered(sources):
    """The queries that find something. One that does not run is an error."""
    queries = json.loads((DATA / "gold" / "dbpedia-queries.json").read_text())
    with (
        tempfile.TemporaryDirectory() as folder,
        kg.load(sources, kb=Path(folder, "kb"), stores=False) as wiki,
        warnings.catch_warnings(action="ignore"),
    ):
        return {query for query in queries if not found_nothing(wiki.sparql(query))}


def main():
    theirs = answered([DATA / "oracles" / "enwiki-sample-framework.nt.bz2"])
    ours = answered(
        [DUMPS["en"], DATA / "dbpedia/mappings/Mapping_en.xml.bz2", DATA / "dbpedia/ontology.owl.bz2"]
    )
    print_table(
        ["The framework answers", "Of those, we", "We in all"], [(len(theirs), len(theirs & ours), len(ours))]
    )
    print(*sorted(theirs - ours), sep="\n")


if __name__ == "__main__":
    main()
