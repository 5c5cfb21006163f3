"""The stated findings as pages of the mappings wiki."""

from __future__ import annotations

from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.loaders.mappings.files import MappingPage


def proposed_mappings(wiki: MappedWiki) -> list[MappingPage]:
    rows = wiki.tables.execute("FROM proposed_mappings ORDER BY template").fetchall()
    return [MappingPage(wiki.kb.lang, template, text) for template, text in rows]
