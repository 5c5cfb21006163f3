"""Turns TeX into MathML, as data from which a script builds elements: no markup reaches the page."""

from __future__ import annotations

import html
from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element

Tree = tuple[str, dict[str, str], list[Any]]

# Others could link, load or restyle.
_ATTRIBUTES = {
    "accent",
    "columnalign",
    "displaystyle",
    "fence",
    "form",
    "linethickness",
    "mathvariant",
    "stretchy",
    "width",
}


def as_mathml(_wiki: object, formulas: Iterable[str]) -> list[Tree | None]:
    return [_converted(each) for each in formulas]


def _converted(tex: str) -> Tree | None:
    from latex2mathml.converter import convert_to_element

    try:
        return _tree(convert_to_element(tex))
    except Exception:  # Its errors have no common class.
        return None


def _tree(element: Element) -> Tree:
    text = html.unescape(element.text or "")
    if text.startswith("\\") and len(text) > 1:
        raise ValueError(f"{text} is an unknown command")
    attributes = {name: value for name, value in element.attrib.items() if name in _ATTRIBUTES}
    return element.tag, attributes, [text, *map(_tree, element)]
