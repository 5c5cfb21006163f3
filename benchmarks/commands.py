"""The everyday commands on the reference corpus, as whole processes and as Python calls."""

import csv
import random
import shlex
import tempfile
from pathlib import Path

import kg
from benchmarks.timing import KG, REFERENCE_CORPUS, median, print_table, run, seconds_of

PAIRS = 1_000_000
CYPHER = "MATCH (a:Article)-[:LINKS_TO]->(:Article {title: 'Tiger'}) RETURN a.title"
SPARQL = "SELECT ?a WHERE { ?a dbo:wikiPageWikiLink dbr:Tiger }"

CALLS = {
    "info": lambda wiki: wiki.info(),
    "page Tiger": lambda wiki: wiki.page("Tiger"),
    "related Tiger Lion": lambda wiki: wiki.related("Tiger", "Lion"),
    "related 'United States'": lambda wiki: wiki.related("United States"),
    "path Tiger Oslo": lambda wiki: wiki.path("Tiger", "Oslo"),
    "categories tree": lambda wiki: wiki.categories.tree(),
    f'cypher "{CYPHER}"': lambda wiki: wiki.cypher(CYPHER),
    f"sparql '{SPARQL}'": lambda wiki: wiki.sparql(SPARQL),
}


def write_pairs(wiki, path):
    titles = wiki.cypher("MATCH (a:Article) RETURN a.title AS title ORDER BY title")["title"]
    chance = random.Random(1)
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("a", "b"), *(chance.sample(titles, 2) for _ in range(PAIRS))])


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run(KG, "load", REFERENCE_CORPUS, "--kb", folder / "kb")

        def process_seconds(*arguments, times=5):
            return median(lambda: run(KG, *arguments, env={"KG_KB": str(folder / "kb")}), times).seconds

        with kg.open(folder / "kb") as wiki:
            rows = [["`kg --help`", f"{process_seconds('--help'):.2f} s", ""]]
            for line, call in CALLS.items():
                in_python = seconds_of(lambda call=call: call(wiki))
                shown = line if len(line) < 30 else f"{line.split()[0]}`, the links to `Tiger"
                rows.append(
                    [
                        f"`kg {shown}`",
                        f"{process_seconds(*shlex.split(line)):.2f} s",
                        f"{in_python * 1000:.1f} ms",
                    ]
                )
            pairs = folder / "pairs.csv"
            write_pairs(wiki, pairs)
            for links in ("in", "out", "both"):
                as_process = process_seconds(
                    "related", "--pairs", pairs, "--links", links, "--format", "csv", times=3
                )
                in_python = seconds_of(lambda links=links: wiki.related(pairs=pairs, links=links), 3)
                rates = [f"{PAIRS / seconds:,.0f} pairs/s" for seconds in (as_process, in_python)]
                rows.append([f"`kg related --pairs --links {links}`", *rates])
        for ending in ("nt", "ttl", "graphml", "parquet", "jsonl"):
            seconds = process_seconds("export", folder / f"wiki.{ending}", times=1)
            rows.append([f"`kg export wiki.{ending}`", f"{seconds:.1f} s", ""])
    print_table(["Command", "Whole process", "In Python, already open"], rows)


if __name__ == "__main__":
    main()
