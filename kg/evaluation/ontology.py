"""Scores the mapping of an ontology by its own references to Wikipedia."""

from __future__ import annotations

import dataclasses
import re
import tarfile
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa

from kg.algorithms.ontology.mapping import map_concepts
from kg.algorithms.ontology.options import DEFAULT_THRESHOLD
from kg.api.mappings import Mapping
from kg.errors import InputError
from kg.knowledge_base import KnowledgeBase
from kg.loaders.ontologies import ontology_files, read_ontology, triples_of
from kg.loaders.ontologies.triples import Triple
from kg.loaders.ontologies.vocabulary import OBO_IN_OWL
from kg.rows import Rows
from kg.schema.iris import read_address
from kg.schema.rdf import term
from kg.stores.rdf.loaded_triples import literal_text
from kg.wiki import Wiki
from kg.work.ontologies import Stored

_REFERRING = {
    f"<{OBO_IN_OWL}hasDbXref>",
    *map(term, ("rdfs:seeAlso", "skos:exactMatch", "skos:closeMatch", "owl:sameAs", "foaf:isPrimaryTopicOf")),
}
_ADDRESS = re.compile(r"https?://[\w.-]*(?:wikipedia|dbpedia)\.org/(?:wiki|resource)/\S+")
_MOST_UNPACKED_BYTES = 2 << 30


def evaluate_mapping(
    wiki: Wiki, gold: Path, threshold: float | None = None, model: str | None = None
) -> Rows:
    """A concept is right if its page is one of its references. One that gets no page is an error too.

    The method sees neither the references nor any correction. The baseline takes a label for a title.
    """
    kb = wiki.knowledge_base
    with _unpacked(gold) as path:
        ontology = read_ontology([path], "gold")
        references = _references(triples_of(ontology_files([path])), wiki.lang)
    hidden = [dataclasses.replace(concept, equivalents=[]) for concept in ontology.concepts]
    right = {
        each.iri: set(_today(kb, references[each.iri])) - {None} for each in hidden if each.iri in references
    }
    if not any(right.values()):
        raise InputError(f"No concept of {gold} refers to a page that the {wiki.lang} wiki has.")
    stored = Stored(dataclasses.replace(ontology, concepts=hidden), 0, model=model)
    table = map_concepts(kb, stored, corrected=False)
    mapping = Mapping(kb, table)
    least = DEFAULT_THRESHOLD if threshold is None else threshold
    answers = {
        "mapping": {row.concept: row.title for row in mapping.matches if row.confidence >= least},
        "mapping, no threshold": {row.concept: row.title for row in mapping.matches},
        "label as title": dict(zip(table.synsets.places, _today(kb, table.synsets.labels), strict=True)),
    }
    return Rows.from_dicts([{"method": name, **_scores(each, right)} for name, each in answers.items()])


def _scores(answers: dict[str, str | None], right: dict[str, set[str | None]]) -> dict[str, float]:
    present = [concept for concept, titles in right.items() if titles]
    absent = [concept for concept, titles in right.items() if not titles]
    hits = sum(answers.get(concept) in right[concept] for concept in present)
    unmapped = sum(not answers.get(concept) for concept in present)
    return {
        "accuracy": hits / len(present),
        "errors": len(present) - hits,
        "wrong_page": len(present) - hits - unmapped,
        "no_page": unmapped,
        "concepts": len(present),
        "absent": len(absent),
        "absent_mapped": sum(bool(answers.get(concept)) for concept in absent) / max(len(absent), 1),
    }


def _today(kb: KnowledgeBase, titles: Iterable[str]) -> list[str | None]:
    return kb.catalog.titles(kb.catalog.find(pa.array(list(titles), pa.string()))).to_pylist()


def _references(triples: Iterable[Triple], lang: str) -> dict[str, set[str]]:
    """The titles that each concept refers to, itself or in a note on its definition or on a synonym."""
    titles: dict[str, set[str]] = defaultdict(set)
    notes = {}
    for subject, predicate, value in triples:
        if predicate == term("owl:annotatedSource"):
            notes[subject] = value
        elif predicate in _REFERRING:
            addresses = _ADDRESS.findall(literal_text(value) if value.startswith('"') else value[1:-1])
            titles[subject] |= {title for each, title in map(read_address, addresses) if each == lang}
    references: dict[str, set[str]] = defaultdict(set)
    for subject, found in titles.items():
        references[notes.get(subject, subject)[1:-1]] |= found
    return {concept: found for concept, found in references.items() if found}


@contextmanager
def _unpacked(path: Path) -> Iterator[Path]:
    if ".tar" not in path.suffixes[-2:]:
        yield path
        return
    with tempfile.TemporaryDirectory() as folder:
        try:
            with tarfile.open(path) as archive:
                if sum(member.size for member in archive) > _MOST_UNPACKED_BYTES:
                    raise InputError(f"{path} holds over 2 GiB. Unpack it, and give its folder.")
                archive.extractall(folder, filter="data")
        except (tarfile.TarError, EOFError) as error:
            raise InputError(f"{path} cannot be unpacked: {error}. Download it again.") from None
        yield Path(folder)
