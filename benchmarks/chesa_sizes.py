"""Plots size-k CHESA against ESA cut to the same size, as docs/chesa-sizes.svg. It needs matplotlib.

`python -m benchmarks.chesa_sizes KB` takes a knowledge base of the reference corpus.
"""

import sys
from pathlib import Path

import matplotlib.pyplot as plt

import kg
from benchmarks.timing import DATA, print_table
from kg.evaluation.relatedness import evaluate_relatedness

SIZES = [10, 20, 30, 50, 75, 100, 150, 200, 300, 400, 500]
LINES = {"chesa-k": ("Size-k CHESA", "o-"), "esa": ("ESA, cut to k concepts", "s--")}
PLOT = Path(__file__).parents[1] / "docs" / "chesa-sizes.svg"


def main():
    with kg.open(sys.argv[1]) as wiki:
        rows = evaluate_relatedness(
            wiki, DATA / "gold" / "wordsim353.tsv", words=True, sizes=SIZES, rooted=True
        )
    curves = {measure: [row.spearman for row in rows if row.measure == measure] for measure in LINES}
    print_table(["k", *SIZES], [[name, *(f"{each:.2f}" for each in curve)] for name, curve in curves.items()])

    # With these, the file is small, and changes only when the figures do.
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "kg"})
    figure, axes = plt.subplots(figsize=(6.4, 3.6), layout="constrained")
    for measure, (label, style) in LINES.items():
        axes.plot(SIZES, curves[measure], style, label=label, markersize=4)
    axes.set(xlabel="k: nodes or concepts for a word", ylabel="Spearman on WordSim-353", ylim=(0, 0.7))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(PLOT, metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
