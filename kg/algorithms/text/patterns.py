"""Tests on columns of strings, as arrays of flags."""

from __future__ import annotations

from collections.abc import Iterable

import pyarrow as pa
import pyarrow.compute as pc

from kg.algorithms.text.tokens import Flags


def matches(texts: pa.Array, pattern: str) -> Flags:
    return pc.match_substring_regex(texts, pattern).fill_null(False).to_numpy(zero_copy_only=False)


def is_among(texts: pa.Array, words: Iterable[str]) -> Flags:
    return pc.is_in(texts, pa.array(list(words), texts.type)).to_numpy(zero_copy_only=False)


def is_capitalised(words: pa.Array) -> Flags:
    """True of `Oslo`, and also of `al-Farabi` and `iPod`."""
    return matches(words, r"\p{Lu}")
