"""The words of a wiki's language, from the files in `data`."""

from __future__ import annotations

import json
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from kg.schema.site import Site

_DATA = Path(__file__).with_name("data")
_EVERYWHERE = "all"


@cache
def read_data(name: str) -> dict[str, Any]:
    text = (_DATA / name).read_text(encoding="utf-8")
    return json.loads(text) if name.endswith(".json") else tomllib.loads(text)


def split_words(words: str | list[str]) -> list[str]:
    """The data files write most lists as one string, with bars or line ends between the items."""
    if isinstance(words, list):
        return words
    return [word for part in words.replace("\n", "|").split("|") if (word := part.strip())]


def language_of(site: Site, known: Any) -> str:
    """The first of the wiki's codes that is among those known."""
    codes = (site.lang, site.language_tag, site.language_tag.partition("-")[0])
    return next((code for code in codes if code in known), site.lang)


class Dialect:
    """What holds on every wiki, and what this wiki's language adds to it."""

    def __init__(self, site: Site) -> None:
        self.site = site
        languages, magic_words = read_data("languages.toml"), read_data("magic_words.json")
        self._shared = languages[_EVERYWHERE]
        self._own = magic_words.get(language_of(site, magic_words), {}) | languages.get(
            language_of(site, languages), {}
        )

    def words(self, name: str) -> list[str]:
        """A list of the shared words, then the language's own."""
        return split_words(self._shared.get(name, "")) + split_words(self._own.get(name, ""))

    def setting(self, name: str) -> Any:
        """The language's own value, else the shared one."""
        return self._own.get(name, self._shared[name])
