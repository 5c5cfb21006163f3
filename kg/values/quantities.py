"""Reads a line as numbers, measures or sums of money."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from kg.values.amounts import Amount, Amounts
from kg.values.spelling import DIGIT
from kg.values.units import CURRENCY, Unit, dimension_named, standard_unit, unit_named
from kg.values.value import LEAST_INTEGERS, REALS, Value, real
from kg.values.vocabulary import Vocabulary, any_of

_LARGEST_INTEGER = 10**18
_LEAST_PLAIN_SUM = 1000
"""A word after a smaller one is most often a scale that we do not know."""
_YEARS = re.compile("[0-9]{4} ?[-–]")
_YEAR = re.compile("1[5-9][0-9]{2}|20[0-9]{2}")
_CODE = re.compile("[A-Z]+ ?[0-9]{1,4}")
_SHARED_SIGNS = ("usDollar", "poundSterling", "japaneseYen", "indianRupee")


class Quantities:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.amounts = Amounts(vocabulary)
        self._counted = {"", ".", *vocabulary.words("counted")}
        self._joins = {"-", "–", "/", "~", "x", "×", ":", *vocabulary.words("to"), *vocabulary.words("or")}
        self._scale = re.compile(any_of(word for word in self.amounts.numerals.scales if len(word) > 3))
        self._letter_scale = re.compile(
            any_of(word for word in self.amounts.numerals.scales if len(word) == 1)
        )
        self._below_zero = re.compile(any_of(vocabulary.words("below_zero")))
        self._bound = re.compile(any_of(vocabulary.words("bounds")) + "$", re.IGNORECASE)
        self._approximate = re.compile(any_of(vocabulary.words("about")) + r"\.?", re.IGNORECASE)

    def whole(self, text: str, hints: Sequence[str]) -> list[Value]:
        """The values of a line that has nothing else. `hints` are its notes and its links' targets."""
        digit = DIGIT.search(text)
        if not digit or not self.amounts.may_start(text[: digit.start()].removesuffix(".")):
            return []
        # `TOP 14` and `CUP 2010` start with the codes of currencies.
        if _YEARS.match(text) or _CODE.fullmatch(text) or not (found := self.amounts.find(text)):
            return []
        if found[0].before or found[-1].after not in self._counted or self._is_scaled(hints):
            return []
        if any(amount.before not in (",", ";") for amount in found[1:]):
            return []
        values = [self._as_written(amount, hints) for amount in found]
        is_list = all(value and value.datatype == values[0].datatype for value in values if values[0])
        return list(filter(None, values)) if is_list and values[0] else []

    def expected(self, text: str, hints: Sequence[str], datatype: str, unit: str | None) -> list[Value]:
        """The line's value of this datatype, or those of a list. `unit` is that of a bare number."""
        dimension = dimension_named(datatype) or dimension_named(unit or "")
        found = self.amounts.find(text, dimension, datatype)
        if not found or self._is_scaled(hints):
            return []
        is_list = all(amount.before in (",", ";") for amount in found[1:]) and not found[-1].after
        for place, amount in enumerate(found):
            if dimension and amount.unit and amount.unit.dimension == dimension:
                chosen = [] if self._is_joined(found, place) else [amount]
                break
        else:
            chosen = self._bare(found, is_list, is_measure=bool(dimension))
        chosen = [
            amount
            for amount in chosen
            if not self._bound.search(amount.before) and not self._is_changed_by_next_word(amount)
        ]
        default = unit_named(unit or "")
        values = (self._converted(amount, hints, datatype, dimension, default) for amount in chosen)
        return list(filter(None, values))

    def _bare(self, found: list[Amount], is_list: bool, *, is_measure: bool) -> list[Amount]:
        first = found[0]
        has_lead = first.before and not self._approximate.fullmatch(first.before)
        # A leading zero, or a capital, marks a code.
        if not is_measure and (
            re.match("0[0-9]{2}", first.numeral) or re.fullmatch("[A-Z]+-?", first.before)
        ):
            return []
        if self._is_joined(found, 0) or (has_lead and (is_measure or len(found) > 1)):
            return []
        # `2010 census 5,000` starts with the year of its number.
        if len(found) > 1 and not is_list and not first.scale and _YEAR.fullmatch(first.numeral):
            return []
        # A word after a measure may be a unit that we do not know.
        if is_measure and (first.unit or first.after not in self._counted):
            return []
        return found if is_list and len({len(each.numeral) for each in found}) == 1 else [first]

    def _is_joined(self, found: list[Amount], place: int) -> bool:
        """Whether the amount is one end of a range, or one side of a ratio or product."""
        for first, second in zip(found[max(place - 1, 0) : place + 1], found[max(place, 1) :], strict=False):
            is_restated = second.before == "/" and first.unit and second.unit and first.unit != second.unit
            if second.before.lower() in self._joins and not is_restated:
                return True
        return False

    def _is_changed_by_next_word(self, amount: Amount) -> bool:
        """`10k` is not 10, `$5 MM` not five dollars, and `28 m below sea level` no height of 28 m."""
        after, number = amount.after.lower(), amount.number or Decimal(0)
        if self._below_zero.match(after):
            return number > 0
        if not amount.unit:
            return not amount.scale and bool(self._letter_scale.match(after))
        is_small_sum = amount.unit.dimension == CURRENCY and abs(number) < _LEAST_PLAIN_SUM
        return is_small_sum and after[:1].isalpha()

    def _is_scaled(self, hints: Iterable[str]) -> bool:
        """`12 (in millions)` is not 12."""
        return any(
            hint == "?" or (self._scale.search(hint) and not re.search("[0-9]", hint)) for hint in hints
        )

    def _as_written(self, amount: Amount, hints: Sequence[str]) -> Value | None:
        number, unit = amount.number, amount.unit
        # A leading zero marks a code, not a quantity.
        if number is None or re.match("0[0-9]", amount.numeral):
            return None
        if not unit:
            is_whole = number == int(number) and (amount.scale or number.same_quantum(1))
            return _integer(number, "integer") if is_whole else real(number, "double")
        if unit.dimension == CURRENCY:
            return real(number, self._currency(unit, hints))
        is_standard = unit.dimension == "Time" or amount.is_compound
        given = standard_unit(unit.dimension) if is_standard else unit_named(unit.given_in) or unit
        return real(unit.convert(number, given), given.name)

    def _converted(
        self, amount: Amount, hints: Sequence[str], datatype: str, dimension: str | None, default: Unit | None
    ) -> Value | None:
        number, unit = amount.number, amount.unit or default
        if number is None or (dimension and not unit):
            return None
        if unit and unit.dimension == CURRENCY:
            name = self._currency(unit, hints)
            return real(number, name) if datatype in (CURRENCY, name, *REALS) else None
        if unit and (dimension or unit.dimension != "Ratio"):
            wanted = unit_named(datatype) or standard_unit(unit.dimension)
            if wanted.dimension != unit.dimension or (datatype in LEAST_INTEGERS and not dimension):
                return None
            number = unit.convert(number, wanted)
            datatype = datatype if datatype in (*REALS, *LEAST_INTEGERS) else wanted.name
        return _integer(number, datatype) if datatype in LEAST_INTEGERS else real(number, datatype)

    def _currency(self, unit: Unit, hints: Sequence[str]) -> str:
        """Many countries have a dollar or a pound. A note or a link may say whose is meant."""
        for hint in hints if unit.name in _SHARED_SIGNS else ():
            named = self.amounts.units.find(hint)
            if named and named.dimension == CURRENCY:
                return named.name
        return unit.name


def _integer(number: Decimal, datatype: str) -> Value | None:
    least = LEAST_INTEGERS[datatype]
    if abs(number) >= _LARGEST_INTEGER or number % 1 or (least is not None and number < least):
        return None
    return Value(str(int(number)), datatype)
