"""The wikis that convert between scripts, and what their titles have in common whatever the script."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from kg.loaders.wikitext.dialect import language_of, read_data, split_words
from kg.schema.site import Site

Keys = Callable[[list[str]], list[str]]
"""Gives a key for each title. Two titles with one key are one title in two variants."""

_CHINESE = "chinese"


def converts(site: Site) -> bool:
    return _script(site) is not None


def variant_keys(site: Site) -> list[Keys]:
    """The ways to compare the wiki's titles, the strictest first.

    >>> [keys] = variant_keys(Site("sr"))
    >>> len(set(keys(["Тамско језеро", "Tamsko jezero"])))
    1
    """
    script = _script(site)
    if script == _CHINESE:
        # First character by character, then with the mainland's words for those of Taiwan and Hong Kong.
        return [partial(_in_chinese, variant) for variant in ("zh-hans", "zh-cn")]
    return [_Alphabet(read_data("variants.toml")[script]).keys] if script else []


def _script(site: Site) -> str | None:
    wikis = read_data("variants.toml")["wikis"]
    return wikis.get(language_of(site, wikis))


def _in_chinese(variant: Any, titles: list[str]) -> list[str]:
    from zhconv_rs import zhconv

    return zhconv("\n".join(titles), variant, False).split("\n")


class _Alphabet:
    def __init__(self, described: dict[str, Any]) -> None:
        self._letters = str.maketrans(_pairs(described["letters"]))
        self._alike = _pairs(described.get("alike", ""))
        self._pattern = re.compile("|".join(map(re.escape, self._alike)) or "(?!)")
        self._has_case: bool = described.get("has_case", True)

    def keys(self, titles: list[str]) -> list[str]:
        return list(map(self._key, titles))

    def _key(self, title: str) -> str:
        latin = title.replace("İ", "i").lower().translate(self._letters)
        capitals = "".join("A" if word[:1].isupper() else "a" for word in title.split(" ") if self._has_case)
        return self._pattern.sub(lambda match: self._alike[match[0]], latin) + capitals


def _pairs(listed: str) -> dict[str, str]:
    return {written: meant for written, _, meant in (pair.partition(" ") for pair in split_words(listed))}
