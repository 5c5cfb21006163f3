"""What a language's values are written with: CLDR's data, and the words of `data/words.toml`."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

from babel import Locale, UnknownLocaleError

from kg.values.spelling import plain

# These scripts put spaces between words, so a word ends where their letters do.
_SPACED_LETTER = "[a-zA-ZÀ-ÖØ-öø-ɏͰ-ԯء-يٮ-ۓḀ-ỿ]"
WORD_EDGE = f"(?!(?<={_SPACED_LETTER}){_SPACED_LETTER})"
ENGLISH = Locale("en")
REMEMBERED = 1 << 14
"""How many answers a cache keeps."""


@cache
def data_file(name: str) -> dict[str, Any]:
    return tomllib.loads(files("kg.values").joinpath("data", f"{name}.toml").read_text("utf-8"))


def listed(words: str) -> list[str]:
    """The items of a list in a data file, which has bars or line ends between them."""
    return [word for each in re.split(r"[|\n]", words) if (word := plain(each))]


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of these words, but not for a part of another word."""
    longest_first = sorted(set(words), key=lambda word: (-len(word), word))
    if not longest_first:
        return "(?!)"
    # To look at one letter first is several times quicker than to try each word at each place.
    initials = re.escape("".join(sorted({word[0] for word in longest_first})))
    return f"(?:(?=[{initials}]){WORD_EDGE}(?:{'|'.join(map(re.escape, longest_first))}){WORD_EDGE})"


class Vocabulary:
    def __init__(self, language: str) -> None:
        self.code = language.partition("-")[0]
        like = data_file("words")["like"].get(self.code, self.code)
        self._codes = dict.fromkeys(("all", like, self.code))
        self.locale = _locale(like)
        """None where CLDR does not know the language."""
        self.locales = list(dict.fromkeys([self.locale or ENGLISH, ENGLISH]))
        """English turns up in every wiki. Where the two differ, the first holds."""

    def words(self, kind: str) -> list[str]:
        table = data_file("words")[kind]
        return [word for code in self._codes for word in listed(table.get(code, ""))]

    def pattern(self, kind: str, flags: int = 0) -> re.Pattern[str]:
        table = data_file("words")[kind]
        return re.compile("|".join(table[code] for code in self._codes if code in table), flags)

    def meanings(self, kind: str) -> dict[str, str]:
        """From each word to what it stands for, for a table with a list for each meaning."""
        table = data_file("words")[kind]
        return {
            word: meaning
            for code in self._codes
            for meaning, words in table.get(code, {}).items()
            for word in listed(words)
        }


def _locale(code: str) -> Locale | None:
    try:
        locale = Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        return None
    # One that CLDR has only begun gives the root's symbols as if they were its own.
    return locale if locale.currencies else None
