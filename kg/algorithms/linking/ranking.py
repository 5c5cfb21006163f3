"""What a method of linking answers for a batch of sections."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from kg.algorithms.linking.text_batch import Spans, TextBatch
from kg.arrays import Array, Flags, Places
from kg.arrays.ragged import Ragged
from kg.stores.neighbours import Ids


@dataclass(frozen=True)
class RankedPages(Ragged):
    """The candidates of several mentions, end to end. Each list starts with its best."""

    pages: Ids
    scores: Array

    @classmethod
    def of(cls, owners: Places, pages: Ids, scores: Array, mentions: int) -> RankedPages:
        """Among equals, the one that is given first stays first."""
        order = np.lexsort((-scores, owners))
        return cls(np.bincount(owners, minlength=mentions), pages[order], scores[order].astype(np.float64))

    @property
    def best_scores(self) -> Array:
        """0 for a mention without candidates."""
        return self.maxima(self.scores)

    def take(self, mentions: Places, most: int | None = None) -> RankedPages:
        lists, rows = self.select(mentions, most)
        return RankedPages(lists.sizes, self.pages[rows], self.scores[rows])


@dataclass(frozen=True)
class Mentions(Spans):
    is_given: Flags

    @classmethod
    def given_and_found(cls, given: Spans, found: Spans) -> Mentions:
        is_given = np.arange(len(given) + len(found)) < len(given)
        return cls(**vars(Spans.joined([given, found])), is_given=is_given)


@dataclass(frozen=True)
class RankedMentions:
    mentions: Mentions
    """Those that were found may overlap."""
    candidates: RankedPages
    confidence: Array
    """Of linking each mention to its best page."""


class LinkingMethod(Protocol):
    threshold: float
    """The default for mentions that the method finds itself."""
    knows_variants: bool
    """Whether it can judge a proper name that the wiki's links do not have."""

    def rank(self, batch: TextBatch, mentions: Mentions, is_wanted: Flags) -> RankedMentions:
        """Rank the pages for the wanted mentions. The others may serve as context."""
