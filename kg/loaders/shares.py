"""Unpacks any stretch of a plain or bzip2 file, without reading what comes before it.

bzip2 packs each block on its own, and starts it with a 48-bit mark at any bit. A block belongs to the share
in which its mark starts, so the contents of all shares, side by side, are the content of the file.
"""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

import indexed_bzip2
import numpy as np
from numpy.typing import NDArray

from kg.loaders.compression import BITS_BETWEEN_BZIP2_STREAMS, BZIP2, BZIP2_END_MARK, is_packed

_PLAIN_BYTES = 16 << 20
_PACKED_BYTES = 4 << 20
_MOST_UNPACKED_BYTES = 256 << 20
# A block holds 900 kB, and packing can make it a little larger.
_LOOK_AHEAD_BYTES = 1 << 20
_BLOCK_MARK = 0x314159265359
_MARK_BITS, _CHECKSUM_BITS = 48, 32
_HEADER = b"BZh9"


class ShareError(Exception):
    """The file is damaged, packed very tightly, or has a mark by chance. It must be read from its start."""


def shares_of(path: Path) -> list[range]:
    """The bytes of the file in each share. There are none if it can only be read from its start."""
    if is_packed(path) and not _is_bzip2(path):
        return []
    size, step = path.stat().st_size, _PACKED_BYTES if is_packed(path) else _PLAIN_BYTES
    return [range(start, min(start + step, size)) for start in range(0, size, step)]


def read_share(path: Path, share: range) -> bytes:
    is_bzip2 = _is_bzip2(path)
    with path.open("rb") as file:
        file.seek(share.start)
        content = file.read(len(share) + (_LOOK_AHEAD_BYTES if is_bzip2 else 0))
    if not is_bzip2:
        return content
    if not (streams := b"".join(_blocks_as_streams(content, share))):
        return b""
    try:
        with indexed_bzip2.open(io.BytesIO(streams), parallelization=1) as file:
            unpacked = file.read(_MOST_UNPACKED_BYTES)
    except (ValueError, RuntimeError, EOFError) as error:
        raise ShareError from error
    if len(unpacked) == _MOST_UNPACKED_BYTES:
        raise ShareError
    return unpacked


def _is_bzip2(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(BZIP2)) == BZIP2


def _blocks_as_streams(content: bytes, share: range) -> Iterator[bytes]:
    # The start of the file is like the end of a stream: a header follows, and then a mark.
    marks = [*([] if share.start else [(0, BZIP2_END_MARK)]), *_marks(content), (8 * len(content), None)]
    for (start, mark), (stop, next_mark) in pairwise(marks):
        if start >= 8 * len(share):
            return
        if mark == BZIP2_END_MARK:
            if stop - start > BITS_BETWEEN_BZIP2_STREAMS:
                raise ShareError
            continue
        if next_mark is None:
            raise ShareError
        # The checksum of a stream with one block is that of the block.
        ending = BZIP2_END_MARK << _CHECKSUM_BITS | _bits(content, start + _MARK_BITS, _CHECKSUM_BITS)
        stream = _bits(content, start, stop - start) << _MARK_BITS + _CHECKSUM_BITS | ending
        length = stop - start + _MARK_BITS + _CHECKSUM_BITS
        yield _HEADER + (stream << -length % 8).to_bytes((length + 7) // 8)


def _marks(content: bytes) -> list[tuple[int, int]]:
    """The bit at which each mark starts, and the mark."""
    words = np.frombuffer(content, np.uint16, len(content) // 2)
    is_in_a_mark, places = _words_in_marks()
    found = set()
    for index in np.flatnonzero(is_in_a_mark[words]).tolist():
        for mark, bits_before in places[int(words[index])]:
            start = 16 * index - bits_before
            if 0 <= start <= 8 * len(content) - _MARK_BITS and _bits(content, start, _MARK_BITS) == mark:
                found.add((start, mark))
    return sorted(found)


@cache
def _words_in_marks() -> tuple[NDArray[np.bool_], dict[int, list[tuple[int, int]]]]:
    """Wherever a mark lies, one of the file's 16-bit words starts in its first 16 bits. Here are those."""
    places: dict[int, list[tuple[int, int]]] = {}
    for mark in (_BLOCK_MARK, BZIP2_END_MARK):
        for bits_before in range(16):
            word = _bits(mark.to_bytes(_MARK_BITS // 8), bits_before, 16).to_bytes(2)
            places.setdefault(int.from_bytes(word, sys.byteorder), []).append((mark, bits_before))
    is_in_a_mark = np.zeros(1 << 16, np.bool_)
    is_in_a_mark[list(places)] = True
    return is_in_a_mark, places


def _bits(content: bytes, start: int, count: int) -> int:
    stop = start + count
    return (int.from_bytes(content[start // 8 : (stop + 7) // 8]) >> -stop % 8) & (1 << count) - 1
