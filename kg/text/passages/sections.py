"""An article's sections, each with the headings above it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any


@dataclass(frozen=True)
class ArticleSection:
    headings: tuple[str, ...]
    """From the outermost to its own. The lead has none."""
    anchor: str
    start: int
    text: str
    tables: list[dict[str, Any]]

    @cached_property
    def lines(self) -> list[str]:
        return [line for line in map(str.strip, self.text.split("\n")) if line]


def sections_of(article: Mapping[str, Any]) -> list[ArticleSection]:
    """The lead first. Rows of format version 1 have no tables."""
    text, headings = article["text"] or "", article["sections"] or []
    starts = [0, *(each["start"] for each in headings), len(text)]
    tables: list[list[dict[str, Any]]] = [[] for _ in starts]
    for table in article.get("tables") or ():
        tables[table["section"]].append(table)
    sections = [ArticleSection((), "", 0, text[: starts[1]], tables[0])]
    above: dict[int, str] = {}
    uses: Counter[str] = Counter()
    for number, each in enumerate(headings, 1):
        heading, start = each["heading"], starts[number]
        above = {level: name for level, name in above.items() if level < each["level"]}
        above[each["level"]] = heading
        # MediaWiki numbers a heading's anchor from its second use on, whatever its case.
        uses[heading.lower()] += 1
        anchor = heading if uses[heading.lower()] == 1 else f"{heading} {uses[heading.lower()]}"
        own = text[start : starts[number + 1]]
        sections.append(ArticleSection(tuple(above.values()), anchor, start, own, tables[number]))
    return sections
