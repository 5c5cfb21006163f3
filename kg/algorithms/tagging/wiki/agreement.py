"""Lets the mentions of a name in one document inform each other."""

from __future__ import annotations

import numpy as np

from kg.algorithms.page_types.seed_words import ORG, PER
from kg.algorithms.tagging.entities import Entities
from kg.algorithms.tagging.wiki.passages import Passages
from kg.algorithms.text import hashes
from kg.algorithms.text.tokens import Array, Flags, Places, after, before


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


def with_repeats(text: Passages, found: Entities, is_common: Flags, documents: Places) -> Entities:
    """Adds the lone words that were missed, but are a name or a surname elsewhere in their document."""
    is_tagged = found.covering(len(text.words))
    is_alone = text.where(r"^\p{Lu}\pL") & ~before(text.has_capital) & ~after(text.has_capital)
    missed = np.flatnonzero(is_alone & ~is_tagged & ~is_common)
    is_source = (found.stops - found.firsts == 1) | (found.kinds == PER)
    known, asked = (
        hashes.of_rows(text.hashes[tokens], documents[text.sentences[tokens]])
        for tokens in (found.stops[is_source] - 1, missed)
    )
    kinds = hashes.looked_up(known, found.kinds[is_source], asked, -1)
    return found | Entities(missed[kinds >= 0], missed[kinds >= 0] + 1, kinds[kinds >= 0], found.classes)
