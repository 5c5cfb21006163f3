"""Maps a user's ontologies to pages, and keeps the mappings."""

import dataclasses
import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TypeAlias

from kg import progress
from kg.algorithms.ontology.mapping import map_concepts
from kg.algorithms.ontology.options import DEFAULT_THRESHOLD, MapOptions, MissingOptions
from kg.algorithms.ontology.statements import count_matches, statements_query
from kg.algorithms.ontology.table import MappingTable
from kg.api.enrichments import change_enrichments
from kg.api.mappings import Mapping, check_mapping_outputs, missing_pages
from kg.binding import Part, method
from kg.errors import InputError, KgError
from kg.knowledge_base import KnowledgeBase, PathLike
from kg.loaders.ontologies import ontology_files
from kg.loaders.ontologies.naming import read_named
from kg.loaders.ontologies.sssom import read_sssom
from kg.rows import Rows
from kg.runtime.files import Changes
from kg.schema.ontology import Label
from kg.stores.tables import connect
from kg.work import ontologies
from kg.work.enrichments import write_enrichment
from kg.work.ontologies import SourceFile, Stored, places_of, read_stored, stored_names

Source: TypeAlias = PathLike | Sequence[PathLike]
"""An ontology's files or their folder, or the name of one that was mapped before."""


def map_ontology(kb: KnowledgeBase, source: Source, options: MapOptions) -> Mapping:
    """Find each concept's page, and store that in place of the last mapping of this name."""
    labels, outputs = options.labels, _paths(options.output)
    inputs = ontology_files([path for path in _paths(source) if path.exists()]) + _paths(labels)
    check_mapping_outputs(kb, outputs, inputs)
    stored = _read(kb, source, options.name)
    if options.threshold is not None:
        stored = dataclasses.replace(stored, threshold=options.threshold)
    if model := options.model:
        folder = Path(model).expanduser().absolute()
        stored = dataclasses.replace(stored, model=str(folder) if folder.is_dir() else model)
    given = read_sssom(Path(labels).expanduser(), stored.ontology, kb.catalog.site) if labels else []
    table = map_concepts(kb, stored, given)
    mapping = Mapping(kb, table, [path.absolute() for path in inputs])
    if labels:
        _report_labels(table)
    if options.store:
        _store(kb, stored, table, given)
    for path in outputs:
        mapping.export(path)
    return mapping


def concept_table(kb: KnowledgeBase, source: Source) -> MappingTable:
    """The mapping, for other methods to use. It is not stored."""
    return map_concepts(kb, _read(kb, source, None))


def duplicates(kb: KnowledgeBase, source: Source) -> Rows:
    """The concepts that are probably one."""
    return Mapping(kb, concept_table(kb, source)).duplicates


def missing(kb: KnowledgeBase, source: Source, options: MissingOptions) -> Rows:
    """The pages in the ontology's domain that it lacks, the most related first."""
    return missing_pages(kb, concept_table(kb, source), options.red_links)[: options.limit]


def remove(kb: KnowledgeBase, name: str) -> None:
    """Forget an ontology, with its mappings and its labels in every language."""
    if name not in stored_names(kb.folder):
        raise KgError(f"No ontology named {name!r} is stored. {_known(kb)}")
    mappings = dict.fromkeys(_enrichment(name, site.lang) for site in kb.manifest.sites)
    change_enrichments(kb, mappings, lambda changes: ontologies.remove_stored(changes, kb.folder, name))


def list_ontologies(kb: KnowledgeBase) -> Rows:
    """The stored ontologies, with how many of their concepts have a page in this wiki."""
    records = []
    for name in stored_names(kb.folder):
        stored = read_stored(kb.folder, name)
        mapped = count_matches(kb.generation, _enrichment(name, kb.lang))
        records.append((name, len(stored.ontology.concepts), mapped, stored.threshold))
    return Rows.from_records(["name", "concepts", "mapped", "threshold"], records)


class Ontologies(Part):
    """`wiki.ontology`."""

    map = method(map_ontology, MapOptions)
    duplicates = method(duplicates)
    missing = method(missing, MissingOptions)
    remove = method(remove)
    list = method(list_ontologies)


def map_again(kb: KnowledgeBase, concept: str) -> None:
    """Bring each ontology up to date that has this concept in the graph."""
    for name in stored_names(kb.folder):
        if _enrichment(name, kb.lang) in kb.manifest.enrichments:
            stored = read_stored(kb.folder, name)
            if any(each.iri == concept for each in stored.ontology.concepts):
                _store(kb, stored, map_concepts(kb, stored), [])


def _read(kb: KnowledgeBase, source: Source, name: str | None) -> Stored:
    if not (paths := _paths(source)):
        raise KgError("Give an ontology's file, or the name of a stored one.")
    if len(paths) == 1 and not paths[0].is_file() and str(paths[0]) in stored_names(kb.folder):
        if name not in (None, str(paths[0])):
            raise KgError(f"{paths[0]} is stored under that name. Give its file to store it under another.")
        return read_stored(kb.folder, str(paths[0]))
    if not paths[0].exists():
        raise InputError(f"There is no file or stored ontology {paths[0]}. {_known(kb)}")
    ontology = read_named(kb.folder, paths, name)
    sources = [SourceFile.of(kb.folder, path) for path in ontology_files(paths)]
    return Stored(ontology, DEFAULT_THRESHOLD, places_of(kb.folder, paths[0]), sources)


def _store(kb: KnowledgeBase, stored: Stored, table: MappingTable, given: list[Label]) -> None:
    def keep(changes: Changes) -> None:
        if given:
            ontologies.replace_labels(changes, kb.generation, kb.lang, given)
        ontologies.store(changes, kb.folder, stored)

    with connect(kb.generation) as tables:
        query = statements_query(tables, table, kb.lang)
        write = partial(write_enrichment, tables, kb.lang, query)
        change_enrichments(kb, {_enrichment(stored.ontology.name, kb.lang): write}, keep)


def _known(kb: KnowledgeBase) -> str:
    names = stored_names(kb.folder)
    return f"The stored ones are {', '.join(names)}." if names else "`kg ontology map FILE` stores one."


def _paths(given: Source | None) -> list[Path]:
    listed = [given] if isinstance(given, str | os.PathLike) else given or ()
    return [Path(each).expanduser() for each in listed]


def _enrichment(name: str, lang: str) -> str:
    return f"ontology-{name}-{lang}"


def _report_labels(table: MappingTable) -> None:
    matches = table.matches.values()
    if absent := [match.title for match in matches if match.via == "labels" and not match.entry]:
        progress.warn(
            f"Labelled pages that this wiki lacks: {len(absent):,} ({'; '.join(absent[:5])}). "
            "They are exported, and get their edges once they are loaded."
        )
    if left := sum(match.via == "method" for match in matches):
        progress.warn(
            f"Concepts that keep the method's page, since no label gives them another: {left:,}. "
            "To take a page away, keep its row and make its object_id sssom:NoTermFound."
        )
