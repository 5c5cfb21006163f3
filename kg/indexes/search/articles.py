"""Ranks articles for a query: by their titles, their text and the links to them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from kg.indexes.pages.texts import read_texts
from kg.indexes.search.full_text import Hits, TextIndex
from kg.indexes.search.query import SearchQuery
from kg.indexes.search.reranking import RERANKED, Excerpt, reranked
from kg.indexes.search.snippets import Snippet, likeliest, snippets
from kg.indexes.search.titles import TitleIndex, titled
from kg.knowledge_base import KnowledgeBase
from kg.schema.graph import LINKS_TO

# The best by their text are ranked again, with a score that grows a little with the links to them.
_CANDIDATES = 200
_POPULARITY = 0.05
_LONGEST_EXCERPT = 2000
# Fewer are keywords, which a whole article may be about. More are a question, which one place answers.
_WORDS_OF_A_QUESTION = 4
_COMPLETIONS, _GUESSES = 20, 3
_STEMS_OF_A_TITLE = 8


@dataclass(frozen=True)
class FoundArticle:
    page: int
    score: float
    snippet: Snippet


def find_articles(kb: KnowledgeBase, text: str, limit: int, model: str | None) -> list[FoundArticle]:
    index = kb.get(TextIndex)
    query = SearchQuery.read(text, index.language)
    hits = index.find(query, max(limit, _CANDIDATES))
    scores = _scores(kb, query, hits, model)
    named = [*titled(kb.catalog, text), *(each.page for each in kb.get(TitleIndex).named(text, limit))]
    named = named or _meant(kb, query, hits)
    scores |= dict.fromkeys(named, max(scores.values(), default=1.0))
    pages = list(dict.fromkeys([*named, *sorted(scores, key=lambda page: -scores[page])]))[:limit]
    shown = snippets(read_texts(kb, pages), query)
    return [FoundArticle(page, scores[page], snippet) for page, snippet in zip(pages, shown, strict=True)]


def _scores(kb: KnowledgeBase, query: SearchQuery, hits: Hits, model: str | None) -> dict[int, float]:
    linking = kb.catalog.index.degrees(LINKS_TO, hits.pages, incoming=True)
    scores = hits.scores * (1 + _POPULARITY * np.log1p(linking))
    order = np.argsort(-scores, kind="stable")
    pages, scores = hits.pages[order], scores[order]
    if len(query.stems) >= _WORDS_OF_A_QUESTION or model:
        best = pages[:RERANKED]
        excerpts = [
            Excerpt(
                title, text if len(text) <= _LONGEST_EXCERPT else likeliest(text, query)[:_LONGEST_EXCERPT]
            )
            for title, text in zip(
                kb.catalog.titles(best).to_pylist(), read_texts(kb, best.tolist()), strict=True
            )
        ]
        scores = reranked(query, kb.get(TextIndex).reader, excerpts, scores, model)
    return dict(zip(pages.tolist(), scores.tolist(), strict=True))


def _meant(kb: KnowledgeBase, query: SearchQuery, hits: Hits) -> list[int]:
    """Words that no article has in a row may be the start of a title, or a title with a typo."""
    if not 0 < len(query.stems) <= _STEMS_OF_A_TITLE:
        return []
    completed = kb.get(TitleIndex).complete(query.text, _COMPLETIONS, forgiving=not hits.have_all_words)
    if not completed or kb.get(TextIndex).has_phrase(query):
        return []
    pages = np.array([each.page for each in completed if each.typos == completed[0].typos], np.int32)
    linking = kb.catalog.index.degrees(LINKS_TO, pages, incoming=True)
    return pages[np.argsort(-linking, kind="stable")[:_GUESSES]].tolist()
