"""Splits a field into its items, each with its notes and links."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from kg.values.eras import in_new_style
from kg.values.fields import FieldAnchor, FieldText
from kg.values.spelling import NOTE, plain, without_notes

LONGEST_LITERAL = 200
"""A longer line is prose, in which no number or date is looked for."""

_BEFORE_NOTE = re.compile(rf"\n(?={NOTE.pattern}[,.]?$)", re.MULTILINE)


class Item(NamedTuple):
    line: str
    """As it is written."""
    anchors: Sequence[FieldAnchor] = ()
    """They count from the line's start."""

    def core(self) -> tuple[str, list[str]]:
        """Its plain text, and its notes."""
        if len(self.line) > LONGEST_LITERAL:
            return "", []
        return without_notes(in_new_style(plain(self.line)))

    def is_heading(self) -> bool:
        return self.line.endswith((":", "："))


def items(field: FieldText) -> list[Item]:
    """A note on a line of its own belongs to the line before it."""
    if "\n" not in field.text:
        return [Item(field.text, field.anchors)]
    waiting = sorted(field.anchors, key=lambda anchor: anchor.start)[::-1]
    found, at = [], 0
    for line in _BEFORE_NOTE.sub(" ", field.text).split("\n"):
        own = []
        while waiting and waiting[-1].start <= at + len(line):
            target, start, end = waiting.pop()
            own.append(FieldAnchor(target, start - at, end - at))
        found.append(Item(line, own))
        at += len(line) + 1
    return found
