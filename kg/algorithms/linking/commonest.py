"""The baseline: a name means what most links with that name lead to."""

from __future__ import annotations

import numpy as np

from kg.algorithms.linking.ranking import Mentions, RankedMentions, RankedPages
from kg.algorithms.linking.text_batch import TextBatch
from kg.arrays import Flags
from kg.indexes.dictionary import Dictionary
from kg.knowledge_base import KnowledgeBase


class Commonest:
    threshold = 0.15
    knows_variants = False

    def __init__(self, kb: KnowledgeBase) -> None:
        self._dictionary = kb.get(Dictionary)

    def rank(self, batch: TextBatch, mentions: Mentions, is_wanted: Flags) -> RankedMentions:
        mentions = mentions[is_wanted]
        names = batch.names(mentions).dictionary_decode()
        senses = self._dictionary.senses(names)
        link_probability = np.where(mentions.is_given, 1, self._dictionary.link_probability(names))
        ranked = RankedPages(senses.sizes, senses.pages, senses.commonness)
        return RankedMentions(mentions, ranked, link_probability * ranked.best_scores)
