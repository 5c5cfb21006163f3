"""Finds each infobox value in the text of its own article, the longest match first."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from kg import progress
from kg.algorithms.enrichment.values import define_values
from kg.arrays import Array, Places
from kg.arrays.ragged import covered, owners
from kg.schema.graph import ARTICLE
from kg.stores.folder import DOCUMENTS, Generation
from kg.stores.raw import part_path
from kg.stores.tables import connect, quote, rows_of
from kg.text import feature_hashes, tokenize
from kg.text.patterns import matches, without_qualifiers
from kg.text.tokens import TokenBatch

_CHARACTERS_A_BATCH = 1_000_000
_LONGEST_VALUE = 30


@dataclass(frozen=True)
class Aligned:
    """Some articles, and where their text repeats their infoboxes."""

    pages: Array
    """The id of each text's article."""
    texts: pa.Array
    tokens: TokenBatch
    values: pa.Table
    """These articles' rows of `infobox_values`, found or not."""
    firsts: Places
    """The first token of each match, in order. Matches of several values may coincide, but never overlap."""
    stops: Places
    rows: Places
    """Each match's place in `values`."""

    def shortened(self, opening: int) -> Aligned:
        """With only the sentences that have a match, or that start within so many tokens of their text."""
        tokens, bounds = self.tokens, self.tokens.sentence_bounds
        is_kept = bounds[:-1] - tokens.bounds[tokens.sentence_texts] < opening
        is_kept[np.searchsorted(bounds, self.firsts, "right") - 1] = True
        places = covered(bounds[:-1][is_kept], bounds[1:][is_kept])
        text_bounds, bounds, firsts, stops = (
            np.searchsorted(places, each) for each in (tokens.bounds, bounds, self.firsts, self.stops)
        )
        kept = TokenBatch(
            tokens.words.take(places),
            text_bounds,
            tokens.starts[places],
            tokens.ends[places],
            np.unique(bounds),
        )
        return replace(self, tokens=kept, firsts=firsts, stops=stops)


@dataclass(frozen=True)
class ArticlePart:
    """The articles of one raw part, with their infobox values. Any process can align them."""

    generation: Generation
    lang: str
    name: str
    pages: pa.Table
    values: pa.Table

    def aligned(self) -> Iterator[Aligned]:
        with pq.ParquetFile(part_path(self.generation, self.name, DOCUMENTS)) as file:
            texts = file.read(["text"])["text"].take(self.pages["row"]).combine_chunks().fill_null("")
        batches = np.cumsum(pc.utf8_length(texts).to_numpy()) // _CHARACTERS_A_BATCH
        for first, stop in pairwise([*np.unique(batches, return_index=True)[1], len(texts)]):
            ids = self.pages["id"].combine_chunks()[first:stop]
            own = self.values.filter(pc.is_in(self.values["id"], ids))
            yield _aligned(ids.to_numpy(), texts[first:stop], own, self.lang)


def align(generation: Generation, lang: str, *, with_infobox: bool = False) -> Iterator[Aligned]:
    """A wiki's articles in batches: all that have a text, or only those `with_infobox`."""
    for part in article_parts(generation, lang, with_infobox=with_infobox):
        yield from part.aligned()


def article_parts(generation: Generation, lang: str, *, with_infobox: bool = False) -> Iterator[ArticlePart]:
    with connect(generation) as tables:
        define_values(tables, lang)
        articles = f"{rows_of(ARTICLE)} AND lang = {quote(lang)} AND part IS NOT NULL"
        if with_infobox:
            articles += " AND id IN (SELECT id FROM infobox_values)"
        tables.execute(f"CREATE TABLE articles AS SELECT part, row, id FROM ({articles}) ORDER BY ALL")
        parts = tables.execute("SELECT part, count(*) FROM articles GROUP BY part ORDER BY part").fetchall()
        with progress.step("Reading the articles", sum(size for _, size in parts)) as advance:
            for part, _ in parts:
                in_part = f"WHERE part = {quote(part)}"
                pages = tables.stream(f"FROM articles {in_part}").read_all()
                values = tables.stream(f"FROM infobox_values {in_part} AND NOT is_repeat").read_all()
                yield ArticlePart(generation.borrowed(), lang, part, pages, values)
                advance(len(pages))


def _aligned(pages: Array, texts: pa.Array, values: pa.Table, lang: str) -> Aligned:
    tokens = tokenize(texts, lang)
    rows, spellings = _spellings(values)
    documents = pc.index_in(values["id"], pa.array(pages)).to_numpy()[rows]
    firsts, stops, found = find_phrases(tokens, tokenize(spellings, lang), documents)
    # Two spellings of one value may give the same tokens.
    firsts, stops, rows = np.unique(np.stack([firsts, stops, rows[found]]), axis=1)
    return Aligned(pages, texts, tokens, values, firsts, stops, rows)


def _spellings(values: pa.Table) -> tuple[Places, pa.Array]:
    """Running text may drop a title's qualifier, what follows its comma, and its first capital."""
    texts = values["text"].combine_chunks()
    links = np.flatnonzero(values["link"].is_valid().to_numpy())
    names = without_qualifiers(texts.take(links))
    lowered = pc.binary_join_element_wise(
        pc.utf8_lower(pc.utf8_slice_codeunits(names, 0, 1)), pc.utf8_slice_codeunits(names, 1), ""
    )
    spellings = pa.concat_arrays([texts, names, pc.replace_substring_regex(names, ", .*", ""), lowered])
    rows = np.concatenate([np.arange(len(texts)), links, links, links])
    has_word = matches(spellings, r"[\pL\pN]")
    return rows[has_word], spellings.filter(has_word)


def find_phrases(text: TokenBatch, phrases: TokenBatch, documents: Array) -> tuple[Places, Places, Places]:
    """The first token, stop and number of each phrase's matches in the text that is its home.

    >>> text = tokenize(["New York Times, New York, York"])
    >>> [part.tolist() for part in find_phrases(text, tokenize(["York", "New York"]), np.array([0, 0]))]
    [[0, 4, 7], [2, 6, 8], [1, 1, 0]]
    """
    words, wanted = feature_hashes.of_strings(text.words), feature_hashes.of_strings(phrases.words)
    texts, sentences = text.owners, owners(text.sentence_bounds)
    starts, sizes = phrases.bounds[:-1], np.diff(phrases.bounds)
    usable = np.flatnonzero((sizes > 0) & (sizes <= _LONGEST_VALUE))
    openings = pa.array(feature_hashes.of_rows(wanted[starts[usable]], documents[usable]))
    candidates = np.flatnonzero(pc.is_in(feature_hashes.of_rows(words, texts), openings))
    keys = feature_hashes.of_rows(feature_hashes.of_runs(wanted, starts, starts + sizes), documents)
    order = np.argsort(keys, kind="stable")
    keys = keys[order]

    is_taken = np.zeros(len(words), np.bool_)
    found = [np.empty((3, 0), np.int64)]
    for size in np.unique(sizes[usable])[::-1]:
        firsts = candidates[candidates + size <= len(words)]
        # What is taken is no shorter, so it cannot lie between a match's ends.
        lasts = firsts + size - 1
        firsts = firsts[(sentences[firsts] == sentences[lasts]) & ~is_taken[firsts] & ~is_taken[lasts]]
        asked = feature_hashes.of_rows(feature_hashes.of_runs(words, firsts, firsts + size), texts[firsts])
        low, high = np.searchsorted(keys, asked), np.searchsorted(keys, asked, "right")
        hits = np.flatnonzero(high > low)
        hits = hits[_apart(firsts[hits], size)]
        is_taken[covered(firsts[hits], firsts[hits] + size)] = True
        firsts = np.repeat(firsts[hits], (high - low)[hits])
        found.append(np.stack([firsts, firsts + size, order[covered(low[hits], high[hits])]]))
    matched = np.concatenate(found, axis=1)
    firsts, stops, numbers = matched[:, np.argsort(matched[0], kind="stable")]
    return firsts, stops, numbers


def _apart(firsts: Places, size: int) -> Array:
    """Of matches of one size that overlap, the earlier stays."""
    stays = np.ones(len(firsts), np.bool_)
    for place in np.flatnonzero(np.diff(firsts) < size) + 1:
        near = slice(np.searchsorted(firsts, firsts[place] - size, "right"), place)
        stays[place] = not stays[near].any()
    return stays
