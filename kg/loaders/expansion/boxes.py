"""Tells the running text in a template's output from its boxes, by markup that all languages share."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from kg.loaders.expansion.titles import PROJECT, WikiTitles
from kg.schema.site import Namespace

_TABLE_START = r"\{\|[^\n]*+"
_ELEMENT = r"<(?P<name>[a-zA-Z][a-zA-Z0-9]*+)(?P<attributes>[^<>]*+)>"
_OPENING = re.compile(rf"{_ELEMENT}|\n[ \t:]*+{_TABLE_START}")
_TABLE_EDGE = re.compile(rf"\n[ \t:]*+(?:(\|\}})|{_TABLE_START})")
_MARKS = re.compile(r"""(?:class|id|role) ?= ?(?:"([^"<>]*+)"|'([^'<>]*+)'|([\w-]++))""")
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
_WIKI_TABLE = "{|"
_CELLS = {"tr", "td", "th"}
_TABLE_PARTS = {_WIKI_TABLE, "table", *_CELLS}
_TABLE_MARK = re.compile(r"\s*+\|[-+|}]")
_ROW = re.compile(r"^[ \t]*+[|!]", re.MULTILINE)
_LINK = re.compile(r"\[\[([^\[\]|]*+)(?:\|([^\[\]]*+))?\]\]")
_TAG = re.compile(r"<[^<>]*+>")
_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"[^\W\d_]+")
# In italics, and either indented, or with a label, or so to its end.
_HATNOTE = re.compile(r":++[^\w']*+''(?!')|[^\w']*+''(?!')(?:[^:']*+(?:'')?:|.*''\W{0,2}$)")
_FEWEST_NAVIGATION_LINKS = 5
_MOST_LINKS_WEIGHED = 500
_OPENINGS_KEPT = 1024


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
    output, kept, marks = f"\n{output}", list[str](), ""
    start = at = 0
    has_box = is_table_part = False
    while opening := _OPENING.search(output, at):
        at, name = opening.end(), (opening["name"] or _WIKI_TABLE).lower()
        if not _is_box(name, opening["attributes"] or "", every_block):
            continue
        end = _end_of(name, output, at)
        kept.append(output[start : opening.start()])
        start = at = end or len(output)
        if name in _BLOCKS or name in _TABLE_PARTS:
            has_box = True
            kept.append("\n\n")
            marks += f" {_marks(output[opening.start() : at])}"
            is_table_part |= name in _CELLS or (name in _TABLE_PARTS and not end)
    text = "".join([*kept, output[start:]]).removeprefix("\n")
    is_table_part |= bool(_ROW.search(text) and ("\n" in text.strip() or _TABLE_MARK.match(text)))
    return Rendering(text, has_box, bool(_INFOBOX.search(marks)), bool(_NOTICE.search(marks)), is_table_part)


def _end_of(name: str, output: str, start: int) -> int | None:
    """Where the element ends whose content starts here, unless it is left open."""
    edges = _TABLE_EDGE if name == _WIKI_TABLE else re.compile(rf"(?i)<(/)?{name}(?![a-z0-9])[^<>]*+(?<!/)>")
    depth = 1
    for edge in edges.finditer(output, start):
        if not (depth := depth + (-1 if edge[1] else 1)):
            return edge.end()
    return None


@lru_cache(_OPENINGS_KEPT)
def _is_box(name: str, attributes: str, every_block: bool) -> bool:
    if name in _WITHOUT_CONTENT or attributes.endswith("/"):
        return False
    if name in _TABLE_PARTS or (name == "div" and every_block):
        return True
    marks, style = _marks(attributes), attributes.lower()
    if _HIDDEN.search(style) or _APART.search(marks):
        return True
    return name in _BLOCKS and bool(_NOTICE.search(marks) or _INFOBOX.search(marks) or _FRAMED.search(style))


def _marks(html: str) -> str:
    """The classes, ids and roles of its elements."""
    return " ".join(map("".join, _MARKS.findall(html))).lower() if "=" in html else ""


def is_bare_notice(text: str, call: str, titles: WikiTitles) -> bool:
    """Whether what a call on a line of its own shows, with no box around it, is no part of the article.

    Small wikis write their hatnotes, banners and navigation so.
    """
    text = _TAG.sub("", text).strip()
    links = [
        (titles.parse(target, Namespace.MAIN), target, label)
        for target, label in _LINK.findall(text)[:_MOST_LINKS_WEIGHED]
    ]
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
