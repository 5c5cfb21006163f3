"""Chooses the articles that stand for a topic."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from kg import progress
from kg.algorithms.categories.roots import is_administrative
from kg.algorithms.relatedness.measure import Measure, Subjects
from kg.algorithms.relatedness.measures import by_links, open_measure
from kg.algorithms.relatedness.options import MeasureOptions
from kg.arrays import Flags
from kg.errors import KgError
from kg.indexes.pages.texts import read_texts
from kg.indexes.terms.index import TERM_INDEX
from kg.indexes.topics import topic_page
from kg.indexes.vectors.index import VECTOR_INDEX
from kg.knowledge_base import KnowledgeBase
from kg.schema.graph import ARTICLE, IN_CATEGORY, LINKS_TO
from kg.stores.catalog import Catalog
from kg.stores.neighbours import Graph, Ids

LARGEST_CATEGORY = 200
# The smallest of the paper's domain corpora has 79,000 words.
ENOUGH_WORDS = 80_000
MOST_ARTICLES = 1000

_MOST_SCORED = 2000
_MOST_ADDED = 60
# In a small wiki, the related articles would otherwise be all of them.
_SHARE_OF_WIKI = 0.05


@dataclass(frozen=True)
class DomainArticle:
    page: int
    via: str
    """`topic`, `category`, `link` or `related`."""
    text: str
    words: int


def domain_articles(kb: KnowledgeBase, title: str) -> list[DomainArticle]:
    """The topic's article and its categories' members. If those are too short, others follow."""
    catalog, graph, topic = kb.catalog, kb.graph, topic_page(kb, title)
    found: dict[int, DomainArticle] = {}
    node = np.array([topic], np.int32)

    def is_article(ids: Ids) -> Flags:
        return catalog.index.has_label(ids, ARTICLE)

    def is_enough() -> bool:
        return sum(each.words for each in found.values()) >= ENOUGH_WORDS

    def add(ids: Ids, via: str, *, wholly: bool = False) -> None:
        pages = [page for page in ids[is_article(ids)].tolist() if page not in found]
        for page, text in zip(pages, read_texts(kb, pages), strict=True):
            if text and (wholly or not is_enough()):
                found[page] = DomainArticle(page, via, text, len(text.split()))

    add(node, "topic")
    add(_category_members(catalog, graph, node), "category", wholly=True)
    if not is_enough():
        measure = _widening_measure(kb)
        linking = graph.neighbours(LINKS_TO, node, incoming=True).ids
        linking = linking[:: len(linking) // _MOST_SCORED + 1]
        if len(linking):
            scores = measure.scores(
                Subjects.of_pages(np.full_like(linking, topic)), Subjects.of_pages(linking)
            )
            add(linking[np.argsort(-scores, kind="stable")[:_MOST_ADDED]], "link")
        if not is_enough():
            articles = kb.manifest.counts[kb.lang]["articles"]
            limit = min(_MOST_ADDED, int(articles * _SHARE_OF_WIKI) + 1)
            add(measure.most_related(Subjects.of_pages(node), limit, is_article)[0], "related")
    if not found:
        raise KgError(
            f"The {kb.lang} wiki has no text on {catalog.title(topic)!r}. "
            "Load an XML dump, choose a wider topic, or use --method lrt."
        )
    return list(found.values())


def _widening_measure(kb: KnowledgeBase) -> Measure:
    for index in (TERM_INDEX, VECTOR_INDEX):
        if not index.is_built(kb.generation) and (objection := index.objection(kb.generation)):
            progress.warn(f"Finding related articles by their links alone. {objection}")
            return by_links(kb)
    return open_measure(kb, MeasureOptions(measure="combined"))


def _category_members(catalog: Catalog, graph: Graph, node: Ids) -> Ids:
    """Those of the smallest categories come first."""
    categories = graph.neighbours(IN_CATEGORY, node).ids
    sizes = graph.degrees(IN_CATEGORY, categories, incoming=True)
    is_kept = (sizes <= LARGEST_CATEGORY) & ~is_administrative(catalog, graph, categories)
    kept = categories[is_kept][np.argsort(sizes[is_kept], kind="stable")]
    members = graph.neighbours(IN_CATEGORY, kept, incoming=True).ids
    return members[np.sort(np.unique(members, return_index=True)[1])][:MOST_ARTICLES]
