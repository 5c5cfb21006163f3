"""Runs the parser over a document that can only be read from its start."""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

import pyoxigraph

from kg.errors import InputError
from kg.loaders.rdf.terms import Statements

_STATEMENTS_PER_CHUNK = 1 << 15
# The parser gives a random label to a blank node that has none.
_RANDOM_LABEL = re.compile(r"_:[0-9a-f]{20,32}")


class _Feed(io.RawIOBase):
    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces = pieces
        self._piece = io.BytesIO()

    def readinto(self, buffer: Any) -> int:
        while not (size := self._piece.readinto(buffer)) and (piece := next(self._pieces, None)) is not None:
            self._piece = io.BytesIO(piece)
        return size


def parse_document(
    path: Path,
    pieces: Iterator[bytes],
    format: pyoxigraph.RdfFormat,
    on_error: Callable[[SyntaxError, Statements], None],
) -> Iterator[Statements]:
    """The statements in batches, which are the same on every run."""
    quads = pyoxigraph.parse(_Feed(pieces), format, base_iri=f"file:///{quote(path.name)}", lenient=True)  # type: ignore[arg-type]
    labels: dict[str, str] = {}
    batch = Statements()
    try:
        while True:
            try:
                batch.add(next(quads))
            except SyntaxError as error:
                on_error(error, batch)
            if len(batch.rows) + len(batch.unreadable) >= _STATEMENTS_PER_CHUNK:
                yield _renumbered(batch, labels)
                batch = Statements()
    except StopIteration:
        yield _renumbered(batch, labels)
    except InputError:
        # The start of a file is read to learn its wiki, and is cut off anywhere.
        yield batch
        raise


def _renumbered(batch: Statements, labels: dict[str, str]) -> Statements:
    def fixed(term: str) -> str:
        # No label that a file can give starts with a hyphen.
        return labels.setdefault(term, f"_:-{len(labels)}") if _RANDOM_LABEL.fullmatch(term) else term

    batch.rows = [
        (fixed(subject), predicate, fixed(value), graph and fixed(graph))
        for subject, predicate, value, graph in batch.rows
    ]
    return batch
