"""An RDF file in any syntax, as rows of triples."""

from __future__ import annotations

import io
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
from pyoxigraph import RdfFormat

from kg.loaders.compression import Stream
from kg.loaders.format import FilePart
from kg.loaders.rdf.abstracts import abstract_documents
from kg.loaders.rdf.editions import HOST_SAMPLE, Triple, commonest_host, wikis_of
from kg.loaders.rdf.json_ld import read_json_ld
from kg.loaders.rdf.lines import Block, Read, read_lines
from kg.loaders.rdf.rdf_xml import read_rdf_xml
from kg.loaders.rdf.syntax import Syntax, syntax_of
from kg.loaders.rdf.terms import Statements
from kg.loaders.rdf.turtle import read_turtle, read_until_turtle
from kg.loaders.rdf.vocabulary import DECLARED_KINDS, LINK
from kg.stores.folder import DOCUMENTS
from kg.stores.rdf.loaded_triples import PAGE_LINKS, SET_ASIDE, TRIPLES, TRIPLES_READ

_READERS: dict[Syntax, Callable[[Path, Read], Iterator[Block | Statements]]] = {
    Syntax.LINES: read_until_turtle,
    Syntax.TURTLE: read_turtle,
    Syntax.XML: read_rdf_xml,
    Syntax.JSON_LD: read_json_ld,
}


class RdfReader:
    def __init__(self, path: Path, head: bytes, lang: str | None) -> None:
        """An IRI says which wiki it belongs to, so `lang` is not needed."""
        self._path = path
        self._syntax = syntax_of(path, head) or Syntax.LINES
        sample = self._sample(head)
        self._sites = wikis_of(path, sample)
        self.host = commonest_host(subject for subject, _, _ in sample[:HOST_SAMPLE])
        self.is_vocabulary = (
            any(value in DECLARED_KINDS for _, _, value in sample[:HOST_SAMPLE]) and not self._sites
        )
        self.site = next(iter(self._sites), None)
        self.other_sites = self._sites[1:]

    def chunks(self, stream: Stream) -> Iterator[Block | Statements]:
        return _READERS[self._syntax](self._path, stream.read)

    def scan(self, chunk: Block | Statements, name: str) -> FilePart:
        triples, statements = self._read(chunk)
        triples = _with_own_blank_nodes(triples, name)
        is_link = pc.equal(triples["predicate"], LINK)
        tables = {
            TRIPLES: triples.filter(pc.invert(is_link)),
            PAGE_LINKS: triples.filter(is_link),
            SET_ASIDE: statements.set_aside_table(),
            DOCUMENTS: abstract_documents(triples, self._sites, name),
        }
        tallies = statements.repairs + Counter({"lines set aside as unreadable": len(statements.unreadable)})
        tallies[TRIPLES_READ] = triples.num_rows
        return FilePart({name: table for name, table in tables.items() if table.num_rows}, tallies)

    def _read(self, chunk: Block | Statements) -> tuple[pa.Table, Statements]:
        if isinstance(chunk, Statements):
            return chunk.triples_table(), chunk
        others = Statements()
        plain = read_lines(self._path, chunk, others)
        return pa.concat_tables([plain, others.triples_table()]), others

    def _sample(self, head: bytes) -> list[Triple]:
        """The triples of the file's start, which is cut off anywhere."""
        read = io.BytesIO(head).read
        if self._syntax is Syntax.JSON_LD:
            chunks: Iterator[Block | Statements] = read_json_ld(self._path, read, RdfFormat.STREAMING_JSON_LD)
        else:
            chunks = _READERS[self._syntax](self._path, read)
        triples, _ = self._read(next(chunks, Statements()))
        return list(zip(*(column.to_pylist() for column in triples.columns[:3]), strict=True))


def _with_own_blank_nodes(triples: pa.Table, part: str) -> pa.Table:
    """A label holds within one file. A part's name starts with the hash of its file."""
    columns = []
    for column in triples.columns:
        is_blank = pc.starts_with(column, "_:")
        if pc.any(is_blank).as_py():
            column = pc.if_else(is_blank, pc.utf8_replace_slice(column, 0, 2, f"_:b{part[:16]}_"), column)
        columns.append(column)
    return pa.table(columns, schema=triples.schema)
