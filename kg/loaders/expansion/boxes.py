"""Tells the running text in a template's output from its boxes, by markup that all languages share."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from kg.loaders.expansion.titles import PROJECT, WikiTitles
from kg.schema.site import Namespace

_EDGE = re.compile(
    r"^[ \t:]*+(?P<table>\{\|)(?P<style>[^\n]*)|^[ \t]*+(?P<end>\|\})"
    r"|<(?P<slash>/?)(?P<name>[a-zA-Z][a-zA-Z0-9]*+)(?P<attributes>[^<>]*+)>",
    re.MULTILINE,
)
_MARKS = re.compile(r"""\b(?:class|id|role)\s*=\s*(?:"([^"<>]*)"|'([^'<>]*)'|([\w-]+))""", re.IGNORECASE)
# Wikis copy these names from each other with their style sheets.
_NOTICE = re.compile(
    r"navbox|navigation|navileiste|navbar|sidebar|hatnote|dablink|rellink|mainarticle|homonymie|bandeau"
    r"|(?<![a-z])(?:[acfiot]?mbox|messagebox|notice|note|stub|asbox|metadata|boilerplate|disambig|sister)"
)
_INFOBOX = re.compile(r"info-?box|taxobox|sinottico")
_APART = re.compile(
    r"(?<!\S)(?:noprint|metadata|error|sortkey|coordinates|thumb|toc|toccolours|topicon|floatleft|floatright"
    r"|navframe|shortdescription|inline-template|hatnote|dablink)(?!\S)"
)
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|position\s*:\s*(?:absolute|fixed)")
_FRAMED = re.compile(r"""float\s*:\s*(?:left|right)|border\s*:\s*(?!none|0\w{0,2}\s*[;"'])\S""")
_WITHOUT_CONTENT = {"br", "hr", "wbr", "img", "link", "meta"}
_BLOCKS = {"div", "p", "dl", "center"}
_TABLE_PARTS = {"table", "tr", "td", "th"}
_ROW = re.compile(r"^[ \t]*+[|!]", re.MULTILINE)
_LINK = re.compile(r"\[\[([^\[\]|]*+)(?:\|([^\[\]]*+))?\]\]")
_TAG = re.compile(r"<[^<>]*+>")
_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"[^\W\d_]+")
_HATNOTE = re.compile(r"(?::+\s*+(?:\W{0,2}\s*+)|\W{0,2}\s*+)''(?!')")
_FEWEST_NAVIGATION_LINKS = 5


@dataclass(frozen=True)
class Rendering:
    text: str
    """What stands outside all boxes."""
    has_box: bool
    has_infobox: bool
    has_notice: bool
    """A navigation box, a maintenance banner or a hatnote."""
    is_table_part: bool
    """Whether it opens a table, continues one or closes one."""


def take_apart(output: str, *, every_block: bool) -> Rendering:
    """With `every_block`, a `<div>` needs no frame or class to count as a box."""
    kept: list[str] = []
    box, depth, start = "", 0, 0
    has_box = is_table_part = False
    for edge, name, opens, attributes in _edges(output):
        if box:
            depth += (name == box) * (1 if opens else -1)
            if not depth:
                box, start = "", edge.end()
        elif not opens:
            is_table_part |= name == "|"
        elif _is_box(name, attributes, every_block):
            is_block = name == "|" or name in _BLOCKS or name in _TABLE_PARTS
            kept += output[start : edge.start()], "\n\n" * is_block
            box, depth, has_box = name, 1, has_box or is_block
            is_table_part |= name in _TABLE_PARTS - {"table"}
    text = "".join(kept) + ("" if box else output[start:])
    marks = _marks(output)
    is_table_part |= box in ("|", "table") or bool("\n" in text.strip() and _ROW.search(text))
    is_table_part |= text.lstrip().startswith(("|-", "|+", "||"))
    return Rendering(text, has_box, bool(_INFOBOX.search(marks)), bool(_NOTICE.search(marks)), is_table_part)


def _edges(output: str) -> Iterator[tuple[re.Match[str], str, bool, str]]:
    """Where elements open and close. A wiki table has the name `|`."""
    for edge in _EDGE.finditer(output):
        if not edge["name"]:
            yield edge, "|", bool(edge["table"]), edge["style"] or ""
        elif (name := edge["name"].lower()) not in _WITHOUT_CONTENT and not edge[0].endswith("/>"):
            yield edge, name, not edge["slash"], edge["attributes"].lower()


def _is_box(name: str, attributes: str, every_block: bool) -> bool:
    if name == "|" or name in _TABLE_PARTS or (name == "div" and every_block):
        return True
    if not attributes:
        return False
    marks = _marks(attributes)
    if _HIDDEN.search(attributes) or _APART.search(marks):
        return True
    return name in _BLOCKS and bool(
        _NOTICE.search(marks) or _INFOBOX.search(marks) or _FRAMED.search(attributes)
    )


def _marks(html: str) -> str:
    """The classes, ids and roles of its elements."""
    return " ".join(map("".join, _MARKS.findall(html))).lower() if "=" in html else ""


def is_bare_notice(text: str, call: str, titles: WikiTitles) -> bool:
    """Whether what a call on a line of its own shows, with no box around it, is no part of the article.

    Small wikis write their hatnotes, banners and navigation so.
    """
    text = _TAG.sub("", text).strip()
    links = [(titles.parse(target, Namespace.MAIN), target, label) for target, label in _LINK.findall(text)]
    spaces = {page.namespace for page, target, _ in links if page and target not in call}
    is_sentence = "\n" not in text
    if "action=edit" in text or (is_sentence and any(each == PROJECT or each % 2 for each in spaces)):
        return True
    first_word = _WORD.search(text)
    if is_sentence and links and _HATNOTE.match(text) and first_word and first_word[0] not in call:
        return True
    own = [
        label or target for page, target, label in links if page and not page.namespace and target not in call
    ]
    unlinked = len(_LETTER.findall(_LINK.sub("", text)))
    return len(own) >= _FEWEST_NAVIGATION_LINKS and sum(map(len, own)) > 2 * unlinked
