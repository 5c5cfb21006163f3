"""The tree that MediaWiki's preprocessor makes of wikitext."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

WHITESPACE = " \t\n\r\0\x0b"
"""What PHP trims, and so MediaWiki. A no-break space is not among it."""


class WrittenArgument(NamedTuple):
    name: Tree | None
    value: Tree

    @property
    def whole(self) -> Tree:
        """As it is written, for a function to which an equals sign means nothing."""
        if self.name is None:
            return self.value
        return tree_of([*nodes_of(self.name), "=", *nodes_of(self.value)])


@dataclass(slots=True, eq=False)
class TemplateCall:
    """`{{name|argument}}`: a template, a parser function or a variable."""

    name: Tree
    arguments: tuple[WrittenArgument, ...]
    source: str = ""
    starts_line: bool = True
    cases: tuple[dict[str | float, int], list[tuple[int, Tree]]] | None = field(default=None, repr=False)
    """For `#switch`, which keeps here the places of its plain cases, and of those that must be expanded."""
    prefix: str = field(init=False, default="")
    """What stands before a colon in plain text, as a function's name does."""
    after_prefix: Tree = field(init=False, default="")
    has_inner_call: bool = field(init=False)
    """Whether the value of an argument has one."""

    def __post_init__(self) -> None:
        first, *rest = nodes_of(self.name)
        if isinstance(first, str) and ":" in first:
            self.prefix, _, after = first.lstrip(WHITESPACE).partition(":")
            self.after_prefix = tree_of([after, *rest])
        self.has_inner_call = any(
            isinstance(node, TemplateCall)
            for _, value in self.arguments
            if type(value) is tuple
            for node in value
        )

    @property
    def named_arguments(self) -> int:
        return sum(name is not None for name, _ in self.arguments)


@dataclass(slots=True)
class TemplateParameter:
    """`{{{name|default}}}`."""

    name: Tree
    default: Tree | None
    plain_name: str = field(init=False)
    """Trimmed, or empty if it must be expanded."""

    def __post_init__(self) -> None:
        self.plain_name = self.name.strip(WHITESPACE) if isinstance(self.name, str) else ""


@dataclass(slots=True, frozen=True)
class ExtensionTag:
    """An element such as `<ref>`, whose content is hidden from the markup around it."""

    name: str
    attributes: str
    content: str | None

    def __str__(self) -> str:
        if self.content is None:
            return f"<{self.name}{self.attributes}/>"
        return f"<{self.name}{self.attributes}>{self.content}</{self.name}>"


Syntax: TypeAlias = str | TemplateCall | TemplateParameter | ExtensionTag
Tree: TypeAlias = str | tuple[Syntax, ...]


def nodes_of(tree: Tree) -> tuple[Syntax, ...]:
    return (tree,) if isinstance(tree, str) else tree


def tree_of(nodes: list[Syntax]) -> Tree:
    """Plain text becomes one string, which needs no expanding."""
    if len(nodes) == 1 and type(nodes[0]) is str:
        return nodes[0]
    joined: list[Syntax] = []
    texts: list[str] = []
    for node in nodes:
        if isinstance(node, str):
            texts.append(node)
            continue
        if text := "".join(texts):
            joined.append(text)
        joined.append(node)
        texts.clear()
    text = "".join(texts)
    if not joined:
        return text
    return (*joined, text) if text else tuple(joined)
