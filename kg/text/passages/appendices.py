"""Tells the sections that say something from those that list sources and links."""

from __future__ import annotations

import re
import tomllib
from functools import cache
from importlib.resources import files

from kg.text.passages.sections import ArticleSection

_CITATION = re.compile(r"ISBN|ISSN|\bdoi\b|https?://|\bwww\.|\b(?:pp?|vol|S|[Сс])\. ?\d")
_YEAR = re.compile(r"(?<!\d)(?:1[5-9]|20)\d\d(?!\d)")
# In bytes, so that a script with more meaning in a character needs fewer. Few citations are as long.
_PARAGRAPH = 350


def without_appendices(sections: list[ArticleSection], lang: str) -> list[ArticleSection]:
    """A heading alone does not decide, since `Sources` or `Literature` may be what an article is about."""
    kept: list[ArticleSection] = []
    is_at_the_end = True
    for section in reversed(sections):
        if not _is_appendix(section, lang, is_at_the_end):
            kept.append(section)
            is_at_the_end &= not (section.lines or section.tables)
    return kept[::-1]


def _is_appendix(section: ArticleSection, lang: str, is_at_the_end: bool) -> bool:
    if not section.headings:
        return False
    lines, (languages, usual) = section.lines, _usual_headings()
    if not any(heading.casefold().strip(" :") in usual for heading in section.headings):
        # Where the usual headings are known, another one over a list of books is an author's works.
        is_unknown = lang.partition("-")[0] not in languages
        return is_unknown and is_at_the_end and _mostly(lines, _CITATION)
    prose = [line for line in lines if len(line.encode()) > _PARAGRAPH and not _CITATION.search(line)]
    if 2 * sum(map(len, prose)) > len(section.text):
        return False
    return is_at_the_end or _mostly(lines, _CITATION) or _mostly(lines, _YEAR)


def _mostly(lines: list[str], pattern: re.Pattern[str]) -> bool:
    return 2 * sum(bool(pattern.search(line)) for line in lines) >= max(len(lines), 1)


@cache
def _usual_headings() -> tuple[set[str], set[str]]:
    """The languages, and the headings of them all: small wikis borrow from large ones."""
    listed = tomllib.loads(files(__package__).joinpath("appendices.toml").read_text("utf-8"))
    return set(listed), {
        heading.strip().casefold() for each in listed.values() for heading in each.split(",")
    }
