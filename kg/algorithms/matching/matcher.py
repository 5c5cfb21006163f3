"""Self-training: judges all pairs, takes the surest as known, and judges again."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kg.algorithms.matching import prior
from kg.algorithms.matching.candidates import AS_WRITTEN, RowCandidates, find_senses
from kg.algorithms.matching.entities import Entities, WikiIndexes
from kg.algorithms.matching.features import FeatureExtractor
from kg.algorithms.matching.name_features import PairFeatures
from kg.algorithms.matching.options import MatchMethod, MatchOptions
from kg.algorithms.matching.svm import LABEL_WEIGHT, svm_log_odds
from kg.arrays import Scores, pack
from kg.arrays.ragged import ranks_within
from kg.indexes.dictionary import Flag
from kg.indexes.dictionary.spellings import is_wordy
from kg.indexes.meanings import weighed_by_meaning
from kg.knowledge_base import KnowledgeBase
from kg.stores.catalog import UNKNOWN
from kg.stores.neighbours import Counts, Ids

_SEED_ROUNDS, _SVM_ROUNDS = 4, 10
_SETTLED = 0.02
# The SVM's weight beside the prior's: without labels, and how many labelled pairs win half of the rest.
_SHARE_WITHOUT_LABELS, _LABELS_FOR_HALF = 0.3, 60


@dataclass(frozen=True)
class RowRanking:
    """Candidates by row, and within a row best first. A row's probabilities sum to at most 1."""

    rows: Counts
    pages: Ids
    probabilities: Scores
    is_trained: bool = False
    """Whether the table had enough examples for an SVM of its own."""

    @classmethod
    def of(cls, rows: Counts, pages: Ids, probabilities: Scores, is_trained: bool = False) -> RowRanking:
        order = np.lexsort((pages, -probabilities, rows))
        order = order[probabilities[order] > 0]
        return cls(rows[order], pages[order], probabilities[order], is_trained)

    def top(self, limit: int) -> RowRanking:
        kept = ranks_within(self.rows) < limit
        return RowRanking(self.rows[kept], self.pages[kept], self.probabilities[kept])

    def matches(self, size: int, threshold: float = MatchOptions.threshold) -> tuple[Ids, Scores]:
        """For each of `size` rows its article, or UNKNOWN below the threshold, and the best probability."""
        best = self.top(1)
        pages, probabilities = np.full(size, UNKNOWN, np.int32), np.zeros(size)
        pages[best.rows], probabilities[best.rows] = best.pages, best.probabilities
        pages[probabilities < threshold] = UNKNOWN
        return pages, probabilities


def rank(
    indexes: WikiIndexes, tables: Sequence[Entities], method: MatchMethod = MatchOptions.method
) -> list[RowRanking]:
    """The candidates of each table's rows. The tables of a database are matched together."""
    if method != "svm":
        return [_baseline(indexes, entities, method) for entities in tables]
    learners = [SelfTrainer(indexes, entities) for entities in tables]
    for with_svm, rounds in ((False, _SEED_ROUNDS), (True, _SVM_ROUNDS)):
        for _ in range(rounds):
            matches = [learner.matches() for learner in learners]
            changes = [learner.learn(matches, with_svm) for learner in learners]
            if max(changes) < _SETTLED:
                break
    return [learner.ranking() for learner in learners]


def with_model(kb: KnowledgeBase, model: str, entities: Entities, ranking: RowRanking) -> RowRanking:
    """Compares each doubtful row's cells with the openings of its candidates."""

    def text(row: int) -> str:
        cells = entities.names[row], entities.type, *(column[row] for column in entities.attributes)
        return ", ".join(filter(is_wordy, cells))

    rows, pages = ranking.rows, ranking.pages
    probabilities = weighed_by_meaning(kb, model, rows, pages, ranking.probabilities, text)
    return RowRanking.of(rows, pages, probabilities, ranking.is_trained)


class SelfTrainer:
    """The probabilities of one table's pairs. It starts from the labels and the unambiguous rows."""

    def __init__(
        self, indexes: WikiIndexes, entities: Entities, weights: prior.Weights | None = None
    ) -> None:
        self._weights = weights or prior.fitted_weights()
        self._extractor = FeatureExtractor(indexes, entities)
        self._size = len(entities.names)
        self.pairs = self._extractor.pairs
        self._labels = _labels(self.pairs, entities)
        self._is_labelled = ~np.isnan(self._labels)
        self._may_train, self._is_trained = not entities.are_apart, False
        self.probabilities = self._with_labels(self._extractor.seeds() if len(self.pairs) else np.zeros(0))

    def ranking(self) -> RowRanking:
        return RowRanking.of(self.pairs.rows, self.pairs.pages, self.probabilities, self._is_trained)

    def matches(self) -> Ids:
        return self.ranking().matches(self._size)[0]

    def features(self, matches: list[Ids]) -> PairFeatures:
        return self._extractor.describe(
            self.probabilities, np.where(self._is_labelled, LABEL_WEIGHT, 1), matches
        )

    def learn(self, matches: list[Ids], with_svm: bool) -> float:
        """One round, given the matches of all tables. The result is the largest change of a probability."""
        if not len(self.pairs):
            return 0
        features = self.features(matches)
        log_odds = prior.log_odds(features, self._weights)
        own = None
        if with_svm:
            log_odds = prior.among_namesakes(log_odds, features, self.pairs)
        if with_svm and self._may_train:
            own = svm_log_odds(features, log_odds, self.probabilities, self._is_labelled)
        self._is_trained = own is not None
        if own is not None:
            labels = self._is_labelled.sum()
            share = _SHARE_WITHOUT_LABELS + (1 - _SHARE_WITHOUT_LABELS) * labels / (labels + _LABELS_FOR_HALF)
            log_odds = share * own + (1 - share) * log_odds
        # A row has one article at most, so its candidates compete with each other and with none.
        odds = np.exp(log_odds.clip(-30, 30)) * ~self._is_labelled
        earlier = self.probabilities
        self.probabilities = self._with_labels(
            odds / (1 + np.bincount(self.pairs.rows, odds)[self.pairs.rows])
        )
        return float(np.abs(self.probabilities - earlier).max())

    def _with_labels(self, probabilities: Scores) -> Scores:
        return np.where(self._is_labelled, self._labels, probabilities)


def _labels(pairs: RowCandidates, entities: Entities) -> Scores:
    """1 or 0 for each pair that the user has judged, and NaN for the others."""
    labels = np.full(len(pairs), np.nan)
    rejected = pack(*np.array(list(entities.rejected), np.int64).reshape(-1, 2).T)
    labels[np.isin(pairs.keys, rejected)] = 0
    for place in np.flatnonzero(np.isin(pairs.rows, list(entities.labels))):
        labels[place] = entities.labels[pairs.rows[place]] == pairs.pages[place]
    return labels


def _baseline(indexes: WikiIndexes, entities: Entities, method: MatchMethod) -> RowRanking:
    """The article that has the name as its title, whatever the case. Nothing is learned, but labels hold."""
    senses, _ = find_senses(indexes, entities)
    is_named = senses.is_titled & (senses.routes == AS_WRITTEN)
    is_exact = is_named & senses.is_article & senses.has(Flag.TITLE | Flag.REDIRECT)
    if method == "unambiguous":
        is_page = senses.is_article | np.isin(senses.pages, indexes.profiles.disambiguations)
        is_rival = (is_named | senses.has(Flag.DISAMBIGUATION) & (senses.routes == AS_WRITTEN)) & is_page
        is_exact &= np.bincount(senses.rows, is_rival)[senses.rows] == 1
    labels = _labels(senses, entities)
    return RowRanking.of(senses.rows, senses.pages, np.where(np.isnan(labels), is_exact, labels)).top(1)
