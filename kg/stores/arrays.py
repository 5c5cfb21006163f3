"""Columns of numbers and strings in flat files, which are mapped into memory rather than read."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np
import pyarrow as pa
from numpy.typing import DTypeLike, NDArray

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_MATRIX_PARTS = {"data": np.float32, "indices": np.int32, "indptr": np.int32}


def joined(texts: pa.Array) -> memoryview:
    """The bytes of all strings in an array, which lie side by side already."""
    bounds = _bounds(texts)
    return memoryview(texts.buffers()[2] or b"").cast("B")[bounds[0] : bounds[-1]]


def write_numbers(path: Path, batches: Iterable[pa.Array | NDArray[Any]], kind: DTypeLike) -> None:
    with path.open("wb") as file:
        for batch in batches:
            file.write(np.ascontiguousarray(batch, kind).data)


def map_numbers(path: Path, kind: DTypeLike) -> NDArray[Any]:
    return np.frombuffer(_map(path), kind)


def write_strings(path: Path, batches: Iterable[pa.Array]) -> None:
    with path.open("wb") as content, _offsets_path(path).open("wb") as offsets:
        offsets.write(np.int64(0).tobytes())
        for batch in batches:
            bounds = _bounds(batch).astype(np.int64)
            offsets.write((bounds[1:] - bounds[0] + content.tell()).data)
            content.write(joined(batch))


def map_strings(path: Path) -> pa.LargeStringArray:
    offsets = _map(_offsets_path(path))
    return pa.LargeStringArray.from_buffers(offsets.size // 8 - 1, offsets, _map(path))


def _bounds(texts: pa.Array) -> NDArray[Any]:
    kind = np.int64 if texts.type in (pa.large_string(), pa.large_binary()) else np.int32
    return np.frombuffer(texts.buffers()[1], kind)[texts.offset : texts.offset + len(texts) + 1]


def _offsets_path(path: Path) -> Path:
    return path.with_name(f"{path.name}.offsets")


def _map(path: Path) -> pa.Buffer:
    with pa.memory_map(str(path)) as file:
        # An empty file gives a buffer without an address, which Arrow refuses in an array.
        return file.read_buffer() or pa.py_buffer(b"")


class StoredArrays:
    __dataclass_fields__: Any

    def save(self, folder: Path) -> None:
        folder.mkdir()
        for name in self.__dataclass_fields__:
            if isinstance(column := getattr(self, name), np.ndarray):
                np.save(folder / f"{name}.npy", column)
            else:
                write_strings(folder / name, [column])

    @classmethod
    def load(cls, folder: Path) -> Self:
        """The files are mapped, not read."""

        def column(path: Path) -> Any:
            return map_strings(path) if path.exists() else np.asarray(np.load(f"{path}.npy", mmap_mode="r"))

        return cls(**{name: column(folder / name) for name in cls.__dataclass_fields__})


def write_matrix(path: Path, matrix: csr_array) -> None:
    matrix.sort_indices()
    for part, kind in _MATRIX_PARTS.items():
        write_numbers(path.with_suffix(f".{part}"), [getattr(matrix, part)], kind)


def map_matrix(path: Path, columns: int) -> csr_array:
    from scipy.sparse import csr_array

    parts = tuple(map_numbers(path.with_suffix(f".{part}"), kind) for part, kind in _MATRIX_PARTS.items())
    return csr_array(parts, shape=(len(parts[-1]) - 1, columns))
