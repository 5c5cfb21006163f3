"""Which sources and wikis a knowledge base has after a load."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from kg.errors import InputError
from kg.loaders.inputs import Input
from kg.loaders.mappings.files import MappingsReader
from kg.loaders.mappings.library import is_outdated
from kg.loaders.rdf import RDF
from kg.loaders.rdf.editions import loaded_host
from kg.loaders.releases import series_of
from kg.loaders.xml import XML
from kg.schema.site import Site
from kg.stores.folder import Generation
from kg.stores.manifest import Source


@dataclass(frozen=True)
class Outdated:
    """A loaded source, with the named ones that take its place."""

    source: Source
    by: list[Source]


def sources_to_add(old: Sequence[Source], named: Sequence[Source], replace: bool) -> list[Source]:
    """A file that is loaded whole needs no trial."""
    whole = set() if replace else {source.sha256 for source in old if source.is_whole}
    old_ids = {source.id for source in old}
    return [
        source
        for source in named
        if source.id not in old_ids and (source.is_whole or source.sha256 not in whole)
    ]


def examples_to_drop(old: Sequence[Source], named: Sequence[Source]) -> list[Source]:
    """The example wiki gives way to a user's own."""
    is_own_wiki = any(source.site for source in named) and not any(source.is_example for source in named)
    return [source for source in old if source.is_example and is_own_wiki]


def outdated_sources(before: Generation, inputs: Sequence[Input], replace: bool) -> list[Outdated]:
    named = [each.source for each in inputs]
    left_aside = {source.id for source in [*named, *examples_to_drop(before.manifest.sources, named)]}
    found = [
        Outdated(old, [new.source for new in inputs if _takes_place_of(before, old, new, replace)])
        for old in before.manifest.sources
        if old.id not in left_aside
    ]
    return [each for each in found if each.by]


def _takes_place_of(before: Generation, old: Source, file: Input, replace: bool) -> bool:
    new = file.source
    if old.sha256 == new.sha256 and (old.limit is not None or (old.is_subset and new.is_whole)):
        return True
    is_read_otherwise = old.has_old_rows or old.skips_expansion != new.skips_expansion
    if is_read_otherwise and (old.sha256, old.lang) == (new.sha256, new.lang) and new.is_whole:
        return True
    if isinstance(file.reader, MappingsReader) and old.format == new.format:
        return is_outdated(before, old, new, file.reader.whole(), replace)
    if not replace or old.lang != new.lang:
        return False
    # A wiki's text outdates its tables, but DBpedia's files have releases of their own.
    if new.format == XML.name and old.format != RDF.name:
        return True
    if old.format != new.format or series_of(old) != series_of(new):
        return False
    # A file of types or facts adds no wiki, and has one name in every language.
    host = getattr(file.reader, "host", None)
    return bool(new.site) or not host or loaded_host(before, old) in (host, None)


def sites_of(sources: Sequence[Source], earlier: Sequence[Site]) -> list[Site]:
    """One site a language, in the order in which they were first loaded."""
    by_lang: dict[str, list[Site]] = {site.lang: [] for site in earlier}
    for source in sources:
        for site in filter(None, [source.site, *source.other_sites]):
            by_lang.setdefault(site.lang, []).append(site)
    return [_best_described(sites) for sites in by_lang.values() if sites]


def _best_described(sites: list[Site]) -> Site:
    for one, other in combinations({(site.dbname, site.host): site for site in sites}.values(), 2):
        if one.differs_from(other):
            names = " and ".join(sorted(site.dbname or site.host for site in (one, other)))
            raise InputError(
                f"{names} are different wikis in the language {one.lang}, and their pages would mix. "
                "Load each into its own folder with --kb, or swap one for the other with --replace."
            )
    return max(sites, key=lambda site: (bool(site.own_iris), len(site.namespaces), repr(site)))
