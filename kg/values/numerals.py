"""Numbers in digits, with each language's separators and words of scale."""

from __future__ import annotations

import re
from decimal import Decimal

from kg.values.spelling import plain
from kg.values.value import LEAST_INTEGERS
from kg.values.vocabulary import Vocabulary

NUMERAL = re.compile(
    r"""(
        (?:[0-9]{1,3}[ +])?[0-9]{1,2}/(?:2|4|8|16|32)(?![0-9])(?=[ ]?[^\W0-9]|["″])
      | (?:[0-9]{1,3}(?:[ '][0-9]{3})+(?![0-9]) | [0-9]+ | (?<![\w.])\.[0-9]+) (?:[.,][0-9]+)*
        (?:[ ]?[×x·*][ ]?10\^-?[0-9]{1,2}(?![0-9]))?
    )""",
    re.VERBOSE,
)
_POWER = re.compile(r" ?[×x·*] ?10\^")
_FRACTION = re.compile(r"(?:([0-9]+)[ +])?([0-9]+)/([0-9]+)")
_LONGEST = 24
_WITH_POINT = re.compile(r"(?:[1-9][0-9]{0,2}(?:,[0-9]{2})*(?:,[0-9]{3})+|[0-9]*)(?:\.[0-9]+)?")
_WITH_COMMA = re.compile(r"(?:[1-9][0-9]{0,2}(?:\.[0-9]{3})+|[0-9]+)(?:,[0-9]+)?")
_EITHER_WAY = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")


class Numerals:
    def __init__(self, vocabulary: Vocabulary) -> None:
        symbols = vocabulary.locale.number_symbols["latn"] if vocabulary.locale else {}
        self._point, self._group = symbols.get("decimal"), symbols.get("group")
        self.scales = _scales(vocabulary)
        """What each word multiplies by, in lower case and without its full stop."""

    def read(self, numeral: str, expected: str | None = None, *, is_prose: bool = False) -> Decimal | None:
        """The number that a match of `NUMERAL` stands for, unless it can be read in two ways.

        One with a unit or a scale `is_prose`, and has the marks of its language and not those of templates.
        """
        if len(numeral) > _LONGEST:
            return None
        if numeral.isdigit():
            return Decimal(numeral)
        if fraction := _FRACTION.fullmatch(numeral):
            return int(fraction[1] or 0) + Decimal(fraction[2]) / int(fraction[3])
        digits, *power = _POWER.split(numeral)
        if is_prose and self._group == "." and _EITHER_WAY.fullmatch(digits):
            digits = digits.replace(".", "")
        number = self._decimal(digits.replace(" ", "").replace("'", ""), expected)
        return number.scaleb(int(power[0])) if power and number else number

    def _decimal(self, digits: str, expected: str | None) -> Decimal | None:
        if _EITHER_WAY.fullmatch(digits):
            mark = digits[-4]
            if mark == self._point:
                return Decimal(digits.replace(",", "."))
            if expected in LEAST_INTEGERS or self._point == "." or (self._point and digits.endswith("000")):
                return Decimal(digits.replace(mark, ""))
            # Templates compute with a decimal point in every language, so 1.234 may be either.
            return Decimal(digits) if expected and self._point and self._group != mark else None
        if _WITH_POINT.fullmatch(digits) and not (self._point == "," and "," in digits and "." not in digits):
            return Decimal(digits.replace(",", ""))
        if self._point != "." and _WITH_COMMA.fullmatch(digits):
            return Decimal(digits.replace(".", "").replace(",", "."))
        return None


def _scales(vocabulary: Vocabulary) -> dict[str, Decimal]:
    scales: dict[str, Decimal] = {}
    for locale in reversed(vocabulary.locales):
        for by_plural in locale.compact_decimal_formats.values():
            for patterns in by_plural.values():
                for size, pattern in patterns.items():
                    zeros, word = re.findall(r"^(0*)(.*)", plain(pattern.pattern).replace("'", ""))[0]
                    if zeros and (word := word.lower().strip(" .")):
                        scales[word] = Decimal(size).scaleb(1 - len(zeros))
    return scales | {word: Decimal(size) for word, size in vocabulary.meanings("scales").items()}
