"""The trained wikifier of each wiki: how it is stored, and how it is applied."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from kg.algorithms.linking.ranking import Mentions, RankedMentions, RankedPages
from kg.algorithms.linking.text_batch import TextBatch
from kg.algorithms.linking.wikifier.article_index import ArticleIndex
from kg.algorithms.linking.wikifier.features import WikiStatistics
from kg.algorithms.linking.wikifier.leave_one_out import LeaveOneOut
from kg.algorithms.linking.wikifier.link_usage import LinkUsage
from kg.algorithms.linking.wikifier.network import Network
from kg.algorithms.linking.wikifier.short_names import with_short_names
from kg.arrays import Flags
from kg.arrays.ragged import Ragged
from kg.indexes.building import for_each_wiki
from kg.indexes.dictionary import Dictionary
from kg.knowledge_base import KnowledgeBase
from kg.stores.derived import Cost, Derived
from kg.stores.manifest import Manifest

_NETWORKS = ("senses.npz", "links.npz")
_SURE_COMPOUND = 0.2


def _train(kb: KnowledgeBase, folder: Path) -> None:
    from kg.algorithms.linking.wikifier import training

    articles, usage, sizes = training.count_sample(kb.generation, kb.catalog)
    articles.save(folder / "articles")
    usage.save(folder / "usage")
    # Mapped files take none of the memory that the examples need.
    del articles, usage
    networks = training.train(kb.generation, _statistics(folder, kb), sizes, folder / "examples")
    for name, network in zip(_NETWORKS, networks, strict=True):
        network.save(folder / name)


def _statistics(folder: Path, kb: KnowledgeBase) -> WikiStatistics:
    articles, usage = ArticleIndex.load(folder / "articles"), LinkUsage.load(folder / "usage")
    return WikiStatistics(kb.catalog, kb.get(Dictionary), articles, usage)


def _cost(manifest: Manifest) -> Cost:
    samples = sum(min(counts.get("links", 0) / 1_500_000, 1) for counts in manifest.counts.values())
    return Cost(140 * samples, 4e8 * samples)


WIKIFIER = Derived("linker", "the model that links text", "6", for_each_wiki(_train), _cost)


class Wikifier:
    threshold = 0.1
    """Low, to favour recall: editors leave unlinked much that a reader of another text wants to know."""
    knows_variants = True

    def __init__(self, kb: KnowledgeBase) -> None:
        folder = WIKIFIER.get(kb.generation) / kb.lang
        self._statistics = _statistics(folder, kb)
        self._disambiguator, self._detector = (Network.load(folder / name) for name in _NETWORKS)

    def rank(self, batch: TextBatch, mentions: Mentions, is_wanted: Flags) -> RankedMentions:
        table = self._statistics.features(batch, mentions, is_wanted, LeaveOneOut())
        lists, kept, inputs = table.lists, table.mentions, table.sense_inputs()
        senses = self._disambiguator.probabilities(lists, inputs)
        links = self._detector.probabilities(
            Ragged(np.ones_like(lists.sizes)), table.link_inputs(inputs, senses)
        )
        ranked = RankedPages.of(lists.owners, table.pages, senses, len(kept))
        # Editors link the parts of a compound that has no article, but `water vapour` still means no water.
        link_probability = np.exp(lists.maxima(table.features["link probability"]))
        is_whole = batch.is_compound(kept) & (table.of_mentions["across"] > 0)
        links = np.maximum(
            links, is_whole * ranked.best_scores * np.minimum(link_probability, _SURE_COMPOUND)
        )
        confidence = np.where(kept.is_given, ranked.best_scores, links)
        return with_short_names(RankedMentions(kept, ranked, confidence), batch, self._statistics.dictionary)
