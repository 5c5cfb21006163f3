"""Pairs up the braces, brackets and tags of wikitext, by the rules of MediaWiki's preprocessor."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from kg.loaders.expansion.limits import MAX_DEPTH, ExpansionError
from kg.loaders.expansion.syntax import (
    ExtensionTag,
    Syntax,
    TemplateCall,
    TemplateParameter,
    Tree,
    WrittenArgument,
    tree_of,
)

_EXTENSION_TAGS = (
    "nowiki|pre|ref|references|gallery|indicator|poem|math|chem|ce|source|syntaxhighlight|score|hiero|timeline|"
    "graph|mapframe|maplink|templatedata|templatestyles|categorytree|inputbox|charinsert|section|imagemap|"
    "dynamicpagelist|phonos|langconvert|infobox|tabber"
)
_ANGLE = rf"<!--|<(?i:{_EXTENSION_TAGS}|/?(?:noinclude|includeonly|onlyinclude))(?=\s|/?>)"
# Outside braces, links and bars mean nothing here.
_OUTER_TOKEN = re.compile(rf"\{{\{{+|{_ANGLE}")
_INNER_TOKEN = re.compile(rf"\||=|\{{\{{+|\}}\}}\}}?|\[\[+|\]\]|-\{{(?!\{{)|\}}-|\n==[^\n|{{}}<]*|{_ANGLE}")
# Most calls hold no markup that could hide a bar, and so can simply be split.
_PLAIN_CALL = re.compile(r"\{\{(?:[^{}\[\]<]++|\[\[[^{}\[\]<|=]*+\]\]){0,99}+\}\}")
_ONLY_INCLUDED = re.compile(r"<onlyinclude>(.*?)(?:</onlyinclude>|\Z)", re.DOTALL)
_REST_OF_COMMENT_LINE = re.compile(r"[ \t]*\n")
_CLOSERS = {"{": "}", "[": "]", "-": "}-"}


def preprocess(wikitext: str, *, included: bool = False) -> Tree:
    """The tree of a page as it is shown, or as it is `included` in another. Comments are left out."""
    if included and "<onlyinclude>" in wikitext and "</onlyinclude>" in wikitext:
        wikitext = "<noinclude/>".join(_ONLY_INCLUDED.findall(wikitext))
    return _Preprocessor(wikitext, included).tree()


@dataclass(slots=True)
class _Opening:
    """A run of braces or brackets that is not closed yet."""

    text: str
    start: int
    first: int
    """The index of the node that holds its text."""
    marks: list[int] = field(default_factory=list)
    """The indexes of its bars, and of the equals signs that end an argument's name."""


class _Preprocessor:
    """All that is read goes on one list, so that what is never closed is text already."""

    def __init__(self, text: str, included: bool) -> None:
        self._text = text
        self._skipped = "noinclude" if included else "includeonly"
        self._nodes: list[Syntax] = []
        self._open: list[_Opening] = []
        self._unclosed: set[str] = set()
        self._last_greater = text.rfind(">")
        self._has_variants = "}-" in text

    def tree(self) -> Tree:
        text, nodes, opened, at = self._text, self._nodes, self._open, 0
        while found := (_INNER_TOKEN if opened else _OUTER_TOKEN).search(text, at):
            token, start = found[0], found.start()
            if start > at:
                nodes.append(text[at:start])
            at, kind = start + len(token), token[0]
            if kind == "<":
                at = self._comment(start) if token == "<!--" else self._tag(start, at)
            elif kind in "}]":
                at = self._close(token, start)
            elif token == "{{" and (plain := _PLAIN_CALL.match(text, start)) and "\n==" not in plain[0]:
                nodes.append(_plain_call(plain[0], text[start - 1 : start] == "\n"))
                at = plain.end()
            else:
                if kind == "|" or (kind == "=" and self._awaits_equals_sign()):
                    opened[-1].marks.append(len(nodes))
                elif kind in "{[" or (kind == "-" and self._has_variants):
                    opened.append(_Opening(token, start, len(nodes)))
                nodes.append(token)
        nodes.append(text[at:])
        return tree_of(nodes)

    def _awaits_equals_sign(self) -> bool:
        marks = self._open[-1].marks
        return bool(marks) and self._nodes[marks[-1]] == "|"

    def _close(self, token: str, start: int) -> int:
        opening, nodes = self._open[-1], self._nodes
        closer = _CLOSERS[opening.text[0]]
        if not token.startswith(closer if closer == "}-" else closer * 2):
            nodes.append(token[0])
            return start + 1
        if closer != "}":
            self._open.pop()
            nodes.append(token)
            if len(opening.text) >= 4:
                self._open.append(_Opening(opening.text[2:], opening.start, opening.first))
            return start + 2
        if len(self._open) > MAX_DEPTH or len(opening.text) > 3 * MAX_DEPTH:
            raise ExpansionError("it is nested too deeply")
        braces = min(len(token), len(opening.text))
        name, *arguments = self._parts(opening)
        opening.text, opening.marks = opening.text[braces:], []
        node: Syntax
        if braces == 3:
            node = TemplateParameter(name.value, arguments[0].whole if arguments else None)
        else:
            first = opening.start + len(opening.text)
            starts_line = first > 0 and self._text[first - 1] == "\n"
            node = TemplateCall(name.value, tuple(arguments), self._text[first : start + 2], starts_line)
        nodes[opening.first :] = opening.text, node
        if len(opening.text) < 2:
            self._open.pop()
        return start + braces

    def _parts(self, opening: _Opening) -> list[WrittenArgument]:
        nodes, parts, name, previous = self._nodes, [], None, opening.first
        for mark in opening.marks:
            tree, previous = tree_of(nodes[previous + 1 : mark]), mark
            if nodes[mark] == "=":
                name = tree
            else:
                parts.append(WrittenArgument(name, tree))
                name = None
        return [*parts, WrittenArgument(name, tree_of(nodes[previous + 1 :]))]

    def _comment(self, start: int) -> int:
        """One that has a line to itself takes the line with it."""
        text, nodes = self._text, self._nodes
        if (end := text.find("-->", start + 4) + 3) < 3:
            return len(text)
        rest, before = _REST_OF_COMMENT_LINE.match(text, end), start
        while rest and before and text[before - 1] in " \t":
            before -= 1
        if not (rest and before and text[before - 1] == "\n"):
            return end
        if before < start and isinstance(nodes[-1], str):
            nodes[-1] = nodes[-1].rstrip(" \t")
        return rest.end()

    def _tag(self, start: int, name_end: int) -> int:
        text = self._text
        name = text[start + 1 : name_end].lower()
        if name_end > self._last_greater or name == f"/{self._skipped}":
            self._nodes.append(text[start:name_end])
            return name_end
        body = text.index(">", name_end) + 1
        is_empty = text[body - 2] == "/"
        if "include" in name and (is_empty or name != self._skipped):
            return body
        if is_empty:
            self._nodes.append(ExtensionTag(name, text[name_end : body - 2], None))
            return body
        closing = None if name in self._unclosed else re.compile(rf"(?i)</{name}\s*>").search(text, body)
        if name == self._skipped:
            return closing.end() if closing else len(text)
        if not closing:
            self._unclosed.add(name)
            self._nodes.append(text[start:body])
            return body
        self._nodes.append(ExtensionTag(name, text[name_end : body - 1], text[body : closing.start()]))
        return closing.end()


def _plain_call(source: str, starts_line: bool) -> TemplateCall:
    name, *parts = source[2:-2].split("|")
    halves = (part.partition("=") for part in parts)
    arguments = tuple(
        WrittenArgument(key, value) if equals else WrittenArgument(None, key) for key, equals, value in halves
    )
    return TemplateCall(name, arguments, source, starts_line)


def is_extension_tag(name: str) -> bool:
    return name in _EXTENSION_TAGS.split("|")
