"""Feeds N-Quads to Oxigraph's bulk loader, within the memory limit."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pyoxigraph

from kg.errors import OutageError, StoppedError
from kg.runtime.machine import cores, in_parallel, memory_limit
from kg.runtime.worker import Worker

_BYTES_OF_A_LINE = 150
# The engine sorts a block in some ten times its size, and the blocks get a third of the spare memory.
_MEMORY_FOR_A_BYTE = 29
_MEMORY_OF_TWO_INTERPRETERS = 400_000_000
_SMALLEST_BLOCK = 8 << 20
# The engine would cut a larger one in two.
_LARGEST_BLOCK = 128 << 20
# With fewer, cores are idle while the first block is made and the last is sorted.
_BLOCKS_FOR_A_THREAD = 3

# The engine allocates each term and key by itself. These settings keep glibc from handing that memory back
# after each block and faulting it in again, a quarter of the time. They are read only as a process starts.
_ALLOCATOR = {"GLIBC_TUNABLES": "glibc.malloc.mxfast=0:glibc.malloc.top_pad=0x4000000:glibc.malloc.hugetlb=1"}


class _Loader:
    """Gathers lines into blocks, of which the engine sorts and writes one on each thread."""

    def __init__(self, folder: Path, clearing: str, threads: int, block_size: float) -> None:
        self._store = pyoxigraph.Store(folder)
        self._store.update(clearing)
        self._loading = ExitStack()
        self._run = self._loading.enter_context(in_parallel(threads, waiting=0))
        self._block_size = block_size
        self._pieces: list[bytes] = []

    def add(self, lines: bytes) -> None:
        self._pieces.append(lines)
        if sum(map(len, self._pieces)) >= self._block_size:
            self._start_block()

    def finish(self, merge: bool) -> None:
        self._start_block()
        self._loading.close()
        if merge:
            self._store.optimize()
        self._store.flush()
        # The store closes when its last reference goes, and must be closed before its folder moves.
        del self._store

    def _start_block(self) -> None:
        block, self._pieces = b"".join(self._pieces), []
        self._run(self._store.bulk_load, block, pyoxigraph.RdfFormat.N_QUADS, lenient=True)


def bulk_load(
    folder: Path, pieces: Iterable[memoryview], *, triples: int, clearing: str = "", merge: bool = False
) -> None:
    """Add pieces of whole lines, about so many `triples`, to the store in a folder.

    `clearing` is an update to run first. `merge` ends by rewriting the blocks as one sorted run.
    """
    threads, size = cores(), triples * _BYTES_OF_A_LINE
    spare = memory_limit() - _MEMORY_OF_TWO_INTERPRETERS
    fitting = min(spare / _MEMORY_FOR_A_BYTE, size / _BLOCKS_FOR_A_THREAD) / threads
    make = partial(_Loader, folder, clearing, threads, min(max(fitting, _SMALLEST_BLOCK), _LARGEST_BLOCK))
    if size <= _SMALLEST_BLOCK:
        # A process would take longer to start.
        loader = make()
        for piece in pieces:
            loader.add(bytes(piece))
        loader.finish(merge)
        return
    worker = Worker(make, environment=_ALLOCATOR)
    try:
        for piece in pieces:
            worker.call(_Loader.add, bytes(piece), check=lambda: None)
        worker.call(_Loader.finish, merge, check=lambda: None)
    except StoppedError:
        raise OutageError(
            "The process that fills the RDF store crashed, or the system ended it for want of memory. "
            "Run the command again, with a smaller --memory or KG_MEMORY."
        ) from None
    finally:
        worker.end()
