"""Turns input files into raw parts, on every core."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

from kg import progress
from kg.loaders.compression import Stream, unpack
from kg.loaders.format import Reader
from kg.loaders.inputs import Input
from kg.runtime.cluster import Cluster
from kg.runtime.machine import in_parallel
from kg.stores.folder import FOR_EXPANSION, Folder
from kg.stores.manifest import Source
from kg.stores.raw import RawWriter
from kg.stores.tables import import_engines

_WAITING_CHUNKS_PER_WORKER = 8


def scan(
    inputs: Sequence[Input], folder: Folder, workers: int, cluster: Cluster | None = None
) -> list[Source]:
    """Threads are enough: unpacking, parsing, scanning and writing all release the interpreter's lock."""
    if cluster:
        from kg.loaders.cluster_scan import require_shared_folder, scan_in_shares

        require_shared_folder(cluster, folder)
    writers = [RawWriter(folder, each.source) for each in inputs]
    if resumed := sum(writer.parts_written for writer in writers):
        progress.say(f"Resuming an interrupted load. Parts that are done: {resumed:,}.")
    unread = [(each, writer) for each, writer in zip(inputs, writers, strict=True) if not writer.finished]
    with progress.step("Reading", sum(each.source.size for each, _ in unread)) as advance:
        for each, writer in unread:
            if not (cluster and each.source.limit is None and scan_in_shares(cluster, each, writer, advance)):
                _unpack_and_scan(each, writer, workers, cluster, advance)
            writer.finish()
    return [writer.finish() for writer in writers]


def _unpack_and_scan(
    file: Input, writer: RawWriter, workers: int, cluster: Cluster | None, advance: progress.Advance
) -> None:
    with unpack(file.path, workers) as stream:
        chunks = _reporting(file.reader.chunks(stream), stream, advance)
        if file.source.limit is not None:
            _scan_start(file.reader, chunks, writer, file.source.limit)
        elif cluster:
            from kg.loaders.cluster_scan import scan_sent_chunks

            scan_sent_chunks(cluster, file.reader, chunks, writer)
        else:
            _scan_all(file.reader, chunks, writer, workers)


def _reporting(chunks: Iterator[Any], stream: Stream, advance: progress.Advance) -> Iterator[Any]:
    position = 0
    for chunk in chunks:
        yield chunk
        advance(stream.position - position)
        position = stream.position


def _scan_all(reader: Reader, chunks: Iterator[Any], writer: RawWriter, workers: int) -> None:
    def scan_chunk(chunk: Any, number: int) -> None:
        part = reader.scan(chunk, writer.parts.name(number))
        writer.write(number, part.tables, part.tallies)

    # A thread that waits for the disk leaves its core to a spare one.
    with in_parallel(workers + workers // 2, workers * _WAITING_CHUNKS_PER_WORKER) as run:
        # Imports keep one core busy, so the first chunks are unpacked meanwhile.
        first = run(list, islice(chunks, _WAITING_CHUNKS_PER_WORKER))
        import_engines()
        for number, chunk in enumerate(chain(first.result(), chunks)):
            if not writer.has(number):
                run(scan_chunk, chunk, number)


def _scan_start(reader: Reader, chunks: Iterator[Any], writer: RawWriter, wanted: int) -> None:
    for number, chunk in enumerate(chunks):
        part = reader.scan(chunk, writer.parts.name(number))
        counted = {name: table for name, table in part.tables.items() if name not in FOR_EXPANSION}
        taken = {}
        for name, table in counted.items():
            if wanted:
                taken[name] = table[:wanted]
                wanted -= len(taken[name])
        rows, tallies = sum(map(len, taken.values())), part.tallies
        if rows < sum(map(len, counted.values())):
            # What was skipped or repaired is not known row by row.
            tallies = Counter({name: min(rows, tallies[name]) for name in tallies if name.endswith(" read")})
        uncounted = {name: table for name, table in part.tables.items() if name in FOR_EXPANSION}
        writer.write(number, taken | uncounted, tallies)
        if not wanted:
            return
