"""Finds the noun that says what something is, in a category's name, a definition or a title."""

from __future__ import annotations

import pyarrow as pa
import pyarrow.compute as pc

from kg.algorithms.page_types.seed_words import SeedWords


def extracted(texts: pa.Array, pattern: str) -> pa.Array:
    """What the one named group of a pattern matches, or nothing."""
    return pc.extract_regex(texts, pattern).flatten()[0].fill_null("")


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
