"""From the raw rows of all sources to the tables of one generation."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import nullcontext

from kg import progress
from kg.loaders.format import Format
from kg.loaders.resolve.counts import count
from kg.loaders.resolve.edges import connect_pages, connect_redirects
from kg.loaders.resolve.findings import OF_KNOWN_PAGES, OF_TITLES, Findings
from kg.loaders.resolve.moves import apply_moves
from kg.loaders.resolve.pages import follow_redirects, merge_pages, number_pages, save_pages
from kg.loaders.resolve.resources import connect_resources, linking_infoboxes
from kg.loaders.resolve.set_aside import report_set_aside
from kg.loaders.resolve.variants import add_variant_redirects
from kg.stores.folder import Generation
from kg.stores.rdf.loaded_triples import TERM_MACROS
from kg.stores.tables import connect

_FEW_PAGES = 50_000


def resolve(
    generation: Generation,
    formats: Sequence[Format],
    threads: int,
    with_graph: Callable[[Generation], object] | None = None,
) -> dict[str, dict[str, int]]:
    """Write a generation's tables, and return their counts. Where formats disagree, the earlier wins.

    `with_graph` is called, if a core is free for it, once the pages and the edges between them are written.
    """
    generation.tables.mkdir(parents=True)
    generation.derived.mkdir(parents=True)
    with progress.step("Resolving links", 3) as advance, connect(generation, threads) as tables:
        tables.execute(TERM_MACROS)
        findings = Findings(tables, formats)
        for relation in OF_TITLES:
            findings.declare(relation)
        apply_moves(tables)
        merge_pages(tables)
        [[pages]] = tables.execute("SELECT count(*) FROM known_pages").fetchall()
        tables.has_few_rows = pages < _FEW_PAGES
        for relation in OF_KNOWN_PAGES:
            findings.declare(relation)
        add_variant_redirects(tables)
        with linking_infoboxes(tables):
            follow_redirects(tables)
            number_pages(tables)
            advance(1)
            with tables.beside(connect_pages):
                save_pages(tables)
                connect_redirects(tables)
        advance(1)
        early = with_graph if tables.has_few_rows else None
        with tables.beside(lambda _: early(generation)) if early else nullcontext():
            connect_resources(tables)
            advance(1)
            report_set_aside(tables)
            return count(tables)
