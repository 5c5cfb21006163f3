"""From the paths that a user names to the files that will be read."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from kg import progress
from kg.errors import InputError
from kg.example import EXAMPLE_FOLDER
from kg.loaders.compression import unpack
from kg.loaders.format import Format, Reader
from kg.loaders.rdf import RDF
from kg.loaders.xml import XML
from kg.stores.manifest import Source

FORMATS = (XML, RDF)
"""In the order of trust."""

_HEAD_BYTES = 256 << 10
# What comes with a dump and holds nothing that the dump does not.
_COMPANION = re.compile(r"multistream-index|-rss\.xml$|sums(\.txt|\.json)?$|^dumpstatus", re.IGNORECASE)


@dataclass(frozen=True)
class Input:
    path: Path
    source: Source
    reader: Reader


def find_inputs(paths: Iterable[Path], lang: str | None) -> list[Input]:
    """The distinct files among `paths` and in the folders among them."""
    recognised = [found for path in paths for found in _recognise_all(path, lang)]
    if not recognised:
        raise InputError("There is nothing to load. Name a dump, not only its index or checksums.")
    inputs: dict[str, Input] = {}
    with progress.step("Fingerprinting", sum(path.stat().st_size for path, _, _ in recognised)) as advance:
        for path, format, reader in recognised:
            source = _describe(path, format, reader)
            inputs.setdefault(source.id, Input(path, source, reader))
            advance(source.size)
    return list(inputs.values())


def _recognise_all(path: Path, lang: str | None) -> Iterator[tuple[Path, Format, Reader]]:
    if not path.exists():
        raise InputError(f"{path} does not exist. Check the path.")
    files = _files_in(path) if path.is_dir() else [path]
    for file in files:
        if not _COMPANION.search(file.name):
            yield file, *_recognise(file, lang)


def _files_in(folder: Path) -> list[Path]:
    files = []
    for file in sorted(folder.iterdir()):
        if not file.is_file() or file.name.startswith(".") or _COMPANION.search(file.name):
            continue
        is_named_as_input = any(ending in file.name.lower() for each in FORMATS for ending in each.endings)
        if is_named_as_input or _format_of(file, _head(file)):
            files.append(file)
        else:
            progress.say(f"Skipping {file}, which is not a dump.")
    if not files:
        raise InputError(f"{folder} holds no dump. Name a dump, or the folder that its parts are in.")
    return files


def _recognise(path: Path, lang: str | None) -> tuple[Format, Reader]:
    if not path.is_file():
        raise InputError(f"{path} is not a regular file. Save its content to a file and load that.")
    if not (head := _head(path)):
        raise InputError(f"{path} is empty. Download it again.")
    if not (format := _format_of(path, head)):
        known = " or ".join(format.description for format in FORMATS)
        raise InputError(f"{path} is not {known}, in UTF-8, plain or packed with bzip2, gzip or xz.")
    return format, format.reader(path, head, lang)


def _head(path: Path) -> bytes:
    with unpack(path) as stream:
        return stream.read(_HEAD_BYTES)


def _format_of(path: Path, head: bytes) -> Format | None:
    return next((format for format in FORMATS if format.recognises(path, head)), None)


def _describe(path: Path, format: Format, reader: Reader) -> Source:
    with path.open("rb") as file:
        sha256 = hashlib.file_digest(file, "sha256").hexdigest()
    return Source(
        id=f"{sha256[:16]}-{reader.site.lang}" if reader.site else sha256[:16],
        name=path.name,
        format=format.name,
        size=path.stat().st_size,
        sha256=sha256,
        site=reader.site,
        is_example=path.resolve().parent == EXAMPLE_FOLDER,
    )
