"""Which sources and wikis a knowledge base has after a load."""

from __future__ import annotations

import re
from collections.abc import Sequence

from kg import progress
from kg.errors import InputError
from kg.loaders.rdf import RDF
from kg.loaders.xml import XML
from kg.schema.site import Site
from kg.stores.manifest import Source

_RELEASE = re.compile(r"[-_.]?(?:\d{4}[-.]?\d\d(?:[-.]?\d\d)?|latest)|\.(?:bz2|bzip2|gz|xz)$")


def sources_to_add(old: Sequence[Source], named: Sequence[Source], replace: bool) -> list[Source]:
    """A file that is loaded whole needs no trial."""
    whole = set() if replace else {source.sha256 for source in old if _is_whole(source)}
    old_ids = {source.id for source in old}
    return [
        source
        for source in named
        if source.id not in old_ids and (_is_whole(source) or source.sha256 not in whole)
    ]


def sources_to_keep(old: Sequence[Source], named: Sequence[Source], replace: bool) -> list[Source]:
    if (
        any(source.site for source in named)
        and not any(source.is_example for source in named)
        and any(source.is_example for source in old)
    ):
        progress.say("Removing the example wiki, so that it does not mix with your data.")
        old = [source for source in old if not source.is_example]
    named_ids = {source.id for source in named}
    kept = []
    for source in old:
        if source.id not in named_ids and any(_takes_place_of(source, new, replace) for new in named):
            progress.say(
                f"Replacing {source.name}{'' if _is_whole(source) else ', of which a part was loaded'}."
            )
        else:
            kept.append(source)
    return kept


def _is_whole(source: Source) -> bool:
    return source.limit is None and not source.is_subset


def _takes_place_of(old: Source, new: Source, replace: bool) -> bool:
    if old.sha256 == new.sha256 and (old.limit is not None or (old.is_subset and _is_whole(new))):
        return True
    if not replace or _lang(old) != _lang(new):
        return False
    # A wiki's text outdates its tables, but DBpedia's files have releases of their own.
    if new.format == XML.name and old.format != RDF.name:
        return True
    return old.format == new.format and _series(old) == _series(new)


def _lang(source: Source) -> str | None:
    return source.site.lang if source.site else None


def _series(source: Source) -> str:
    """What all releases of one file have in common: its table, or its name without the date."""
    return source.table or _RELEASE.sub("", source.name.lower())


def sites_of(sources: Sequence[Source], earlier: Sequence[Site]) -> list[Site]:
    """One site a language, in the order in which they were first loaded."""
    by_lang: dict[str, list[Site]] = {site.lang: [] for site in earlier}
    for source in sources:
        for site in filter(None, [source.site, *source.other_sites]):
            by_lang.setdefault(site.lang, []).append(site)
    return [_best_described(sites) for sites in by_lang.values() if sites]


def _best_described(sites: list[Site]) -> Site:
    if len(dbnames := sorted({site.dbname for site in sites if site.dbname})) > 1:
        raise InputError(
            f"{' and '.join(dbnames)} are different wikis in the language {sites[0].lang}, and their pages "
            "would mix. Load each into its own folder with --kb, or swap one for the other with --replace."
        )
    return max(sites, key=lambda site: (len(site.namespaces), repr(site)))
