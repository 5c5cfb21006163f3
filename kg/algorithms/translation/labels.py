"""Reads a user's verdicts on pairs of terms."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow.compute as pc

from kg import progress
from kg.algorithms.translation.candidates import Features, term_keys
from kg.algorithms.translation.training import FEWEST_OF_EACH_KIND, Labels
from kg.algorithms.translation.translator import Translator
from kg.errors import InputError
from kg.rows.reading import read_table

_VERDICTS = {
    **dict.fromkeys(["yes", "y", "true", "1", "1.0", "correct"], True),
    **dict.fromkeys(["no", "n", "false", "0", "0.0", "incorrect"], False),
}
_MOST_LABELS = 50_000


@dataclass(frozen=True)
class Examples:
    features: Features
    labels: Labels
    left_out: int
    """Labelled pairs that are no candidates, and so have no features."""


def read_examples(path: Path, translator: Translator) -> Examples:
    """From a table of `source`, `target` and `correct`. A row without a verdict is not labelled yet."""
    table = read_table(path, ["source", "target", "correct"]).filter(pc.field("correct") != "")
    if len(table) > _MOST_LABELS:
        raise InputError(
            f"{path} has {len(table):,} labels, and training takes up to {_MOST_LABELS:,}. Use fewer."
        )
    sources, targets = (table[name].combine_chunks() for name in ("source", "target"))
    verdicts: dict[tuple[int, int], tuple[int, bool]] = {}
    pairs = zip(term_keys(sources).tolist(), term_keys(targets).tolist(), strict=True)
    for place, (pair, row) in enumerate(zip(pairs, table.to_pylist(), strict=True)):
        about = f"{path}: the pair {row['source']!r}, {row['target']!r}"
        if (verdict := _VERDICTS.get(row["correct"].lower())) is None:
            raise InputError(f"{about} has {row['correct']!r} under `correct`. Write yes or no.")
        if verdicts.setdefault(pair, (place, verdict))[1] != verdict:
            raise InputError(f"{about} is labelled both yes and no. Keep one.")
    distinct = np.array([place for place, _ in verdicts.values()], np.int64)
    candidates, places = translator.of_pairs(sources.take(distinct), targets.take(distinct))
    labels = np.array([verdict for _, verdict in verdicts.values()], np.bool_)[places]
    wrong, right = np.bincount(labels, minlength=2)
    left_out = len(distinct) - len(labels)
    if min(wrong, right) < FEWEST_OF_EACH_KIND:
        raise InputError(
            f"{path} has {right:,} right and {wrong:,} wrong pairs that are candidates, and {left_out:,} "
            f"that are none. It needs {FEWEST_OF_EACH_KIND} of each kind. Is `source` in the language of "
            "--lang, and `target` in that of --to? `kg translations sample` gives pairs to label."
        )
    if left_out:
        progress.say(f"Leaving out {left_out:,} labelled pairs that no language link suggests.")
    return Examples(candidates.features, labels, left_out)
