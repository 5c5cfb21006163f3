"""Lifts the pages that a question names, and their neighbours."""

from __future__ import annotations

import numpy as np

from kg.arrays import Scores, strongest
from kg.indexes.dictionary import Dictionary
from kg.knowledge_base import KnowledgeBase
from kg.schema.graph import LINKS_TO
from kg.stores.neighbours import Ids
from kg.text.tokens import phrases
from kg.text.words import split_words

_MOST_PAGES = 5
_LEAST_CONFIDENCE = 0.05
# The share by which a score grows if a name surely means the page, or a page one link away.
_OWN_LIFT, _NEIGHBOURS_LIFT = 0.3, 0.1


class LinkedNames:
    def __init__(self, kb: KnowledgeBase) -> None:
        self._dictionary, self._links = kb.get(Dictionary), kb.catalog.index

    def pages_in(self, text: str) -> tuple[Ids, Scores]:
        """With a confidence for each: how often its name is a link, times how often that leads to it."""
        words = split_words([text])
        spots = self._dictionary.spot(words)
        probabilities = self._dictionary.spot_link_probability(spots)
        linked = np.flatnonzero(probabilities >= _LEAST_CONFIDENCE)
        if not len(linked):
            return np.zeros(0, np.int32), np.zeros(0)
        names = phrases(words.words, spots.firsts[linked], (spots.firsts + spots.sizes)[linked])
        senses = self._dictionary.senses(names, "normalised")
        confidences = senses.commonness * senses.repeat(probabilities[linked])
        best = strongest(confidences * (confidences >= _LEAST_CONFIDENCE), _MOST_PAGES)
        return senses.pages[best], confidences[best]

    def lifts(self, pages: Ids, named: Ids, confidences: Scores) -> Scores:
        """What to multiply each page's score by."""
        lifts = np.zeros(len(pages))
        if len(named):
            # A page may have millions of in-links, so only out-links are read, from both sides.
            targets = self._links.neighbours(LINKS_TO, pages)
            for page, confidence in zip(named, confidences, strict=True):
                is_linked = np.isin(pages, self._links.neighbours(LINKS_TO, np.array([page])).ids)
                is_linked[targets.owners[targets.ids == page]] = True
                own = np.where(pages == page, _OWN_LIFT, _NEIGHBOURS_LIFT * is_linked)
                lifts = np.maximum(lifts, confidence * own)
        return 1 + lifts
