"""Splits a field into its items, each with its notes and links."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from kg.values.fields import Anchor, FieldText
from kg.values.spelling import plain, without_notes

LONGEST_LITERAL = 200
"""A longer line is prose, in which no number or date is looked for."""


class Item(NamedTuple):
    line: str
    """As it is written."""
    anchors: list[Anchor]
    """Those known to be in it. They count from the line's start."""

    def core(self) -> tuple[str, list[str]]:
        """Its plain text, and its notes."""
        return without_notes(plain(self.line)) if len(self.line) <= LONGEST_LITERAL else ("", [])


def items(field: FieldText) -> Iterator[Item]:
    anchors = sorted(
        (each for each in field.anchors if each.start is not None), key=lambda each: -(each.start or 0)
    )
    at = 0
    for line in field.text.split("\n"):
        own = []
        while anchors and (anchors[-1].start or 0) <= at + len(line):
            target, start, end = anchors.pop()
            own.append(Anchor(target, (start or 0) - at, (end or 0) - at))
        yield Item(line, own)
        at += len(line) + 1
