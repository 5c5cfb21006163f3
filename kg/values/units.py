"""DBpedia's units and currencies, with their sizes and their names in a language."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from babel.numbers import get_currency_name
from babel.units import format_unit

from kg.values.spelling import plain
from kg.values.vocabulary import Vocabulary, data_file, listed

CURRENCY = "Currency"
# Between them these take every plural form of the larger languages.
_COUNTS = (1, 2, 5, 25, Decimal("1.5"))
_UNMARKED = str.maketrans("", "", " .^·⋅-")


class Unit(NamedTuple):
    name: str
    dimension: str
    size: Decimal = Decimal(1)
    """In the dimension's standard unit."""
    zero: Decimal = Decimal(0)
    given_in: str = ""
    """Another unit, where DBpedia has no datatype for this one."""

    def convert(self, number: Decimal, wanted: Unit) -> Decimal:
        return (number * self.size + self.zero - wanted.zero) / wanted.size


class Meaning(NamedTuple):
    unit: Unit
    is_plain: bool
    """Whether the name says so by itself. `s` and `st` do only where that dimension is expected."""


@cache
def _units() -> dict[str, Unit]:
    units = {}
    for dimension, table in data_file("units").items():
        for name, row in table.items():
            above, _, below = str(row["size"]).partition("/")
            size, zero = Decimal(above) / Decimal(below or 1), Decimal(str(row.get("zero", 0)))
            units[name.lower()] = Unit(name, dimension, size, zero, row.get("given_in", ""))
    return units | {name.lower(): Unit(name, CURRENCY) for name in data_file("currencies").values()}


def unit_named(name: str) -> Unit | None:
    """The unit of this datatype. Mappings are lax about capitals and spelling."""
    return _units().get(name.lower().replace("meter", "metre").replace("people", "inhabitants"))


@cache
def dimension_named(name: str) -> str | None:
    """
    >>> dimension_named("squareMile"), dimension_named("area"), dimension_named("euro")
    ('Area', 'Area', 'Currency')
    """
    if unit := unit_named(name):
        return unit.dimension
    return next((each for each in (CURRENCY, *data_file("units")) if each.lower() == name.lower()), None)


@cache
def standard_unit(dimension: str) -> Unit:
    """The one in which the ontology's plain numbers are."""
    return _units()[next(iter(data_file("units")[dimension])).lower()]


def _key(name: str) -> str:
    return unicodedata.normalize("NFKC", name).translate(_UNMARKED)


class UnitNames:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._meanings: dict[str, list[Meaning]] = {}
        for source in (_own_names(vocabulary), _symbols(), *_cldr_names(vocabulary)):
            found: dict[str, dict[Meaning, None]] = {}
            for name, meaning in source:
                found.setdefault(_key(name), {})[meaning] = None
            self._meanings = {key: list(each) for key, each in found.items() if key} | self._meanings
        self._folded = {key.lower(): each for key, each in reversed(self._meanings.items()) if len(key) > 3}

    def find(self, name: str, dimension: str | None = None) -> Unit | None:
        """The one unit that a name may mean, given the dimension that is expected."""
        key = _key(name)
        meanings = self._meanings.get(key) or self._folded.get(key.lower()) or ()
        units = [each.unit for each in meanings if each.unit.dimension == dimension]
        units = units or [each.unit for each in meanings if each.is_plain]
        return units[0] if len(units) == 1 else None


def _own_names(vocabulary: Vocabulary) -> Iterator[tuple[str, Meaning]]:
    for word, name in vocabulary.meanings("units").items():
        yield word, Meaning(_units()[name.lower()], True)


def _symbols() -> Iterator[tuple[str, Meaning]]:
    for table in data_file("units").values():
        for name, row in table.items():
            unit = _units()[name.lower()]
            for kind in ("names", "if_expected"):
                yield from ((word, Meaning(unit, kind == "names")) for word in listed(row.get(kind, "")))
    for code, name in data_file("currencies").items():
        yield code, Meaning(_units()[name.lower()], True)


def _cldr_names(vocabulary: Vocabulary) -> Iterator[list[tuple[str, Meaning]]]:
    for locale in vocabulary.locales:
        names = []
        counts = {locale.plural_form(count): count for count in _COUNTS}.values()
        for table in data_file("units").values():
            for name, row in table.items():
                unit = _units()[name.lower()]
                for length in ("long", "short") if "cldr" in row else ():
                    for count in counts:
                        spelt = plain(format_unit(count, row["cldr"], length, locale=locale))
                        word = spelt.lstrip("0123456789.,")
                        is_plain = not unit.given_in and (len(_key(word)) > 1 or not word.isascii())
                        # Some forms have the number inside them, or as a word.
                        if word != spelt:
                            names.append((word, Meaning(unit, is_plain)))
        for code, name in data_file("currencies").items():
            words = [get_currency_name(code, count, locale) for count in (None, *counts)]
            words.append(locale.currency_symbols.get(code, code))
            names += [(plain(word), Meaning(_units()[name.lower()], True)) for word in words]
        yield names
