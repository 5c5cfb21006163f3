"""What MediaWiki knows of a language: its magic words, its messages and how it writes numbers."""

from __future__ import annotations

import json
import re
from collections import ChainMap
from collections.abc import Sequence
from decimal import Decimal
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError

NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)

_DIGITS = "0123456789"
# MediaWiki has digits for these, which their Wikipedias turn off.
_WITH_LATIN_DIGITS = {"ar", "hi"}
_THOUSANDS = 3
_MILLION = 1_000_000
_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_WITH_SMALL_EXPONENT = re.compile(r".{1,20}[eE][-+]?\d{1,2}")


@cache
def _languages() -> dict[str, dict[str, Any]]:
    return json.loads((Path(__file__).with_name("data") / "languages.json").read_bytes())


class WikiLanguage:
    """What a language lacks, it takes from its fallbacks, and last from English."""

    def __init__(self, tag: str) -> None:
        known = _languages()
        self.code = next((code for code in (tag, tag.partition("-")[0]) if code in known), "en")
        own = known[self.code]
        self._chain = [own, *(known.get(code, {}) for code in own.get("fallbacks", [])), known["en"]]
        self._settings = ChainMap(*self._chain)
        self.messages: dict[str, str] = dict(ChainMap(*(each.get("messages", {}) for each in self._chain)))
        digits = _DIGITS if self.code in _WITH_LATIN_DIGITS else self._settings.get("digits", _DIGITS)
        self.own_digits = str.maketrans(_DIGITS, digits)
        separators = self._settings.get("separators", {})
        self._written = self.own_digits | str.maketrans(separators) | {ord("-"): "\N{MINUS SIGN}"}
        self._read = str.maketrans(digits + "\N{MINUS SIGN}", _DIGITS + "-") | str.maketrans(
            {own: plain for plain, own in separators.items() if len(own) == 1}
        )

    def magic_words(self) -> list[str]:
        """MediaWiki's ids for them."""
        return list(self._chain[-1]["words"])

    def names_of(self, magic_word: str) -> list[str]:
        return [name for each in self._chain for name in each.get("words", {}).get(magic_word, [])]

    def is_case_sensitive(self, magic_word: str) -> bool:
        return magic_word in self._settings["case_sensitive"]

    def format_numbers(self, text: str, *, grouped: bool = True) -> str:
        """
        >>> WikiLanguage("de").format_numbers("1234567.50 m")
        '1.234.567,50 m'
        """
        if not grouped:
            return NUMBER.sub(lambda found: found[0].replace("-", "\N{MINUS SIGN}"), text).translate(
                self.own_digits
            )
        return NUMBER.sub(lambda found: self._grouped(found[0]).translate(self._written), text)

    def parse_number(self, text: str) -> str:
        return text.translate(self._read).replace(",", "")

    def plural(self, count: str, forms: Sequence[str]) -> str:
        """The form for a count. One such as `0=none` is for that number alone."""
        found = NUMBER.match(self.parse_number(count))
        number = min(abs(float(found[0])), 1e15) if found else 0.0
        general = []
        for form in forms:
            case, equals, text = form.partition("=")
            if not (equals and case.isdecimal()):
                general.append(form)
            elif case == f"{number:g}":
                return text
        # MediaWiki gives a language without plurals the forms of English.
        locale = locale_of(self.code)
        rule = (locale if locale and locale.plural_form.tags else Locale("en")).plural_form
        kinds = [kind for kind in _PLURAL_FORMS if kind in rule.tags or kind == "other"]
        if (rule(_MILLION), rule(_MILLION + 1)) == ("many", "other"):
            # MediaWiki lacks the form that Romance languages have for millions.
            kinds.remove("many")
        kind = rule(int(number) if number.is_integer() else number)
        index = kinds.index(kind if kind in kinds else "other")
        return general[min(index, len(general) - 1)] if general else ""

    def _grouped(self, number: str) -> str:
        if _WITH_SMALL_EXPONENT.fullmatch(number):
            number = f"{Decimal(number):f}"
        whole, point, fraction = number.removeprefix("-").partition(".")
        if "e" in number.lower() or len(whole) < _THOUSANDS + self._settings.get("fewest_grouped", 1):
            return number
        # South Asian languages group by two digits above the thousands.
        size = 2 if ",##," in self._settings["grouping"] else _THOUSANDS
        upper = whole[:-_THOUSANDS]
        groups = [upper[max(end - size, 0) : end] for end in range(len(upper), 0, -size)]
        sign = "-" * number.startswith("-")
        return sign + ",".join([*reversed(groups), whole[-_THOUSANDS:]]) + point + fraction


@lru_cache(maxsize=64)
def wiki_language(code: str) -> WikiLanguage:
    return WikiLanguage(code)


@lru_cache(maxsize=1024)
def locale_of(code: str) -> Locale | None:
    try:
        return Locale.parse(code.partition("-")[0])
    except (UnknownLocaleError, ValueError):
        return None


def language_name(code: str, shown_in: str = "") -> str:
    """In the language itself unless another is given. It is empty for an unknown code."""
    locale = locale_of(shown_in or code)
    return locale.languages.get(code.lower(), "") if locale else ""
