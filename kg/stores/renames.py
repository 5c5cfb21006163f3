"""Leads from a title that was stored some loads ago to today's page."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from numpy.typing import ArrayLike, NDArray

from kg.schema.graph import RED_LINK
from kg.schema.site import Namespace
from kg.stores.catalog import UNKNOWN, Catalog
from kg.stores.folder import RENAMES, Generation
from kg.stores.neighbours import Ids


@dataclass(frozen=True)
class Followed:
    """What has become of each of some stored titles."""

    pages: Ids
    """UNKNOWN where the title is stale: its page is gone."""
    is_renamed: NDArray[np.bool_]

    @property
    def is_stale(self) -> NDArray[np.bool_]:
        return self.pages == UNKNOWN


def follow(
    generation: Generation,
    catalog: Catalog,
    titles: pa.Array,
    editions: ArrayLike = 1,
    namespace: Namespace = Namespace.MAIN,
) -> Followed:
    """Today's pages for titles of the catalog's wiki, each stored when `Manifest.edition` was as given.

    The edition matters where a title passed from one page to another.
    """
    titles = titles.cast(pa.large_string())
    renamed = _first_renames(generation, catalog.site.lang, namespace, titles, editions)
    pages = catalog.find(pc.coalesce(renamed, titles), namespace)
    # A title that was a red link all along is not stale. One that was a page is.
    were_pages = np.flatnonzero(renamed.is_valid().to_numpy(zero_copy_only=False) & (pages != UNKNOWN))
    pages[were_pages[catalog.index.has_label(pages[were_pages], RED_LINK)]] = UNKNOWN
    differs = pc.not_equal(catalog.titles(pages).cast(titles.type), titles).fill_null(False)
    return Followed(pages, differs.to_numpy(zero_copy_only=False))


def _first_renames(
    generation: Generation, lang: str, namespace: Namespace, titles: pa.Array, editions: ArrayLike
) -> pa.Array:
    """For each title, `now` of its first row after its edition, or null."""
    path = generation.tables / f"{RENAMES}.parquet"
    if not path.exists():
        return pa.nulls(len(titles), titles.type)
    with pq.ParquetFile(path) as file:
        renames = file.read()
    renames = renames.filter((pc.field("lang") == lang) & (pc.field("namespace") == int(namespace)))
    places = np.arange(len(titles))
    stored = pa.table(
        {
            "place": places,
            "title": titles.cast(pa.string()),
            "stored": np.broadcast_to(editions, len(titles)).copy(),
        }
    )
    later = stored.join(renames, "title", join_type="inner").filter(pc.field("edition") > pc.field("stored"))
    later = later.sort_by("edition")
    return (
        later["now"]
        .take(pc.index_in(places, later["place"].combine_chunks()))
        .combine_chunks()
        .cast(titles.type)
    )
