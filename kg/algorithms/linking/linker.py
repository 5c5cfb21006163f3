"""Runs a method of linking over a stream of documents, on all cores."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa

from kg.algorithms.linking.by_meaning import reranked
from kg.algorithms.linking.commonest import Commonest
from kg.algorithms.linking.links import FoundLinks
from kg.algorithms.linking.options import LinkOptions
from kg.algorithms.linking.ranking import LinkingMethod, Mentions, RankedMentions
from kg.algorithms.linking.sections import sections
from kg.algorithms.linking.spotting import spots
from kg.algorithms.linking.text_batch import TextBatch
from kg.arrays import Array, Places
from kg.indexes.dictionary import Dictionary
from kg.knowledge_base import KnowledgeBase
from kg.rows.documents import Document, in_batches
from kg.runtime.machine import parallel_map
from kg.schema.graph import RED_LINK

if TYPE_CHECKING:
    from kg.algorithms.linking.chunking import NounPhrases
    from kg.indexes.meanings import Meanings

_CHARACTERS_AT_ONCE = 140_000


class Linker:
    """A method with its options. Any number of threads may use one at once."""

    def __init__(self, kb: KnowledgeBase, options: LinkOptions, method: LinkingMethod | None = None) -> None:
        self.phrases = _noun_phrases(kb) if options.chunker else None
        self.meanings = _meanings(kb, options.model) if options.model else None
        self.method = method or _method(kb, options)
        self.catalog, self.dictionary, self.options = kb.catalog, kb.get(Dictionary), options

    def link(self, documents: Sequence[Document]) -> FoundLinks:
        """The links of these documents, found on the caller's thread."""
        parts = map(self._link_sections, in_batches(sections(documents), _CHARACTERS_AT_ONCE))
        return FoundLinks.joined(self.catalog, documents, list(parts))

    def stream(self, documents: Iterable[Document]) -> Iterator[FoundLinks]:
        """The links of a few documents at a time, in order. Little is read ahead."""
        return parallel_map(self.link, in_batches(documents, _CHARACTERS_AT_ONCE))

    def rows(self, links: FoundLinks) -> pa.Table:
        return links.table(candidates=self.options.candidates > 0)

    def _link_sections(self, parts: Sequence[Document]) -> FoundLinks:
        batch = TextBatch([section.text for section in parts], self.dictionary.language)
        given = [(place, *span) for place, section in enumerate(parts) for span in section.mentions or ()]
        mentions = Mentions.given_and_found(
            batch.of_characters(*np.array(given, np.int64).reshape(-1, 3).T),
            spots(batch, self.dictionary, proper_names=self.method.knows_variants),
        )
        is_open = np.array([section.mentions is None for section in parts])[mentions.sections]
        if self.phrases and is_open.any():
            is_open[is_open] = self.phrases.hold(mentions[is_open], batch)
        ranking = self.method.rank(batch, mentions, mentions.is_given | is_open)
        if self.meanings:
            ranking = reranked(ranking, batch, self.meanings, self.method.threshold / 2)
        rows, confidence = self._chosen(ranking, batch)
        chosen = ranking.mentions[rows]
        numbers, offsets = np.array([(each.number, each.offset) for each in parts], np.int64).T
        shifts = (offsets - batch.shifts)[chosen.sections]
        return FoundLinks(
            self.catalog,
            numbers[chosen.sections],
            chosen.starts + shifts,
            chosen.ends + shifts,
            confidence,
            ranking.candidates.take(rows, max(self.options.candidates, 1)),
        )

    def _chosen(self, ranking: RankedMentions, batch: TextBatch) -> tuple[Places, Array]:
        """The mentions to report, in the order of the text. Of found ones that overlap, one stays."""
        rows = np.flatnonzero(ranking.candidates.sizes)
        best, mentions = ranking.candidates.take(rows, 1), ranking.mentions[rows]
        confidence = ranking.confidence[rows]
        by_default = np.where(mentions.is_given, 0, self.method.threshold)
        least = by_default if self.options.threshold is None else self.options.threshold
        is_kept = confidence >= least
        # A part of a name wins only if it is far surer than the whole, even where the whole is not reported.
        # That holds most for a compound: `water vapour` is no water, but `moons of Mars` does speak of Mars.
        claims = confidence * (mentions.stops - mentions.firsts) ** (2 + batch.is_compound(mentions))
        found = np.flatnonzero((claims >= least) & ~mentions.is_given)
        found = found[np.lexsort((mentions.firsts[found] - mentions.stops[found], -claims[found]))]
        taken = bytearray(len(batch))
        for row, first, stop in np.column_stack(
            [found, mentions.firsts[found], mentions.stops[found]]
        ).tolist():
            if 1 in taken[first:stop]:
                is_kept[row] = False
            else:
                taken[first:stop] = b"\1" * (stop - first)
        if not self.options.red_links:
            is_kept &= ~self.catalog.index.has_label(best.pages, RED_LINK)
        kept = np.flatnonzero(is_kept)
        kept = kept[np.lexsort((mentions.ends[kept], mentions.starts[kept]))]
        return rows[kept], confidence[kept]


def _method(kb: KnowledgeBase, options: LinkOptions) -> LinkingMethod:
    if options.method == "grounder":
        from kg.algorithms.linking.grounder import Grounder

        return kb.get(Grounder).variant(smoothing=options.smoothing)
    if options.method == "wikifier":
        from kg.algorithms.linking.wikifier.model import Wikifier

        return kb.get(Wikifier)
    return kb.get(Commonest)


def _meanings(kb: KnowledgeBase, model: str) -> Meanings:
    from kg.indexes.meanings import Meanings

    return kb.get(Meanings, model)


def _noun_phrases(kb: KnowledgeBase) -> NounPhrases:
    from kg.algorithms.linking.chunking import NounPhrases

    return kb.get(NounPhrases)
