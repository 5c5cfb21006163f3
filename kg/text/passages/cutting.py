"""Packs each section's paragraphs, sentences and rows of tables into passages."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from kg.schema.iris import page_url
from kg.schema.site import Site
from kg.text import tokenize
from kg.text.passages.appendices import without_appendices
from kg.text.passages.sections import ArticleSection, sections_of

PASSAGE_COLUMNS = ("text", "sections", "tables")
"""Those of an article's document that its passages are cut from."""
LONGEST_PASSAGE = 1000
"""In characters: some 250 tokens of English, which is what small encoders read."""

# A shorter passage takes in the next paragraph too, if that fits.
_ENOUGH = 400
_BETWEEN_HEADINGS, _BETWEEN_CELLS = " > ", " | "

_Sentences = Mapping[str, list[str]]
"""Those of each paragraph that is too long for a passage, with the spaces that follow them."""


@dataclass(frozen=True)
class Passage:
    title: str
    section: str
    """Its headings, as in `Life > Youth`. Empty for the lead."""
    text: str
    url: str | None
    revision: int | None


def cut_passages(articles: Sequence[Mapping[str, Any]], site: Site) -> list[list[Passage]]:
    """Those of each article, in its order, from rows of `title`, `revision` and the `PASSAGE_COLUMNS`.

    No passage spans sections, and a long paragraph starts one, so an edit changes few.
    """
    outlines = [without_appendices(sections_of(article), site.language_tag) for article in articles]
    lines = (line for outline in outlines for section in outline for line in section.lines)
    sentences = _sentences([line for line in lines if len(line) > LONGEST_PASSAGE], site.language_tag)
    return [
        [passage for section in outline for passage in _passages(article, section, site, sentences)]
        for article, outline in zip(articles, outlines, strict=True)
    ]


def _passages(
    article: Mapping[str, Any], section: ArticleSection, site: Site, sentences: _Sentences
) -> Iterator[Passage]:
    title, path = article["title"], _BETWEEN_HEADINGS.join(section.headings)
    url = page_url(site, title, section.anchor)
    for text in _texts(section, sentences):
        yield Passage(title, path, text, url, article["revision"])


def _texts(section: ArticleSection, sentences: _Sentences) -> Iterator[str]:
    """A table follows the passage that holds its place, which often introduces it."""
    tables, place = list(section.tables), 0
    for text in _of_paragraphs(section.lines, sentences):
        place = section.text.find(text.partition("\n")[0], place)
        while tables and tables[0]["start"] <= section.start + place:
            yield from _of_table(tables.pop(0))
        yield text
    for table in tables:
        yield from _of_table(table)


def _of_paragraphs(lines: list[str], sentences: _Sentences) -> list[str]:
    texts: list[str] = []
    for line in lines:
        if line in sentences:
            # Pieces of one size, so that no last sentence is left alone.
            even = len(line) // (len(line) // LONGEST_PASSAGE + 1)
            texts += [text.strip() for text in _packed(sentences[line], "", even, LONGEST_PASSAGE)]
        elif texts and len(texts[-1]) < _ENOUGH and len(texts[-1]) + len(line) < LONGEST_PASSAGE:
            texts[-1] += f"\n{line}"
        else:
            texts.append(line)
    return [text for text in texts if text]


def _of_table(table: Mapping[str, Any]) -> list[str]:
    """A row to a line. Each passage repeats the caption and the header, without which a row says nothing."""
    header, *rows = (
        _BETWEEN_CELLS.join(" ".join(cell.split()) for cell in row) if any(row) else ""
        for row in [table["header"] or (), *table["rows"]]
    )
    top = "".join(f"{line[: LONGEST_PASSAGE // 4]}\n" for line in (table["caption"], header) if line)
    room = LONGEST_PASSAGE - len(top)
    return [top + text for text in _packed(filter(None, rows), "\n", room, room)]


def _packed(parts: Iterable[str], between: str, enough: int, most: int) -> list[str]:
    """A part that is too long by itself is cut at spaces, if it has any."""
    texts: list[str] = []
    for part in parts:
        if len(part) > most:
            texts += textwrap.wrap(
                part, most, expand_tabs=False, replace_whitespace=False, drop_whitespace=False
            )
        elif texts and len(texts[-1]) < enough and len(texts[-1]) + len(between) + len(part) <= most:
            texts[-1] += between + part
        else:
            texts.append(part)
    return texts


def _sentences(paragraphs: list[str], lang: str) -> _Sentences:
    tokens = tokenize(paragraphs, lang)
    starts: list[list[int]] = [[] for _ in paragraphs]
    firsts = tokens.starts[tokens.sentence_bounds[:-1]]
    for paragraph, start in zip(tokens.sentence_texts.tolist(), firsts.tolist(), strict=True):
        starts[paragraph].append(start)
    return {
        text: [text[start:end] for start, end in pairwise([0, *own[1:], len(text)])]
        for text, own in zip(paragraphs, starts, strict=True)
    }
