"""Finds the runs of words that may be mentions."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np

from kg.algorithms.dictionary import Dictionary
from kg.algorithms.linking.reading import Reading, Spans
from kg.algorithms.text.tokens import count_within

RAREST_LINK = 0.004
"""The link probability below which a name is taken for ordinary words."""

_CLOSING = re.compile(r"\+\+?|[#!.)]")
_CLOSING_POINTS = [ord(mark) for mark in "+#!.)"]


def spots(reading: Reading, dictionary: Dictionary) -> Spans:
    """The wiki's names, as they are or by their stems, in the order of the text. They may overlap."""
    named, stemmed = dictionary.spot(reading.words), dictionary.spot(reading.words, stemmed=True)
    linking, containing = dictionary.spot_articles(named)
    # Half a link stands for a title that no article links yet.
    is_likely = np.maximum(linking, 0.5) >= RAREST_LINK * containing
    as_written, by_stems = ((each.firsts << 8) | each.sizes for each in (named, stemmed))
    keys = np.sort(
        np.append(as_written[is_likely], by_stems[~np.isin(by_stems, as_written, assume_unique=True)])
    )
    found = reading.of_words(keys >> 8, (keys >> 8) + (keys & 255))
    # A name may be wrapped over two lines, but not over two paragraphs.
    line_ends = np.diff(np.searchsorted(np.flatnonzero(reading.points == ord("\n")), reading.starts))
    is_whole = count_within(line_ends > 1, found.firsts, found.stops - 1) == 0
    return _with_closing_marks(found[is_whole & _may_be_name(reading, found)], reading, dictionary)


def _may_be_name(reading: Reading, found: Spans) -> np.ndarray:
    """Stop words alone are a name only with a capital after the first letter, as in `US` and `The Who`."""
    is_capital = reading.points - np.uint32(ord("A")) < 26
    last = reading.starts[found.stops - 1] + (found.stops - found.firsts == 1)
    return reading.has_content(found) | is_capital[last]


def _with_closing_marks(found: Spans, reading: Reading, dictionary: Dictionary) -> Spans:
    """`C++` and `U.S.` end in marks, which are taken in if more links have the name with them."""
    following = reading.points[found.ends]
    is_full_stop = (following == ord(".")) & (found.stops - found.firsts == 1)
    rows = np.flatnonzero(np.isin(following, _CLOSING_POINTS) & ~is_full_stop)
    bare = found[rows]
    marks = [_CLOSING.match(reading.text, end) for end in bare.ends.tolist()]
    longer = replace(bare, ends=np.array([mark.end() for mark in marks if mark], np.int64))
    with_marks, without = (dictionary.links(reading.names(each)) for each in (longer, bare))
    is_longer = (with_marks > without) | ((with_marks > 0) & np.isin(following[rows], _CLOSING_POINTS[:2]))
    ends = found.ends.copy()
    ends[rows[is_longer]] = longer.ends[is_longer]
    return replace(found, ends=ends)
