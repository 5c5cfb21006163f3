"""Finds the data pages of a Parquet column: the stretches that are compressed, and can be read, one by one.

Arrow reads nothing less than a row group, and does not tell where they are. Each follows a header in Thrift's
compact protocol, as https://parquet.apache.org/docs/file-format/ describes.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, BinaryIO, NamedTuple

if TYPE_CHECKING:
    import pyarrow.parquet as pq

# The numbers of the fields of a `PageHeader`, and of the two kinds of header inside it.
_UNPACKED_SIZE, _SIZE, _FIRST_KIND, _SECOND_KIND = 2, 3, 5, 8
_VALUES, _LEVELS_SIZE, _IS_COMPRESSED = 1, 5, 7
_TRUE, _FALSE, _STRUCT = 1, 2, 12


class DataPage(NamedTuple):
    offset: int
    content: bytes
    """Once unpacked, it ends with the last value."""
    is_packed: bool
    unpacked_size: int
    rows: int


def data_pages(file: BinaryIO, metadata: pq.FileMetaData, column: str) -> Iterator[DataPage]:
    """Those of a column that is not nested, and was written with no dictionary and no statistics."""
    number = [each.path for each in metadata.schema].index(column)
    for group in range(metadata.num_row_groups):
        chunk = metadata.row_group(group).column(number)
        file.seek(chunk.data_page_offset)
        while file.tell() < chunk.data_page_offset + chunk.total_compressed_size:
            header = _read_struct(file)
            second = header.get(_SECOND_KIND, {})
            # The second kind has its levels before what is packed.
            levels = len(file.read(second.get(_LEVELS_SIZE, 0)))
            yield DataPage(
                file.tell(),
                file.read(header[_SIZE] - levels),
                second.get(_IS_COMPRESSED, True),
                header[_UNPACKED_SIZE] - levels,
                (second or header[_FIRST_KIND])[_VALUES],
            )


def _read_struct(file: BinaryIO) -> dict[int, Any]:
    """Its fields by number. Such a header has only flags, integers and structs."""
    fields: dict[int, Any] = {}
    number = 0
    while opening := file.read(1)[0]:
        number, kind = number + (opening >> 4), opening & 0xF
        if kind in (_TRUE, _FALSE):
            fields[number] = kind == _TRUE
        else:
            fields[number] = _read_struct(file) if kind == _STRUCT else _read_integer(file)
    return fields


def _read_integer(file: BinaryIO) -> int:
    """Seven bits a byte, of which the lowest of all is the sign. None is negative here."""
    value = shift = 0
    while True:
        byte = file.read(1)[0]
        value |= (byte & 0x7F) << shift
        if byte < 0x80:
            return value >> 1
        shift += 7
