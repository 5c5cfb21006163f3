"""Reads all the passages of a wiki."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kg import progress
from kg.schema.graph import ARTICLE
from kg.schema.site import Site
from kg.stores.folder import Generation
from kg.text.passages import PASSAGE_COLUMNS, Passage, cut_passages

if TYPE_CHECKING:
    from kg.stores.tables import Tables

_ARTICLES_AT_ONCE = 128


def read_passages(tables: Tables, site: Site, condition: str = "true") -> Iterator[dict[int, list[Passage]]]:
    """Batches of them, by their articles' ids. `condition` is SQL that an article must meet."""
    from kg.stores.tables import quote

    if not (documents := tables.with_documents(ARTICLE, PASSAGE_COLUMNS)):
        return
    warn_of_old_rows(tables.generation, site)
    query = f"""
        SELECT id, title, revision, {", ".join(PASSAGE_COLUMNS)}
        FROM ({documents}) WHERE lang = {quote(site.lang)} AND {condition}
    """
    total = tables.generation.manifest.counts.get(site.lang, {}).get("articles")
    with progress.step(f"Cutting the {site.lang} articles into passages", total) as advance:
        for batch in tables.stream(query, _ARTICLES_AT_ONCE):
            yield dict(zip(batch["id"].to_pylist(), cut_passages(batch.to_pylist(), site), strict=True))
            advance(len(batch))


def warn_of_old_rows(generation: Generation, site: Site) -> None:
    if advice := generation.manifest.old_rows_advice("tables and formulas", site.lang):
        progress.warn(advice)
