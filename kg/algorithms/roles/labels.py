"""What an infobox says that someone is, by the seven rules of WikiSLE."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kg.algorithms.roles.words import FURTHER_KEYS

TEMPLATE = "template"

_RULES = ("occupation", "order+title", "order+office", "title", "office", "order")
_AROUND_SUBJECT = re.compile(r"^infobox[ /]*| infobox$| \d+$", re.IGNORECASE)
# No role is this long, and matching takes time for each word.
_LONGEST_VALUE = 1000


@dataclass(frozen=True)
class Label:
    rule: str
    lines: list[str]


def labels(infoboxes: Sequence[Mapping[str, Any]], *, further: bool) -> Iterator[Label]:
    """In the order of the rules. With `further`, some other keys follow.

    >>> fields = [{"key": "Order", "value": "3rd"}, {"key": "office", "value": "Mayor"}]
    >>> [label.lines for label in labels([{"template": "Infobox judge", "fields": fields}], further=False)]
    [['3rd Mayor'], ['Mayor'], ['3rd'], ['judge']]
    """
    boxes = [
        {field["key"].lower(): field["value"][:_LONGEST_VALUE] for field in box["fields"] if field["value"]}
        for box in infoboxes
    ]

    def by_keys(rules: Sequence[str]) -> Iterator[Label]:
        for rule in rules:
            keys = rule.split("+")
            for box in boxes:
                if all(key in box for key in keys):
                    yield Label(rule, " ".join(box[key] for key in keys).split("\n"))

    yield from by_keys(_RULES)
    yield from (Label(TEMPLATE, [_AROUND_SUBJECT.sub("", box["template"])]) for box in infoboxes)
    if further:
        yield from by_keys(FURTHER_KEYS)
