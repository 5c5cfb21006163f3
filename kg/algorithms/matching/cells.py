"""What a row's other cells say for and against an article."""

from __future__ import annotations

import numpy as np

from kg.algorithms.matching.candidates import RowCandidates
from kg.algorithms.matching.entities import Entities, WikiIndexes
from kg.algorithms.matching.names import cleaned
from kg.algorithms.matching.profiles import term_sets
from kg.arrays import Array, Flags, Scores, pack
from kg.indexes.dictionary.spellings import bare, notes
from kg.schema.graph import LINKS_TO
from kg.stores.catalog import UNKNOWN
from kg.stores.neighbours import Counts, Ids, Neighbours, is_in_sorted
from kg.values import value_reader

MOST_COLUMNS = 50
_LONGEST_CELL = 300
_ROWS_AT_ONCE, _PAIRS_AT_ONCE = 1 << 11, 1 << 14
# A cell is found if the article has this share of its words, by their IDF.
_FOUND_SHARE = 0.6
# What is assumed of a column until the table shows otherwise, and as how many matches that counts.
_USUAL_RATE, _USUAL_WEIGHT = 0.25, 2


def are_linked(indexes: WikiIndexes, pages: Ids, others: Ids) -> Flags:
    """Whether a link goes either way between each page and the other beside it, which may be UNKNOWN."""
    linked = np.zeros(len(pages), np.bool_)
    known = np.flatnonzero(others != UNKNOWN)
    for batch in np.array_split(known, len(known) // _PAIRS_AT_ONCE + 1):
        for sources, targets in ((pages[batch], others[batch]), (others[batch], pages[batch])):
            distinct, lists = np.unique(sources, return_inverse=True)
            keys = indexes.catalog.index.neighbours(LINKS_TO, distinct).keys()
            linked[batch] |= is_in_sorted(pack(lists, targets), keys)
    return linked


class Cells:
    """Its matrices have a line for each pair, and a column for each of the table's."""

    def __init__(self, indexes: WikiIndexes, entities: Entities, pairs: RowCandidates, names: Counts) -> None:
        self._names = names
        rows, places = np.unique(pairs.rows, return_inverse=True)
        compared = []
        for first in range(0, len(rows), _ROWS_AT_ONCE):
            batch = slice(*np.searchsorted(places, [first, first + _ROWS_AT_ONCE]))
            own = rows[first : first + _ROWS_AT_ONCE].tolist()
            compared.append(_compare(indexes, entities, own, places[batch] - first, pairs.pages[batch]))
        self._idf, self._shares, self._linked = map(np.vstack, zip(*compared, strict=True))
        self._is_filled = self._idf > 0
        self._found = self._is_filled & ((self._shares >= _FOUND_SHARE) | self._linked)
        # Words that are rare in the wiki may be usual among a table's candidates, and do not come alone.
        self._u_probability = np.clip(2 * np.exp(-0.7 * self._idf), 0.004, 0.9)

    def fixed(self) -> dict[str, Scores]:
        filled = self._is_filled.sum(axis=1)
        return {
            "cells": np.log1p(filled),
            "words_found": self._shares.sum(axis=1) / np.maximum(filled, 1),
            "names_linked": np.log1p((self._linked & self._is_filled).sum(axis=1)),
            "rarest_found": np.max(-np.log(self._u_probability) * self._found, axis=1),
        }

    def given(self, weights: Scores) -> dict[str, Scores]:
        """Fellegi and Sunter's weights: a cell counts by how often its column is found in other matches."""

        def among_others(is_so: Flags) -> Scores:
            weighted = is_so * weights[:, None]
            own = np.column_stack([np.bincount(self._names, column) for column in weighted.T])
            return np.maximum(weighted.sum(axis=0) - own[self._names], 0)

        rates = (among_others(self._found) + _USUAL_RATE * _USUAL_WEIGHT) / (
            among_others(self._is_filled) + _USUAL_WEIGHT
        )
        rates = np.maximum(np.minimum(rates, 0.95), self._u_probability)
        missed = self._is_filled & ~self._found
        return {
            "agreement": np.log1p((np.log(rates / self._u_probability) * self._found).sum(axis=1)),
            "disagreement": np.log1p((np.log((1 - self._u_probability) / (1 - rates)) * missed).sum(axis=1)),
        }


def _compare(
    indexes: WikiIndexes, entities: Entities, rows: list[int], places: Counts, pages: Ids
) -> list[Array]:
    """For each pair and column: the cell's IDF, its share in the article, and whether they are linked.

    A pair is a place in `rows`, and a page. The first column has the notes in the names.
    """
    names, columns = [entities.names[row] for row in rows], entities.attributes[:MOST_COLUMNS]
    width, language = len(columns) + 1, indexes.dictionary.language
    cells = [
        value_reader(language.tag).in_prose(cleaned(cell[:_LONGEST_CELL]))
        for row, name in zip(rows, names, strict=True)
        for cell in (notes(name), *(column[row] for column in columns))
    ]
    asked, pages = (places[:, None] * width + np.arange(width)).ravel(), np.repeat(pages, width)

    terms = term_sets(language, cells)
    # The words of the name would be found in every namesake.
    own = term_sets(language, [bare(name).partition(", ")[0] for name in names]).keys()
    is_new = ~np.isin(pack(terms.owners // width, terms.ids), own)
    terms = Neighbours.from_keys(terms.keys()[is_new], len(cells)).take(asked)
    owners, idfs = terms.owners, indexes.profiles.idf("content", terms.ids)
    is_found = indexes.profiles.has("content", pages[owners], terms.ids)
    idf, found = (np.bincount(owners, each, len(asked)) for each in (idfs, idfs * is_found))

    senses = indexes.dictionary.senses(cells, "normalised")
    commonest = np.full(len(cells), UNKNOWN, np.int32)
    commonest[senses.sizes > 0] = senses.pages[senses.firsts[senses.sizes > 0]]
    linked = are_linked(indexes, pages, commonest[asked])
    return [each.reshape(-1, width) for each in (idf, found / np.maximum(idf, 1e-9), linked)]
