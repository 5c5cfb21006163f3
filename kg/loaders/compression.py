"""A file's bytes, whichever way it is compressed."""

from __future__ import annotations

import gzip
import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import indexed_bzip2

from kg.errors import InputError


class Stream:
    """The unpacked content of a file."""

    def __init__(self, path: Path, file: BinaryIO, threads: int) -> None:
        self._path = path
        self._file = file
        magic = file.read(6)
        file.seek(0)
        self._is_bzip2 = magic.startswith(b"BZh")
        with self._explaining_errors():
            if self._is_bzip2:
                self._unpacked = indexed_bzip2.open(str(path), parallelization=threads)
            elif magic.startswith(b"\x1f\x8b"):
                self._unpacked = gzip.GzipFile(fileobj=file)
            elif magic == b"\xfd7zXZ\x00":
                self._unpacked = lzma.LZMAFile(file)  # noqa: SIM115 (closed by `close`)
            else:
                self._unpacked = file

    def read(self, size: int = -1) -> bytes:
        with self._explaining_errors():
            return self._unpacked.read(size)

    @property
    def position(self) -> int:
        """How many bytes of the file, as it is on disk, have been read."""
        return self._unpacked.tell_compressed() // 8 if self._is_bzip2 else self._file.tell()

    def close(self) -> None:
        self._unpacked.close()

    @contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except (EOFError, ValueError, RuntimeError, gzip.BadGzipFile, zlib.error, lzma.LZMAError) as error:
            raise InputError(
                f"{self._path} is cut off or damaged: it cannot be unpacked. Download it again."
            ) from error


@contextmanager
def unpack(path: Path, threads: int = 1) -> Iterator[Stream]:
    with path.open("rb") as file:
        stream = Stream(path, file, threads)
        try:
            yield stream
        finally:
            stream.close()
