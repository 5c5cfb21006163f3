"""The ontologies that a user has mapped, and the corrections to them, in `work/`."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from kg.errors import KgError
from kg.listing import files_in
from kg.runtime import files
from kg.schema.ontology import Label, Ontology
from kg.stores.catalog import Catalog
from kg.stores.folder import Folder, Generation
from kg.stores.renames import follow

FORMAT_VERSION = 1

_LABELS = pa.schema(
    [
        ("lang", pa.string()),
        ("concept", pa.string()),
        ("title", pa.string()),
        ("accepted", pa.bool_()),
        ("edition", pa.int64()),
    ]
)


@dataclass(frozen=True)
class SourceFile:
    """What a file is known by: its content if it was moved, and its place if it was edited."""

    size: int
    sha256: str
    places: list[str]

    @classmethod
    def of(cls, folder: Folder, path: Path) -> SourceFile:
        return cls(path.stat().st_size, files.sha256(path), places_of(folder, path))


@dataclass(frozen=True)
class Stored:
    ontology: Ontology
    threshold: float
    origin: list[str] = field(default_factory=list)
    """The place of the file or folder that it is named after."""
    sources: list[SourceFile] = field(default_factory=list)
    model: str | None = None
    """The sentence encoder that it was mapped with."""
    format: int = FORMAT_VERSION


@dataclass(frozen=True)
class _Sources:
    sources: list[SourceFile] = field(default_factory=list)


def places_of(folder: Folder, path: Path) -> list[str]:
    """Digests of a path, whole and as seen from the knowledge base, which names nothing outside itself."""
    spellings = [os.fspath(path.resolve())]
    # On Windows no way leads to another drive.
    with suppress(ValueError):
        spellings.append(os.path.relpath(path.resolve(), folder.path.resolve()))
    return [hashlib.sha256(os.fsencode(each)).hexdigest()[:16] for each in spellings]


def read_from(folder: Folder, path: Path) -> str | None:
    """The stored ontology that has this file among its sources, if any has."""
    places, size = set(places_of(folder, path)), path.stat().st_size
    for name in stored_names(folder):
        with suppress(msgspec.DecodeError):
            for each in msgspec.json.decode(_path(folder, name).read_bytes(), type=_Sources).sources:
                if places.intersection(each.places) or (
                    each.size == size and each.sha256 == files.sha256(path)
                ):
                    return name
    return None


def _path(folder: Folder, name: str) -> Path:
    return folder.work / "ontologies" / f"{name}.json"


def stored_names(folder: Folder) -> list[str]:
    return sorted(path.stem for path in files_in(_path(folder, "any").parent, "*.json"))


def read_stored(folder: Folder, name: str) -> Stored:
    path = _path(folder, name)
    try:
        stored = msgspec.json.decode(path.read_bytes(), type=Stored)
    except msgspec.DecodeError:
        raise KgError(f"{path} is damaged. Map the ontology's own file again.") from None
    if stored.format > FORMAT_VERSION:
        raise KgError(f"{path} has format {stored.format}, and this kg reads {FORMAT_VERSION}. Upgrade kg.")
    return stored


def store(changes: files.Changes, folder: Folder, stored: Stored) -> None:
    changes.draft(_path(folder, stored.ontology.name)).write_bytes(msgspec.json.encode(stored))


def remove_stored(changes: files.Changes, folder: Folder, name: str) -> None:
    """Remove it with the labels, in every language, of the concepts that no other has."""
    concepts = _concepts(folder, name)
    for other in set(stored_names(folder)) - {name}:
        concepts -= _concepts(folder, other)
    _write_labels(changes, folder, _read_labels(folder).filter(~_is_among(concepts)))
    changes.remove(_path(folder, name))


def stored_labels(generation: Generation, catalog: Catalog) -> list[Label]:
    """Those of all ontologies, with today's titles. One whose page is gone is left out.

    One whose page has not been loaded yet keeps its title.
    """
    rows = _read_labels(generation.folder).filter(pc.field("lang") == catalog.site.lang)
    titles = rows["title"].combine_chunks()
    followed = follow(generation, catalog, titles.fill_null(""), rows["edition"].to_numpy())
    titles = pc.coalesce(catalog.titles(followed.pages).cast(pa.string()), titles, "")
    rows, titles = rows.filter(~followed.is_gone), titles.filter(~followed.is_gone)
    return list(map(Label, rows["concept"].to_pylist(), titles.to_pylist(), rows["accepted"].to_pylist()))


def replace_labels(
    changes: files.Changes, generation: Generation, lang: str, labels: Sequence[Label]
) -> None:
    """Put these in place of all that was said of their concepts. The caller is the folder's writer."""
    folder, edition = generation.folder, generation.manifest.edition
    rows = [
        vars(label) | {"lang": lang, "edition": edition, "title": label.title or None} for label in labels
    ]
    is_replaced = (pc.field("lang") == lang) & _is_among({label.concept for label in labels})
    kept = _read_labels(folder).filter(~is_replaced)
    _write_labels(changes, folder, pa.concat_tables([kept, pa.Table.from_pylist(rows, _LABELS)]))


def _concepts(folder: Folder, name: str) -> set[str]:
    try:
        return {concept.iri for concept in read_stored(folder, name).ontology.concepts}
    except KgError:
        # A damaged one can be removed too.
        return set()


def _is_among(concepts: Collection[str]) -> pc.Expression:
    return pc.field("concept").isin(pa.array(list(concepts), pa.string()))


def _write_labels(changes: files.Changes, folder: Folder, labels: pa.Table) -> None:
    with changes.draft(_labels_path(folder)).open("wb") as file:
        pq.write_table(labels, file)


def _labels_path(folder: Folder) -> Path:
    return _path(folder, "any").with_name("labels.parquet")


def _read_labels(folder: Folder) -> pa.Table:
    if not (path := _labels_path(folder)).exists():
        return _LABELS.empty_table()
    try:
        with pq.ParquetFile(path) as file:
            return file.read().cast(_LABELS)
    except (pa.ArrowException, OSError, ValueError):
        raise KgError(
            f"{path} is damaged. Remove it, and give your corrections again with --labels."
        ) from None
