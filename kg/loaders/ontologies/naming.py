"""Names an ontology after its file, so that it takes the place and the corrections of no other."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from kg import progress
from kg.errors import InputError, KgError
from kg.loaders.ontologies import read_ontology
from kg.schema.ontology import Ontology
from kg.stores.folder import Folder
from kg.work.ontologies import places_of, read_stored, stored_names

_LONGEST_NAME = 80
_NAME = re.compile(rf"[A-Za-z0-9][A-Za-z0-9._-]{{0,{_LONGEST_NAME - 1}}}")


def read_named(folder: Folder, paths: Sequence[Path], name: str | None) -> Ontology:
    """Under the name given, or else its file's, with a number after that if another ontology has it."""
    # Most disks of Macs and of Windows do not tell capitals from small letters.
    taken = {each.lower(): each for each in stored_names(folder)}
    if name is not None:
        if not _NAME.fullmatch(name):
            raise KgError(f"The name {name!r} will not do. Use up to 80 ASCII letters, digits and hyphens.")
        if name not in stored_names(folder) and (other := taken.get(name.lower())):
            raise KgError(
                f"The name {name!r} differs only in case from the stored {other!r}. Choose another."
            )
        return read_ontology(paths, name)
    stem = name_of(paths[0])
    for each in stored_names(folder):
        if re.fullmatch(rf"{re.escape(stem)}(-\d+)?", each, re.IGNORECASE) and is_version_of(
            folder, paths, each
        ):
            return read_ontology(paths, each)
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    name = next(each for each in names if each.lower() not in taken)
    if name != stem:
        other = taken[stem.lower()]
        progress.warn(
            f"{other} is another ontology, so {paths[0]} is called {name}. "
            f"If it is a new version of that one, give --name {other}."
        )
    return read_ontology(paths, name)


def held_ontology(folder: Folder, path: Path) -> str | None:
    """The stored one that a file is named after and is a version of, though no note says so."""
    with suppress(InputError):
        if (name := name_of(path)) in stored_names(folder) and is_version_of(folder, [path], name):
            return name
    return None


def is_version_of(folder: Folder, paths: Sequence[Path], name: str) -> bool:
    """Whether files are where a stored ontology's were, or hold the same concepts."""
    try:
        stored = read_stored(folder, name)
    except KgError:
        # A damaged one is mended by mapping its file again.
        return name == name_of(paths[0])
    if not set(stored.origin).isdisjoint(places_of(folder, paths[0])):
        return True
    concepts = read_ontology(paths, name).concepts
    if stored.origin:
        return concepts == stored.ontology.concepts
    # It was stored without a note of its place, so most of the concepts have to do.
    old, new = ({concept.iri for concept in each} for each in (stored.ontology.concepts, concepts))
    return 2 * len(old & new) > len(old | new)


def name_of(path: Path) -> str:
    name = path.absolute().name
    stem = re.sub(r"(\.[A-Za-z]\w*)?(\.(gz|bz2|xz))?$", "", name) if path.is_file() else name
    return re.sub(r"[^A-Za-z0-9._]+", "-", stem).strip("-._")[:_LONGEST_NAME] or "ontology"
