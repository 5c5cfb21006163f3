"""From the paths that a user names to the files that will be read."""

from __future__ import annotations

import copy
import hashlib
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from kg import progress
from kg.errors import InputError
from kg.example import EXAMPLE_FOLDER
from kg.listing import files_in
from kg.loaders.compression import unpack, why_unreadable
from kg.loaders.format import Format, Reader, UnnamedWikiError, UnusedInputError
from kg.loaders.mappings import MAPPINGS
from kg.loaders.rdf import RDF
from kg.loaders.sql import SQL
from kg.loaders.subset.findings import SUBSET
from kg.loaders.xml import XML
from kg.loaders.xml.reader import XmlReader
from kg.runtime.machine import parallel_map
from kg.stores.manifest import FORMAT_VERSION, Source

FORMATS = (XML, SQL, SUBSET, RDF, MAPPINGS)
"""In the order of trust."""

_HEAD_BYTES = 256 << 10
_HASHED_AT_ONCE = 1 << 20
# What comes with a dump and holds nothing that the dump does not.
_COMPANION = re.compile(
    r"multistream-index|-rss\.xml$|(md5|sha\d+)sums(\.txt|\.json)?$|^dumpstatus", re.IGNORECASE
)


@dataclass(frozen=True)
class Input:
    path: Path
    source: Source
    reader: Reader


def find_inputs(paths: Iterable[Path], lang: str | None, limit: int | None = None) -> list[Input]:
    """The distinct files among `paths` and in the folders among them. With `limit`, only their starts."""
    recognised = _recognise_all(paths, lang)
    if not recognised:
        raise InputError("There is nothing to load. Name a dump, not only its index or checksums.")
    inputs: dict[str, Input] = {}
    with progress.step("Fingerprinting", sum(path.stat().st_size for path, _, _ in recognised)) as advance:
        for each in parallel_map(lambda found: _fingerprinted(advance, *found), recognised):
            inputs.setdefault(each.source.id, each)
    return list(inputs.values()) if limit is None else list(_as_trials(list(inputs.values()), limit))


def without_expansion(file: Input) -> Input:
    if not isinstance(file.reader, XmlReader):
        return file
    source = replace(file.source, id=f"{file.source.id}-unexpanded", skips_expansion=True)
    reader = copy.copy(file.reader)
    reader.keeps_wikitext = False
    return Input(file.path, source, reader)


def require_existing(path: Path) -> Path:
    if not path.exists():
        raise InputError(f"{path} does not exist. Check the path.")
    return path


def _as_trials(inputs: list[Input], limit: int) -> Iterator[Input]:
    """The XML files of one wiki share the limit. Every other file has it to itself.

    Mappings and their ontology are taken whole, since a part of them would only give fewer facts.
    """
    groups = [
        each.source.site.lang if each.source.format == XML.name and each.source.site else each.source.id
        for each in inputs
    ]
    has_mappings = any(each.source.format == MAPPINGS.name for each in inputs)
    sizes, seen = Counter(groups), Counter[str]()
    for each, group in zip(inputs, groups, strict=True):
        if getattr(each.reader, "is_vocabulary", False) and has_mappings:
            yield each
        elif share := len(range(seen[group], limit, sizes[group])):
            yield replace(each, source=replace(each.source, id=f"{each.source.id}-{share}", limit=share))
        seen[group] += 1


def _recognise_all(paths: Iterable[Path], lang: str | None) -> list[tuple[Path, Format, Reader]]:
    found, unnamed = [], []
    for path in paths:
        for file in _files_in(path) if require_existing(path).is_dir() else [path]:
            try:
                found += [] if _COMPANION.search(file.name) else [(file, *_recognise(file, lang))]
            except UnnamedWikiError:
                unnamed.append(file)
            except UnusedInputError as error:
                if file == path:
                    raise
                progress.say(f"Skipping a file. {error}")
    langs = {reader.site.lang for _, format, reader in found if reader.site and format is not RDF}
    lang = lang or (langs.pop() if len(langs) == 1 else None)
    for file in unnamed:
        found.append((file, *_recognise(file, lang)))
        progress.warn(f"{file} does not name its wiki, and is taken to be of {lang}, as the other files are.")
    return found


def _files_in(folder: Path) -> list[Path]:
    files = []
    for file in files_in(folder):
        if _COMPANION.search(file.name):
            continue
        is_named_as_input = any(ending in file.name.lower() for each in FORMATS for ending in each.endings)
        if is_named_as_input or _format_of(file, head := _head(file)):
            files.append(file)
        else:
            progress.warn(f"Skipping {file}, which {why_unreadable(head) or 'is not a dump.'}")
    if not files:
        raise InputError(f"{folder} holds no dump. Name a dump, or the folder that its parts are in.")
    return files


def _recognise(path: Path, lang: str | None) -> tuple[Format, Reader]:
    if not path.is_file():
        raise InputError(f"{path} is not a regular file. Save its content to a file and load that.")
    if not (head := _head(path)):
        raise InputError(f"{path} is empty. Download it again.")
    if advice := why_unreadable(head):
        raise InputError(f"{path} {advice}")
    if not (format := _format_of(path, head)):
        known = " or ".join(format.description for format in FORMATS if format.description)
        raise InputError(f"{path} is not {known}, in UTF-8, plain or packed with bzip2, gzip or xz.")
    return format, format.reader(path, head, lang)


def _head(path: Path) -> bytes:
    with unpack(path) as stream:
        return stream.read(_HEAD_BYTES)


def _format_of(path: Path, head: bytes) -> Format | None:
    # An export of mappings is a MediaWiki export too.
    return next((format for format in (MAPPINGS, *FORMATS) if format.recognises(path, head)), None)


def _fingerprinted(advance: progress.Advance, path: Path, format: Format, reader: Reader) -> Input:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(_HASHED_AT_ONCE):
            digest.update(block)
            advance(len(block))
    sha256 = digest.hexdigest()
    lang = f"-{reader.site.lang}" if reader.site else ""
    # A dump that an earlier format holds is another source, and so is read anew.
    version = f"-v{FORMAT_VERSION}" if format is XML else ""
    source = Source(
        id=f"{sha256[:16]}{lang}{version}",
        kg_format=FORMAT_VERSION,
        name=os.fsencode(path.name).decode(errors="replace"),
        format=format.name,
        size=path.stat().st_size,
        sha256=sha256,
        site=reader.site,
        other_sites=getattr(reader, "other_sites", []),
        table=getattr(reader, "table", ""),
        is_example=path.resolve().parent == EXAMPLE_FOLDER,
    )
    return Input(path, source, reader)
