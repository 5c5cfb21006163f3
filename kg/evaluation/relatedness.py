"""Relatedness against people's ratings of pairs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from scipy.stats import pearsonr, spearmanr

from kg import progress
from kg.algorithms.relatedness.measure import UnfitWikiError
from kg.algorithms.relatedness.options import ComparisonOptions, Links, MeasureName
from kg.errors import InputError
from kg.rows import Rows
from kg.rows.reading import read_table
from kg.rows.sheets import read_lines
from kg.wiki import Wiki

_MATRIX_ENDING = "-similarities"


@dataclass(frozen=True)
class Gold:
    pairs: pa.Table
    """Of `a`, `b` and `score`."""
    rankings: NDArray[np.int64]
    """For each pair, the number of the list within which people's scores can be compared."""
    are_texts: bool = False

    def correlations(self, scores: Sequence[float | None]) -> dict[str, float | None]:
        """The mean over the lists. A pair without a score counts as 0, and so does a list of equal scores."""
        rated, given = self.pairs["score"].to_numpy(), np.array([score or 0 for score in scores], float)
        lists = [
            (rated[self.rankings == each], given[self.rankings == each]) for each in np.unique(self.rankings)
        ]
        varied = [each for each in lists if all(map(np.ptp, each))]
        return {
            name: float(sum(correlate(*each).statistic for each in varied)) / len(lists) if varied else None
            for name, correlate in (("spearman", spearmanr), ("pearson", pearsonr))
        }


def read_gold(path: Path) -> Gold:
    """A table of rated pairs; or as `.txt`, texts with a matrix of ratings beside them, or ranked lists."""
    texts = path.parent / f"{path.stem.removesuffix(_MATRIX_ENDING)}{path.suffix}"
    matrix = texts.with_name(f"{texts.stem}{_MATRIX_ENDING}{path.suffix}")
    if path.suffix == ".txt" and matrix.exists():
        gold = _read_rated_texts(texts, matrix)
    elif path.suffix == ".txt" and (lines := read_lines(path))[1:] and lines[1].startswith("\t"):
        gold = _read_rankings(lines)
    else:
        pairs = read_table(path, ["a", "b"], numbers=["score"])
        gold = Gold(pairs, np.zeros(len(pairs), np.int64))
    if len(gold.pairs) < 2:
        raise InputError(f"{path} must have at least two pairs to correlate.")
    return gold


def _read_rated_texts(texts_path: Path, matrix_path: Path) -> Gold:
    """Lee, Pincombe and Welsh's format: a text on each line, and the ratings above a matrix's diagonal."""
    texts = pa.array(filter(str.strip, texts_path.read_text("latin-1").split("\n")), pa.string())
    a, b = np.triu_indices(len(texts), 1)
    try:
        ratings = np.loadtxt(matrix_path).reshape(len(texts), len(texts))
    except ValueError:
        raise InputError(
            f"{matrix_path} must have {len(texts)} rows of {len(texts)} numbers, "
            f"for the texts in {texts_path}."
        ) from None
    pairs = pa.table({"a": texts.take(a), "b": texts.take(b), "score": ratings[a, b]})
    return Gold(pairs, np.zeros(len(pairs), np.int64), are_texts=True)


def _read_rankings(lines: Sequence[str]) -> Gold:
    """KORE's format: a title, and below it others after a tab, the most related first."""
    pairs, rankings = [], []
    head = 0
    for number, line in enumerate(lines):
        if line.strip() and not line.startswith("\t"):
            head = number
        elif line.strip():
            pairs.append({"a": lines[head].strip(), "b": line.strip(), "score": float(head - number)})
            rankings.append(head)
    return Gold(pa.Table.from_pylist(pairs), np.array(rankings))


def evaluate_relatedness(
    wiki: Wiki,
    gold: Path,
    *,
    words: bool = ComparisonOptions.words,
    measures: Sequence[MeasureName] = (),
    sizes: Sequence[int] = (),
    links: Links = ComparisonOptions.links,
    rooted: bool = ComparisonOptions.rooted,
    model: str | None = ComparisonOptions.model,
) -> Rows:
    """A row for each measure, by default all; or with `sizes`, for `chesa-k` and `esa` at each size."""
    rated = read_gold(gold)
    rows = []
    sized: Sequence[MeasureName] = ("chesa-k", "esa")
    for measure in measures or (sized if sizes else get_args(MeasureName)):
        for size in [*sizes] if sizes else [None]:
            try:
                scores = wiki.related(
                    pairs=rated.pairs,
                    words=words or rated.are_texts,
                    measure=measure,
                    links=links if measure == "milne-witten" else ComparisonOptions.links,
                    size=size,
                    rooted=rooted and measure == "esa",
                    model=model if measure == "combined" else None,
                )["score"]
            except UnfitWikiError as error:
                if measures:
                    raise
                progress.warn(str(error))
                scores = [None] * len(rated.pairs)
            rows.append(
                {"measure": measure}
                | ({"size": size} if size else {})
                | rated.correlations(scores)
                | {"pairs": len(scores), "unscored": scores.count(None)}
            )
    return Rows.from_dicts(rows)
