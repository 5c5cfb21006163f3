"""The classes, and each language's seed words and rules for finding the head noun of a phrase."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Literal

import msgspec
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kg.arrays import Array
from kg.text.patterns import extracted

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
    courtesy_titles: str
    postnominals: str
    legal_forms: str
    articles: str = ""
    companies: str = ""
    people: str = ""
    designators: str = ""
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


def definitions(openings: pa.Array, words: SeedWords) -> pa.Array:
    """What follows "is a" in each text."""
    return extracted(openings, f"(?:{words.copula})(?P<definition>[^.;]{{1,120}})")


def heads(phrases: pa.Array, words: SeedWords, size: int = 1) -> pa.Array:
    """The head of each phrase: `Rivers` of `Rivers of Romania`, and `film` of `silent film made in 1920`."""
    cut = pc.replace_substring_regex(phrases, rf"(?s)(?: (?:{words.breaks})(?: |$)| ?[,:(]).*", "")
    parts = pc.utf8_split_whitespace(cut, max_splits=size, reverse=words.head == "last")
    bounds = parts.offsets.to_numpy()
    if size == 1:
        return parts.values.take(bounds[1:] - 1 if words.head == "last" else bounds[:-1])
    return extracted(cut, r"(?P<head>\S+ \S+)$" if words.head == "last" else r"^(?P<head>\S+ \S+)")


def singular(nouns: pa.Array, words: SeedWords) -> pa.Array:
    result = nouns
    for ending, replacement in reversed(words.plurals):
        changed = pc.replace_substring_regex(nouns, ending, replacement)
        result = pc.if_else(pc.equal(changed, nouns), result, changed)
    return result


def infobox_subjects(templates: pa.Array) -> pa.Array:
    """`football club` of `Infobox Football club`."""
    prefix = r"^(infobox|geobox|infocaja|infotaula|ficha de)[ /]*| (infobox|\d+)$|/.*"
    return pc.replace_substring_regex(pc.utf8_lower(templates), prefix, "")


def listed_type(texts: pa.Array, lists: Mapping[str, str]) -> Array:
    kinds = {word.replace("_", " "): TYPE_NAMES.index(name) for name in lists for word in lists[name].split()}
    places = pc.index_in(texts, pa.array(list(kinds), texts.type)).fill_null(len(kinds))
    return np.array([*kinds.values(), UNKNOWN])[places.to_numpy()]


def first_known(*choices: Array) -> Array:
    return np.select([choice != UNKNOWN for choice in choices], choices, UNKNOWN)


def type_by_noun(phrases: pa.Array, words: SeedWords) -> Array:
    encoded = phrases.dictionary_encode()
    lower = pc.utf8_lower(encoded.dictionary)
    nouns = [heads(lower, words, 2), heads(lower, words), encoded.dictionary]
    forms = (form for noun in nouns for form in (noun, singular(noun, words)))
    return first_known(*(listed_type(form, words.nouns) for form in forms))[encoded.indices.to_numpy()]
