"""The stated findings as pages of the mappings wiki."""

from __future__ import annotations

from kg.algorithms.unmapped.kinds import CLASS
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.loaders.mappings.files import MappingPage
from kg.schema.rdf import compact


def proposed_mappings(wiki: MappedWiki) -> list[MappingPage]:
    query = f"SELECT template, class FROM findings WHERE kind = '{CLASS.name}' AND is_stated ORDER BY ALL"
    return [
        MappingPage(
            wiki.kb.lang,
            template,
            f"{{{{TemplateMapping | mapToClass = {compact(iri).removeprefix('dbo:')} }}}}",
        )
        for template, iri in wiki.tables.execute(query).fetchall()
    ]
