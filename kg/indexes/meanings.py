"""What a sentence encoder makes of pages, and how it weighs the doubtful candidates of rows or concepts."""

from __future__ import annotations

from collections.abc import Callable, Iterable

import numpy as np

from kg import progress
from kg.arrays import Places, Scores
from kg.arrays.matrices import Vectors, unit_vectors
from kg.knowledge_base import KnowledgeBase
from kg.stores.documents import read_column
from kg.stores.neighbours import Ids
from kg.text.encoder import load_encoder

_UNLIKELY, _SURE = 0.1, 0.9
_MOST_EXAMPLES, _FEWEST_EXAMPLES = 16, 3
_LONGEST_TEXT = 200
_PAIRS_AT_ONCE = 256
_BACKGROUND = 64
# On a scale from 0 for a stranger's page to 1 for the usual right one: where the odds stay, and their slope.
_NEUTRAL, _LOG_ODDS = 0.8, 4


def _descriptions(kb: KnowledgeBase, pages: Ids) -> list[str]:
    """Each page's title, and the start of its abstract."""
    own, titles = pages.tolist(), kb.catalog.titles(pages).to_pylist()
    abstracts = read_column(kb.generation, sorted(set(own)), "abstract")
    described = (f"{title}. {abstracts.get(page) or ''}" for page, title in zip(own, titles, strict=True))
    return [each[:_LONGEST_TEXT] for each in described]


class Meanings:
    """Unit vectors whose cosine is near 0 for strangers, whatever the model: for some it would be 0.8."""

    def __init__(self, kb: KnowledgeBase, model: str) -> None:
        self._kb, self._encoder = kb, load_encoder(model)
        articles = kb.catalog.index.articles(kb.lang)
        titles = kb.catalog.titles(articles[:: len(articles) // _BACKGROUND + 1]).to_pylist()
        self._mean = self._encoder.encode([*titles, ""]).mean(axis=0)

    def of_texts(self, texts: Iterable[str]) -> Vectors:
        return unit_vectors(self._encoder.encode(texts) - self._mean)

    def of_pages(self, pages: Ids) -> Vectors:
        return self.of_texts(_descriptions(self._kb, pages))


def weighed_by_meaning(
    kb: KnowledgeBase,
    model: str,
    owners: Places,
    pages: Ids,
    probabilities: Scores,
    text: Callable[[int], str],
) -> Scores:
    """New probabilities for distinct pairs of a page and an owner, which has a `text`.

    Each model has cosines of its own, so the sure pairs set the scale. Encoding is slow, so few are read.
    """
    encoder = load_encoder(model)

    def vectors(pairs: Places) -> tuple[Scores, Scores]:
        asked, described = map(text, owners[pairs].tolist()), _descriptions(kb, pages[pairs])
        a, b = (encoder.encode(each[:_LONGEST_TEXT] for each in texts) for texts in (asked, described))
        return a.astype(np.float64), b.astype(np.float64)

    doubtful = np.flatnonzero((probabilities > _UNLIKELY) & (probabilities < _SURE))
    sure = np.flatnonzero(probabilities >= _SURE)
    sure = sure[np.unique(pages[sure], return_index=True)[1]]
    if not len(doubtful):
        return probabilities
    if len(sure) < _FEWEST_EXAMPLES:
        progress.warn(f"The model was not used: it needs {_FEWEST_EXAMPLES} sure matches to compare with.")
        return probabilities
    asked, described = vectors(sure[:: -(-len(sure) // _MOST_EXAMPLES)])
    examples = asked @ described.T
    right, wrong = np.diag(examples).mean(), examples[~np.eye(len(examples), dtype=np.bool_)].mean()
    factors = np.ones(len(pages))
    with progress.step("Comparing meanings", len(doubtful)) as advance:
        for batch in np.array_split(doubtful, len(doubtful) // _PAIRS_AT_ONCE + 1):
            scaled = (np.einsum("ij,ij->i", *vectors(batch)) - wrong) / max(right - wrong, 1e-3)
            factors[batch] = np.exp(_LOG_ODDS * (scaled.clip(0, 1) - _NEUTRAL))
            advance(len(batch))
    # Having no page is a choice too, and keeps its weight.
    return probabilities * factors / (1 + np.bincount(owners, probabilities * (factors - 1))[owners])
