"""Finds the runs of words that may be mentions."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np

from kg.algorithms.linking.text_batch import Spans, TextBatch
from kg.arrays import Flags, Places
from kg.indexes.dictionary import Dictionary

RAREST_LINK = 0.008
"""The link probability below which a name is taken for ordinary words."""

_LONGEST_RUN = 6
_CLOSING = re.compile(r"\+\+?|[#!.)]")
_CLOSING_POINTS = [ord(mark) for mark in "+#!.)"]


def spots(batch: TextBatch, dictionary: Dictionary, *, proper_names: bool = False) -> Spans:
    """The wiki's names, as they are or by their stems, in the order of the text. They may overlap.

    `proper_names` adds what is written like one, whether or not the wiki has it so.
    """
    named, stemmed = dictionary.spot(batch.words), dictionary.spot(batch.words, stemmed=True)
    linking, containing = dictionary.spot_articles(named)
    # Half a link stands for a title that no article links yet.
    is_likely = np.maximum(linking, 0.5) >= RAREST_LINK * containing
    as_written, by_stems = ((each.firsts << 8) | each.sizes for each in (named, stemmed))
    kinds = [as_written[is_likely], by_stems[~np.isin(by_stems, as_written, assume_unique=True)]]
    if proper_names:
        firsts, stops = _capitalised_runs(batch)
        kinds += [(firsts << 8) | (stops - firsts), ((stops - 1) << 8) | 1]
    keys = np.sort(np.concatenate(kinds))
    keys = keys[np.diff(keys, prepend=-1) > 0]
    found = batch.of_words(keys >> 8, (keys >> 8) + (keys & 255))
    is_name = batch.is_in_one_paragraph(found) & _may_be_name(batch, found)
    return _with_closing_marks(found[is_name], batch, dictionary)


def _capitalised_runs(batch: TextBatch) -> tuple[Places, Places]:
    """The first words and the stops of runs such as `W. A. Mozart` and `WHO`. `The` is in none."""
    is_initial = batch.ends - batch.starts == 1
    is_word = batch.is_capital(batch.starts) & (~batch.is_stop_word | batch.is_capital(batch.ends - 1))
    places = np.flatnonzero(is_word)
    marks = batch.mark_after(batch.of_words(places, places + 1))
    is_joined = np.isin(marks, [0, ord("-")]) | ((marks == ord(".")) & is_initial[places])
    is_last = ~(is_joined & np.append(is_word, False)[places + 1])
    firsts, stops = places[np.roll(is_last, 1)], places[is_last] + 1
    is_name = (stops - firsts <= _LONGEST_RUN) & ~is_initial[stops - 1]
    return firsts[is_name], stops[is_name]


def _may_be_name(batch: TextBatch, found: Spans) -> Flags:
    """Stop words alone are a name only with a capital after the first letter, as in `US` and `The Who`."""
    last = batch.starts[found.stops - 1] + (found.stops - found.firsts == 1)
    # In a script without spaces each sign counts as a word, and common signs make up names.
    is_unspaced = (found.stops - found.firsts > 1) & (batch.ends[(found.stops - 2).clip(0)] == last)
    return batch.has_content(found) | batch.is_capital(last) | is_unspaced


def _with_closing_marks(found: Spans, batch: TextBatch, dictionary: Dictionary) -> Spans:
    """`C++` and `U.S.` end in marks, which are taken in if more links have the name with them."""
    following = batch.points[found.ends]
    is_full_stop = (following == ord(".")) & (found.stops - found.firsts == 1)
    rows = np.flatnonzero(np.isin(following, _CLOSING_POINTS) & ~is_full_stop)
    bare = found[rows]
    marks = [_CLOSING.match(batch.text, end) for end in bare.ends.tolist()]
    longer = replace(bare, ends=np.array([mark.end() for mark in marks if mark], np.int64))
    with_marks, without = (dictionary.links(batch.names(each).dictionary_decode()) for each in (longer, bare))
    is_longer = (with_marks > without) | ((with_marks > 0) & np.isin(following[rows], _CLOSING_POINTS[:2]))
    ends = found.ends.copy()
    ends[rows[is_longer]] = longer.ends[is_longer]
    return replace(found, ends=ends)
