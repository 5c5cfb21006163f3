"""Scores the best few hits again, by reading them: for words that stand together, and for meaning."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from kg.arrays import Scores
from kg.arrays.ragged import Ragged
from kg.indexes.search.engine import IndexReader
from kg.indexes.search.query import GRAM_WEIGHT, SearchQuery
from kg.text.analysis import Analysis

RERANKED = 10
"""How many hits are read."""

# In words: about a sentence.
_WINDOW, _STRIDE = 32, 8
# A small model takes some 30 ms for each.
_ENCODED = 8
# What a cosine of 1 adds, as a multiple of the best score without it.
_MEANING = 2


@dataclass(frozen=True)
class Excerpt:
    heading: str
    text: str


def reranked(
    query: SearchQuery, reader: IndexReader, excerpts: list[Excerpt], scores: Scores, model: str | None
) -> Scores:
    """New `scores` for hits whose first few have these `excerpts`. None is lowered, so they stay first."""
    scores = scores.copy()
    if excerpts:
        closeness, windows = _proximity(query, reader, [each.text for each in excerpts])
        scores[: len(excerpts)] += closeness
        if model:
            best = np.argsort(-scores, kind="stable")[:_ENCODED]
            texts = [f"{excerpts[hit].heading}: {excerpts[hit].text}" for hit in best]
            cosines = _cosines(model, query.text, [*texts, *(windows[hit] for hit in best)])
            scores[best] += _MEANING * scores.max() * cosines.reshape(2, -1).mean(axis=0).clip(0)
    return scores


def _proximity(query: SearchQuery, reader: IndexReader, texts: list[str]) -> tuple[Scores, list[str]]:
    """The IDF of the terms in each text's best window, and of the pairs of words that it has in a row.

    Also the text of that window.
    """
    of_stems = {stem: reader.idf("text", stem) for stem in query.stems}
    of_grams = {gram: GRAM_WEIGHT * reader.idf("grams", gram) for gram in query.grams}
    of_pairs = {f"{a} {b}": min(of_stems[a], of_stems[b]) for a, b in pairwise(query.stems)}

    analysed = Analysis.of(texts, query.language)
    words = analysed.words
    windows = Ragged((np.diff(words.bounds) - _WINDOW + _STRIDE - 1).clip(0) // _STRIDE + 1)
    firsts = windows.repeat(words.bounds[:-1]) + windows.places * _STRIDE
    stops = np.minimum(firsts + _WINDOW, windows.repeat(words.bounds[1:]))
    weights = _weights_in(analysed.spelt(analysed.stems, (firsts, stops)), of_stems)
    if of_grams:
        weights += _weights_in(analysed.spelt(analysed.grams, (firsts, stops)), of_grams)
    best = windows.greatest(weights, 1)
    shown = [
        text[words.starts[first] : words.ends[stop - 1]] if first < stop else ""
        for text, first, stop in zip(texts, firsts[best], stops[best], strict=True)
    ]
    return weights[best] + _weights_in(analysed.spelt(analysed.stems), of_pairs), shown


def _weights_in(spelt: Iterable[str], weights: dict[str, float]) -> Scores:
    terms = [(f" {term} ", weight) for term, weight in weights.items()]
    padded = (f" {text} " for text in spelt)
    return np.array([sum(weight for term, weight in terms if term in text) for text in padded], np.float64)


def _cosines(model: str, question: str, texts: list[str]) -> Scores:
    from kg.text.encoder import load_encoder

    encoder = load_encoder(model)
    return (encoder.encode(texts, "passage") @ encoder.encode([question], "query")[0]).astype(np.float64)
