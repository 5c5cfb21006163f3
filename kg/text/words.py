"""Cuts texts into the words by which they are indexed and looked up."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kg.arrays import Places
from kg.rows.texts import Texts
from kg.text.tokens import Lines, Words

_GAP, _LETTER, _SIGN, _KATAKANA, _MARK = range(5)
# No space shows where a word of these scripts ends, so each sign stands for itself.
_UNSPACED = ("CJK ", "IDEOGRAPHIC ", "HIRAGANA", "THAI", "LAO ", "KHMER", "MYANMAR", "YI ")
# Soft hyphens, joiners and variation selectors change how a word is drawn, not which word it is.
_INVISIBLE = re.compile("[\u00ad\u200c\u200d\ufe00-\ufe0f]")
_OTHER_DIGIT = re.compile(r"[^\D0-9]")
_HALF_WIDTH_VOICING = "\uff9e\uff9f"


def split_words(texts: Texts) -> Words:
    """The runs of letters and digits, in lower case and in Unicode's compatibility form.

    Working memory is about 20 bytes for each character of the batch.

    >>> words = split_words(["Tide-mills, TIDE", "潮汐"])
    >>> words.vocabulary.take(words.ids).to_pylist(), words.starts.tolist()
    (['tide', 'mills', 'tide', '潮', '汐'], [0, 5, 12, 0, 1])
    """
    lines = Lines(texts)
    starts, ends, trailing = _find_words(np.frombuffer(lines.content, np.uint8))
    edges = np.column_stack([starts, ends]).ravel()
    written = lines.cut(edges).dictionary_encode()
    if len(trailing):
        edges -= np.bincount(np.searchsorted(edges, trailing, "right"), None, len(edges) + 1)[:-1].cumsum()
    folded = _fold(written.dictionary).dictionary_encode().take(written.indices)
    return Words(folded, *lines.by_text(edges[::2], edges[1::2]))


def is_sign(character: str) -> bool:
    """Whether it is of a script without spaces, and so a word by itself."""
    return bool(character) and _kind(character) == _SIGN


def _find_words(octets: NDArray[np.uint8]) -> tuple[Places, Places, Places]:
    """The bytes at which words start and end, and those that do not start a character."""
    in_word = ((octets | 32) - np.uint8(97) < 26) | (octets - np.uint8(48) < 10)
    wide = np.flatnonzero(octets > 127)
    if not len(wide):
        edges = np.flatnonzero(np.concatenate([in_word[:1], in_word[1:] != in_word[:-1]]))
        return edges[::2], edges[1::2], wide
    is_first = octets[wide] >= 0xC0
    places = wide[is_first]
    points, which = np.unique(
        np.frombuffer(octets[wide].tobytes().decode().encode("utf-32-le"), np.uint32), return_inverse=True
    )
    kinds = np.array([_kind(chr(point)) for point in points.tolist()], np.uint8)[which]
    sizes = np.diff(np.flatnonzero(is_first), append=len(wide))

    # A mark is what the character that it sits on is: after an emoji, it is no word.
    is_mark = kinds == _MARK
    on_wide = is_mark & (octets[places - 1] > 127)
    kinds[is_mark] = in_word[places[is_mark] - 1]
    kinds = kinds[np.maximum.accumulate(np.where(on_wide, 0, np.arange(len(kinds))))]
    in_word[wide] = np.repeat(kinds != _GAP, sizes)

    goes_on = np.zeros(len(octets), np.bool_)
    goes_on[1:] = in_word[1:] & in_word[:-1]
    signs, katakana = kinds == _SIGN, kinds == _KATAKANA
    goes_on[np.concatenate([places[signs], (places + sizes)[signs]])] = False
    goes_on[places[is_mark & signs]] = True
    # A run of katakana is one word, as in Unicode's rules.
    goes_on[np.setxor1d(places[katakana], (places + sizes)[katakana], assume_unique=True)] = False
    return (
        np.flatnonzero(in_word > goes_on),
        np.flatnonzero(in_word[:-1] > goes_on[1:]) + 1,
        wide[~is_first],
    )


@cache
def _kind(character: str) -> int:
    category = unicodedata.category(character)
    if category[0] == "M" or _INVISIBLE.match(character) or character in _HALF_WIDTH_VOICING:
        return _MARK
    name = unicodedata.name(character, "") if category[0] == "L" else ""
    if name.startswith(_UNSPACED):
        return _SIGN
    if "KATAKANA" in name:
        return _KATAKANA
    return _LETTER if category[0] in "LN" else _GAP


def _fold(words: pa.Array) -> pa.Array:
    is_wide = pc.invert(pc.string_is_ascii(words))
    if not is_wide.true_count:
        return pc.ascii_lower(words)
    # One long text is folded several times faster than its words are one by one.
    lines = _INVISIBLE.sub("", "\n".join([*words.filter(is_wide).to_pylist(), ""]))
    lines = _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), lines)
    # The capital İ would leave its dot behind, as a mark on a small i.
    folded = unicodedata.normalize("NFKC", lines).replace("İ", "i").casefold().split("\n")[:-1]
    return pc.replace_with_mask(pc.ascii_lower(words), is_wide, pa.array(folded, words.type))
