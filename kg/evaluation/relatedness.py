"""Relatedness against people's ratings of pairs."""

from __future__ import annotations

from pathlib import Path

from scipy.stats import spearmanr

from kg.api.wiki import Wiki
from kg.rows import Rows
from kg.rows.reading import read_table


def evaluate_relatedness(wiki: Wiki, gold: Path) -> Rows:
    """Spearman's correlation with a table of `a`, `b` and `score`. A pair without a score counts as 0."""
    pairs = read_table(gold, ["a", "b", "score"])
    scores = wiki.related(pairs=pairs)["score"]
    spearman = spearmanr(pairs["score"].cast("double"), [score or 0 for score in scores]).statistic
    return Rows.from_dicts(
        [
            {
                "measure": "milne-witten",
                "spearman": float(spearman),
                "pairs": len(scores),
                "unscored": scores.count(None),
            }
        ]
    )
