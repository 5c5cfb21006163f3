"""The articles' `pagerank` and `community`, each in one file from which every engine takes it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from kg import progress
from kg.errors import KgError
from kg.schema.graph import COMMUNITY, COMPUTED, PAGERANK, Property
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation
from kg.stores.manifest import Manifest
from kg.stores.tables import Tables, read_parquet

if TYPE_CHECKING:
    from kg.arrays import Array
    from kg.stores.link_index import LinkIndex
    from kg.stores.neighbours import Ids

_FILE = "values.parquet"


def compute_pagerank(index: LinkIndex, articles: Ids) -> Array:
    from kg.stores.analytics.link_matrix import LinkMatrix
    from kg.stores.analytics.pagerank import pagerank

    return pagerank(LinkMatrix(index, articles, "Ranking the articles"))


def compute_communities(index: LinkIndex, articles: Ids) -> Array:
    """Two articles are tied if either links to the other. Communities count from 1."""
    from kg.stores.analytics.leiden import BYTES_PER_LINK, leiden
    from kg.stores.analytics.link_matrix import LinkMatrix

    links = LinkMatrix(index, articles, "Finding the communities", BYTES_PER_LINK).in_one_piece()
    links = links + links.T
    return leiden(links) + 1


def _write(
    stored: Property, compute: Callable[[LinkIndex, Ids], Array], generation: Generation, folder: Path
) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    from kg.stores.link_index import LinkIndex

    index = LinkIndex(generation)
    schema = pa.schema({"id": pa.int32(), "lang": pa.string(), stored.name: stored.type.lower()})
    with (
        (folder / _FILE).open("wb") as file,
        pq.ParquetWriter(file, schema, use_dictionary=["lang"]) as writer,
    ):
        for site in generation.manifest.sites:
            if len(articles := index.articles(site.lang)):
                columns = [articles, pa.repeat(site.lang, len(articles)), compute(index, articles)]
                writer.write_table(pa.table(columns, schema=schema))


def _cost(links_per_second: int, manifest: Manifest) -> Cost:
    totals = manifest.totals()
    return Cost(seconds=totals["links"] / links_per_second, size=totals["articles"] * 12)


RANKS = Derived(
    "ranks", "the ranks", "1", partial(_write, PAGERANK, compute_pagerank), partial(_cost, 4_000_000)
)
COMMUNITIES = Derived(
    "communities",
    "the communities",
    "1",
    partial(_write, COMMUNITY, compute_communities),
    partial(_cost, 700_000),
)
_DERIVED = {PAGERANK: RANKS, COMMUNITY: COMMUNITIES}


def values_file(generation: Generation, stored: Property) -> Path:
    """It has `id`, `lang` and the property, and is built first if that is quick."""
    return _DERIVED[stored].get(generation) / _FILE


def read_values(generation: Generation, stored: Property, lang: str) -> Array:
    """For each of a wiki's articles, in the order of their ids."""
    from kg.stores.documents import read_wiki_rows

    return read_wiki_rows(values_file(generation, stored), lang, [stored.name])[stored.name].to_numpy()


def add_views(tables: Tables, wanted: Iterable[Property] = COMPUTED) -> None:
    """Make a view for each, under its `table` name. The triples of these tables then state them too."""
    for each in wanted:
        rows = read_parquet([values_file(tables.generation, each)])
        tables.execute(f"CREATE VIEW {each.table} AS SELECT id, {each.name} FROM {rows}")
        tables.computed.append(each)


def add_affordable_views(tables: Tables, wanted: Iterable[Property] = COMPUTED) -> None:
    """For a server, which cannot have them built later. One that takes too much is left out with a word."""
    for each in wanted:
        try:
            add_views(tables, [each])
        except KgError as objection:
            progress.warn(f"The articles get no `{each.name}`. {objection}")
