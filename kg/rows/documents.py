"""Streams a user's documents out of texts, files, folders, standard input and JSON Lines."""

from __future__ import annotations

import codecs
import dataclasses
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO, TypeAlias

import msgspec

from kg import progress
from kg.errors import InputError
from kg.rows.frames import as_rows, is_frame
from kg.rows.plain_text import MOST_BYTES, decoded, is_piped, name_of, opened

_JSON_LINES_ENDINGS = (".jsonl", ".ndjson")
JSON_OBJECT = re.compile(rb'\s*\{\s*"')
_SHAPE = 'Give an object such as {"text": "Oslo is cold", "mentions": [[0, 4]]}.'


@dataclass(frozen=True)
class Document:
    text: str
    mentions: tuple[tuple[int, int], ...] | None = None
    """Start and end, in code points, of the only places to look at. None where a method is to find them."""
    number: int = 0
    """Its place in the input. One that cannot be read keeps its number, so that the others' do not shift."""
    source: str = ""
    """Its file, with the line if that holds many, or the `id` that its line gave."""


Input: TypeAlias = str | os.PathLike[str] | Mapping[str, Any] | Document
"""A string is a text, never the name of a file. A path is a file, a folder, or `-` for standard input."""
Inputs: TypeAlias = Input | Iterable[Input]

_Read: TypeAlias = Iterator[Document | InputError]


class _Line(msgspec.Struct):
    text: str
    mentions: tuple[tuple[int, int], ...] | None = None
    id: Any = None


def read_documents(inputs: Inputs) -> Iterator[Document]:
    """Each document in turn. One that cannot be read is reported and passed over, unless it is the only one.

    >>> [(each.number, each.mentions) for each in read_documents(["A", {"text": "B", "mentions": [[0, 1]]}])]
    [(0, None), (1, ((0, 1),))]
    """
    if is_frame(inputs):
        inputs = _lines_of(inputs)
    if isinstance(inputs, str | bytes | Mapping) or not isinstance(inputs, Iterable):
        inputs = [inputs]
    if isinstance(inputs, list | tuple):
        # A slip of the hand should show before hours of work, not after.
        for path in (Path(each) for each in inputs if isinstance(each, os.PathLike)):
            if not is_piped(path) and not path.expanduser().exists():
                raise InputError(f"There is no file or folder {str(path)[:200]}. Check the path.")
    return _numbered(found for each in inputs for found in _read(each))


def in_batches(documents: Iterable[Document], characters: int = 1 << 20) -> Iterator[list[Document]]:
    """Runs of whole documents, each just long enough to hold so many characters."""
    batch: list[Document] = []
    size = 0
    for document in documents:
        batch.append(document)
        size += len(document.text) + 1
        if size >= characters:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _lines_of(frame: Any) -> list[dict[str, Any]]:
    """Iterating over a data frame would give the names of its columns."""
    rows = as_rows(frame)
    if "text" not in rows.columns:
        raise InputError(
            f"A table of documents needs a column text, and this has: {', '.join(rows.columns[:20])}. "
            "Rename one, or give that column alone."
        )
    lines = (dict(zip(rows.columns, record, strict=True)) for record in rows.records())
    return [line | {"text": "" if line["text"] is None else line["text"]} for line in lines]


def _numbered(found: _Read) -> Iterator[Document]:
    first_fault, faults, count = None, 0, 0
    for count, each in enumerate(found, 1):
        if count == 2 and first_fault:
            progress.warn(str(first_fault))
        if isinstance(each, Document):
            yield dataclasses.replace(each, number=count - 1)
            continue
        faults += 1
        if count == 1:
            first_fault = each
        else:
            progress.warn(str(each))
    if first_fault and faults == count:
        raise first_fault if count == 1 else InputError(f"None of the {count:,} documents can be read.")
    if faults:
        progress.say(f"Left out: {faults:,} of {count:,} documents.")


def _read(given: Input) -> _Read:
    if isinstance(given, str):
        yield Document(given)
    elif isinstance(given, Document):
        yield _checked(given, "A document")
    elif isinstance(given, os.PathLike):
        for path in _files(Path(given)):
            try:
                yield from _read_file(path)
            except InputError as error:
                yield error
    else:
        try:
            yield _from_line(msgspec.convert(given, _Line), "A document", "")
        except msgspec.ValidationError as error:
            yield InputError(f"A document cannot be read: {error}. {_SHAPE}")


def _files(path: Path) -> Iterator[Path]:
    """A folder's files come in the order of their names, without hidden ones."""
    if is_piped(path) or not path.expanduser().is_dir():
        yield path
        return
    is_empty = True
    for folder, folders, names in os.walk(path.expanduser()):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if not name.startswith(".") and Path(folder, name).is_file():
                is_empty = False
                yield Path(folder, name).absolute() if name == "-" else Path(folder, name)
    if is_empty:
        raise InputError(f"The folder {path} holds no files. Check the path.")


def _read_file(path: Path) -> _Read:
    name = name_of(path).encode(errors="replace").decode()
    with opened(path) as file:
        first = file.readline(MOST_BYTES + 1)
        unmarked = first.removeprefix(codecs.BOM_UTF8)
        ending = path.suffix.lower()
        if ending in _JSON_LINES_ENDINGS or (ending != ".txt" and JSON_OBJECT.match(unmarked)):
            yield from _read_lines(unmarked, file, name)
            return
        text = decoded(first + file.read(MOST_BYTES + 1 - len(first)), name)
    if "\0" in text:
        raise InputError(f"{name} is not plain text. Save the file as plain text in UTF-8.")
    yield Document(text, source=name)


def _read_lines(line: bytes, file: BinaryIO, name: str) -> _Read:
    decoder, number = msgspec.json.Decoder(_Line), 1
    while line:
        place = f"{name}, line {number}"
        if len(line) > MOST_BYTES:
            while line and not line.endswith(b"\n"):
                line = file.readline(MOST_BYTES)
            yield InputError(f"{place} holds over {MOST_BYTES >> 20} MiB. Split it into smaller documents.")
        elif not line.isspace():
            try:
                yield _from_line(decoder.decode(line), place, place)
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
                yield InputError(f"{place} cannot be read: {error}. {_SHAPE}")
        line, number = file.readline(MOST_BYTES + 1), number + 1


def _from_line(line: _Line, place: str, source: str) -> Document | InputError:
    source = str(line.id) if isinstance(line.id, str | int) else source
    return _checked(Document(line.text, line.mentions, source=source), place)


def _checked(document: Document, place: str) -> Document | InputError:
    for start, end in document.mentions or ():
        if not 0 <= start < end <= len(document.text):
            return InputError(
                f"{place} has the mention [{start}, {end}], which is no part of its text of "
                f"{len(document.text):,} characters. Count code points from 0, and end after the last one."
            )
    return document
