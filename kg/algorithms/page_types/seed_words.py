"""The classes, and each language's seed words for them."""

from __future__ import annotations

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal

import msgspec

CLASSES = ("PER", "ORG", "LOC", "MISC")
PER, ORG, LOC, MISC, NONE, UNKNOWN = range(6)
TYPE_NAMES = (*CLASSES, "NONE", "UNKNOWN")
"""By number. NONE is for a page whose title is no name, such as `River` or `1984`."""

_NEVER = r"[^\s\S]"


class SeedWords(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The data file says what each field is for."""

    head: Literal["first", "last"]
    plurals: list[tuple[str, str]]
    titles: list[tuple[str, str]]
    lifetime: str
    templates: dict[str, str]
    ontology: dict[str, str]
    breaks: str = _NEVER
    copula: str = _NEVER
    derived: str = _NEVER
    compounds: str = _NEVER
    honorifics: str = ""
    not_names: str = ""
    nouns: dict[str, str] = {}
    name_heads: dict[str, str] = {}
    name_starts: dict[str, str] = {}


@cache
def seed_words(lang: str) -> SeedWords:
    languages = tomllib.loads(files(__package__).joinpath("seeds.toml").read_text("utf-8"))
    shared, own = languages["any"], languages.get("en" if lang == "simple" else lang, {})
    merged = shared | own
    merged["titles"] = [*shared["titles"], *own.get("titles", [])]
    merged["breaks"] = merged.get("breaks", _NEVER).replace("|\n", "")
    return msgspec.convert(merged, SeedWords)
