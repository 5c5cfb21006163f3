"""BM25 over passages, each with its article's title and its headings."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa
from tantivy import DocAddress, Query, SchemaBuilder

from kg.arrays import Places, Scores, unpack
from kg.errors import KgError
from kg.indexes.passages import warn_of_old_rows
from kg.indexes.search.engine import IndexReader, all_of, any_of, write_index
from kg.indexes.search.full_text import indexing_cost
from kg.indexes.search.linked_names import LinkedNames
from kg.indexes.search.query import GRAM_WEIGHT, SearchQuery
from kg.indexes.search.reranking import RERANKED, Excerpt, reranked
from kg.indexes.search.stored_passages import read_stored
from kg.knowledge_base import KnowledgeBase
from kg.runtime.machine import cores
from kg.schema.graph import ARTICLE
from kg.schema.site import Site
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation
from kg.stores.manifest import Manifest
from kg.stores.neighbours import Ids
from kg.text.language import Language
from kg.text.passages import PASSAGE_COLUMNS, Passage

_CANDIDATES = 50


def _write(generation: Generation, folder: Path) -> None:
    # A key is the article's id and the passage's place in it.
    fields = SchemaBuilder().add_integer_field("key", fast=True)
    fields.add_integer_field("page", indexed=True).add_bytes_field("passage", stored=True)
    for name in ("text", "grams"):
        fields.add_text_field(name, tokenizer_name="whitespace", index_option="freq")
    schema = fields.build()
    for site in generation.manifest.sites:
        write_index(folder / site.lang, schema, _documents(generation, site))


def _documents(generation: Generation, site: Site) -> Iterator[pa.Table]:
    from kg.indexes.parts import map_parts
    from kg.indexes.search.analysing import PassageAnalyser
    from kg.stores.tables import rows_of

    warn_of_old_rows(generation, site)
    return map_parts(
        generation,
        site,
        partial(PassageAnalyser, site),
        articles=f"SELECT id, lang, part, row, title, revision {rows_of(ARTICLE)} AND part IS NOT NULL",
        columns=PASSAGE_COLUMNS,
        workers=cores(),
        step=f"Cutting the {site.lang} articles into passages",
    )


def _cost(manifest: Manifest) -> Cost:
    of_articles = indexing_cost(manifest)
    return Cost(seconds=2 * of_articles.seconds, size=3 * of_articles.size)


PASSAGE_INDEX = Derived("passages", "the index of passages", "2", _write, _cost)


class PassageIndex:
    def __init__(self, kb: KnowledgeBase) -> None:
        site = kb.manifest.site(kb.lang)
        self._language = Language(site.language_tag)
        self._reader = IndexReader(PASSAGE_INDEX.get(kb.generation) / site.lang)
        if not self._reader.searcher.num_docs:
            raise KgError(f"The {site.lang} wiki has no article text. Load its XML dump.")
        self._kb, self._names = kb, LinkedNames(kb)

    def search(self, text: str, limit: int, model: str | None) -> list[tuple[Passage, float]]:
        """The best first, with their scores."""
        query = SearchQuery.read(text, self._language)
        named, confidences = self._names.pages_in(text)
        keys, scores, addresses = self._candidates(query, named, max(limit, _CANDIDATES))
        pages = unpack(keys)[0].astype(np.int32)
        scores *= self._names.lifts(pages, named, confidences)
        order = np.argsort(-scores, kind="stable")[: max(limit, RERANKED)]
        stored = [self._reader.searcher.doc(addresses[hit])["passage"][0] for hit in order]
        passages = read_stored(self._kb, pages[order].tolist(), stored)
        excerpts = [
            Excerpt(f"{each.title} {each.section}".strip(), each.text) for each in passages[:RERANKED]
        ]
        scores = reranked(query, self._reader, excerpts, scores[order], model)
        return [(passages[hit], float(scores[hit])) for hit in np.argsort(-scores, kind="stable")[:limit]]

    def _candidates(
        self, query: SearchQuery, named: Ids, limit: int
    ) -> tuple[Places, Scores, list[DocAddress]]:
        """The best of all, and the best of the named pages, which may call themselves otherwise."""
        matching = self._matching(query)
        keys, scores, addresses = self._reader.best(matching, "key", limit)
        if len(named):
            of_named = Query.const_score_query(
                Query.term_set_query(self._reader.schema, "page", named.tolist()), 0
            )
            more_keys, more_scores, more_addresses = self._reader.best(
                all_of([of_named, matching]), "key", RERANKED
            )
            keys, firsts = np.unique(np.append(keys, more_keys), return_index=True)
            scores = np.append(scores, more_scores)[firsts]
            addresses += more_addresses
            addresses = [addresses[hit] for hit in firsts]
        return keys, scores, addresses

    def _matching(self, query: SearchQuery) -> Query:
        """Any term will do for a question. But a part of a single word is another word."""
        stems = [self._reader.term("text", stem) for stem in query.content_stems]
        grams = {gram: self._reader.term("grams", gram, GRAM_WEIGHT) for gram in query.grams}
        if len(query.content) != 1 or not query.has_clear_words:
            return any_of([*stems, *grams.values()])
        [word] = query.content
        if len(word.stems) > 1:
            return all_of([*stems, *grams.values()])
        return any_of([*stems, all_of(grams[gram] for gram in word.inner_grams)])
