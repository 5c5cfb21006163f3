"""Reads a user's ontology from its own files alone: what it imports is never fetched."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from kg.errors import InputError
from kg.listing import files_under
from kg.loaders.compression import unpack
from kg.loaders.ontologies import owl
from kg.loaders.ontologies.obo import is_obo, obo_triples
from kg.loaders.ontologies.term_table import table_concepts
from kg.loaders.ontologies.triples import Triple, rdf_triples
from kg.loaders.ontologies.vocabulary import concepts_in
from kg.loaders.rdf.syntax import ENDINGS, is_rdf
from kg.schema.ontology import Ontology

MOST_CONCEPTS = 200_000

_HEAD_BYTES = 256 << 10
_RDF_ENDINGS = {*ENDINGS, ".n3", ".rdfs", ".skos", ".xml", *owl.ENDINGS}
_IN_A_FOLDER = {*_RDF_ENDINGS, ".obo"}
_TABLE_ENDINGS = {".csv", ".tsv", ".xlsx", ".xls", ".ods"}
_JSON = re.compile(rb'\s*[\[{]\s*["{]')


def read_ontology(paths: Sequence[Path], name: str) -> Ontology:
    """All the files make one ontology, so an import is read if its file is among them."""
    files = ontology_files(paths)
    tables = [path for path in files if _is_table(path)]
    concepts = concepts_in(triples_of([path for path in files if path not in tables]))
    concepts += [concept for path in tables for concept in table_concepts(path, name)]
    listed = ", ".join(map(str, paths))
    if not concepts:
        raise InputError(f"{listed} has no concept with a name. Give classes or SKOS concepts with labels.")
    if len(concepts) > MOST_CONCEPTS:
        raise InputError(f"{listed} has over {MOST_CONCEPTS:,} concepts. Map it in parts.")
    by_iri = {concept.iri: concept for concept in reversed(concepts)}
    return Ontology(name, [by_iri[iri] for iri in sorted(by_iri)])


def is_ontology(path: Path) -> bool:
    """By the ending, as against documents. A `.txt` file counts as a document, not as a list of terms."""
    return bool(
        _endings(path) & (_IN_A_FOLDER | _TABLE_ENDINGS) if path.is_file() else ontology_files([path])
    )


def ontology_files(paths: Sequence[Path]) -> list[Path]:
    """A folder stands for the RDF, OWL and OBO files in it."""
    files = []
    for path in paths:
        if not path.exists():
            raise InputError(f"There is no file or folder {path}. Check the path.")
        inside = (each for each in files_under(path) if _endings(each) & _IN_A_FOLDER)
        # Protégé leaves a catalogue of imports beside an ontology.
        files += (
            sorted(each for each in inside if each.name != "catalog-v001.xml") if path.is_dir() else [path]
        )
    return files


def triples_of(files: Sequence[Path]) -> Iterator[Triple]:
    for path in files:
        head = _head(path)
        if is_obo(path, head):
            yield from obo_triples(path)
        elif not is_rdf(path, head) and (syntax := owl.owl_syntax(head)):
            yield from owl.owl_triples(path, syntax)
        else:
            yield from rdf_triples(path, head)


def _is_table(path: Path) -> bool:
    head = _head(path)
    if is_obo(path, head) or is_rdf(path, head) or owl.owl_syntax(head):
        return False
    if _endings(path) & _RDF_ENDINGS or _JSON.match(head):
        raise InputError(f"{path} is neither RDF nor OWL in UTF-8. Save it as RDF/XML or Turtle.")
    return True


def _endings(path: Path) -> set[str]:
    """The last, or the one before that of a packed file."""
    endings = [each.lower() for each in path.suffixes]
    return set(endings[-2:] if endings[-1:] in ([".gz"], [".bz2"], [".xz"]) else endings[-1:])


def _head(path: Path) -> bytes:
    if not path.is_file():
        raise InputError(f"{path} is not a regular file. Save the ontology to one first.")
    with unpack(path) as stream:
        if not (head := stream.read(_HEAD_BYTES)).strip():
            raise InputError(f"{path} is empty. Give an ontology, or a table of terms.")
        return head
