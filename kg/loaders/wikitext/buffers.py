"""The memory for one run of the kernel."""

from __future__ import annotations

from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from kg.loaders.native.layout import Octet, vectors
from kg.loaders.wikitext.kernel.codes import MAX_DEPTH, SLOTS_PER_BYTE, SPARE_SLOTS
from kg.loaders.wikitext.kernel.state import Scan
from kg.loaders.wikitext.kernel.titles import MAX_GROWTH, MAX_SPELLING_BYTES

Arrays = dict[str, NDArray[Any]]

_BYTES_PER_ITEM = 16
_SPARE_ROOM = 4096


class Buffers:
    """A `Scan` with the arrays that it points into.

    What steers the kernel has room for the worst case. What it only writes has room for any usual page,
    times `room`, and may overflow.
    """

    def __init__(
        self,
        tables: Arrays,
        titles: pa.Array,
        wikitext: pa.Array,
        declared: pa.Array,
        days: list[int],
        room: int,
    ) -> None:
        if not len(titles) == len(wikitext) == len(declared):
            raise ValueError("every page needs a title, wikitext and a redirect flag")
        given = {f"tables.{name}": array for name, array in tables.items()}
        texts = {}
        for name, strings in (("pages.titles", titles), ("pages.wikitext", wikitext)):
            given[f"{name}.offsets"], texts[f"{name}.data"] = _offsets_and_data(strings)
        given["pages.declared_redirects"] = with_spare(_booleans(declared))
        given["pages.days"] = with_spare(np.array(days, np.int32))
        lengths = np.diff(given["pages.wikitext.offsets"][:-1])
        longest, total = int(lengths.max(initial=0)) + 1, int(lengths.sum())
        capacities = _working_capacities(longest, len(tables["numbers"]), room)

        self.scan = Scan()
        self._vectors = vectors(self.scan)
        for name, vector in self._vectors.items():
            if name in given:
                vector.attach(given[name], len(given[name]) - 1)
            elif name in texts:
                vector.attach(texts[name], len(texts[name]))
            else:
                expected = len(titles) + (total if vector.item_type is Octet else total // _BYTES_PER_ITEM)
                capacity = capacities.get(name) or (expected + _SPARE_ROOM) * room
                # Offsets start with a zero.
                vector.allocate(capacity, size=name.endswith((".offsets", "_ends")))

    def overflowed(self) -> bool:
        return any(vector.overflowed for vector in self._vectors.values())

    def results(self) -> Arrays:
        return {
            name.removeprefix("columns."): vector.to_numpy()
            for name, vector in self._vectors.items()
            if name.startswith("columns.")
        }


def with_spare(items: NDArray[Any]) -> NDArray[Any]:
    """A copy that ends in the spare item that a vector needs."""
    return np.concatenate([items, np.zeros((1, *items.shape[1:]), items.dtype)])


def _working_capacities(longest: int, entries: int, room: int) -> dict[str, int]:
    one_for_each_byte = (
        *("source", "nodes", "node_at", "open_nodes", "arguments", "headings", "found_tables"),
        *("addresses", "grid.cells", "writer.scripts", "writer.anchors"),
    )
    written = ("titles", "writer.text", "writer.paragraphs", "grid.text")
    return {
        **dict.fromkeys(one_for_each_byte, longest),
        **dict.fromkeys(("key", "spelling", "title", "code_points"), MAX_GROWTH * MAX_SPELLING_BYTES),
        **dict.fromkeys(written, (longest + _SPARE_ROOM) * room),
        "grid.slots": SLOTS_PER_BYTE * longest + SPARE_SLOTS,
        "seen": 4 * longest,
        "slots": 4 * entries,
        "next_closing_tag": entries,
        "frames": MAX_DEPTH,
    }


def _offsets_and_data(strings: pa.Array) -> tuple[NDArray[np.int32], NDArray[np.uint8]]:
    if strings.type != pa.string():
        raise TypeError(f"expected strings, not {strings.type}")
    _, offsets, data = strings.buffers()
    bounds = np.frombuffer(offsets or bytes(4), np.int32, len(strings) + 1, 4 * strings.offset)
    return with_spare(bounds), np.frombuffer(data or bytes(1), np.uint8)


def _booleans(flags: pa.Array) -> NDArray[np.uint8]:
    bits = np.unpackbits(np.frombuffer(flags.buffers()[1] or b"", np.uint8), bitorder="little")
    return bits[flags.offset : flags.offset + len(flags)]
