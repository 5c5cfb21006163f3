"""How a text differs from a name that it may stand for."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from enum import IntFlag, auto
from functools import cache

from rapidfuzz.distance import OSA, LCSseq

_NUMERAL = re.compile(r"\d+|\b[ivx]+\b")
_VOWEL = re.compile("[aeiouyаеиоуыэюяαεηιουω]")
_PARTICLES = {"van", "von", "der", "de", "del", "da", "di", "du", "la", "le", "al", "el", "bin", "ibn"}
_MOST_WORDS = 12
_MOST_MIDDLE_NAMES = 2
_MOST_INITIALS = 4
_LONGEST_ABBREVIATION = 5
_LETTERS_FOR_A_TYPO, _LETTERS_FOR_TWO = 5, 9


class Variation(IntFlag):
    """From the surest to the loosest, so that of two sets of them the smaller number is the closer."""

    JOINED = auto()
    """Only spaces or small words differ: `DaVinci`, `Bosnia-Herzegovina`."""
    NO_LEGAL_FORM = auto()
    """`Intel` for `Intel Corporation`."""
    LEGAL_FORM = auto()
    """`Microsoft Corp.` for `Microsoft`."""
    HONORIFIC = auto()
    AFFIX = auto()
    """Another word that this wiki's names often add: `Republic of Chad`."""
    REORDERED = auto()
    """`Bach J.S.`, with no comma to show it."""
    ABBREVIATION = auto()
    INITIALS = auto()
    NO_AFFIX = auto()
    """The text lacks such a word, an honorific, or what follows a comma: `Dallas` for `Dallas, Texas`."""
    NO_MIDDLE_NAME = auto()
    MIDDLE_NAME = auto()
    TYPO = auto()
    SURNAME = auto()
    """The last words of a proper name."""
    FIRST_WORDS = auto()
    ACRONYM = auto()


SAME = Variation(0)

_PARTIAL = Variation.SURNAME | Variation.FIRST_WORDS
_MIDDLE = Variation.MIDDLE_NAME | Variation.NO_MIDDLE_NAME
_CLASHES = {
    Variation.LEGAL_FORM: _PARTIAL | _MIDDLE | Variation.INITIALS,
    Variation.HONORIFIC: Variation.FIRST_WORDS,
    Variation.AFFIX: _PARTIAL | Variation.TYPO,
    Variation.REORDERED: _PARTIAL
    | Variation.MIDDLE_NAME
    | Variation.ABBREVIATION
    | Variation.TYPO
    | Variation.AFFIX,
    Variation.NO_AFFIX: Variation.TYPO | Variation.HONORIFIC | Variation.AFFIX,
}


@cache
def is_plausible(found: Variation) -> bool:
    """Some are not made together: Willis Ltd is not Bruce Willis."""
    return not any(found & one and found & others for one, others in _CLASHES.items())


def numerals(text: str) -> list[str]:
    return _NUMERAL.findall(text)


def variation(text: str, name: str, is_proper: bool, small_words: Collection[str] = ()) -> Variation | None:
    """Both are normalised. None if they are different names.

    >>> [variation(text, "wolfgang mozart", True) for text in ("w mozart", "leopold mozart")]
    [<Variation.INITIALS: 128>, None]
    """
    if text == name:
        return SAME
    letters, own_letters = text.replace(" ", ""), name.replace(" ", "")
    if letters == own_letters:
        return Variation.JOINED if re.findall(r"\d+", text) == re.findall(r"\d+", name) else None
    words, own = text.split(), name.split()
    if any(len(word) > 1 for word in set(words) & set(own)) and len(words) + len(own) <= 2 * _MOST_WORDS:
        found = min(_by_words(words, own, is_proper, small_words), default=None)
        if found is not None:
            return found
    size = max(len(letters), len(own_letters))
    typos = (size >= _LETTERS_FOR_A_TYPO) + (size >= _LETTERS_FOR_TWO)
    is_near = len(words) == len(own) and OSA.distance(text, name, score_cutoff=typos) <= typos
    return Variation.TYPO if is_near and numerals(text) == numerals(name) else None


def _by_words(
    words: list[str], own: list[str], is_proper: bool, small_words: Collection[str]
) -> Iterator[Variation]:
    yield from _aligned(words, own)
    main, own_main = _without(words, small_words), _without(own, small_words)
    if (main, own_main) != (words, own):
        yield from (each | Variation.JOINED for each in _aligned(main, own_main))
    if not is_proper:
        return
    # All middle names go, or none: George W. Bush is not George H. W. Bush.
    if len(words) == 2 and _has_middle_names(own):
        yield from (each | Variation.NO_MIDDLE_NAME for each in _aligned(words, [own[0], own[-1]]))
    if len(own) == 2 and _has_middle_names(words):
        yield from (each | Variation.MIDDLE_NAME for each in _aligned([words[0], words[-1]], own))
    given = own[: -len(words)]
    if own == given + words and len(given) <= _MOST_MIDDLE_NAMES + 1 and set(given).isdisjoint(small_words):
        yield Variation.SURNAME
    if own[: len(words)] == words and not numerals(" ".join(own[len(words) :])):
        yield Variation.FIRST_WORDS


def _without(words: list[str], small_words: Collection[str]) -> list[str]:
    ends = 0, len(words) - 1
    return [
        word
        for place, word in enumerate(words)
        if place in ends or not (word in small_words or word in _PARTICLES)
    ]


def _has_middle_names(words: list[str]) -> bool:
    return 0 < len(words) - 2 <= _MOST_MIDDLE_NAMES and all(map(str.isalpha, words))


def _aligned(words: list[str], own: list[str]) -> Iterator[Variation]:
    """Each way in which all words pair off, in their order."""
    if not words or not own:
        if words == own:
            yield SAME
        return
    for step, taken, own_taken in _first_pairs(words, own):
        yield from (step | rest for rest in _aligned(words[taken:], own[own_taken:]))


def _first_pairs(words: list[str], own: list[str]) -> Iterator[tuple[Variation, int, int]]:
    """How the first words may pair, and how many of each side that takes."""
    if words[0] == own[0]:
        yield SAME, 1, 1
        return
    short, long = sorted([words[0], own[0]], key=len)
    if _abbreviates(short, long, is_last=len(words) == 1):
        yield Variation.INITIALS if len(short) == 1 else Variation.ABBREVIATION, 1, 1
    if _spells_initials(words[0], own):
        yield Variation.INITIALS, 1, len(words[0])
    if _spells_initials(own[0], words):
        yield Variation.INITIALS, len(own[0]), 1


def _spells_initials(word: str, words: list[str]) -> bool:
    initials = "".join(each[0] for each in words[: len(word)])
    return 1 < len(word) <= _MOST_INITIALS and word.isalpha() and word == initials


def _abbreviates(short: str, long: str, is_last: bool) -> bool:
    """It is the start of the word, or some of its letters that make no word themselves.

    >>> [_abbreviates(*pair.split(), False) for pair in ("rep republic", "mt mount", "mali malawi")]
    [True, True, False]
    """
    if short[0] != long[0] or not long.isalpha() or numerals(long):
        return False
    if len(short) == 1:
        # Vitamin C and Malcolm X end in no initial.
        return not is_last
    if len(short) > min(_LONGEST_ABBREVIATION, len(long) - 2) or LCSseq.similarity(short, long) < len(short):
        return False
    if len(short) == 2 or not _VOWEL.search(short[1:]):
        return True
    # A whole surname is often the start of another, as Till is of Tillman.
    return long.startswith(short) and (not is_last or len(short) == 3)
