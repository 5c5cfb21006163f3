"""Lets the mentions of a name in one document settle its class together."""

from __future__ import annotations

import numpy as np

from kg.algorithms.page_types.seed_words import ORG, PER
from kg.algorithms.tagging.entities import Entities
from kg.algorithms.tagging.wiki.passages import Passages
from kg.algorithms.text import hashes
from kg.algorithms.text.tokens import Array, Places


def agreed_kinds(text: Passages, found: Entities, shares: Array, documents: Places) -> Places:
    """Each mention's probabilities count for all that are spelt alike.

    A longer name that is a person's also counts for its first and last word alone, and does so more, since a
    surname by itself shows little. An organisation's does the same, more weakly.
    """
    pages = documents[text.sentences[found.firsts]]
    is_long = found.stops - found.firsts > 1
    passed_on = np.zeros_like(shares)
    passed_on[:, PER], passed_on[:, ORG] = 3 * shares[:, PER], 0.5 * shares[:, ORG]
    spans = [(found.firsts, found.stops), (found.firsts, found.firsts + 1), (found.stops - 1, found.stops)]
    keys = np.concatenate([hashes.of_rows(text.phrases(*span), pages) for span in spans])
    distinct, places = np.unique(keys, return_inverse=True)
    own, *ends = np.split(places, 3)
    pooled, hints = np.zeros((2, len(distinct), shares.shape[1]))
    np.add.at(pooled, own, shares)
    for end in ends:
        np.maximum.at(hints, end[is_long], passed_on[is_long])
    mentions = np.bincount(own, minlength=len(distinct))[own, None]
    return (0.5 * shares + pooled[own] / mentions + 0.5 * hints[own]).argmax(axis=1)
