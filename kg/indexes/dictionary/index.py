"""Builds the dictionary's files."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa

from kg.indexes.dictionary import counting
from kg.indexes.dictionary.affixes import learn_affixes
from kg.indexes.dictionary.entries import COLUMNS, LEVELS, TITLED
from kg.indexes.dictionary.phrases import LONGEST_PHRASE
from kg.indexes.dictionary.postings import PREFIX, Postings, write_postings
from kg.indexes.dictionary.variants import write_variants
from kg.indexes.dictionary.web_links import stored_state, write_by_page
from kg.runtime.machine import cores, in_parallel
from kg.schema.site import Site
from kg.stores.arrays import map_numbers, map_strings
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation
from kg.stores.manifest import Manifest
from kg.stores.ownership import indexes_in, withdraw_index
from kg.text.hashes import phrase_keys, prefix_keys, text_keys
from kg.text.language import Language, unaccented
from kg.text.words import split_words

if TYPE_CHECKING:
    from kg.stores.tables import Tables

_KEYED = pa.schema([("key", pa.uint64()), ("entry", pa.int32())])
_NAMES_AT_ONCE = 1 << 16


class _FollowingWebLinks(Derived):
    """Has a folder of another name for each state of the user's web links."""

    def path(self, generation: Generation) -> Path:
        return generation.derived / f"{self.name}-{self.version}{stored_state(generation.folder)}"

    def build(self, generation: Generation) -> Path:
        was_built = self.is_built(generation)
        path = super().build(generation)
        if not was_built:
            for other in set(indexes_in(generation.derived)) - {path, self.path(generation)}:
                if other.name.startswith(f"{self.name}-"):
                    withdraw_index(other)
        return path


def _write(generation: Generation, folder: Path) -> None:
    from kg.indexes.dictionary.link_probability import count_articles
    from kg.stores.tables import connect

    from_web = folder / "web.parquet"
    write_by_page(generation, from_web)
    with connect(generation) as tables:
        counting.write_entries(tables, from_web, folder)
        from_web.unlink()
        for site in generation.manifest.sites:
            entries = _entries_of(tables, folder, site)
            _index_names(tables, folder, site, entries)
            _index_variants(tables, folder, site, entries)
    for site in generation.manifest.sites:
        count_articles(generation, site, folder / site.lang / "normalised")


def _entries_of(tables: Tables, folder: Path, site: Site) -> range:
    span = tables.execute(
        "SELECT coalesce(min(id), 0), coalesce(max(id) + 1, 0) FROM pages WHERE lang = ?", [site.lang]
    ).fetchall()[0]
    return range(*np.searchsorted(map_numbers(folder / "page", np.int32), np.array(span, np.int32)))


def _index_names(tables: Tables, folder: Path, site: Site, entries: range) -> None:
    import pyarrow.parquet as pq

    from kg.stores.tables import read_parquet

    texts = map_strings(folder / "text")[: entries.stop]
    own = folder / site.lang
    own.mkdir()

    def write_keys(start: int) -> None:
        for level, rows in _keyed(texts[start : start + _NAMES_AT_ONCE], start, Language(site.language_tag)):
            pq.write_table(rows, own / f"{level}-{start}.parquet", compression="none", use_dictionary=False)

    with in_parallel(cores(), waiting=1) as run:
        for start in entries[::_NAMES_AT_ONCE] or [entries.start]:
            run(write_keys, start)
    for level in LEVELS:
        parts = list(own.glob(f"{level}-*.parquet"))
        write_postings(own / level, tables.stream(f"FROM {read_parquet(parts)} ORDER BY ALL"))
        for part in parts:
            part.unlink()


def _index_variants(tables: Tables, folder: Path, site: Site, entries: range) -> None:
    """Of the titles and redirects of articles, and of red links that are no single editor's slip."""
    texts, language = map_strings(folder / "text"), Language(site.language_tag)
    pages, links, flags = (map_numbers(folder / name, COLUMNS[name]) for name in ("page", "wiki", "flags"))
    is_titled = flags & int(TITLED) > 0
    articles = tables.execute("SELECT id FROM pages WHERE label = 'Article'").fetchnumpy()["id"]
    own = entries.start + np.flatnonzero(is_titled[entries.start : entries.stop])
    own = own[(links[own] > 1) | np.isin(pages[own], articles)]
    normalised = Postings(folder / site.lang / "normalised")
    learned = learn_affixes(texts, entries, pages, is_titled, normalised, language)
    write_variants(tables, folder / site.lang / "variants", texts, own, links, learned, language)


def _keyed(texts: pa.Array, first_entry: int, language: Language) -> Iterator[tuple[str, pa.Table]]:
    entries = np.arange(first_entry, first_entry + len(texts), dtype=np.int32)
    yield "exact", pa.table([text_keys(texts), entries], schema=_KEYED)
    words = split_words(texts)
    has_words = np.diff(words.bounds) > 0
    for level, form in (("normalised", unaccented), ("stemmed", language.stems)):
        forms = form(words.vocabulary)
        # With counts NumPy sorts, which is several times as fast as its hashing.
        prefixes = np.unique(prefix_keys(words, forms, LONGEST_PHRASE), return_counts=True)[0]
        keys = np.append(phrase_keys(words, forms)[has_words], prefixes)
        marks = np.full(len(prefixes), PREFIX, np.int32)
        yield level, pa.table([keys, np.append(entries[has_words], marks)], schema=_KEYED)


def _cost(manifest: Manifest) -> Cost:
    totals = manifest.totals()
    rows = totals["links"] + totals["articles"] + totals["redirects"]
    return Cost(seconds=rows / 220_000, size=rows * 90)


DICTIONARY = _FollowingWebLinks("dictionary", "the dictionary", "2", _write, _cost)
