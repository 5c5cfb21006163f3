"""A template's field, as the reader takes it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

_QUALIFIER = re.compile(r" \(.*|, .*")


class FieldAnchor(NamedTuple):
    """A link's target, and where its words stand in the text."""

    target: str
    start: int
    end: int


class FieldText(NamedTuple):
    text: str
    """Plain, with one line for each item of a list."""
    anchors: tuple[FieldAnchor, ...] = ()
    urls: tuple[str, ...] = ()
    key: str = ""
    """It tells whether `3:35` is a duration, and whether `Lyon (France)` names two places."""
    unplaced: tuple[str, ...] = ()
    """The targets of links whose words are not known."""

    @classmethod
    def from_row(cls, row: Mapping[str, Any]) -> FieldText:
        """From a field of `kg.schema.wikitext`, of any format version."""
        text, targets = row["value"], row["links"]
        anchors: list[FieldAnchor] = []
        unplaced: list[str] = []
        if spans := row.get("anchors"):
            anchors = [FieldAnchor(to, at["start"], at["end"]) for to, at in zip(targets, spans, strict=True)]
        elif targets:
            anchors, unplaced = _looked_for(text, targets)
        return cls(text, tuple(anchors), tuple(row.get("urls") or ()), row.get("key") or "", tuple(unplaced))


def title_name(title: str) -> str:
    """
    >>> title_name("Mercury (planet)"), title_name("Paris, Texas")
    ('Mercury', 'Paris')
    """
    return _QUALIFIER.sub("", title)


def _looked_for(text: str, targets: list[str]) -> tuple[list[FieldAnchor], list[str]]:
    """Version 1 kept no spans, but most links show their target's name."""
    anchors: list[FieldAnchor] = []
    unplaced = []
    for target in targets:
        at = anchors[-1].end if anchors else 0
        for name in (target, title_name(target), target[:1].lower() + target[1:]):
            if (start := text.find(name, at)) >= 0:
                anchors.append(FieldAnchor(target, start, start + len(name)))
                break
        else:
            unplaced.append(target)
    return anchors, unplaced
