"""Reads a user's text exactly as it is, so that offsets into it hold."""

from __future__ import annotations

import sys
from contextlib import nullcontext
from pathlib import Path

from kg.errors import InputError

MOST_BYTES = 100 << 20


def read_text(path: Path) -> str:
    """A UTF-8 file, or standard input for `-`."""
    is_piped = str(path) == "-"
    name = "Standard input" if is_piped else path
    try:
        with nullcontext(sys.stdin.buffer) if is_piped else path.expanduser().open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InputError(f"{name} cannot be read: {error.strerror}. Check the path.") from None
    if len(content) > MOST_BYTES:
        raise InputError(f"{name} holds over {MOST_BYTES >> 20} MiB. Split it into smaller files.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"Line {line} of {name} is not UTF-8. Save the file as plain text in UTF-8."
        ) from None
