"""A template's field, as the reader takes it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

_QUALIFIER = re.compile(r" \(.*|, .*")


class Anchor(NamedTuple):
    """A link's target, and where its words stand in the text, if that is known."""

    target: str
    start: int | None = None
    end: int | None = None


class FieldText(NamedTuple):
    text: str
    """Plain, with one line for each item of a list."""
    anchors: tuple[Anchor, ...] = ()
    urls: tuple[str, ...] = ()

    @classmethod
    def from_row(cls, row: Mapping[str, Any]) -> FieldText:
        """From a field of `kg.schema.wikitext`, of any format version."""
        text, targets = row["value"], row["links"]
        if spans := row.get("anchors"):
            anchors = tuple(
                Anchor(target, span["start"], span["end"])
                for target, span in zip(targets, spans, strict=True)
            )
        else:
            anchors = tuple(_looked_for(text, targets)) if targets else ()
        return cls(text, anchors, tuple(row.get("urls") or ()))


def title_name(title: str) -> str:
    """
    >>> title_name("Mercury (planet)"), title_name("Paris, Texas")
    ('Mercury', 'Paris')
    """
    return _QUALIFIER.sub("", title)


def _looked_for(text: str, targets: list[str]) -> Iterator[Anchor]:
    """Version 1 kept no spans, but most links show their target's name."""
    at = 0
    for target in targets:
        for name in (target, title_name(target), target[:1].lower() + target[1:]):
            if (start := text.find(name, at)) >= 0:
                at = start + len(name)
                yield Anchor(target, start, at)
                break
        else:
            yield Anchor(target)
