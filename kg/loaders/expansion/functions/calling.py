"""How a parser function gets its arguments, and reports a fault."""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Iterable
from typing import Protocol, TypeAlias

from kg.loaders.expansion.context import WikiContext
from kg.loaders.expansion.lua.host import ModuleFrame, PageName
from kg.loaders.expansion.syntax import TemplateCall, Tree, WrittenArgument


class CallingFrame(ModuleFrame, Protocol):
    """The frame in which a function's call stands."""

    wiki: WikiContext

    def expand(self, tree: Tree) -> str: ...

    def trimmed(self, tree: Tree) -> str: ...

    def child(self, page: PageName | None, arguments: Iterable[WrittenArgument]) -> CallingFrame: ...


ParserFunction: TypeAlias = Callable[[CallingFrame, str, TemplateCall], str]
"""It takes what follows the colon, and expands those of the call's arguments that it needs."""
Variable: TypeAlias = Callable[[WikiContext], str]

ERROR_START = '<strong class="error">'

_INTEGER = re.compile(r"\s*[-+]?\d{1,18}", re.ASCII)


def eager(function: Callable[..., str]) -> ParserFunction:
    """For a function of the wiki and of all arguments, expanded and trimmed."""

    def call_with_texts(frame: CallingFrame, first: str, call: TemplateCall) -> str:
        return function(frame.wiki, first, *(frame.trimmed(each.whole) for each in call.arguments))

    return call_with_texts


def argument_at(frame: CallingFrame, call: TemplateCall, index: int) -> str:
    return frame.trimmed(call.arguments[index].whole) if index < len(call.arguments) else ""


def error(message: str) -> str:
    """As `#iferror` knows one."""
    return f"{ERROR_START}{html.escape(message)}</strong>"


def integer(text: str) -> int:
    """As PHP reads one: the digits that a text starts with, or 0."""
    return int(found[0]) if (found := _INTEGER.match(text)) else 0
