"""Takes the links of a stream of documents on to keywords and to an ontology's concepts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
import pyarrow as pa

from kg.algorithms.linking.linker import Linker
from kg.algorithms.linking.links import Links
from kg.rows.documents import Document
from kg.schema.graph import MAPPING_SCORES

if TYPE_CHECKING:
    from kg.algorithms.keywords import KeywordRanking
    from kg.algorithms.ontology.entries import Entry
    from kg.algorithms.ontology.lookup import ConceptLookup


@dataclass(frozen=True)
class Annotated:
    """A few whole documents."""

    documents: Sequence[Document]
    rows: pa.Table
    """One for each mention, or for each keyword."""
    mentions: pa.Table
    """One for each place in the text that the rows stand for, in the order of the text."""

    def by_document(self) -> Iterator[tuple[Document, list[dict[str, Any]]]]:
        mentions: dict[int, list[dict[str, Any]]] = {document.number: [] for document in self.documents}
        for mention in self.mentions.to_pylist():
            mentions[mention["document"]].append(mention)
        return ((document, mentions[document.number]) for document in self.documents)


@dataclass(frozen=True)
class Annotator:
    linker: Linker
    ranking: KeywordRanking | None = None
    concepts: ConceptLookup | None = None
    unmapped: bool = False
    """Whether to keep what has no concept."""

    def stream(self, documents: Iterable[Document]) -> Iterator[Annotated]:
        """There is one batch at least, so that the columns are known."""
        links = None
        for links in self.linker.stream(documents):
            yield self._annotated(links)
        if links is None:
            yield self._annotated(self.linker.link([]))

    def _annotated(self, links: Links) -> Annotated:
        if self.concepts:
            links = self.concepts.long_terms.added_to(links, self.linker)
        table, things = self.linker.rows(links), links.pages.astype(np.int64)
        is_wanted = np.ones(len(links), bool)
        if self.concepts:
            entries = self.concepts.find(table["text"], links.pages)
            table = _with_columns(table, _concept_columns(self.concepts, entries))
            concepts = np.array([entry.concept if entry else -1 for entry in entries], np.int64)
            # A concept's mentions add up, whichever of its pages they are linked to.
            things = np.where(concepts < 0, things, len(self.linker.catalog.index) + concepts)
            is_wanted = (concepts >= 0) | self.unmapped
        if not self.ranking:
            table = table.filter(is_wanted)
            return Annotated(links.documents, table, table)
        keywords = self.ranking.keywords(links, things)
        selected = self.ranking.selected(keywords, links, np.flatnonzero(is_wanted[keywords.surest]))
        table = _with_columns(
            table, {name: each[keywords.of_links] for name, each in keywords.scores.items()}
        )
        mentions = table.filter(np.isin(keywords.of_links, selected))
        return Annotated(links.documents, table.take(keywords.surest[selected]), mentions)


def _concept_columns(lookup: ConceptLookup, entries: list[Entry | None]) -> dict[str, pa.Array]:
    synsets = lookup.synsets
    texts = {
        "concept": [entry and synsets.concepts[entry.concept].iri for entry in entries],
        "label": [entry and synsets.labels[entry.concept] for entry in entries],
        "term": [entry and entry.term for entry in entries],
    }
    return {name: pa.array(column, pa.string()) for name, column in texts.items()} | {
        name: pa.array([entry and getattr(entry, name) for entry in entries], pa.float64())
        for name in MAPPING_SCORES
        if name != "confidence"
    }


def _with_columns(table: pa.Table, columns: dict[str, Any]) -> pa.Table:
    return pa.table(dict(zip(table.column_names, table.columns, strict=True)) | columns)
