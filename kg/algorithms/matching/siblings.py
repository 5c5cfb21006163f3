"""Finds articles for names that the dictionary lacks, among the siblings of the articles that it has."""

from __future__ import annotations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kg.algorithms.matching.entities import WikiIndexes
from kg.algorithms.matching.profiles import term_sets
from kg.arrays import Scores, matrices
from kg.arrays.ragged import ranks_within
from kg.indexes.dictionary.entries import QUALIFIER
from kg.schema.graph import ARTICLE, IN_CATEGORY
from kg.stores.neighbours import Counts, Ids, Neighbours

_MOST_SIBLINGS = 2000
_NAMES_AT_ONCE = 1024
_LEAST_OVERLAP = 0.6
_MOST_SIMILAR = 2


def similar_articles(indexes: WikiIndexes, names: list[str], known: Ids) -> tuple[Counts, Ids]:
    """Places in `names`, and articles that share categories with the `known` and have most of its words."""
    siblings = _siblings(indexes, known)
    if not len(siblings) or not names:
        return np.zeros(0, np.int64), siblings[:0]
    language, titles = indexes.dictionary.language, short_titles(indexes, siblings)
    bags = term_sets(language, names), term_sets(language, titles), indexes.profiles.terms("names", siblings)
    vocabulary = np.unique(np.concatenate([bag.ids for bag in bags]))
    named, titled, called = (
        matrices.from_entries(
            bag.owners, np.searchsorted(vocabulary, bag.ids), 1, (len(bag.sizes), len(vocabulary))
        )
        for bag in bags
    )
    name_shares, title_shares = (
        matrices.with_values(matrix, shares)
        for matrix, shares in zip((named, titled), term_shares(indexes, *bags[:2]), strict=True)
    )
    places, pages = [], []
    for start in range(0, len(names), _NAMES_AT_ONCE):
        batch = slice(start, start + _NAMES_AT_ONCE)
        in_lead, has_title = (
            (name_shares[batch] @ called.T).toarray(),
            (named[batch] @ title_shares.T).toarray(),
        )
        rows, columns = np.nonzero(np.maximum(in_lead, has_title) >= _LEAST_OVERLAP)
        scores = in_lead[rows, columns] + has_title[rows, columns]
        best = np.lexsort((-scores, rows))[ranks_within(rows) < _MOST_SIMILAR]
        places.append(rows[best] + start)
        pages.append(siblings[columns[best]])
    return np.concatenate(places), np.concatenate(pages)


def short_titles(indexes: WikiIndexes, pages: Ids) -> pa.Array:
    return pc.replace_substring_regex(indexes.catalog.titles(pages), QUALIFIER, "")


def term_shares(indexes: WikiIndexes, *bags: Neighbours, apart: bool = False) -> list[Scores]:
    """Each term's share in its text. One that many of the texts have, such as Lake or Inc, counts little."""
    terms, counts = np.unique(np.concatenate([bag.ids for bag in bags]), return_counts=True)
    weights = indexes.profiles.idf("content", terms) / (1 if apart else np.sqrt(np.maximum(counts / 2, 1)))
    shares = []
    for bag in bags:
        own = weights[np.searchsorted(terms, bag.ids)]
        shares.append(bag.shares(own, 0))
    return shares


def _siblings(indexes: WikiIndexes, known: Ids) -> Ids:
    """The members of the categories that are most particular to these articles."""
    index = indexes.catalog.index
    categories, counts = np.unique(index.neighbours(IN_CATEGORY, np.unique(known)).ids, return_counts=True)
    sizes = index.degrees(IN_CATEGORY, categories, incoming=True)
    order = np.argsort(-counts / np.sqrt(sizes), kind="stable")
    order = order[(sizes[order] <= _MOST_SIBLINGS) & ~index.hidden[categories[order]]]
    chosen = categories[order[np.cumsum(sizes[order]) <= _MOST_SIBLINGS]]
    members = np.unique(index.neighbours(IN_CATEGORY, chosen, incoming=True).ids)
    return members[index.has_label(members, ARTICLE)]
