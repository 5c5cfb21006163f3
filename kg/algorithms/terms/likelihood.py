"""Dunning's likelihood ratio test, with the help that LRTwiki takes from articles on the topic."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from kg.algorithms.terms.wording import Wording
from kg.algorithms.text.tokens import Array


@dataclass(frozen=True)
class Counted:
    """How often each candidate occurs in a corpus of so many tokens."""

    counts: Array
    tokens: int

    @classmethod
    def within(cls, texts: Iterable[Wording], keys: pa.Array) -> Counted:
        counts, tokens = np.zeros(len(keys), np.int64), 0
        for text in texts:
            counts += text.occurrences(keys)
            tokens += len(text)
        return cls(counts, tokens)

    @property
    def others(self) -> Array:
        return self.tokens - self.counts


def likelihood_ratio(c11: Array, c12: Array, c21: Array, c22: Array) -> Array:
    """-2 log λ for a term's counts on and off the topic, and the other tokens'. It is 0 if it is rarer on it.

    >>> likelihood_ratio(*np.array([[10, 10, 90, 990], [1, 100, 99, 900]]).T).round(2)
    array([22.91,  0.  ])
    """

    def fit(on: Array, off: Array) -> Array:
        return sum(part * np.log(np.where(part > 0, part / np.maximum(on + off, 1), 1)) for part in (on, off))

    ratio = 2 * (fit(c11, c12) + fit(c21, c22) - fit(c11 + c21, c12 + c22))
    return np.where(c11 * 1.0 * c22 > c21 * 1.0 * c12, np.maximum(ratio, 0), 0.0)


def lrt(own: Counted, general: Counted) -> Array:
    return likelihood_ratio(own.counts, general.counts, own.others, general.others)


def lrt_wiki(own: Counted, general: Counted, domain: Counted, t1: int, t2: int) -> Array:
    """The domain's counts go to terms that are rare in both other corpora, or frequent in both."""
    c11, c12, c13 = own.counts, general.counts, _surplus(domain, general)
    is_rare, is_frequent = (c11 < t1) & (c12 < t1), (c11 > t2) & (c12 > t2)
    off_topic = np.select([is_rare, is_frequent], [0, np.maximum(c12 - c13, 0)], c12)
    # At its full size, a domain that is longer than the documents would give its own terms, not theirs.
    added = c13 * min(own.tokens / domain.tokens, 1) * (is_rare | is_frequent)
    return likelihood_ratio(c11 + added, off_topic, own.others, general.others)


def _surplus(domain: Counted, general: Counted) -> Array:
    """Any articles say `time` and `year`, so only what exceeds the general rate speaks for the topic."""
    return np.maximum(domain.counts - general.counts * (domain.tokens / general.tokens), 0)
