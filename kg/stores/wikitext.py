"""The wikitext that a raw part keeps for expanding templates.

Most of it is in the part's text as well. So it is compressed against that, and takes under half the room.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import accumulate, pairwise

import numpy as np
import pyarrow as pa

from kg.stores.arrays import joined

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# To transclude an article is to unpack its group.
_PAGES_IN_A_GROUP = 32
# Lower levels remember too little of the text.
_LEVEL = 3
_SHORTEST_PREFIX = 8
_GROUPS = pa.schema([("sizes", pa.list_(pa.int32())), ("packed", pa.binary())])


def pack_wikitext(wikitext: pa.Array, texts: pa.Array) -> pa.Table:
    """A row for each group of the pages that have these `texts`."""
    sizes = np.diff(np.frombuffer(wikitext.buffers()[1], np.int32, len(texts) + 1, 4 * wikitext.offset))
    groups = []
    for start in range(0, len(texts), _PAGES_IN_A_GROUP):
        rows = slice(start, min(start + _PAGES_IN_A_GROUP, len(texts)))
        packed = zstd.compress(joined(wikitext[rows]), _LEVEL, zstd_dict=_prefix(texts, start))
        groups.append({"sizes": sizes[rows], "packed": packed})
    return pa.Table.from_pylist(groups, _GROUPS)


class KeptWikitext:
    """What `pack_wikitext` made, by row. It takes the same `texts`."""

    def __init__(self, groups: pa.Table, texts: pa.ChunkedArray) -> None:
        self._groups, self._texts = groups.to_pylist(), texts.combine_chunks()

    def __getitem__(self, row: int) -> str:
        number, place = divmod(row, _PAGES_IN_A_GROUP)
        return self._unpack(number)[place].decode()

    def __iter__(self) -> Iterator[str]:
        return (each.decode() for number in range(len(self._groups)) for each in self._unpack(number))

    def _unpack(self, number: int) -> list[bytes]:
        group, prefix = self._groups[number], _prefix(self._texts, number * _PAGES_IN_A_GROUP)
        content = zstd.decompress(group["packed"], prefix)
        return [content[start:end] for start, end in pairwise(accumulate(group["sizes"], initial=0))]


def _prefix(texts: pa.Array, start: int) -> tuple[zstd.ZstdDict, int] | None:
    text = joined(texts[start : start + _PAGES_IN_A_GROUP])
    return zstd.ZstdDict(text, is_raw=True).as_prefix if len(text) >= _SHORTEST_PREFIX else None
