"""Writes roles as WikiSLE's XML, with each one marked in its paragraph."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from typing import BinaryIO
from xml.sax.saxutils import escape

import pyarrow as pa
import pyarrow.compute as pc

from kg.exports.xml_text import NOT_IN_XML

_TEXTS = ("title", "role", "paragraph")


def write_semantic_labels(tables: Iterable[pa.Table], file: BinaryIO) -> None:
    """Nothing is written until the first table has come."""
    first = next(rest := iter(tables))
    file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<entries>\n')
    for table in chain([first], rest):
        columns = [pc.replace_substring_regex(table[name], NOT_IN_XML, "\ufffd") for name in _TEXTS]
        columns += [table["start"], table["end"]]
        for title, role, text, start, end in zip(*(column.to_pylist() for column in columns), strict=True):
            marked = (
                f"{escape(text[:start])}<sem_label>{escape(text[start:end])}</sem_label>{escape(text[end:])}"
            )
            entry = f"<name>{escape(title)}</name><role>{escape(role)}</role><text>{marked}</text>"
            file.write(f"<entry>{entry}</entry>\n".encode())
    file.write(b"</entries>\n")
