"""What every measure of relatedness offers, and what it is asked about."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from kg.arrays import Scores
from kg.arrays.columns import ArrayTable
from kg.errors import KgError
from kg.stores.catalog import UNKNOWN, Catalog
from kg.stores.neighbours import Counts, Ids

IsWanted = Callable[[Ids], NDArray[np.bool_]]


class UnfitWikiError(KgError):
    """The wiki lacks the text or the categories that a measure is made from."""


@dataclass(frozen=True)
class Subjects(ArrayTable):
    """Each is a page, or where `pages` has UNKNOWN, a word or a text."""

    pages: Ids
    texts: pa.Array
    """Large strings, of no account for a page."""

    @classmethod
    def of_pages(cls, pages: Ids) -> Subjects:
        return cls(pages, pa.nulls(len(pages), pa.large_string()))

    @classmethod
    def of_texts(cls, texts: pa.Array) -> Subjects:
        return cls(np.full(len(texts), UNKNOWN, np.int32), texts)

    @property
    def is_page(self) -> NDArray[np.bool_]:
        return self.pages != UNKNOWN

    def names(self, catalog: Catalog) -> pa.Array:
        """The texts, and the titles of the pages."""
        return pc.coalesce(catalog.titles(self.pages), self.texts)

    def distinct(self) -> tuple[Subjects, Counts]:
        """Each subject once, and for each of the given ones its place among those."""
        numbers = self.texts.fill_null("").dictionary_encode().indices.to_numpy()
        keys = np.where(self.is_page, self.pages, -1 - numbers)
        _, firsts, places = np.unique(keys, return_index=True, return_inverse=True)
        return self[firsts], places


@dataclass(frozen=True)
class SharedPages:
    """Pages or categories that two subjects have in common, the heaviest first."""

    kind: str
    pages: Ids
    weights: Scores


class Measure(Protocol):
    def scores(self, a: Subjects, b: Subjects) -> Scores:
        """From 0 to 1 for each pair, and NaN where the measure knows nothing of one of the two."""

    def most_related(self, subject: Subjects, limit: int, is_wanted: IsWanted) -> tuple[Ids, Scores]:
        """The best pages for one subject, best first and then by title."""

    def evidence(self, a: Subjects, b: Subjects, limit: int) -> list[SharedPages]:
        """What one pair's score comes from, with at most `limit` entries of each kind."""
