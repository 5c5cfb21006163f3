"""Users' verdicts on pairs of terms, from the review queue or from a table."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kg import progress
from kg.algorithms.translation.candidates import (
    FEATURES,
    Features,
    TranslationCandidates,
    pair_keys,
    term_keys,
)
from kg.algorithms.translation.model import Probabilities
from kg.algorithms.translation.translator import Translator
from kg.errors import InputError
from kg.rows.reading import read_table
from kg.work.decisions import Decision

Labels = NDArray[np.bool_]

_FEWEST_OF_EACH_KIND = 5
_VERDICTS = {
    **dict.fromkeys(["yes", "y", "true", "1", "1.0", "correct"], True),
    **dict.fromkeys(["no", "n", "false", "0", "0.0", "incorrect"], False),
}
_MOST_LABELS = 50_000


class Reviewed:
    def __init__(self, forward: Sequence[Decision], backward: Sequence[Decision]) -> None:
        """`backward` are the decisions on the opposite direction. They count where `forward` has none."""
        pairs = [each.item for each in reversed(forward)] + [each.item[::-1] for each in reversed(backward)]
        sources, targets = (pa.array([pair[side] for pair in pairs], pa.string()) for side in (0, 1))
        self._keys, firsts = np.unique(pair_keys(sources, targets), True)
        self.sources, self.targets = sources.take(firsts), targets.take(firsts)
        self.is_right = np.array([each.accepted for each in [*backward, *forward]], np.bool_)[::-1][firsts]

    def has(self, candidates: TranslationCandidates) -> NDArray[np.bool_]:
        return np.isin(candidates.pair_keys(), self._keys)

    def overruled(
        self, candidates: TranslationCandidates, judged: Probabilities
    ) -> tuple[TranslationCandidates, Probabilities]:
        """Without the rejected pairs, and with a probability of 1 for the confirmed ones."""
        if not len(self._keys):
            return candidates, judged
        keys = candidates.pair_keys()
        kept = np.flatnonzero(~np.isin(keys, self._keys[~self.is_right]))
        return candidates[kept], np.where(np.isin(keys, self._keys), 1.0, judged)[kept]

    def corrections(self, translator: Translator, term: str | None = None) -> TranslationCandidates:
        """The confirmed pairs that no language link suggests: all, or those of one source term."""
        rows = np.flatnonzero(self.is_right)
        if term is not None:
            rows = rows[term_keys(self.sources)[rows] == term_keys(pa.array([term.strip()]))[0]]
        found, places = translator.of_pairs(self.sources.take(rows), self.targets.take(rows))
        rows = np.delete(rows, places)
        known = {
            "source": self.sources.take(rows),
            "target": self.targets.take(rows),
            "count": np.zeros(len(rows), np.int64),
        }
        schema = found.table.schema
        table = pa.table([known.get(name, pa.nulls(len(rows))) for name in schema.names], schema.names)
        return TranslationCandidates(table.cast(schema), np.zeros((len(rows), len(FEATURES))))


@dataclass(frozen=True)
class LabelledPairs:
    features: Features
    labels: Labels
    left_out: int
    """Labelled pairs that are no candidates, and so have no features."""


def read_examples(
    path: Path | None, translator: Translator, reviewed: Reviewed | None = None
) -> LabelledPairs:
    """From a table of `source`, `target` and `correct`, and from the reviewed pairs that it does not have."""
    verdicts = _read_verdicts(path) if path else {}
    if reviewed:
        verdicts = dict(_keyed(reviewed.sources, reviewed.targets, reviewed.is_right.tolist())) | verdicts
    sources, targets = (pa.array([each[side] for each in verdicts.values()], pa.string()) for side in (0, 1))
    candidates, places = translator.of_pairs(sources, targets)
    labels = np.array([verdict for *_, verdict in verdicts.values()], np.bool_)[places]
    wrong, right = np.bincount(labels, minlength=2)
    left_out = len(verdicts) - len(labels)
    if min(wrong, right) < _FEWEST_OF_EACH_KIND:
        raise InputError(
            f"{path or 'The review queue'} has {right:,} right and {wrong:,} wrong pairs that are "
            f"candidates, and {left_out:,} that are none. It needs {_FEWEST_OF_EACH_KIND} of each kind. "
            "Is `source` in the language of --lang, and `target` in that of --to? "
            "`kg translations sample` and `kg tasks fill translations` give pairs to label."
        )
    if left_out:
        progress.warn(f"Leaving out {left_out:,} labelled pairs that no language link suggests.")
    return LabelledPairs(candidates.features, labels, left_out)


def _read_verdicts(path: Path) -> dict[int, tuple[str, str, bool]]:
    """A row without a verdict is not labelled yet."""
    table = read_table(path, ["source", "target", "correct"]).filter(pc.field("correct") != "")
    if len(table) > _MOST_LABELS:
        raise InputError(
            f"{path} has {len(table):,} labels, and training takes up to {_MOST_LABELS:,}. Use fewer."
        )
    sources, targets = (table[name].combine_chunks() for name in ("source", "target"))
    verdicts: dict[int, tuple[str, str, bool]] = {}
    for pair, (source, target, correct) in _keyed(sources, targets, table["correct"].to_pylist()):
        about = f"{path}: the pair {source!r}, {target!r}"
        if (verdict := _VERDICTS.get(correct.lower())) is None:
            raise InputError(f"{about} has {correct!r} under `correct`. Write yes or no.")
        if verdicts.setdefault(pair, (source, target, verdict))[2] != verdict:
            raise InputError(f"{about} is labelled both yes and no. Keep one.")
    return verdicts


def _keyed(
    sources: pa.Array, targets: pa.Array, said: list[Any]
) -> Iterator[tuple[int, tuple[str, str, Any]]]:
    rows = zip(sources.to_pylist(), targets.to_pylist(), said, strict=True)
    return zip(pair_keys(sources, targets).tolist(), rows, strict=True)
