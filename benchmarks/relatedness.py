"""The relatedness indexes beside wikipedia2vec's training, with both scored on the same gold sets.

`python -m benchmarks.relatedness [FOLDER]` takes a folder of bzip2 dumps, by default the reference corpus.
"""

import bz2
import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import kg
from benchmarks.timing import DATA, KG, REFERENCE_CORPUS, median, peer_programs, print_table, run
from kg.evaluation.relatedness import evaluate_relatedness, read_gold

# Whether each holds words or texts, as opposed to titles.
GOLD_SETS = {
    "wikisim.tsv": False,
    "wire.tsv": False,
    "wordsim353.tsv": True,
    "kore.txt": False,
    "lee50.txt": True,
}
INDEXES = ("dictionary", "terms", "vectors", "taxonomy")
COMMANDS = [
    "related Tiger Lion",
    "related Tiger Lion --measure combined",
    "related Tiger Lion --measure combined --why",
    "related Tiger --measure combined",
    "related --words tiger cat",
    "related --words tiger cat --measure milne-witten",
    "related --words tiger cat --measure esa",
    "related --words tiger cat --measure chesa-k",
    "explain tiger",
]


def join_dumps(dumps, path):
    """wikipedia2vec reads one file: write the first dump's header, and the pages of all."""
    with bz2.open(path, "wb", compresslevel=1) as joined:
        for dump in dumps:
            content = bz2.decompress(dump.read_bytes())
            joined.write(
                content[content.index(b"<page>") if joined.tell() else 0 : content.rindex(b"</mediawiki>")]
            )
        joined.write(b"</mediawiki>\n")


def peer_scores(peers, model, gold, words):
    request = json.dumps({"words": words, "pairs": gold.pairs.to_pylist()})
    command = [peers / "python", Path(__file__).with_name("wikipedia2vec_scores.py"), model]
    return json.loads(
        subprocess.run(command, input=request, text=True, stdout=subprocess.PIPE, check=True).stdout
    )


def cell(correlations, unscored):
    spearman = "none" if correlations["spearman"] is None else f"{correlations['spearman']:.3f}"
    return f"{spearman} ({unscored})" if unscored else spearman


def main():
    corpus = Path(sys.argv[1]) if sys.argv[1:] else REFERENCE_CORPUS
    peers = peer_programs("wikipedia2vec==2.0.*", "setuptools<81")
    with tempfile.TemporaryDirectory() as scratch:
        kb, dump, model = (Path(scratch) / name for name in ("kb", "dump.xml.bz2", "model"))
        timings = {"`kg load --no-stores`": run(KG, "load", corpus, "--no-stores", "--kb", kb)}
        timings[f"`kg build {' '.join(INDEXES)}`"] = run(KG, "build", *INDEXES, "--kb", kb)
        for line in COMMANDS:
            timings[f"`kg {line}`"] = median(lambda line=line: run(KG, *shlex.split(line), "--kb", kb))
        join_dumps(sorted(corpus.glob("*.xml*.bz2")), dump)
        training = Path(__file__).with_name("wikipedia2vec_training.py")
        timings["wikipedia2vec's training"] = run(peers / "python", training, dump, model)

        cells = {}
        with kg.open(kb) as wiki:
            for name, words in GOLD_SETS.items():
                for row in evaluate_relatedness(wiki, DATA / "gold" / name, words=words):
                    cells.setdefault(f"`{row.measure}`", []).append(cell(row, row.unscored))
                gold = read_gold(DATA / "gold" / name)
                for method, scores in peer_scores(peers, model, gold, words).items():
                    cells.setdefault(method, []).append(cell(gold.correlations(scores), scores.count(None)))
    print_table(
        ["Command", "Seconds", "CPU seconds", "Peak MB"],
        [
            [name, f"{each.seconds:.2f}", f"{each.cpu_seconds:.2f}", f"{each.peak_megabytes:.0f}"]
            for name, each in timings.items()
        ],
    )
    print()
    print_table(["Spearman (unscored pairs)", *GOLD_SETS], [[name, *row] for name, row in cells.items()])


if __name__ == "__main__":
    main()
