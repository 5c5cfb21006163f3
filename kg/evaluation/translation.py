"""Translation filters against labelled pairs."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np
from sklearn.metrics import precision_recall_fscore_support

from kg import progress
from kg.algorithms.translation.candidates import LANGUAGE_LINK, Features
from kg.algorithms.translation.labels import Labels
from kg.algorithms.translation.model import untrained
from kg.algorithms.translation.options import THRESHOLD
from kg.algorithms.translation.training import folds, train
from kg.rows import Rows
from kg.wiki import Wiki

_FOLDS = 10


def evaluate_translation(wiki: Wiki, gold: Path, to: str) -> Rows:
    """Precision, recall and F1 on a table of `source`, `target` and `correct`.

    As in the paper, recall is over the right pairs that are candidates. A machine is tuned and trained anew
    for each fold, and none is stored.
    """
    examples = wiki.translations(to).examples(gold)
    features, labels = examples.features, examples.labels
    accepted = {
        "all-candidates": np.ones_like(labels),
        "language-links": features[:, LANGUAGE_LINK] > 0,
        "untrained": untrained(features) >= THRESHOLD,
        "svm": _cross_validated(features, labels),
    }
    return Rows.from_dicts([{"method": name, **_scores(labels, each)} for name, each in accepted.items()])


def _cross_validated(features: Features, labels: Labels) -> Labels:
    accepted, splitter = np.zeros_like(labels), folds(labels, _FOLDS)
    with progress.step("Cross-validating", splitter.n_splits) as advance:
        for taught, held_out in splitter.split(features, labels):
            accepted[held_out] = train(features[taught], labels[taught])(features[held_out]) >= THRESHOLD
            advance(1)
    return accepted


def _scores(labels: Labels, accepted: Labels) -> dict[str, Any]:
    precision, recall, f1, _ = precision_recall_fscore_support(
        labels, accepted, average="binary", zero_division=0
    )
    return {"precision": float(precision), "recall": float(recall), "f1": float(f1), "pairs": len(labels)}
