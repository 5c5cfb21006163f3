"""Finds articles by the start of a title or redirect, even with a typo in it."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
from tantivy import Query, SchemaBuilder

from kg.indexes.search.engine import IndexReader, write_index
from kg.knowledge_base import KnowledgeBase
from kg.rows.texts import as_column
from kg.schema.graph import ARTICLE, LINKS_TO, REDIRECT, REDIRECTS_TO
from kg.schema.site import Namespace, Site
from kg.stores.catalog import UNKNOWN, Catalog
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation
from kg.stores.link_index import LinkIndex
from kg.stores.manifest import Manifest
from kg.text.language import Language

# The characters that must be typed before one typo is forgiven, and two.
_LENGTHS_FOR_TYPOS = (4, 10)
_LONGEST_TITLE = 255
# A title from its first word on, and from each of its next few.
_SPELLINGS = ("spelt", "tails")
_TAILS = 5
_TITLES_AT_ONCE = 1 << 16


@dataclass(frozen=True)
class Completion:
    page: int
    name: int
    """The page itself, or the redirect that matched."""
    typos: int


def _write(generation: Generation, folder: Path) -> None:
    fields = SchemaBuilder()
    for name in _SPELLINGS:
        fields.add_text_field(name, tokenizer_name="raw", index_option="basic")
    for name in ("page", "name", "rank"):
        fields.add_integer_field(name, fast=True)
    schema, links = fields.build(), LinkIndex(generation)
    for site in generation.manifest.sites:
        write_index(folder / site.lang, schema, _documents(links, site))


def _documents(links: LinkIndex, site: Site) -> Iterator[pa.Table]:
    catalog, language = Catalog(links, site), Language(site.language_tag)
    everything = catalog.ids(Namespace.MAIN)
    for ids in np.array_split(everything, len(everything) // _TITLES_AT_ONCE + 1):
        articles, redirects = (ids[links.has_label(ids, label)] for label in (ARTICLE, REDIRECT))
        ends = links.neighbours(REDIRECTS_TO, redirects)
        names, pages = np.append(articles, redirects[ends.owners]), np.append(articles, ends.ids)
        is_article = links.has_label(pages, ARTICLE)
        names, pages = names[is_article], pages[is_article]
        # The most linked first; then titles before redirects; then in alphabetical order.
        ranks = ((links.degrees(LINKS_TO, pages, incoming=True) * 2 + (names == pages)) << 31) - names
        spellings = language.normalised(catalog.titles(names)).to_pylist()
        tails = [
            [spelt[space.end() :] for space in itertools.islice(re.finditer(" ", spelt), _TAILS)]
            for spelt in spellings
        ]
        yield pa.table({"spelt": spellings, "tails": tails, "page": pages, "name": names, "rank": ranks})


def _cost(manifest: Manifest) -> Cost:
    totals = manifest.totals()
    rows = totals["articles"] + totals["redirects"]
    return Cost(seconds=rows / 60_000, size=rows * 70)


TITLE_INDEX = Derived("titles", "the title index", "2", _write, _cost)


def titled(catalog: Catalog, text: str) -> list[int]:
    """The article that has this very title or redirect, if one has."""
    # In a typed title, # starts a section. Here it is text, as in C#.
    pages = catalog.find(as_column([] if "#" in text else [text]))
    pages = pages[pages != UNKNOWN]
    return pages[catalog.index.has_label(pages, ARTICLE)].tolist()


class TitleIndex:
    """Case, accents and punctuation never count. Among equal matches, the most linked article comes first."""

    def __init__(self, kb: KnowledgeBase) -> None:
        site = kb.manifest.site(kb.lang)
        self._language = Language(site.language_tag)
        self._reader = IndexReader(TITLE_INDEX.get(kb.generation) / site.lang)

    def named(self, text: str, limit: int) -> list[Completion]:
        """The articles whose whole title or redirect is this text."""
        return self._named(self._spelt(text), limit)

    def complete(self, text: str, limit: int, *, forgiving: bool = True) -> list[Completion]:
        """Whole matches, titles that start so, titles with a later word that does; then with typos."""
        spelt = self._spelt(text)
        found = {each.page: each for each in self._named(spelt, limit)}
        forgiven = sum(len(spelt) >= length for length in _LENGTHS_FOR_TYPOS) if forgiving else 0
        for typos, field in itertools.product(range(forgiven + 1), _SPELLINGS):
            if spelt and len(found) < limit:
                query = Query.fuzzy_term_query(self._reader.schema, field, spelt, typos, prefix=True)
                for each in self._best(query, typos, limit + len(found)):
                    found.setdefault(each.page, each)
        return list(found.values())[:limit]

    def _named(self, spelt: str, limit: int) -> list[Completion]:
        if not spelt:
            return []
        return self._best(Query.term_query(self._reader.schema, "spelt", spelt, "basic"), 0, limit)

    def _spelt(self, text: str) -> str:
        return "" if len(text) > _LONGEST_TITLE else self._language.normalised([text])[0].as_py()

    def _best(self, query: Query, typos: int, limit: int) -> list[Completion]:
        searcher = self._reader.searcher
        wanted = min(limit, searcher.num_docs + 1)
        while True:
            # One article may match by hundreds of its redirects.
            wanted *= 4
            hits = searcher.search(query, wanted, count=False, order_by_field="rank").hits
            addresses = [address for _, address in hits]
            pages, names = (searcher.fast_field_values(field, addresses) for field in ("page", "name"))
            found: dict[int, Completion] = {}
            for page, name in np.array([pages, names], np.int64).T.tolist():
                found.setdefault(page, Completion(page, name, typos))
            if len(found) >= limit or len(hits) < wanted:
                return list(found.values())[:limit]
