"""The links between one wiki's articles as a sparse matrix, at four bytes a link."""

from __future__ import annotations

import numpy as np
from scipy.sparse import csr_array

from kg.arrays import Scores
from kg.arrays.matrices import batches
from kg.arrays.ragged import bounds_of
from kg.runtime.machine import parallel_map, require_memory
from kg.schema.graph import LINKS_TO
from kg.stores.link_index import LinkIndex
from kg.stores.neighbours import Ids

_FEWEST_LINKS_IN_A_BLOCK = 1 << 19
# Some vectors of scores, and what it takes to gather a block.
_BYTES_PER_PAGE = 100


class LinkMatrix:
    """A row for each of `pages`, with the places of those that link to it. They must include all articles.

    It is refused, in the name of `work`, unless the memory allows `bytes_per_link` for all that work.
    """

    def __init__(self, index: LinkIndex, pages: Ids, work: str, bytes_per_link: int = 4) -> None:
        self.pages = pages
        in_degrees = index.degrees(LINKS_TO, pages, incoming=True)
        require_memory(work, int(in_degrees.sum()) * bytes_per_link + len(pages) * _BYTES_PER_PAGE)
        self._bounds = bounds_of(in_degrees)
        self._rows = batches(in_degrees, max(_FEWEST_LINKS_IN_A_BLOCK, len(pages)))
        places = np.zeros(len(index), np.int32)
        places[pages] = np.arange(len(pages))
        # SciPy wants a value for each link, which would triple the memory. So blocks of rows share theirs.
        ones = np.ones(max(in_degrees[rows].sum() for rows in self._rows))

        def block(rows: slice) -> csr_array:
            sources = index.neighbours(LINKS_TO, pages[rows], incoming=True)
            parts = ones[: len(sources.ids)], places[sources.ids], bounds_of(sources.sizes).astype(np.int32)
            return csr_array(parts, shape=(len(sources.sizes), len(pages)))

        self._blocks = list(parallel_map(block, self._rows))

    def __len__(self) -> int:
        return len(self.pages)

    def sum_of_sources(self, values: Scores) -> Scores:
        """For each page, the sum over the pages that link to it."""
        run = parallel_map if len(self._blocks) > 1 else map
        return np.concatenate(list(run(lambda block: block @ values, self._blocks)))

    def sum_of_targets(self, values: Scores) -> Scores:
        """For each page, the sum over the pages that it links to."""
        sums = np.zeros(len(self))
        for rows, block in zip(self._rows, self._blocks, strict=True):
            sums += values[rows] @ block
        return sums

    def in_one_piece(self) -> csr_array:
        """A copy, with a flag for each link."""
        sources = np.concatenate([block.indices for block in self._blocks])
        parts = np.ones(len(sources), np.bool_), sources, self._bounds.astype(np.int32)
        return csr_array(parts, shape=(len(self), len(self)))
