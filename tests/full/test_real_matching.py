"""Matches of real web tables."""

from shared_data import GOLD

from kg.evaluation.matching import evaluate_matching


def test_t2d_is_matched_better_than_by_titles(reference):
    ours, *baselines = evaluate_matching(reference, GOLD / "t2d.tar.xz")
    for baseline in baselines:
        assert ours.precision > baseline.precision
        assert 1 - ours.f1 < (1 - baseline.f1) * 2 / 3
