"""The memory-mapped index of the terms by which a row recognises its article."""

from __future__ import annotations

from contextlib import ExitStack
from pathlib import Path
from typing import Literal

import numpy as np

from kg import progress
from kg.arrays import Flags, Scores, pack
from kg.indexes.articles import read_articles
from kg.indexes.building import for_each_wiki
from kg.indexes.terms.weights import DocumentFrequencies, idf
from kg.knowledge_base import KnowledgeBase
from kg.rows.texts import Texts
from kg.schema.site import Namespace
from kg.stores.arrays import map_numbers, write_numbers
from kg.stores.derived import Cost, Derived
from kg.stores.manifest import Manifest
from kg.stores.neighbours import Ids, Neighbours
from kg.text.hashes import text_keys
from kg.text.language import Language

Bag = Literal["names", "kind", "content"]

_CATEGORIES = "array_to_string(categories, ' ')"
_TEXTS: dict[Bag, str] = {
    # What the article calls its subject, before it says what that is.
    "names": r"""concat_ws(' ', title, regexp_replace(left(abstract, 200), '(?s) (is|was|are|were) .*', ''),
        array_to_string(flatten([[left(it.value, 80) FOR it IN box.fields
            IF regexp_matches(it.key, '(?i)name$|^title$|^binomial$')] FOR box IN infoboxes[:1]]), ' '))""",
    # What sort of thing the article is about. Brackets at the start hold dates and pronunciations.
    "kind": rf"""concat_ws(' ', regexp_extract(title, '\(.*\)$'), {_CATEGORIES},
        left(regexp_replace(left(abstract, 600), '\([^()]*\)', '', 'g'), 220),
        array_to_string([box.template FOR box IN infoboxes], ' '))""",
    "content": f"""concat_ws(' ', title, {_CATEGORIES}, left(text, 3000),
        left(array_to_string(flatten([[it.value FOR it IN box.fields] FOR box IN infoboxes]), ' '), 3000))""",
}
_BUCKETS_PER_ARTICLE, _MOST_BUCKETS = 200, 1 << 26


def term_sets(language: Language, texts: Texts) -> Neighbours:
    """The distinct terms of each text, as 31-bit keys."""
    terms = language.terms(texts)
    keys = (text_keys(terms.vocabulary) >> np.uint64(33)).astype(np.int64)
    return Neighbours.from_keys(np.unique(pack(terms.owners, keys[terms.ids])), len(terms.bounds) - 1)


def _write_wiki(kb: KnowledgeBase, folder: Path) -> None:
    from kg.stores.tables import connect

    lang = kb.lang
    span = kb.catalog.index.span(lang, Namespace.MAIN)
    articles = kb.manifest.counts.get(lang, {}).get("articles", 0)
    buckets = min(articles * _BUCKETS_PER_ARTICLE + 1, _MOST_BUCKETS)
    frequencies = {bag: DocumentFrequencies(np.zeros(buckets, np.uint32)) for bag in _TEXTS}
    extents = {bag: np.zeros((len(span), 2), np.int64) for bag in _TEXTS}
    with connect(kb.generation) as tables:
        listing = tables.execute("SELECT id FROM pages WHERE disambiguation ORDER BY id").fetchnumpy()["id"]
        write_numbers(folder / "disambiguations", [np.asarray(listing)], np.int32)
    with ExitStack() as stack:
        pools = {bag: stack.enter_context((folder / bag).open("wb")) for bag in _TEXTS}
        advance = stack.enter_context(progress.step(f"Reading the {lang} articles", articles))
        texts = ", ".join(f"{text} AS {bag}" for bag, text in _TEXTS.items())
        columns = ["text", "abstract", "categories", "infoboxes"]
        for batch in read_articles(kb.generation, lang, columns, f"id, {texts}"):
            for bag, pool in pools.items():
                terms = term_sets(Language(kb.catalog.site.language_tag), batch[bag])
                starts = pool.tell() // terms.ids.itemsize + terms.firsts
                extents[bag][batch["id"].to_numpy() - span.start] = np.column_stack([starts, terms.sizes])
                frequencies[bag].add(terms.ids)
                pool.write(terms.ids.data)
            advance(len(batch))
    for bag in _TEXTS:
        write_numbers(folder / f"{bag}.extents", [extents[bag].ravel()], np.int64)
        write_numbers(folder / f"{bag}.frequencies", [frequencies[bag].counts], np.uint32)


def _cost(manifest: Manifest) -> Cost:
    totals = manifest.totals()
    return Cost(totals["articles"] / 3000, totals["articles"] * 1300 + totals["red_links"] * 48)


PROFILES = Derived("profiles", "the profiles of articles", "4", for_each_wiki(_write_wiki), _cost)


class Profiles:
    """Three sets of terms for each article: of its `names`, its `kind`, and the start of its `content`."""

    def __init__(self, kb: KnowledgeBase) -> None:
        lang = kb.lang
        folder = PROFILES.get(kb.generation) / lang
        self.articles = kb.manifest.counts.get(lang, {}).get("articles", 0)
        self.disambiguations: Ids = map_numbers(folder / "disambiguations", np.int32)
        self._first = kb.catalog.index.span(lang, Namespace.MAIN).start
        self._pools = {bag: map_numbers(folder / bag, np.int32) for bag in _TEXTS}
        self._extents = {
            bag: map_numbers(folder / f"{bag}.extents", np.int64).reshape(-1, 2) for bag in _TEXTS
        }
        self._frequencies = {bag: map_numbers(folder / f"{bag}.frequencies", np.uint32) for bag in _TEXTS}

    def terms(self, bag: Bag, pages: Ids) -> Neighbours:
        starts, sizes = self._extents[bag][pages - self._first].T
        return Neighbours.gather(self._pools[bag], starts, sizes)

    def has(self, bag: Bag, pages: Ids, terms: Ids) -> Flags:
        """Whether each page has the term beside it, by one binary search for all."""
        pool = self._pools[bag]
        low, sizes = self._extents[bag][pages - self._first].T
        stops = low + sizes
        high = stops.copy()
        while len(open_ := np.flatnonzero(low < high)):
            middle = (low[open_] + high[open_]) // 2
            is_above = pool[middle] < terms[open_]
            low[open_[is_above]] = middle[is_above] + 1
            high[open_[~is_above]] = middle[~is_above]
        found = low < stops
        found[found] = pool[low[found]] == terms[found]
        return found

    def idf(self, bag: Bag, terms: Ids) -> Scores:
        return idf(DocumentFrequencies(self._frequencies[bag]).of(terms), self.articles + 1).astype(float)
