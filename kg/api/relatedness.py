"""How pages are connected."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, overload

from kg.api.opened import Opened, PathLike
from kg.errors import KgError
from kg.rows import Rows
from kg.schema.graph import ARTICLE

if TYPE_CHECKING:
    import pyarrow as pa

    from kg.algorithms.milne_witten import Links, MilneWitten

Measure = Literal["milne-witten"]
Pairs = PathLike | Iterable[Sequence[str]]


class Relatedness(Opened):
    @overload
    def related(self, a: str, b: str, *, measure: Measure = ..., links: Links = ...) -> float: ...
    @overload
    def related(
        self, a: str, *, measure: Measure = ..., links: Links = ..., limit: int = ..., red_links: bool = ...
    ) -> Rows: ...
    @overload
    def related(self, *, pairs: Pairs, measure: Measure = ..., links: Links = ...) -> Rows: ...
    def related(
        self,
        a: str | None = None,
        b: str | None = None,
        *,
        pairs: Pairs | None = None,
        measure: Measure = "milne-witten",
        links: Links = "in",
        limit: int = 20,
        red_links: bool = False,
    ) -> float | Rows:
        """The score of two pages, from 0 to 1; or rows of `a`, `b` and `score`.

        With one title, the rows are its most related articles. `pairs` is a file or a table with columns
        `a` and `b`, or a list of pairs; a pair with an unknown title scores None.
        """
        if (a is None) == (pairs is None):
            raise KgError("Give one title, two titles or pairs.")
        scorer = self._measure(measure, links)
        if pairs is not None:
            return self._score_pairs(scorer, *_columns_of(pairs))
        assert a is not None
        if b is None:
            return self._most_related(scorer, self._catalog.require(a), limit, red_links)
        return float(scorer.scores(self._catalog.require_all([a]), self._catalog.require_all([b]))[0])

    def title(self, typed: str) -> str:
        """The title of the article or red link that a typed title leads to."""
        return self._catalog.title(self._catalog.require(typed))

    def path(self, a: str, b: str) -> Rows:
        """The shortest chain of links from `a` to `b`, as rows of `title`; no rows if there is none."""
        from kg.algorithms.shortest_path import shortest_path

        catalog = self._catalog
        ids = shortest_path(self._graph, catalog.require(a), catalog.require(b), len(catalog.index))
        return Rows({"title": catalog.titles(ids), **catalog.wikidata_column(ids)})

    def _measure(self, measure: Measure, links: Links) -> MilneWitten:
        from kg.algorithms.milne_witten import MilneWitten

        if measure != "milne-witten":
            raise KgError(f"There is no measure {measure!r}. Use 'milne-witten'.")
        if links not in ("in", "out", "both"):
            raise KgError(f"The links are 'in', 'out' or 'both', not {links!r}.")
        counts = self._manifest.counts[self.lang]
        return MilneWitten(self._graph, links, counts["articles"], counts["red_links"])

    def _most_related(self, scorer: MilneWitten, node: int, limit: int, red_links: bool) -> Rows:
        if limit < 1:
            raise KgError(f"The limit must be at least 1, not {limit}.")
        catalog = self._catalog
        ids, scores = scorer.most_related(
            node, limit, lambda ids: catalog.index.has_label(ids, ARTICLE) | red_links
        )
        columns = {"a": [catalog.title(node)] * len(ids), "b": catalog.titles(ids), "score": scores.tolist()}
        return Rows(columns | catalog.wikidata_column(ids))

    def _score_pairs(self, scorer: MilneWitten, a: pa.Array, b: pa.Array) -> Rows:
        import numpy as np
        import pyarrow as pa

        from kg.stores.catalog import UNKNOWN

        catalog = self._catalog
        first, second = np.split(catalog.find(pa.concat_arrays([a, b])), 2)
        is_known = (first != UNKNOWN) & (second != UNKNOWN)
        scores = np.zeros(len(a))
        scores[is_known] = scorer.scores(first[is_known], second[is_known])
        return Rows(
            {"a": a, "b": b, "score": pa.array(scores, mask=~is_known)}
            | catalog.wikidata_column(first, "a_wikidata")
            | catalog.wikidata_column(second, "b_wikidata")
        )


def _columns_of(pairs: Pairs) -> list[pa.Array]:
    import pyarrow as pa

    if isinstance(pairs, str | os.PathLike):
        from kg.rows.reading import read_table

        table = read_table(Path(pairs), ["a", "b"])
    elif hasattr(pairs, "__arrow_c_stream__"):
        table = pa.table(pairs)
    else:
        listed = list(pairs)
        if any(isinstance(pair, str) or len(pair) != 2 for pair in listed):
            raise KgError("Each pair must be two titles.")
        table = pa.table({"a": [pair[0] for pair in listed], "b": [pair[1] for pair in listed]})
    if not {"a", "b"} <= set(table.column_names):
        raise KgError("The table of pairs needs columns named a and b.")
    return [table[name].cast(pa.large_string()).combine_chunks() for name in ("a", "b")]
