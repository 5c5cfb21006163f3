"""Which sources and wikis a knowledge base has after a load."""

from __future__ import annotations

from collections.abc import Sequence

from kg import progress
from kg.errors import InputError
from kg.schema.site import Site
from kg.stores.manifest import Source


def sources_to_keep(old: Sequence[Source], new: Sequence[Source], replace: bool) -> list[Source]:
    new_ids = {source.id for source in new}
    new_langs = {source.site.lang for source in new if source.site}
    if (
        new_langs
        and not any(source.is_example for source in new)
        and any(source.is_example for source in old)
    ):
        progress.say("Removing the example wiki, so that it does not mix with your data.")
        old = [source for source in old if not source.is_example]
    return [
        source
        for source in old
        if source.id in new_ids or not (replace and source.site and source.site.lang in new_langs)
    ]


def sites_of(sources: Sequence[Source], earlier: Sequence[Site]) -> list[Site]:
    """One site a language, in the order in which they were first loaded."""
    by_lang: dict[str, list[Site]] = {site.lang: [] for site in earlier}
    for source in sources:
        if source.site:
            by_lang.setdefault(source.site.lang, []).append(source.site)
    return [_best_described(sites) for sites in by_lang.values() if sites]


def _best_described(sites: list[Site]) -> Site:
    if len(dbnames := sorted({site.dbname for site in sites if site.dbname})) > 1:
        raise InputError(
            f"{' and '.join(dbnames)} are different wikis in the language {sites[0].lang}, and their pages "
            "would mix. Load each into its own folder with --kb, or swap one for the other with --replace."
        )
    return max(sites, key=lambda site: (len(site.namespaces), repr(site)))
