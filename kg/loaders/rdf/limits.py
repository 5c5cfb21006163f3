"""How large and how deep the parts of an RDF file may be."""

from __future__ import annotations

from pathlib import Path

from kg.errors import InputError

MAX_LINE_BYTES = 12 << 20
"""Also for a value that spans lines."""
MAX_DEPTH = 256
MAX_ENTITY_LENGTH = 64 << 10
MAX_JSON_BYTES = 512 << 20
"""JSON-LD is read whole, since a context may come last."""


def too_long(path: Path, line: int) -> InputError:
    return InputError(
        f"{path} has a line or a value of over {MAX_LINE_BYTES >> 20} MiB, at line {line:,}. "
        "Split or remove it."
    )


def too_deep(path: Path, line: int) -> InputError:
    return InputError(
        f"{path} nests more than {MAX_DEPTH} levels deep, at line {line:,}. "
        "Name the inner nodes and describe them at the top level."
    )
