"""The pages that each row's name may mean."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
import pyarrow.compute as pc

from kg.algorithms.matching.entities import Entities, WikiIndexes
from kg.algorithms.matching.siblings import similar_articles
from kg.arrays import Array, Flags, Scores, pack
from kg.arrays.columns import ArrayTable
from kg.arrays.ragged import covered, ranks_within
from kg.indexes.dictionary import Flag, Variation
from kg.indexes.dictionary.entries import TITLED
from kg.indexes.dictionary.spellings import bare, signs, spellings
from kg.indexes.options import Match
from kg.rows.texts import as_column
from kg.schema.graph import ARTICLE, REDIRECT
from kg.schema.site import Namespace
from kg.stores.catalog import UNKNOWN
from kg.stores.neighbours import Counts, Ids

MOST_SENSES = 30
"""Of a row's articles, and again of its red links."""

AS_WRITTEN, RESPELT, STEMMED, VARIANT, PART, SIMILAR, UNNAMED = range(7)
"""How a row's name led to a page, from the most direct."""

_NO_VARIANT = -1
_SPELT_OUT = Variation.JOINED | Variation.ABBREVIATION | Variation.INITIALS
_OF_A_PART = Variation.JOINED | Variation.ABBREVIATION | Variation.NO_LEGAL_FORM | Variation.NO_AFFIX
_LOOSE = Variation.SURNAME | Variation.FIRST_WORDS | Variation.ACRONYM


@dataclass(frozen=True)
class RowCandidates(ArrayTable):
    """Each is a row and a page. They are distinct, and sorted by row."""

    rows: Counts
    pages: Ids
    routes: Counts
    flags: Array
    links: Counts
    """Those to the page with the row's name as their text."""
    commonness: Scores
    is_article: Flags
    variations: Counts
    """How the row's name differs from the page's, if it is a variant of it."""

    @property
    def keys(self) -> Counts:
        return pack(self.rows, self.pages)

    def has(self, flags: int) -> Flags:
        return self.flags & int(flags) > 0

    @property
    def is_titled(self) -> Flags:
        return self.has(TITLED)

    @property
    def is_variant(self) -> Flags:
        return self.variations != _NO_VARIANT

    @property
    def is_close_variant(self) -> Flags:
        return self.is_variant & ~self.varies_by(_LOOSE)

    def varies_by(self, variations: Variation) -> Flags:
        return self.is_variant & (self.variations & int(variations) > 0)

    def varies_only_by(self, variations: Variation) -> Flags:
        return self.is_variant & ~self.varies_by(~variations)


def find_senses(indexes: WikiIndexes, entities: Entities) -> tuple[RowCandidates, list[str]]:
    """Red links are among them: they are never a match, but they show what else a name can mean.

    Beside them come the rows' names, with abbreviations spelt out where a title does so.
    """
    asked = [
        (row, text, route)
        for row, (whole, parts) in enumerate(map(spellings, entities.names))
        for texts, route in ((whole[:1], AS_WRITTEN), (whole[1:], RESPELT), (parts, PART))
        for text in texts
    ]
    lookups: list[tuple[list[tuple[int, str, int]], Match]] = [
        (asked, "normalised"),
        ([(row, text, STEMMED) for row, text, route in asked if route == AS_WRITTEN], "stemmed"),
    ]
    signed = np.array(list(map(signs, entities.names)), object)
    as_signed = [
        (row, form, route)
        for row, text, route in asked
        if signed[row] and signs(text)
        for form in dict.fromkeys([text, text.upper(), text.capitalize()])
    ]
    found = [_look_up(indexes, *lookup) for lookup in lookups]
    titled = _titled(indexes, found[0])
    untitled = np.setdiff1d(np.flatnonzero(list(map(bool, entities.names))), titled.rows).tolist()
    variants = _variants(indexes, [(row, entities.names[row], VARIANT) for row in untitled])
    spelt_out = _spelt_out(indexes, entities.names, variants)
    found += [
        variants,
        *_of_parts(indexes, spelt_out, untitled),
        _similar(indexes, entities, untitled, titled),
    ]
    found = [
        _look_up(indexes, as_signed, "exact"),
        *(_signed_alike(indexes, each, signed) for each in found),
        _with_places(indexes, entities.names),
        _labelled(entities),
    ]
    pairs = RowCandidates.joined(found)
    is_listing = np.isin(pairs.pages, indexes.profiles.disambiguations) & (pairs.routes != UNNAMED)
    pairs.is_article[is_listing] = False
    # Of the routes to one page, a title under another spelling says more than an anchor as written.
    pairs = pairs[np.lexsort((pairs.routes, ~pairs.is_titled | (pairs.routes > RESPELT), ~pairs.is_article))]
    pairs = pairs[np.unique(pairs.keys, return_index=True)[1]]
    pairs.flags[np.isin(pairs.keys, found[-2].keys)] |= np.uint8(Flag.SHORT_TITLE)
    _, own, theirs = np.intersect1d(pairs.keys, variants.keys, return_indices=True)
    pairs.variations[own] = variants.variations[theirs]

    is_label = np.isin(pairs.keys, found[-1].keys)
    groups = pairs.rows * 2 + pairs.is_article
    order = np.lexsort(
        (-pairs.links, pairs.routes, ~pairs.is_close_variant, ~pairs.is_titled, ~is_label, groups)
    )
    return pairs[order[ranks_within(groups[order]) < MOST_SENSES]], spelt_out


def _look_up(indexes: WikiIndexes, asked: list[tuple[int, str, int]], match: Match) -> RowCandidates:
    senses = indexes.dictionary.senses([text for _, text, _ in asked], match)
    rows, routes = (
        np.array([(row, route) for row, _, route in asked], np.int64).reshape(-1, 2)[senses.owners].T
    )
    is_article = indexes.catalog.index.has_label(senses.pages, ARTICLE)
    variations = senses.variations if match == "variant" else np.full(len(rows), _NO_VARIANT)
    return RowCandidates(
        rows, senses.pages, routes, senses.flags, senses.counts, senses.probabilities, is_article, variations
    )


def _variants(indexes: WikiIndexes, asked: list[tuple[int, str, int]]) -> RowCandidates:
    """The most linked of a row first. The flags and links that they come with are another name's."""
    found = _look_up(indexes, asked, "variant")
    nothing = _unlinked(found.rows, found.pages, VARIANT, found.is_article)
    return replace(nothing, routes=found.routes, variations=found.variations)


def _spelt_out(indexes: WikiIndexes, names: list[str], variants: RowCandidates) -> list[str]:
    """`Chicago, Illinois` for `Chicago IL`. That may be a red link, and yet say which Chicago is meant."""
    fuller = variants[variants.varies_only_by(_SPELT_OUT) & (variants.variations > 0)]
    rows, firsts = np.unique(fuller.rows, return_index=True)
    titles = dict(zip(rows.tolist(), indexes.catalog.titles(fuller.pages[firsts]).to_pylist(), strict=True))
    return [
        title if ", " in (title := titles.get(row, "")) and len(title) > len(name) else name
        for row, name in enumerate(names)
    ]


def _of_parts(indexes: WikiIndexes, names: list[str], rows: list[int]) -> list[RowCandidates]:
    """`Seattle, USA` may be `Seattle, Washington`."""
    asked = [(row, names[row].partition(", ")[0], PART) for row in rows if ", " in names[row]]
    variants = _variants(indexes, asked)
    variants = variants[variants.varies_only_by(_OF_A_PART)]
    return [
        _look_up(indexes, asked, "normalised"),
        _unlinked(variants.rows, variants.pages, PART, variants.is_article),
    ]


def _signed_alike(indexes: WikiIndexes, pairs: RowCandidates, signed: Array) -> RowCandidates:
    """C++ is not C, and C is not C++, though they are one name without their punctuation."""
    doubted = np.flatnonzero((signed != "")[pairs.rows] | pairs.has(Flag.TITLE | Flag.SHORT_TITLE))
    titles = indexes.catalog.titles(pairs.pages[doubted]).to_pylist()
    is_alike = np.ones(len(pairs), np.bool_)
    is_alike[doubted] = signed[pairs.rows[doubted]] == np.array(list(map(signs, titles)), object)
    return pairs[is_alike]


def _titled(indexes: WikiIndexes, named: RowCandidates) -> RowCandidates:
    """The articles that have a row's whole name as their title."""
    is_listing = np.isin(named.pages, indexes.profiles.disambiguations)
    return named[named.is_titled & named.is_article & ~is_listing & (named.routes <= RESPELT)]


def _similar(
    indexes: WikiIndexes, entities: Entities, rows: list[int], titled: RowCandidates
) -> RowCandidates:
    known = titled.pages[:0] if entities.are_apart else titled.pages
    places, pages = similar_articles(indexes, [bare(entities.names[row]) for row in rows], known)
    return _unlinked(np.array(rows, np.int64)[places], pages, SIMILAR, np.ones(len(pages), np.bool_))


def _with_places(indexes: WikiIndexes, names: list[str]) -> RowCandidates:
    """Titles such as `Cambridge, Massachusetts`, which are qualified by a comma in place of parentheses."""
    index = indexes.catalog.index
    span = index.span(indexes.catalog.site.lang, Namespace.MAIN)
    titles = index.titles[span.start : span.stop]
    spelt = [name.title() if name.islower() or name.isupper() else name for name in names]
    # A place starts with a letter, and "!" is the character after the space.
    firsts, stops = (
        pc.search_sorted(titles, as_column([name.rstrip(".") + end for name in spelt]))
        .to_numpy()
        .astype(np.int64)
        for end in (", A", ",!")
    )
    rows = np.repeat(np.arange(len(names)), stops - firsts)
    pages = (covered(firsts, stops) + span.start).astype(np.int32)
    found = _unlinked(rows, pages, AS_WRITTEN, index.has_label(pages, ARTICLE))
    return found[~index.has_label(pages, REDIRECT)]


def _labelled(entities: Entities) -> RowCandidates:
    """A row's label is a candidate, whatever its name."""
    labels = [label for label in entities.labels.items() if label[1] != UNKNOWN]
    rows, pages = np.array(labels, np.int64).reshape(-1, 2).T
    return _unlinked(rows, pages.astype(np.int32), UNNAMED, np.ones(len(rows), np.bool_))


def _unlinked(rows: Counts, pages: Ids, route: int, is_article: Flags) -> RowCandidates:
    none = np.zeros(len(rows), np.int64)
    return RowCandidates(
        rows,
        pages,
        none + route,
        none.astype(np.uint8),
        none,
        none.astype(np.float64),
        is_article,
        none + _NO_VARIANT,
    )
