"""Files of mappings: the mappings wiki's XML export, or the same pages as plain text."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from lxml import etree

from kg.errors import InputError
from kg.loaders.compression import Stream, unpack
from kg.loaders.format import FilePart
from kg.loaders.mappings.syntax import without_comments
from kg.loaders.xml.header import is_mediawiki, parse
from kg.runtime.machine import size_in_words
from kg.schema.site import Site

MAPPING_PAGES = "mapping_pages"
"""The raw table, with a row for each `MappingPage`."""
PAGES_READ = "mappings read"
DBPEDIAS_NAME = re.compile(r"Mapping_([a-z_-]+)\.xml")
MAPPED_AS = {"simple": "en"}
"""The wikis that have another one's templates, and so take its mappings."""

_LARGEST_FILE = 64 << 20
_TITLE = r"Mapping[ _]([a-z][a-z_-]*+)[ \t]*:"
_HEADING = re.compile(rf"^[ \t]*+=*+[ \t]*+{_TITLE}([^\n]*+)", re.MULTILINE | re.IGNORECASE)
_WITHOUT_HEADING = re.compile(r"\{\{\s*(?:Template|Conditional)Mapping\b")
_EXPORTED_TITLE = re.compile(rb"<title>\s*Mapping[ _][a-z_-]+:")
_LIKE = "`== Mapping en:Infobox person ==`"


@dataclass(frozen=True)
class MappingPage:
    """The mapping of one template."""

    lang: str
    template: str
    text: str
    line: int = 1
    """Where the text starts in its file."""
    timestamp: str = ""
    file: str = ""


def plain_text(pages: Iterable[MappingPage]) -> str:
    """A file that `kg load` reads back as these pages."""
    return "\n".join(f"== Mapping {page.lang}:{page.template} ==\n{page.text.strip()}\n" for page in pages)


def is_mappings(path: Path, head: bytes) -> bool:
    if head.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<") and b"<mediawiki" in head[:4096]:
        if b"<page" not in head:
            # That of a language for which nothing is mapped.
            return DBPEDIAS_NAME.match(path.name) is not None
        is_of_a_wikipedia = re.search(rb"<ns>0</ns>|<dbname>[a-z_]+wik", head) and b"mapToClass" not in head
        return is_mediawiki(path, head) and bool(_EXPORTED_TITLE.search(head)) and not is_of_a_wikipedia
    start = without_comments(head.decode("utf-8-sig", errors="replace"))
    # A text that only quotes a mapping, such as a README, has it further down.
    start = re.sub(r"\A(?:\s++|#[^\n]*+)*+", "", start)
    return bool(_HEADING.match(start) or _WITHOUT_HEADING.match(start))


class MappingsReader:
    site: Site | None = None
    """Mappings make no wiki. They wait for one of their language."""
    is_vocabulary = True

    def __init__(self, path: Path, head: bytes, lang: str | None) -> None:
        self._path = path

    def chunks(self, stream: Stream) -> Iterator[bytes]:
        content = b""
        while block := stream.read(_LARGEST_FILE):
            if len(content := content + block) > _LARGEST_FILE:
                raise InputError(
                    f"{self._path} has over {size_in_words(_LARGEST_FILE)} of mappings. Split it."
                )
        yield content

    def scan(self, chunk: bytes, name: str) -> FilePart:
        import pyarrow as pa

        rows = [asdict(page) for page in self._pages(chunk)]
        tables = {MAPPING_PAGES: pa.Table.from_pylist(rows).drop_columns("file")} if rows else {}
        return FilePart(tables, Counter({PAGES_READ: len(rows)}))

    def whole(self) -> list[MappingPage]:
        with unpack(self._path) as stream:
            return [page for chunk in self.chunks(stream) for page in self._pages(chunk)]

    def _pages(self, content: bytes) -> list[MappingPage]:
        is_export = b"<mediawiki" in content[:4096]
        return list(self._exported(content) if is_export else self._plain(content))

    def _exported(self, content: bytes) -> Iterator[MappingPage]:
        if b"<!DOCTYPE" in content:
            raise InputError(f"{self._path} has a <!DOCTYPE>, which no MediaWiki export has. Remove it.")
        try:
            root = parse(content)
        except etree.XMLSyntaxError as error:
            raise self._fault(error.lineno or 1, f"this is not well-formed XML ({error.msg})") from None
        for page in root.iterfind("{*}page"):
            title = re.match(rf"\s*{_TITLE}(.+)", page.findtext("{*}title", ""))
            revisions = [
                (each.findtext("{*}timestamp", ""), text.sourceline or 1, text.text or "")
                for each in page.iterfind("{*}revision")
                for text in each.iterfind("{*}text")
            ]
            if title and revisions:
                timestamp, line, text = max(revisions)
                yield MappingPage(_lang(title[1]), title[2].strip(), text, line, timestamp)

    def _plain(self, content: bytes) -> Iterator[MappingPage]:
        try:
            text = without_comments(content.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n"))
        except UnicodeDecodeError as error:
            raise self._fault(content.count(b"\n", 0, error.start) + 1, "this is not UTF-8") from None
        preamble, *pieces = _HEADING.split(text)
        if stray := _WITHOUT_HEADING.search(preamble):
            line = preamble.count("\n", 0, stray.start()) + 1
            raise self._fault(line, f"a mapping needs a heading that names its template, such as {_LIKE}")
        line = preamble.count("\n") + 1
        for lang, title, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            if not (template := title.strip(" \t=")):
                raise self._fault(line, f"the heading must name a template, as {_LIKE} does")
            yield MappingPage(_lang(lang), template, body, line)
            line += body.count("\n")

    def _fault(self, line: int, reason: str) -> InputError:
        return InputError(f"{self._path}, line {line}: {reason}.")


def _lang(code: str) -> str:
    return code.lower().replace("_", "-")
