"""Wraps the kernel's columns as Arrow arrays, without copying them."""

from __future__ import annotations

import numpy as np
import pyarrow as pa

from kg.loaders.wikitext.buffers import Arrays
from kg.schema.wikitext import INFOBOX, INFOBOX_FIELD, LANGUAGE_LINK, LINK, SCANNED, SECTION


def to_record_batch(arrays: Arrays) -> pa.RecordBatch:
    get = _Columns(arrays)
    sections = _structs(
        SECTION, get.strings("heading"), get.numbers("level", pa.int8()), get.ints("section_start")
    )
    links = _structs(
        LINK,
        get.strings("target"),
        get.strings("anchor"),
        get.ints("link_start", valid="in_text"),
        get.ints("link_end", valid="in_text"),
    )
    languages = _structs(LANGUAGE_LINK, get.strings("language"), get.strings("language_title"))
    field_links = get.lists("field_link_ends", get.strings("field_link"))
    fields = _structs(INFOBOX_FIELD, get.strings("key"), get.strings("value"), field_links)
    infoboxes = _structs(INFOBOX, get.strings("infobox"), get.lists("field_ends", fields))
    columns = {
        "is_redirect": get.booleans("is_redirect"),
        "redirect_namespace": get.ints("redirect_namespace", valid="has_redirect_target"),
        "redirect_title": get.strings("redirect_title", valid="has_redirect_target"),
        "is_disambiguation": get.booleans("is_disambiguation"),
        "is_hidden": get.booleans("is_hidden"),
        "text": get.strings("text"),
        "abstract": get.strings("abstract"),
        "sections": get.lists("section_ends", sections),
        "links": get.lists("link_ends", links),
        "categories": get.lists("category_ends", get.strings("category")),
        "templates": get.lists("template_ends", get.strings("template")),
        "languages": get.lists("language_ends", languages),
        "infoboxes": get.lists("infobox_ends", infoboxes),
    }
    return pa.RecordBatch.from_arrays([columns[name] for name in SCANNED.names], schema=SCANNED)


def _structs(kind: pa.StructType, *children: pa.Array) -> pa.Array:
    return pa.Array.from_buffers(kind, len(children[0]), [None], children=children)


class _Columns:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays

    def _buffer(self, name: str) -> pa.Buffer:
        return pa.py_buffer(self._arrays[name])

    def _bits(self, name: str | None) -> pa.Buffer | None:
        return pa.py_buffer(np.packbits(self._arrays[name], bitorder="little")) if name else None

    def booleans(self, name: str) -> pa.Array:
        return pa.Array.from_buffers(pa.bool_(), len(self._arrays[name]), [None, self._bits(name)])

    def numbers(self, name: str, kind: pa.DataType, valid: str | None = None) -> pa.Array:
        return pa.Array.from_buffers(kind, len(self._arrays[name]), [self._bits(valid), self._buffer(name)])

    def ints(self, name: str, valid: str | None = None) -> pa.Array:
        return self.numbers(name, pa.int32(), valid)

    def strings(self, name: str, valid: str | None = None) -> pa.Array:
        buffers = [self._bits(valid), self._buffer(f"{name}.offsets"), self._buffer(f"{name}.data")]
        return pa.Array.from_buffers(pa.string(), len(self._arrays[f"{name}.offsets"]) - 1, buffers)

    def lists(self, ends: str, items: pa.Array) -> pa.Array:
        length = len(self._arrays[ends]) - 1
        return pa.Array.from_buffers(
            pa.list_(items.type), length, [None, self._buffer(ends)], children=[items]
        )
