"""Writes the table `proposed_mappings`, with a page of the mappings wiki for each template."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import pyarrow as pa

from kg.algorithms.unmapped.keys.templates import KnownTemplate
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.loaders.mappings.rules import MappingRule
from kg.loaders.mappings.writing import write_mapping

_PAGES = pa.schema({"template": pa.string(), "text": pa.string()})


def propose_mappings(
    wiki: MappedWiki, templates: Sequence[KnownTemplate], added: Mapping[KnownTemplate, Sequence[MappingRule]]
) -> None:
    """A page overrides DBpedia's once it is loaded, so that of a mapped template keeps the old rules.

    A template with no class gets none, since it is not known to describe the page's subject.
    """
    rows = []
    for each in templates:
        if each.has_class and (each in added or not each.is_mapped):
            cases = tuple(
                replace(case, rules=(*case.rules, *added.get(each, ()))) for case in each.mapping.cases
            )
            text = write_mapping(replace(each.mapping, cases=cases))
            rows.append({"template": each.mapping.template, "text": text})
    wiki.define("proposed_mappings", pa.Table.from_pylist(rows, _PAGES))
