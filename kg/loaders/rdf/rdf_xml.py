"""RDF/XML, in which most ontologies come."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NoReturn
from xml.parsers import expat
from xml.sax.saxutils import escape, quoteattr

from pyoxigraph import RdfFormat

from kg.errors import InputError
from kg.loaders.rdf.limits import MAX_DEPTH, MAX_ENTITY_LENGTH, MAX_LINE_BYTES, too_deep, too_long
from kg.loaders.rdf.lines import Read
from kg.loaders.rdf.parsing import parse_document
from kg.loaders.rdf.terms import Statements

_PIECE_BYTES = 64 << 10


def read_rdf_xml(path: Path, read: Read) -> Iterator[Statements]:
    def refuse(error: SyntaxError, _: Statements) -> NoReturn:
        raise InputError(f"{path} is not valid RDF/XML: {error.msg}. Mend it or download it again.")

    return parse_document(path, _PlainXml(path).pieces(read), RdfFormat.RDF_XML, refuse)


class _PlainXml:
    """Rewrites a document in UTF-8 with its entities expanded, which the RDF parser would do unbounded."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._written: list[str] = []
        self._depth = 0
        self._text_length = 0
        self._parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._check_entity
        parser.SkippedEntityHandler = self._refuse_outside_entity

    def pieces(self, read: Read) -> Iterator[bytes]:
        fed, is_last = 0, False
        while not is_last:
            piece = read(_PIECE_BYTES)
            fed, is_last = fed + len(piece), not piece
            try:
                self._parser.Parse(piece, is_last)
            except (expat.ExpatError, ValueError, LookupError) as error:
                raise InputError(
                    f"{self._path} cannot be read as XML: {error}. Mend it or download it again."
                ) from None
            if not is_last and fed - self._parser.CurrentByteIndex > MAX_LINE_BYTES:
                raise too_long(self._path, self._parser.CurrentLineNumber)
            yield "".join(self._written).encode()
            self._written.clear()

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._text_length = 0
        if self._depth > MAX_DEPTH:
            raise too_deep(self._path, self._parser.CurrentLineNumber)
        listed = "".join(f" {key}={quoteattr(value)}" for key, value in attributes.items())
        self._written.append(f"<{name}{listed}>")

    def _end(self, name: str) -> None:
        self._depth -= 1
        self._written.append(f"</{name}>")

    def _text(self, text: str) -> None:
        self._text_length += len(text)
        if self._text_length > MAX_LINE_BYTES:
            raise too_long(self._path, self._parser.CurrentLineNumber)
        self._written.append(escape(text, {"\r": "&#13;"}))

    def _check_entity(self, name: str, _is_parameter: bool, value: str | None, *_: Any) -> None:
        """Expat itself stops a document that entities make over 100 times as long."""
        if value is None:
            self._refuse_outside_entity(name)
        if len(value) > MAX_ENTITY_LENGTH:
            raise InputError(
                f"The entity {name} in {self._path} is over {MAX_ENTITY_LENGTH >> 10} KiB long. "
                "Write its text where it is used."
            )

    def _refuse_outside_entity(self, name: str, *_: Any) -> NoReturn:
        raise InputError(
            f"{self._path} takes the entity {name} from another file or an address, which kg never reads. "
            "Write its text into the file."
        )
