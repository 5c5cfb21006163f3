"""A document cut into plain text and mentions, for the formats in which marks cannot overlap."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from kg.rows.documents import Document

Mention = dict[str, Any]
"""A row of `kg annotate`."""
Marked = tuple[Document, list[Mention]]


def pieces(text: str, mentions: list[Mention]) -> Iterator[tuple[str, Mention | None]]:
    """They add up to the text. Of mentions that overlap, the first is marked, and then the longest.

    >>> mentions = [{"start": 2, "end": 3}, {"start": 2, "end": 5}]
    >>> [(piece, bool(mention)) for piece, mention in pieces("a b c", mentions)]
    [('a ', False), ('b c', True), ('', False)]
    """
    place = 0
    for mention in sorted(mentions, key=lambda mention: (mention["start"], -mention["end"])):
        if mention["start"] >= place:
            yield text[place : mention["start"]], None
            yield text[mention["start"] : mention["end"]], mention
            place = mention["end"]
    yield text[place:], None


def meaning(mention: Mention) -> str:
    """Its page, and its concept if it has one."""
    return f"{mention['title']} = {mention['label']}" if mention.get("concept") else mention["title"]


def heading(document: Document) -> str:
    return f"Document {document.number}" + (f": {document.source}" if document.source else "")
