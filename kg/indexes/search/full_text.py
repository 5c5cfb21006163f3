"""BM25 over the stems and n-grams of articles' titles, redirects and text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa
from tantivy import Occur, Query, SchemaBuilder

from kg.arrays import Scores
from kg.indexes.search.engine import IndexReader, all_of, any_of, write_index
from kg.indexes.search.query import GRAM_WEIGHT, AskedWord, SearchQuery
from kg.knowledge_base import KnowledgeBase
from kg.runtime.machine import cores
from kg.schema.graph import ARTICLE
from kg.schema.site import Site
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation
from kg.stores.manifest import Manifest
from kg.stores.neighbours import Ids
from kg.text.language import Language

_WEIGHTS = {"title": 1.0, "redirects": 0.5, "text": 1.0}
# One process analyses text as fast as so many threads index it.
_THREADS_THAT_A_PROCESS_FEEDS = 3
# How many times as much a wiki with n-grams costs to index.
_COST_OF_GRAMS = 2.5


@dataclass(frozen=True)
class Hits:
    """Articles, the best first."""

    pages: Ids
    scores: Scores
    have_all_words: bool


def _write(generation: Generation, folder: Path) -> None:
    fields = SchemaBuilder().add_integer_field("page", fast=True)
    for name in _WEIGHTS:
        # Text is cut and stemmed beforehand, so that every language gets the dictionary's words.
        fields.add_text_field(name, tokenizer_name="whitespace")
    schema = fields.add_text_field("grams", tokenizer_name="whitespace", index_option="freq").build()
    for site in generation.manifest.sites:
        write_index(folder / site.lang, schema, _documents(generation, site))


def _documents(generation: Generation, site: Site) -> Iterator[pa.Table]:
    from kg.indexes.parts import map_parts
    from kg.indexes.search.analysing import ArticleAnalyser
    from kg.stores.tables import rows_of

    articles = f"""
        SELECT id, lang, part, row, title, redirects FROM ({rows_of(ARTICLE)}) LEFT JOIN (
            SELECT target AS id, string_agg(title, ' ' ORDER BY title) AS redirects
            FROM pages JOIN redirects_to ON source = id GROUP BY target
        ) USING (id)
    """
    return map_parts(
        generation,
        site,
        partial(ArticleAnalyser, site),
        articles=articles,
        columns=["text"],
        workers=cores() // _THREADS_THAT_A_PROCESS_FEEDS,
        step=f"Indexing the {site.lang} articles",
    )


def indexing_cost(manifest: Manifest) -> Cost:
    rows = 0.0
    for site in manifest.sites:
        counts = manifest.counts.get(site.lang, {})
        factor = _COST_OF_GRAMS if Language(site.language_tag).has_grams else 1
        rows += factor * (counts.get("links", 0) + counts.get("articles", 0))
    return Cost(seconds=rows / 170_000, size=rows * 80)


TEXT_INDEX = Derived("search", "the search index", "2", _write, indexing_cost)


class TextIndex:
    def __init__(self, kb: KnowledgeBase) -> None:
        site = kb.manifest.site(kb.lang)
        self.language = Language(site.language_tag)
        self.reader = IndexReader(TEXT_INDEX.get(kb.generation) / site.lang)

    def search(self, text: str, limit: int) -> Hits:
        return self.find(SearchQuery.read(text, self.language), limit)

    def find(self, query: SearchQuery, limit: int) -> Hits:
        """The articles with all the words, or if there is none, with any. The words in a row score again."""
        if query.has_clear_words:
            pages, scores, _ = self.reader.best(self._with_all_words(query), "page", limit)
            # A part of a single word is another word.
            if len(pages) or len(query.content) <= 1:
                return Hits(pages.astype(np.int32), scores, have_all_words=len(pages) > 0)
        pages, scores, _ = self.reader.best(self._with_any_term(query), "page", limit)
        return Hits(pages.astype(np.int32), scores, have_all_words=False)

    def has_phrase(self, query: SearchQuery) -> bool:
        return bool(self.reader.searcher.search(self._in_any_field(query.stems), 1, count=False).hits)

    def _with_all_words(self, query: SearchQuery) -> Query:
        clauses = [(Occur.Must, self._with_word(word)) for word in query.content]
        if len(query.stems) > 1:
            clauses.append((Occur.Should, self._in_any_field(query.stems)))
        return Query.boolean_query(clauses)

    def _with_word(self, word: AskedWord) -> Query:
        """By its stem, or inside a longer word."""
        inside = [self.reader.term("grams", gram, GRAM_WEIGHT) for gram in word.inner_grams]
        by_stems = self._in_any_field(word.stems)
        return any_of([by_stems, all_of(inside)]) if inside else by_stems

    def _with_any_term(self, query: SearchQuery) -> Query:
        term = self.reader.term
        stems = [
            term(name, stem, weight) for stem in query.content_stems for name, weight in _WEIGHTS.items()
        ]
        return any_of([*stems, *(term("grams", gram, GRAM_WEIGHT) for gram in query.grams)])

    def _in_any_field(self, stems: Sequence[str]) -> Query:
        if len(stems) == 1:
            return any_of(self.reader.term(name, stems[0], weight) for name, weight in _WEIGHTS.items())
        return any_of(
            Query.boost_query(Query.phrase_query(self.reader.schema, name, [*stems]), weight)
            for name, weight in _WEIGHTS.items()
        )
