"""Tables of what each byte and code point is, derived from the title rules and Python's Unicode data."""

from __future__ import annotations

import re
import string
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from kg.loaders.wikitext.kernel.codes import Is, Trait
from kg.loaders.wikitext.kernel.composition import FIRST_VOWEL, TAILS_END
from kg.schema import titles
from kg.schema.site import Site

# No character above has a case, a decomposition or a combining class.
_CODE_POINTS = 0x30000
_BLOCK = 128
_CONTROLS = "".join(map(chr, [*range(0x20), 0x7F]))
_NOT_IN_TITLE = _CONTROLS + "<>[]{}|"
_INVISIBLE = titles.DIRECTION_MARKS + "\u00ad\u200b\ufeff\x7f"
# The wide space is left alone in text, so that its neighbours, the kana, stay on the quick path.
_SPECIAL_IN_TEXT = _CONTROLS + "'&<[]{_" + _INVISIBLE + "\u00a0\u2009"


def byte_classes(has_variants: bool) -> NDArray[np.int32]:
    """By byte. A character of several bytes gives its class to its first."""
    members = {
        Is.SPACE: " ",
        Is.BLANK: " \t\r",
        Is.NEWLINE: "\n",
        Is.DIGIT: string.digits,
        Is.HEX_DIGIT: string.hexdigits,
        Is.LETTER: string.ascii_letters,
        Is.PIPE: "|",
        Is.EQUALS: "=",
        Is.COLON: ":",
        Is.PERCENT: "%",
        Is.LESS: "<",
        Is.GREATER: ">",
        Is.CLOSE_BRACKET: "]",
        Is.APOSTROPHE: "'",
        Is.LIST_MARK: "*#:;",
        Is.NODE_START: "<[{_",
        Is.NODE_EDGE: "<[]{}_",
        Is.MARKUP: _SPECIAL_IN_TEXT,
        Is.NOT_IN_TITLE: _NOT_IN_TITLE,
        Is.PLAIN_IN_TITLE: set(string.printable) - set(_NOT_IN_TITLE + "_#%&~"),
        Is.URL_END: _CONTROLS + ' <>[]{"',
        Is.IN_SWITCH: string.ascii_letters + "_",
        Is.BRACE: "{}",
        Is.SEMICOLON: ";",
        Is.TAG_NAME_END: " \t\r\n/\\>",
        Is.BANG: "!",
        Is.AFTER_URL: ",;.:!?",
        Is.VARIANT_MARK: "-" if has_variants else "",
    }
    classes = np.zeros(256, np.int32)
    for bit, characters in members.items():
        classes[[character.encode()[0] for character in characters]] |= bit
    classes[0x80:] |= Is.IN_SWITCH
    return classes


def traits(trail: str) -> NDArray[np.int32]:
    """By code point. `trail` is the inside of a regular expression's character class."""
    table = _shared_traits().copy()
    for first, last in re.findall("(.)(?:-(.))?", trail):
        table[ord(first) : ord(last or first) + 1] |= Trait.TRAIL
    return table


@cache
def _shared_traits() -> NDArray[np.int32]:
    members = {
        Trait.SPACE: titles.SPACES,
        Trait.DIRECTION_MARK: titles.DIRECTION_MARKS,
        Trait.OPENER: "([（",
        Trait.CLOSER: ")]）",
        Trait.SEPARATOR: ",;:，；：、،؛፣፤",
        Trait.STOP: ".!?。！？؟।።։",
        Trait.WIDE: "，；：、。！？",
        Trait.SIGN: "+-−–±",
        Trait.OPERATOR: "+-−–±*×·/ ",
        Trait.INVISIBLE: _INVISIBLE,
        Trait.UNSTABLE: [
            *(pair[1] for pair in compositions()),
            *(letter for letter in decompositions() if not unicodedata.is_normalized("NFC", letter)),
            *map(chr, range(FIRST_VOWEL, TAILS_END)),
        ],
    }
    table = np.where(combining_classes(), np.int32(Trait.UNSTABLE), np.int32(0))
    for bit, characters in members.items():
        table[list(map(ord, characters))] |= bit
    return table


def capitals(site: Site) -> NDArray[np.int32]:
    return _differences(lambda letter: titles.capital(letter, site))


@cache
def lower_case() -> NDArray[np.int32]:
    return _differences(lambda letter: letter.lower()[0])


def fold(word: str) -> str:
    """Lower case as the kernel makes it: letter by letter, whatever stands around."""
    return word.lower() if word.isascii() else "".join(letter.lower()[0] for letter in word)


def _differences(change: Callable[[str], str]) -> NDArray[np.int32]:
    letters = _cased_letters()
    points = _points(letters)
    table = np.zeros(points[-1] + 1, np.int32)
    table[points] = _points("".join(map(change, letters))) - points
    return table


@cache
def _cased_letters() -> str:
    return "".join(_where(lambda text: text.lower() != text or text.upper() != text))


@cache
def combining_classes() -> NDArray[np.uint8]:
    marks = "".join(filter(unicodedata.combining, "".join(_blocks())))
    table = np.zeros(_CODE_POINTS, np.uint8)
    table[_points(marks)] = list(map(unicodedata.combining, marks))
    return table


@cache
def decompositions() -> dict[str, str]:
    letters = _where(lambda text: not unicodedata.is_normalized("NFD", text))
    return {letter: unicodedata.normalize("NFD", letter) for letter in letters}


@cache
def compositions() -> dict[str, str]:
    """The letter that each pair of characters makes."""
    return {
        "".join(chr(int(part, 16)) for part in unicodedata.decomposition(letter).split()): letter
        for letter in decompositions()
        if unicodedata.is_normalized("NFC", letter)
    }


def _where(has_any: Callable[[str], bool]) -> Iterator[str]:
    """The characters that pass a test, which is tried on whole blocks first."""
    return (character for block in filter(has_any, _blocks()) for character in filter(has_any, block))


@cache
def _blocks() -> list[str]:
    """All but the long ranges that need no table: ideographs, Hangul syllables and private use."""
    ranges = ((0, 0x3400), (0xA000, 0xAC00), (0xF900, 0x1F000), (0x2F800, _CODE_POINTS))
    text = "".join(np.arange(*bounds, dtype="<u4").tobytes().decode("utf-32-le") for bounds in ranges)
    return [text[start : start + _BLOCK] for start in range(0, len(text), _BLOCK)]


def _points(text: str) -> NDArray[np.int32]:
    return np.frombuffer(text.encode("utf-32-le"), "<i4")
