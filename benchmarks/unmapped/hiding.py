"""Splits a file of mappings into those that are loaded and those that are to be learned."""

from __future__ import annotations

import zlib
from pathlib import Path

from kg.loaders.mappings.files import MappingPage, MappingsReader, plain_text


def is_hidden(template: str, third: int = 0) -> bool:
    """Methods are developed on thirds 1 and 2, and reported on third 0."""
    return zlib.crc32(template.lower().encode()) % 3 == third


def read_mappings(path: Path) -> list[MappingPage]:
    return MappingsReader(path, b"", None).whole()


def write_without_hidden(source: Path, copy: Path, third: int = 0) -> Path:
    shown = [page for page in read_mappings(source) if not is_hidden(page.template, third)]
    copy.write_text(plain_text(shown), encoding="utf-8")
    return copy
