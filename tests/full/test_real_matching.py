"""Matches of real web tables."""

import csv
from itertools import groupby
from pathlib import Path

from shared_data import GOLD

from kg.evaluation.matching import evaluate_matching


def test_t2d_is_matched_better_than_by_titles(reference):
    ours, *baselines = evaluate_matching(reference, GOLD / "t2d.tar.xz")
    for baseline in baselines:
        assert ours.precision > baseline.precision
        assert 1 - ours.f1 < (1 - baseline.f1) * 2 / 3


def test_lists_as_people_write_them_are_matched_and_their_strangers_are_not(reference):
    with (Path(__file__).parents[2] / "benchmarks" / "labels" / "names.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    right = []
    for _, own in groupby(rows, lambda row: row["list"]):
        names, answers = zip(*((row["name"], row["titles"].split("|")) for row in own), strict=True)
        for found, titles in zip(reference.match({"name": list(names)})["title"], answers, strict=True):
            assert found is None or found in titles
            right += [found is not None] * any(titles)
    assert sum(right) > 0.9 * len(right)
