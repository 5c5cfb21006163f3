"""Lets a sentence encoder choose among a mention's likeliest pages, where a method is in doubt."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from kg.algorithms.linking.ranking import RankedMentions, RankedPages
from kg.algorithms.linking.text_batch import Spans, TextBatch
from kg.arrays.ragged import Ragged

if TYPE_CHECKING:
    from kg.indexes.meanings import Meanings

# Encoding is slow, so it reads only a few pages, whose score is at least this share of the best.
_MOST_PAGES, _LEAST_SHARE = 4, 0.15
_CHARACTERS_ON_EACH_SIDE = 80
# What a cosine of 1 adds to a page's log odds.
_WEIGHT = 2


def reranked(ranking: RankedMentions, batch: TextBatch, meanings: Meanings, least: float) -> RankedMentions:
    """The close pages of a mention share out their scores anew. Found ones under `least` are not read."""
    ranked, mentions = ranking.candidates, ranking.mentions
    is_close = (ranked.places < _MOST_PAGES) & (
        ranked.scores > _LEAST_SHARE * ranked.repeat(ranked.best_scores)
    )
    is_read = (ranked.sums(1 * is_close) > 1) & (mentions.is_given | (ranking.confidence >= least))
    rows = np.flatnonzero(is_close & ranked.repeat(is_read))
    if not len(rows):
        return ranking
    rivals = Ragged(ranked.sums(1 * is_close)[is_read])
    contexts = rivals.repeat(meanings.of_texts(_contexts(batch, mentions[is_read])))
    cosines = np.einsum("ij,ij->i", contexts, meanings.of_pages(ranked.pages[rows]))
    scores = ranked.scores.copy()
    scores[rows] = rivals.shares(scores[rows] * np.exp(_WEIGHT * cosines)) * rivals.repeat(
        rivals.sums(scores[rows])
    )
    anew = RankedPages.of(ranked.owners, ranked.pages, scores, len(mentions))
    confidence = ranking.confidence.copy()
    confidence[is_read] *= anew.best_scores[is_read] / ranked.best_scores[is_read]
    return RankedMentions(mentions, anew, confidence.clip(max=1))


def _contexts(batch: TextBatch, mentions: Spans) -> list[str]:
    """The whole words around each mention, within its section."""
    bounds = batch.words.bounds
    firsts = np.searchsorted(batch.starts, mentions.starts - _CHARACTERS_ON_EACH_SIDE)
    stops = np.searchsorted(batch.ends, mentions.ends + _CHARACTERS_ON_EACH_SIDE, "right")
    firsts, stops = (
        np.maximum(firsts, bounds[mentions.sections]),
        np.minimum(stops, bounds[mentions.sections + 1]),
    )
    starts = np.minimum(np.append(batch.starts, len(batch.text))[firsts], mentions.starts)
    ends = np.maximum(np.append(batch.ends, 0)[stops - 1], mentions.ends)
    return [batch.text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
