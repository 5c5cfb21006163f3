"""Checks the text that people type into tasks."""

from __future__ import annotations

import re

from kg.errors import KgError

LONGEST_LINE = 2_000
LONGEST_COMMENT = 100_000


def checked(text: str, what: str, longest: int = LONGEST_LINE) -> str:
    if not (text := text.strip()):
        raise KgError(f"The {what} is empty.")
    if len(text) > longest:
        raise KgError(f"The {what} has {len(text):,} characters, and may have {longest:,}. Shorten it.")
    if re.search("[\0\ud800-\udfff]", text):
        raise KgError(f"The {what} has a null character, or is not valid Unicode. Type it again.")
    return text
