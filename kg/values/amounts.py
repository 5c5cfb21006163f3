"""Finds the numbers of a line, each with its sign, scale and unit."""

from __future__ import annotations

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from kg.values.numerals import NUMERAL, Numerals
from kg.values.units import CURRENCY, Unit, UnitNames, unit_named
from kg.values.vocabulary import REMEMBERED, WORD_EDGE, Vocabulary

_EXPONENT = re.compile(r"(?<=[mtinм])(?:\^?| (?=.$))([23])(?![0-9]|[.,][0-9]| ?[msc])")
_TOLERANCE = re.compile(r" ?(?:±|\+/-) ?[0-9][0-9.,]*")
_CLOCK = re.compile(r"(?<![0-9:])(?:([0-9]{1,3}):)?([0-9]{1,3}):([0-5][0-9](?:\.[0-9]+)?)(?![0-9:])")
_UNKNOWN_DOLLAR = re.compile(r"[A-Za-z]\$$")
_WORD_EDGE = re.compile(WORD_EDGE)
_LONGEST_NAME = 40
# What a bare number after these is in: 1 h 30, 5 ft 6, 1 m 85.
_SUBUNITS = {"hour": "minute", "minute": "second", "foot": "inch", "metre": "centimetre", "stone": "pound"}


@dataclass(slots=True)
class Amount:
    number: Decimal | None
    """None where the digits can be read in two ways."""
    numeral: str
    scale: Decimal | None
    unit: Unit | None
    before: str
    after: str
    """The words on either side that were not understood, as far as the next number."""
    is_compound: bool = False


class _Suffix(NamedTuple):
    scale: Decimal | None
    unit: Unit | None
    rest: str


class Amounts:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.numerals = Numerals(vocabulary)
        self.units = UnitNames(vocabulary)
        self._of = re.compile("|".join(map(re.escape, vocabulary.words("of"))))
        pairs = (locale.list_patterns["standard"]["2"] for locale in vocabulary.locales)
        self._between_parts = {"", ",", *(pair.format("", "").strip() for pair in pairs)}
        # The same few words follow most numbers.
        self._prefix = lru_cache(REMEMBERED)(self._read_prefix)
        self._suffix = lru_cache(REMEMBERED)(self._read_suffix)

    def find(self, text: str, dimension: str | None = None, expected: str | None = None) -> list[Amount]:
        """Those of a plain line. What is expected decides what a short symbol or a separator means."""
        if dimension == "Time":
            text = _CLOCK.sub(_in_words, text)
        text = _EXPONENT.sub(lambda power: "²³"[power[1] == "3"], _TOLERANCE.sub("", text))
        words, *pieces = NUMERAL.split(text)
        found: list[Amount] = []
        for numeral, following in zip(pieces[::2], pieces[1::2], strict=True):
            before, currency, is_negative = self._prefix(words, not found)
            scale, unit, words = self._suffix(following, CURRENCY if currency else dimension, bool(currency))
            if currency and not (unit and unit.dimension == CURRENCY):
                unit = currency
            number = self.numerals.read(
                numeral, "double" if scale else expected, is_prose=bool(scale or unit)
            )
            if number is not None:
                number *= (scale or 1) * (-1 if is_negative else 1)
            amount = Amount(number, numeral, scale, unit, before, words.strip())
            if not (found and before in self._between_parts and _extend(found[-1], amount)):
                found.append(amount)
        return found

    def may_start(self, words: str) -> bool:
        """Whether these words before a number may all be a part of its amount."""
        unit = self.units.find(name) if (name := words.strip("- ")) else None
        return not name or bool(unit and unit.dimension == CURRENCY)

    def _read_prefix(self, words: str, is_first: bool) -> tuple[str, Unit | None, bool]:
        """What is left of the words before a number, their currency, and whether they end in a minus."""
        is_negative = is_first and words.endswith("-") and not words[-2:-1].isalnum()
        words = (words[:-1] if is_negative else words).rstrip()
        for edge in _WORD_EDGE.finditer(words, max(len(words) - _LONGEST_NAME, 0)):
            name = words[edge.start() :]
            if name == "$" and _UNKNOWN_DOLLAR.search(words):
                break
            unit = self.units.find(name) if name[:1] not in " -." else None
            # `Euro 2012` is no sum.
            if unit and unit.dimension == CURRENCY and not (name.isalpha() and len(name) > len("USD")):
                rest = words[: edge.start()].strip()
                return ("", unit, True) if is_first and rest == "-" else (rest, unit, is_negative)
        return words.strip(), None, is_negative

    def _read_suffix(self, words: str, dimension: str | None, is_money: bool) -> _Suffix:
        plainly = self._unit_of(words, dimension)
        words = words.lstrip().removeprefix("-")
        for end in _word_ends(words):
            if scale := self.numerals.scales.get(words[:end].lower().rstrip(".")):
                rest = words[end:].lstrip()
                # A thousand million, a lakh crore.
                if (larger := self._suffix(rest, dimension, is_money)).scale and larger.scale > scale:
                    return larger._replace(scale=scale * larger.scale)
                scaled = self._unit_of(rest, dimension)
                if not scaled.unit and (of := self._of.match(rest)):
                    scaled = self._unit_of(rest[of.end() :], dimension)
                # One letter is a scale only in a sum of money: $5m is no length.
                is_money = is_money or bool(scaled.unit and scaled.unit.dimension == CURRENCY)
                is_word = end > 1 or not words[0].isascii()
                if (is_money or is_word) and len(scaled.rest) <= len(plainly.rest):
                    return _Suffix(scale, scaled.unit, scaled.rest if scaled.unit else rest)
        return plainly

    def _unit_of(self, words: str, dimension: str | None) -> _Suffix:
        for end in _word_ends(words):
            if words[end - 1] not in " -" and (unit := self.units.find(words[:end], dimension)):
                return _Suffix(None, unit, words[end:])
        return _Suffix(None, None, words)


def _in_words(clock: re.Match[str]) -> str:
    hours, minutes, seconds = clock.groups("0")
    return f"{int(hours) * 60 + int(minutes)} min {seconds} s"


def _word_ends(words: str) -> list[int]:
    """The longest first."""
    ends = [edge.start() for edge in _WORD_EDGE.finditer(words, 1, _LONGEST_NAME + 1)]
    return [end for end in reversed(ends) if 0 < end <= _LONGEST_NAME]


def _extend(first: Amount, second: Amount) -> bool:
    """Add the smaller part to the first of `5 ft 6 in` or `1億2000万`, if that is what they are."""
    if first.number is None or second.number is None or first.number < 0:
        return False
    if first.scale and not first.unit and second.number < first.scale:
        first.number += second.number
        first.scale, first.unit, first.after = second.scale or Decimal(1), second.unit, second.after
        return True
    large, small = first.unit, second.unit
    if not large or large.dimension == CURRENCY or first.number != int(first.number):
        return False
    if not small and not second.after and len(second.numeral) <= 2:
        small = unit_named(_SUBUNITS.get(large.name, ""))
    if not small or small.dimension != large.dimension or second.number * small.size >= large.size:
        return False
    first.number = large.convert(first.number, small) + second.number
    first.unit, first.after, first.is_compound = small, second.after, True
    return True
