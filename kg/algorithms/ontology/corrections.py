"""What people have said of concepts' pages, which wins over the method."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

import pyarrow as pa

from kg.algorithms.ontology.synsets import Synsets
from kg.schema.iris import read_address
from kg.schema.ontology import Label
from kg.stores.catalog import UNKNOWN, Catalog


@dataclass(frozen=True)
class Choice:
    title: str
    page: int
    """UNKNOWN if the knowledge base lacks it."""
    via: str


@dataclass
class Corrections:
    """By a concept's place."""

    chosen: dict[int, Choice] = field(default_factory=dict)
    rejected: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    without_page: set[int] = field(default_factory=set)

    def add(self, labels: Iterable[Label], via: str, synsets: Synsets, catalog: Catalog) -> None:
        """Each overrules what was said before it."""
        labels = [label for label in labels if label.concept in synsets.places]
        pages = catalog.find(pa.array([label.title for label in labels], pa.string()))
        for label, page, title in zip(labels, pages.tolist(), catalog.titles(pages).to_pylist(), strict=True):
            concept = synsets.places[label.concept]
            if not label.title:
                self.chosen.pop(concept, None)
                self.without_page.add(concept)
            elif label.accepted:
                self.chosen[concept] = Choice(title or label.title, page, via)
                self.rejected[concept].discard(page)
                self.without_page.discard(concept)
            else:
                self.rejected[concept] |= {page} - {UNKNOWN}
                if concept in self.chosen and self.chosen[concept].title == (title or label.title):
                    del self.chosen[concept]

    def allows(self, concept: int, page: int) -> bool:
        return concept not in self.without_page and page not in self.rejected.get(concept, ())


def stated_labels(synsets: Synsets, lang: str) -> list[Label]:
    """Where the ontology itself equates a concept with a page of this wiki, or with its DBpedia resource."""
    return [
        Label(concept.iri, title.replace("_", " "), accepted=True)
        for concept in synsets.concepts
        for iri in reversed(concept.equivalents)
        for page_lang, title in [read_address(iri)]
        if page_lang == lang and title != iri and "pedia.org/" in iri
    ]
