"""The pages of an XML document, as they are written."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from kg.loaders.xml.document import Nodes, XmlDocument

_NAMES = ("page", "title", "ns", "id", "redirect", "revision", "timestamp", "text", "location", "bytes")


class Revision(NamedTuple):
    timestamp: str
    id: int | None
    wikitext: bytes
    points_to_text_elsewhere: bool


class WrittenPage(NamedTuple):
    title: str
    namespace: int | None
    id: int | None
    is_redirect: bool
    redirect_title: str
    revision: Revision | None
    """The newest."""


def read_pages(xml: bytes) -> Iterator[WrittenPage]:
    document = XmlDocument(xml, _NAMES)
    pages, _ = document.children(document.ROOT, "page")
    redirects = document.child(pages, "redirect")
    return map(
        WrittenPage,
        document.texts(document.child(pages, "title")),
        _numbers(document, pages, "ns"),
        _numbers(document, pages, "id"),
        redirects.astype(bool).tolist(),
        document.values(document.attribute(redirects, "title")),
        _newest_revisions(document, pages),
    )


def _newest_revisions(document: XmlDocument, pages: Nodes) -> list[Revision | None]:
    elements, places = document.children(pages, "revision")
    texts = document.child(elements, "text")
    has_address = document.attribute(texts, "id") | document.attribute(texts, "location")
    sizes = document.values(document.attribute(texts, "bytes"))
    revisions = map(
        Revision,
        document.texts(document.child(elements, "timestamp")),
        _numbers(document, elements, "id"),
        document.contents(texts),
        (bool(has) and size not in ("", "0") for has, size in zip(has_address.tolist(), sizes, strict=True)),
    )
    newest: list[Revision | None] = [None] * len(pages)
    for place, revision in zip(places.tolist(), revisions, strict=True):
        # Where nothing says which is newer, the last one is.
        if not (other := newest[place]) or _recency(revision) >= _recency(other):
            newest[place] = revision
    return newest


def _recency(revision: Revision) -> tuple[str, int]:
    return revision.timestamp, revision.id or 0


def _numbers(document: XmlDocument, elements: Nodes, name: str) -> list[int | None]:
    texts = map(str.strip, document.texts(document.child(elements, name)))
    return [int(text) if len(text) < 19 and text.removeprefix("-").isdecimal() else None for text in texts]
