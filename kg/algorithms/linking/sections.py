"""Cuts documents into sections, each of which is read as one context."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kg import progress
from kg.rows.documents import Document

Span = tuple[int, int]

LONGEST_MENTION = 1000
LONGEST_SECTION = 24_000
"""Both in code points."""

_BREAKS = ("\n\n", "\n\r\n", ". ", "。", "\n", " ")


@dataclass(frozen=True)
class Section:
    document: int
    """Its document's place in the batch."""
    offset: int
    """Where it starts in its document."""
    text: str
    mentions: Sequence[Span] | None
    """Counted from the start of the section."""


def sections(document: Document, place: int, longest: int = LONGEST_SECTION) -> Iterator[Section]:
    """Parts of about equal length, which end at a break in the text and never within a given mention.

    >>> [each.text for each in sections(Document("One two. Three four. Five"), 0, longest=22)]
    ['One two. ', 'Three four. Five']
    """
    text, given = document.text, _distinct_mentions(document)
    start = taken = 0
    while start < len(text):
        stop, within = _end_of_section(text, start, longest), []
        while taken < len(given) and given[taken][0] < stop:
            stop = max(stop, given[taken][1])
            within.append((given[taken][0] - start, given[taken][1] - start))
            taken += 1
        if within or document.mentions is None:
            yield Section(place, start, text[start:stop], within or None)
        start = stop


def _distinct_mentions(document: Document) -> list[Span]:
    distinct = sorted({(start, end) for start, end in document.mentions or ()})
    short = [(start, end) for start, end in distinct if end - start <= LONGEST_MENTION]
    if left_out := len(distinct) - len(short):
        progress.warn(
            f"Document {document.number}: {left_out:,} of its mentions are longer than {LONGEST_MENTION:,} "
            "characters, and get no link. Give the span of a name."
        )
    return short


def _end_of_section(text: str, start: int, longest: int) -> int:
    left = len(text) - start
    if left <= longest:
        return len(text)
    size = left // -(-left // longest)
    for mark in _BREAKS:
        if (found := text.rfind(mark, start + size // 2, start + size)) >= 0:
            return found + len(mark)
    return start + size
