"""Which pages a field names, where a property's values are things."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from kg.values import FieldAnchor, FieldText
from kg.values.items import items
from kg.values.spelling import NOTE

_BETWEEN_NAMES = re.compile(r"[,;/、，・]| (?:and|&) ")
_ENDS_A_NAME = re.compile(
    r"[\n,;:/|·•&+×–→、，・と]| - "
    r"|\b(?:and|or|then|later|feat|featuring|ft|vs?|et|ou|puis|ed?|o|y|und|oder|en|и)\b"
)
_LETTERS_AFTER_A_NAME = re.compile(r"\W*[A-Z]{0,4}\W*")


def without_qualifiers(field: FieldText) -> FieldText:
    """Of the links in one phrase, only that to its head stays.

    It is the last in `[[General]] [[Robert Lee]]`, and the first in `[[Tom Hanks]] as [[Forrest Gump]]`.
    """
    text, dropped = field.text, set()
    for first, second in pairwise(field.anchors):
        between = text[first.end : second.start]
        if between.count("(") != between.count(")") or _ENDS_A_NAME.search(NOTE.sub("", between)):
            continue
        if between == " " and first not in dropped and not _is_after_a_name(text, second):
            dropped.add(first)
        elif between:
            dropped.add(second)
    return field._replace(anchors=tuple(each for each in field.anchors if each not in dropped))


def _is_after_a_name(text: str, anchor: FieldAnchor) -> bool:
    """As `OBE` and `†` are."""
    return _LETTERS_AFTER_A_NAME.fullmatch(text, anchor.start, anchor.end) is not None


def unlinked_names(field: FieldText) -> Iterator[str]:
    """The lines without links, whole and in pieces, and the pieces of other lines that no link touches."""
    for item in items(field):
        line = item.line
        for anchor in reversed(item.anchors):
            line = f"{line[: anchor.start]}\0{line[anchor.end :]}"
        if len(line) > 1:
            line = NOTE.sub("", line) if "(" in line else line
            pieces = dict.fromkeys(map(str.strip, [line, *_BETWEEN_NAMES.split(line)]))
            yield from (name for name in pieces if name and "\0" not in name)
