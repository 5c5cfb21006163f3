"""Wraps the kernel's columns as Arrow arrays, without copying them."""

from __future__ import annotations

from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from kg.loaders.wikitext.buffers import Arrays
from kg.loaders.wikitext.coordinates import read_point
from kg.schema.wikitext import (
    COORDINATES,
    FIELD,
    LANGUAGE_LINK,
    LINK,
    REFERENCE,
    SCANNED,
    SECTION,
    SPAN,
    TABLE,
    TRANSCLUSION,
)

Flags = NDArray[Any] | None


def to_record_batch(arrays: Arrays) -> pa.RecordBatch:
    get = _Columns(arrays)
    sections = _structs(
        SECTION, get.strings("heading"), get.numbers("level", pa.int8()), get.ints("section_start")
    )
    in_text, has_target = arrays["in_text"], arrays["has_redirect_target"]
    links = _structs(
        LINK,
        get.strings("target"),
        get.strings("anchor"),
        get.ints("link_start", valid=in_text),
        get.ints("link_end", valid=in_text),
    )
    languages = _structs(LANGUAGE_LINK, get.strings("language"), get.strings("language_title"))
    references = _structs(
        REFERENCE,
        get.unless_empty("reference_title"),
        get.unless_empty("reference_url"),
        get.ints("reference_section"),
    )
    points = [read_point(text) if text else None for text in get.strings("coordinates").to_pylist()]
    columns = {
        "is_redirect": get.booleans("is_redirect"),
        "redirect_namespace": get.ints("redirect_namespace", valid=has_target),
        "redirect_title": get.strings("redirect_title", valid=has_target),
        "is_disambiguation": get.booleans("is_disambiguation"),
        "is_hidden": get.booleans("is_hidden"),
        "text": get.strings("text"),
        "abstract": get.strings("abstract"),
        "sections": get.lists("section_ends", sections),
        "links": get.lists("link_ends", links),
        "categories": get.lists("category_ends", get.strings("category")),
        "templates": get.lists("template_ends", get.strings("template")),
        "languages": get.lists("language_ends", languages),
        "infoboxes": _transclusions(get.within("infoboxes")),
        "transclusions": _transclusions(get.within("transclusions")),
        "files": get.lists("file_ends", get.strings("file")),
        "external_links": get.lists("external_link_ends", get.strings("external_link")),
        "coordinates": pa.array(points, COORDINATES),
        "tables": _tables(get.within("tables")),
        "formulas": get.lists(
            "formula_ends", _structs(SPAN, get.ints("formula_start"), get.ints("formula_end"))
        ),
        "references": get.lists("reference_ends", references),
    }
    return pa.RecordBatch.from_arrays([columns[name] for name in SCANNED.names], schema=SCANNED)


def _transclusions(get: _Columns) -> pa.Array:
    fields = _structs(
        FIELD,
        get.strings("key"),
        get.strings("value"),
        get.lists("link_ends", get.strings("link")),
        get.lists("link_ends", _structs(SPAN, get.ints("anchor_start"), get.ints("anchor_end"))),
        get.lists("url_ends", get.strings("url")),
    )
    transclusions = _structs(
        TRANSCLUSION,
        get.strings("template"),
        get.lists("field_ends", fields),
        get.ints("position"),
        get.unless_negative("parent"),
    )
    return get.lists("page_ends", transclusions)


def _tables(get: _Columns) -> pa.Array:
    tables = _structs(
        TABLE,
        get.strings("caption"),
        get.lists("header_ends", get.strings("header")),
        get.lists("row_ends", get.lists("cell_ends", get.strings("cell"))),
        get.ints("start"),
        get.ints("section"),
    )
    return get.lists("page_ends", tables)


def _structs(kind: pa.StructType, *children: pa.Array) -> pa.Array:
    return pa.Array.from_buffers(kind, len(children[0]), [None], children=children)


def _bits(flags: Flags) -> pa.Buffer | None:
    return None if flags is None else pa.py_buffer(np.packbits(flags, bitorder="little"))


class _Columns:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays

    def within(self, group: str) -> _Columns:
        prefix = f"{group}."
        return _Columns(
            {
                name.removeprefix(prefix): each
                for name, each in self._arrays.items()
                if name.startswith(prefix)
            }
        )

    def _buffer(self, name: str) -> pa.Buffer:
        return pa.py_buffer(self._arrays[name])

    def booleans(self, name: str) -> pa.Array:
        return pa.Array.from_buffers(pa.bool_(), len(self._arrays[name]), [None, _bits(self._arrays[name])])

    def numbers(self, name: str, kind: pa.DataType, valid: Flags = None) -> pa.Array:
        return pa.Array.from_buffers(kind, len(self._arrays[name]), [_bits(valid), self._buffer(name)])

    def ints(self, name: str, valid: Flags = None) -> pa.Array:
        return self.numbers(name, pa.int32(), valid)

    def unless_negative(self, name: str) -> pa.Array:
        return self.ints(name, self._arrays[name] >= 0)

    def strings(self, name: str, valid: Flags = None) -> pa.Array:
        buffers = [_bits(valid), self._buffer(f"{name}.offsets"), self._buffer(f"{name}.data")]
        return pa.Array.from_buffers(pa.string(), len(self._arrays[f"{name}.offsets"]) - 1, buffers)

    def unless_empty(self, name: str) -> pa.Array:
        return self.strings(name, np.diff(self._arrays[f"{name}.offsets"]) > 0)

    def lists(self, ends: str, items: pa.Array) -> pa.Array:
        length = len(self._arrays[ends]) - 1
        return pa.Array.from_buffers(
            pa.list_(items.type), length, [None, self._buffer(ends)], children=[items]
        )
