"""The pages of a dump, as rows of scanned documents."""

from __future__ import annotations

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from lxml import etree

from kg.errors import InputError
from kg.loaders.compression import Stream
from kg.loaders.format import FilePart
from kg.loaders.xml.header import FOOTER, read_header
from kg.schema.site import MESSAGES, MODULE, Namespace, Site
from kg.schema.titles import normalize
from kg.stores.folder import DEFINITIONS, DOCUMENTS, OTHER_TITLES, WIKITEXT

if TYPE_CHECKING:
    import pyarrow as pa

    from kg.loaders.wikitext.scanner import Scanner
    from kg.loaders.xml.pages import WrittenPage

_CHUNK_BYTES = 4 << 20
MAX_PAGE_BYTES = 256 << 20
"""With all its revisions. Wikipedia allows 2 MiB for one."""

_PAGE_END = b"</page>"
_SEAM_BYTES = len(_PAGE_END) - 1
_FOOTER = re.compile(rb"</mediawiki\s*>")
_TITLE = re.compile(rb"<title>([^<]{1,300})</title>")
_KEPT_NAMESPACES = frozenset(Namespace)
_DEFINING_NAMESPACES = frozenset({Namespace.TEMPLATE, MODULE, MESSAGES})


class _Page(NamedTuple):
    namespace: int
    title: str
    page_id: int | None
    revision: int | None
    timestamp: str
    wikitext: bytes
    declared_redirect: bool


_PAGE_TYPES = ("int32", "string", "int64", "int64", "string", "binary", "bool")


class Outline(NamedTuple):
    """As much of a stretch of a dump as it takes to cut the dump into chunks."""

    size: int
    page_ends: list[int]
    head: bytes
    tail: bytes
    """With the next one's head, it shows the end of a page that lies across the two."""


def outline_of(content: bytes) -> Outline:
    return Outline(len(content), _page_ends(content), content[:_SEAM_BYTES], content[-_SEAM_BYTES:])


class XmlReader:
    def __init__(self, path: Path, head: bytes, lang: str | None) -> None:
        self._path = path
        self._header = read_header(path, head, lang)
        self.site: Site | None = self._header.site
        self.keeps_wikitext = True
        """For expanding templates."""

    def chunks(self, stream: Stream) -> Iterator[bytes]:
        """Whole XML documents of a few megabytes each."""
        stream.read(self._header.length)
        # The last block is never cut, so a small file may have </page> in a comment or in CDATA.
        pending, block = b"", stream.read(_CHUNK_BYTES)
        while following := stream.read(_CHUNK_BYTES):
            if end := _last_page_end(pending[-_SEAM_BYTES:], block):
                yield self.chunk_of([pending, memoryview(block)[:end]], is_last=False)
                pending = block[end:]
            elif len(pending := pending + block) > MAX_PAGE_BYTES:
                raise self._page_too_large()
            block = following
        yield self.chunk_of([pending, block], is_last=True)

    def spans(self, outlines: Iterable[Outline]) -> Iterator[tuple[range, bool]]:
        """Where `chunks` would cut, from the outlines of all stretches in turn, and which is the last."""
        start = self._header.length
        boundary, size, tail = start + _CHUNK_BYTES, 0, b""
        ends: deque[int] = deque()
        for outline in outlines:
            ends.extend(size - len(tail) + end for end in _page_ends(tail + outline.head))
            ends.extend(size + end for end in outline.page_ends)
            size, tail = size + outline.size, (tail + outline.tail)[-_SEAM_BYTES:]
            while boundary < size:
                end = start
                while ends and ends[0] <= boundary:
                    end = ends.popleft()
                if end > start:
                    yield range(start, end), False
                    start = end
                elif boundary - start > MAX_PAGE_BYTES:
                    raise self._page_too_large()
                boundary += _CHUNK_BYTES
        yield range(start, size), True

    def chunk_of(self, pieces: Sequence[bytes | memoryview], is_last: bool) -> bytes:
        """The content of a span, made a document of its own."""
        chunk = b"".join([self._header.opening, *pieces, b"" if is_last else FOOTER])
        if is_last and not _FOOTER.search(chunk, len(self._header.opening)):
            raise InputError(f"{self._path} is cut off: it ends before </mediawiki>. Download it again.")
        return chunk

    def scan(self, chunk: bytes, name: str) -> FilePart:
        tallies: Counter[str] = Counter()
        pages: list[_Page] = []
        others: list[_Page] = []
        for written in self._parse(chunk):
            tallies["pages read"] += 1
            page = self._read_page(written)
            if isinstance(page, str):
                tallies[page] += 1
            elif page.namespace in _KEPT_NAMESPACES:
                pages.append(page)
            else:
                tallies["pages skipped: other namespaces"] += 1
                others.append(page)
        tables = self._tables_of(pages, name) if pages else {}
        return FilePart(
            tables | (_for_expansion(pages, others, name) if self.keeps_wikitext else {}), tallies
        )

    @cached_property
    def _scanner(self) -> Scanner:
        from kg.loaders.wikitext.scanner import Scanner

        return Scanner(self._header.site)

    def _page_too_large(self) -> InputError:
        return InputError(
            f"{self._path} has a page of over {MAX_PAGE_BYTES >> 20} MiB. "
            "Load a pages-articles dump, not one with the full history."
        )

    def _parse(self, chunk: bytes) -> Iterator[WrittenPage]:
        from kg.loaders.xml.pages import read_pages

        try:
            return read_pages(chunk)
        except etree.XMLSyntaxError as error:
            titles = _TITLE.findall(b"".join(chunk.split(b"\n")[: error.lineno]))
            place = f" near the page {titles[-1].decode(errors='replace')!r}" if titles else ""
            fault = re.sub(r",? line \d+(, column \d+)?", "", error.msg)
            raise InputError(
                f"{self._path} is not well-formed XML{place}: {fault}. Mend it or download it again."
            ) from None

    def _read_page(self, page: WrittenPage) -> _Page | str:
        """The newest revision of a page, or why it is skipped."""
        namespace, title = self._split_title(page.title, page.namespace)
        if namespace not in _KEPT_NAMESPACES and namespace not in _DEFINING_NAMESPACES:
            return _Page(namespace, title, None, None, "", b"", False)
        if not title or not (revision := page.revision):
            return "pages skipped: no title or no revision"
        wikitext = revision.wikitext
        if not wikitext and page.is_redirect:
            wikitext = f"#REDIRECT [[{page.redirect_title}]]".encode()
        if not wikitext and revision.points_to_text_elsewhere:
            raise InputError(f"{self._path} is a stub dump, which has no text. Load the pages-articles file.")
        return _Page(namespace, title, page.id, revision.id, revision.timestamp, wikitext, page.is_redirect)

    def _split_title(self, title: str, declared: int | None) -> tuple[int, str]:
        site = self._header.site
        if declared:
            return declared, normalize(title.partition(":")[2] or title, site)
        if ":" in title:
            namespace, name = self._scanner.split_title(title)
            # A main page named like a category or template would share its IRI, so the name decides.
            if declared is None or namespace in (Namespace.CATEGORY, Namespace.TEMPLATE):
                return namespace, name
        return Namespace.MAIN, normalize(title, site)

    def _tables_of(self, pages: list[_Page], part: str) -> dict[str, pa.Table]:
        import pyarrow as pa

        columns = _columns(pages)
        wikitext = columns.pop("wikitext")
        scanned = self._scanner.scan(
            columns["title"],
            wikitext,
            columns.pop("declared_redirect"),
            # The dump's own date is not known until all of it is read.
            now=columns["timestamp"],
        )
        documents = pa.table(
            {
                "part": pa.repeat(part, len(pages)),
                "row": pa.array(range(len(pages)), pa.int32()),
                "lang": pa.repeat(self._header.site.lang, len(pages)),
                **columns,
                **dict(zip(scanned.schema.names, scanned.columns, strict=True)),
            }
        )
        if not self.keeps_wikitext:
            return {DOCUMENTS: documents}
        # A template's is among the definitions.
        rows = [None if page.namespace == Namespace.TEMPLATE else row for row, page in enumerate(pages)]
        kept = wikitext.take(pa.array(rows, pa.int32())) if None in rows else wikitext
        return {DOCUMENTS: documents, WIKITEXT: pa.table({"wikitext": kept})}


def _columns(pages: list[_Page]) -> dict[str, pa.Array]:
    import pyarrow as pa

    values = zip(_Page._fields, zip(*pages, strict=True), _PAGE_TYPES, strict=True)
    columns = {name: pa.array(column, kind) for name, column, kind in values}
    return columns | {"wikitext": columns["wikitext"].view(pa.string())}


def _for_expansion(pages: list[_Page], others: list[_Page], part: str) -> dict[str, pa.Table]:
    """`pages` are those that have a document."""
    import pyarrow as pa

    tables = {}
    if rows := {
        row: page for row, page in enumerate(pages + others) if page.namespace in _DEFINING_NAMESPACES
    }:
        columns = _columns(list(rows.values()))
        tables[DEFINITIONS] = pa.table(
            {
                "part": pa.repeat(part, len(rows)),
                "row": pa.array(list(rows), pa.int32()),
                **{
                    name: columns[name]
                    for name in ("namespace", "title", "revision", "timestamp", "wikitext")
                },
            }
        )
    if titled := [page for page in others if page.namespace not in _DEFINING_NAMESPACES]:
        tables[OTHER_TITLES] = pa.table(_columns(titled)).select(["namespace", "title"])
    return tables


def _page_ends(content: bytes) -> list[int]:
    ends = [0]
    while (start := content.find(_PAGE_END, ends[-1])) >= 0:
        ends.append(start + len(_PAGE_END))
    return ends[1:]


def _last_page_end(before: bytes, block: bytes) -> int:
    """Its place in the block, or 0. The tag may start in the bytes before."""
    if (start := block.rfind(_PAGE_END)) >= 0:
        return start + len(_PAGE_END)
    return max((end - len(before) for end in _page_ends(before + block[:_SEAM_BYTES])), default=0)
