"""What the index keeps of a passage: where it is in its article's text, rather than a copy of that."""

from __future__ import annotations

from collections.abc import Iterator

import msgspec

from kg.indexes.pages.texts import read_texts
from kg.knowledge_base import KnowledgeBase
from kg.text.passages import Passage

# A passage is sought by so many of its first characters.
_OPENING = 32


class _Stored(msgspec.Struct, array_like=True, gc=False):
    title: str
    section: str
    text: str | tuple[int, int]
    """Its start and end, unless the article's text lacks it, as it does the rows of tables."""
    url: str | None
    revision: int | None


_DECODER = msgspec.msgpack.Decoder(_Stored)


def stored_passages(text: str | None, passages: list[Passage]) -> Iterator[bytes]:
    """For those of one article, in its order."""
    text, end = text or "", 0
    for each in passages:
        stored = _Stored(each.title, each.section, each.text, each.url, each.revision)
        start = text.find(each.text[:_OPENING], end)
        if start >= 0 and text.startswith(each.text, start):
            stored.text = start, (end := start + len(each.text))
        yield msgspec.msgpack.encode(stored)


def read_stored(kb: KnowledgeBase, pages: list[int], stored: list[bytes]) -> list[Passage]:
    """`pages` has the article of each."""
    distinct = list(set(pages))
    texts = dict(zip(distinct, read_texts(kb, distinct), strict=True))
    passages = []
    for page, each in zip(pages, map(_DECODER.decode, stored), strict=True):
        text = each.text if isinstance(each.text, str) else texts[page][slice(*each.text)]
        passages.append(Passage(each.title, each.section, text, each.url, each.revision))
    return passages
