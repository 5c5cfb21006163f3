"""Tells users, before a load is published, what is wrong with their own mappings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from kg import progress
from kg.errors import InputError
from kg.loaders.mappings.compiling import compile_mapping
from kg.loaders.mappings.files import MAPPED_AS, MAPPING_PAGES, MappingPage
from kg.loaders.mappings.library import is_dbpedias, pages_of, redirect_target
from kg.stores.folder import DOCUMENTS, Generation
from kg.stores.manifest import Source
from kg.stores.rdf.ontology import LoadedOntology, read_ontology
from kg.stores.tables import connect

_FAULTS_LISTED = 10


def check_mappings(generation: Generation, added: Sequence[Source]) -> None:
    """A fault in a new file of the user's is an error. One that shows only in a later load is a warning."""
    sources = [each for each in generation.manifest.sources if MAPPING_PAGES in each.parts]
    files = {each.id: pages_of(generation, each) for each in sources}
    own = sorted(
        (each for each in sources if not is_dbpedias(each, files[each.id])), key=lambda each: each.name
    )
    fresh = {source.id for source in added}
    if own:
        ontology = _ontology_of(generation)
        faults = {each.id: list(_faults(files[each.id], ontology)) for each in own}
        if found := [fault for id in faults if id in fresh for fault in faults[id]]:
            raise InputError(_listed(found))
        if found := [fault for listed in faults.values() for fault in listed]:
            progress.warn(f"These parts of your mappings are skipped.\n{_listed(found)}")
        _warn_of_overlaps([page for each in own if not each.is_example for page in files[each.id]])
    _tell_of_missing_wikis(generation, {page.lang for id in fresh & files.keys() for page in files[id]})


def _ontology_of(generation: Generation) -> LoadedOntology:
    # The first shows that the second, where DuckDB spills, is ours to clear away.
    for folder in (generation.tables, generation.derived):
        folder.mkdir(parents=True, exist_ok=True)
    with connect(generation) as tables:
        return read_ontology(tables)


def _faults(pages: Sequence[MappingPage], ontology: LoadedOntology) -> Iterator[str]:
    firsts: dict[tuple[str, str], MappingPage] = {}
    for page in pages:
        if (first := firsts.setdefault((page.lang, page.template), page)) is not page:
            yield f"{page.file}, line {page.line}: {page.template} is also mapped at line {first.line}."
        if not redirect_target(page):
            yield from map(str, compile_mapping(page, ontology)[1])


def _listed(faults: Sequence[str]) -> str:
    more = len(faults) - _FAULTS_LISTED
    return "\n".join([*faults[:_FAULTS_LISTED], *[f"And {more:,} more."] * (more > 0)])


def _warn_of_overlaps(pages: Sequence[MappingPage]) -> None:
    counts = Counter((page.lang, page.template) for page in pages)
    for name, page in {(page.lang, page.template): page for page in pages}.items():
        if counts[name] > 1:
            progress.warn(f"Several of your files map {page.template}. {page.file} counts, as it sorts last.")


def _tell_of_missing_wikis(generation: Generation, langs: set[str]) -> None:
    loaded = {source.lang for source in generation.manifest.sources if DOCUMENTS in source.parts}
    for lang in sorted(langs - loaded - {MAPPED_AS.get(each or "") for each in loaded}):
        progress.say(f"The mappings for {lang} are kept, and apply once a dump in that language is loaded.")
