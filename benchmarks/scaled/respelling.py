"""Gives a text new words and new link targets, by swapping letters in place.

A spelling is a table of 256 bytes that swaps vowels among themselves, and consonants too. Each copy of the
corpus has one for its titles and rare words, and a second for the titles of its redirects.
"""

import numpy as np
from numba import njit

SLOTS = 1 << 23
"""Words and link targets are counted by their hash, in tables of this size."""

_VOWELS, _CONSONANTS = b"aeiou", b"bcdfghjklmnpqrstvwxyz"
_OPEN, _CLOSE, _PIPE, _HASH, _COLON, _AMPERSAND, _NEWLINE = b"[]|#:&\n"
_LONGEST_PREFIX = len("Category:")
# "of" and "the" stay in a title, so that titles share words as real ones do.
_USES_OF_A_FUNCTION_WORD = 50_000
# With these, ten times the text has about five times the words, as Heaps' law has it.
_USES_OF_A_RARE_WORD, _NEW_SHARE_OF_RARE_WORDS = 40, 0.35
_LINKS_TO_A_HUB = 150
_OWN_COPY_SHARE, _REDIRECTED_SHARE = 0.75, 0.12


def spellings(seed, copies):
    """By copy, then title or redirect. The first copy keeps its titles."""
    tables = np.tile(np.arange(256, dtype=np.uint8), (copies, 2, 1))
    for copy, use in np.ndindex(copies, 2):
        random = np.random.default_rng([seed, copy, use])
        for letters in (_VOWELS, _CONSONANTS) if copy or use else ():
            small = np.frombuffer(letters, np.uint8)
            swapped = random.permutation(small)
            tables[copy, use, small], tables[copy, use, small - 32] = swapped, swapped - 32
    return tables


@njit(inline="always")
def _is_letter(byte):
    return 97 <= (byte | 32) <= 122


@njit(inline="always")
def _slot(text, start, end):
    value = np.uint32(2166136261)
    for place in range(start, end):
        value = np.uint32((value ^ (text[place] | 32)) * np.uint32(16777619))
    return value % SLOTS


@njit(inline="always")
def _word_end(text, place, end):
    while place < end and _is_letter(text[place]):
        place += 1
    return place


@njit(inline="always")
def _starts_target(text, place):
    return place >= 2 and text[place - 1] == _OPEN and text[place - 2] == _OPEN


@njit(inline="always")
def _target_end(text, place):
    while place < len(text) and text[place] not in (_CLOSE, _PIPE, _HASH, _NEWLINE):
        place += 1
    return place


@njit
def count(text, words, targets):
    """Add the uses of each word and link target to the two tables."""
    for place in range(len(text)):
        if _starts_target(text, place):
            targets[_slot(text, place, _target_end(text, place))] += 1
        if _is_letter(text[place]) and not (place and _is_letter(text[place - 1])):
            words[_slot(text, place, _word_end(text, place, len(text)))] += 1


@njit
def respell_title(text, start, end, spelling, words):
    """A namespace or language prefix stays, and so do XML's entities."""
    for place in range(start, min(start + _LONGEST_PREFIX, end)):
        if text[place] == _COLON:
            start = place + 1
    while start < end:
        stop = _word_end(text, start, end)
        is_entity = start > 0 and text[start - 1] == _AMPERSAND
        if not is_entity and words[_slot(text, start, stop)] < _USES_OF_A_FUNCTION_WORD:
            for place in range(start, stop):
                text[place] = spelling[text[place]]
        start = stop + 1


@njit
def respell_text(text, copy, spellings, words, targets, random):
    """The more links a page has, the likelier a copy links to the original: hubs grow with the corpus."""
    place = 0
    while place < len(text):
        if _starts_target(text, place):
            end = _target_end(text, place)
            links = targets[_slot(text, place, end)]
            if random.random() < links / (links + _LINKS_TO_A_HUB):
                target = 0
            elif random.random() < _OWN_COPY_SHARE:
                target = copy
            else:
                target = int(random.random() ** 2 * (copy + 1))
            # Only a link to an article may go through a redirect, and the others have a prefix.
            use = int(random.random() < _REDIRECTED_SHARE and links > 2 and _COLON not in text[place:end])
            respell_title(text, place, end, spellings[target, use], words)
        else:
            end = _word_end(text, place, len(text))
            if end > place and _is_new(_slot(text, place, end), copy, words):
                for letter in range(place, end):
                    text[letter] = spellings[copy, 0, text[letter]]
        place = end + 1


@njit(inline="always")
def _is_new(slot, copy, words):
    """The same for every use of a word in one copy."""
    draw = ((slot + 1) * (2 * copy + 1) * 2654435761 >> 13) % 1000
    return words[slot] < _USES_OF_A_RARE_WORD and draw < 1000 * _NEW_SHARE_OF_RARE_WORDS
