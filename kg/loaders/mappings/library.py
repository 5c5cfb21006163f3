"""The loaded mappings: for each template, the one that overrides the others."""

from __future__ import annotations

import dataclasses
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from kg.errors import DamageError
from kg.loaders.mappings.files import DBPEDIAS_NAME, MAPPED_AS, MAPPING_PAGES, MappingPage
from kg.loaders.mappings.syntax import without_comments
from kg.loaders.releases import series_of
from kg.loaders.wikitext.prefixes import namespace_numbers
from kg.schema.site import Namespace, Site
from kg.schema.titles import normalize
from kg.stores.folder import Generation
from kg.stores.manifest import Source

# Nobody's own file has so many pages with the time of their last edit.
_FEWEST_EXPORTED = 20
_SEPARATORS = re.compile(r"[\s_-]+")
_REDIRECT = re.compile(r"\s*#REDIRECT\s*:?\s*\[\[\s*Mapping[ _][a-z_-]+:([^\]|#]+)", re.IGNORECASE)


def pages_of(generation: Generation, source: Source) -> list[MappingPage]:
    import pyarrow.parquet as pq

    pages = []
    for part in generation.parts(MAPPING_PAGES, source):
        with pq.ParquetFile(part) as file:
            pages += [MappingPage(**row, file=source.name) for row in file.read().to_pylist()]
    return pages


def is_dbpedias(source: Source, pages: Sequence[MappingPage]) -> bool:
    """Whether a file is the export of the mappings wiki, whose faults are not the user's to mend."""
    dated = sum(bool(page.timestamp) for page in pages)
    return dated >= _FEWEST_EXPORTED or (dated == len(pages) and bool(DBPEDIAS_NAME.match(source.name)))


def current_pages(generation: Generation) -> list[MappingPage]:
    """One page for each template of a loaded wiki. The order of loading never decides which.

    A user's file overrides DBpedia's, a later edit an earlier one, and then a file whose name sorts later.
    """
    ranked = []
    for source in generation.manifest.sources:
        pages = pages_of(generation, source)
        is_own, is_renamed = not is_dbpedias(source, pages), not DBPEDIAS_NAME.match(source.name)
        for page in pages:
            edited = "" if is_own else page.timestamp
            rank = (not source.is_example, is_own, edited, is_renamed, source.name, source.sha256, page.line)
            ranked.append((rank, page, is_own))
    ranked.sort(key=lambda each: each[0])
    current = []
    for site in generation.manifest.sites:
        langs = (MAPPED_AS.get(site.lang), site.lang)
        current += _last_pages(site, (each[1:] for lang in langs for each in ranked if each[1].lang == lang))
    return current


def _last_pages(site: Site, ranked: Iterable[tuple[MappingPage, bool]]) -> list[MappingPage]:
    """Each comes with whether it is a user's, which may spell the template that it overrides in any case."""
    titled: dict[str, MappingPage] = {}
    spellings: dict[str, set[str]] = defaultdict(set)
    for page, is_own in ranked:
        title = template_title(page.template, site)
        is_mapped = title in titled and not redirect_target(titled[title])
        if is_own and not is_mapped and not redirect_target(page):
            redirect = f"#REDIRECT [[Mapping {site.lang}:{title}]]"
            for other in spellings[run_together(title)]:
                if titled[other].file != page.file:
                    titled[other] = dataclasses.replace(titled[other], text=redirect)
        titled[title] = dataclasses.replace(page, lang=site.lang)
        spellings[run_together(title)].add(title)
    return list(titled.values())


def template_title(name: str, site: Site) -> str:
    """As pages' templates are spelt in the tables."""
    prefix, colon, title = name.partition(":")
    is_prefixed = colon and namespace_numbers(site).get(prefix.strip().lower()) == Namespace.TEMPLATE
    return normalize(title if is_prefixed else name, site)


@lru_cache(1 << 16)
def run_together(name: str) -> str:
    """What is left of a name without its case and the separators of its words.

    >>> run_together("Birth_place") == run_together("birthplace")
    True
    """
    return _SEPARATORS.sub("", name.casefold())


def redirect_target(page: MappingPage) -> str | None:
    """The template whose mapping this page stands for."""
    found = _REDIRECT.match(without_comments(page.text))
    return found[1] if found else None


def is_outdated(
    before: Generation, old: Source, new: Source, pages: Sequence[MappingPage], replace: bool
) -> bool:
    """A later state of a file takes its place unasked, or what was deleted from it would stay.

    With `replace`, any file of its name and language does, and any export of DBpedia's replaces another.
    """
    is_same_name = series_of(old) == series_of(new)
    try:
        loaded = pages_of(before, old)
    except DamageError:
        return is_same_name
    if not replace:
        templates = {(page.lang, run_together(page.template)) for page in pages}
        return is_same_name and any((page.lang, run_together(page.template)) in templates for page in loaded)
    is_same_wiki = (
        not loaded or not pages or bool({page.lang for page in loaded} & {page.lang for page in pages})
    )
    return is_same_wiki and (is_same_name or (is_dbpedias(old, loaded) and is_dbpedias(new, pages)))
