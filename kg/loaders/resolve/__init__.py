"""From the raw rows of all sources to the tables of one generation."""

from __future__ import annotations

from collections.abc import Sequence

from kg import progress
from kg.loaders.format import Format
from kg.loaders.resolve.counts import count
from kg.loaders.resolve.edges import connect_pages
from kg.loaders.resolve.findings import RELATIONS, Findings
from kg.loaders.resolve.pages import merge_pages, number_pages
from kg.loaders.resolve.resources import connect_resources
from kg.loaders.resolve.set_aside import report_set_aside
from kg.stores.folder import Generation
from kg.stores.loaded_triples import TERM_MACROS
from kg.stores.tables import connect


def resolve(generation: Generation, formats: Sequence[Format], threads: int) -> dict[str, dict[str, int]]:
    """Write a generation's tables, and return their counts. Where formats disagree, the earlier wins."""
    generation.tables.mkdir(parents=True)
    generation.derived.mkdir(parents=True)
    steps = [number_pages, connect_pages, connect_resources]
    with progress.step("Resolving links", len(steps)) as advance, connect(generation, threads) as tables:
        tables.execute(TERM_MACROS)
        findings = Findings(tables, formats)
        pages, *connections = RELATIONS
        findings.declare(pages)
        merge_pages(tables)
        for relation in connections:
            findings.declare(relation)
        for step in steps:
            step(tables)
            advance(1)
        report_set_aside(tables)
        return count(tables)
