"""Turns input files into raw parts, on every core."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from kg import progress
from kg.loaders.compression import unpack
from kg.loaders.format import Reader
from kg.loaders.inputs import Input
from kg.stores.folder import Folder
from kg.stores.machine import in_parallel
from kg.stores.manifest import Source
from kg.stores.raw import RawWriter

_WAITING_CHUNKS_PER_WORKER = 8


def scan(inputs: Sequence[Input], folder: Folder, workers: int) -> list[Source]:
    """Threads are enough: unpacking, parsing, scanning and writing all release the interpreter's lock."""
    writers = [RawWriter(folder, each.source) for each in inputs]
    if resumed := sum(writer.parts_written for writer in writers):
        progress.say(f"Resuming an interrupted load: {resumed:,} parts are done.")
    with (
        progress.step("Reading", sum(each.source.size for each in inputs)) as advance,
        in_parallel(workers, workers * _WAITING_CHUNKS_PER_WORKER) as run,
    ):
        for each, writer in zip(inputs, writers, strict=True):
            with unpack(each.path, workers) as stream:
                position = 0
                for number, chunk in enumerate(each.reader.chunks(stream)):
                    if not writer.has(number):
                        run(_scan_chunk, each.reader, chunk, number, writer)
                    advance(stream.position - position)
                    position = stream.position
    return [writer.finish() for writer in writers]


def _scan_chunk(reader: Reader, chunk: Any, number: int, writer: RawWriter) -> None:
    part = reader.scan(chunk, writer.name(number))
    writer.write(number, part.tables, part.tallies)
