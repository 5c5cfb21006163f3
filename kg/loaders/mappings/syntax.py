"""The syntax of the mappings wiki: templates with named arguments, which may hold more templates."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

DEEPEST = 20

_IGNORED = re.compile(r"<!--.*?(?:-->|\Z)|<(noinclude|nowiki|pre)>.*?(?:</\1>|\Z)", re.DOTALL)
# Nearly all templates hold no other, and are taken in one step.
_TOKEN = re.compile(r"\{\{([^{}]*+)\}\}|\{\{([^{}|]*+)|\}\}|\|([^{}|=]*+)=([^{}|]*+)")


class MappingError(Exception):
    """A fault at one line of a page of mappings."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(reason)
        self.line = line


@dataclass
class MappingCall:
    """One use of a template, such as `{{PropertyMapping | templateProperty = born | ...}}`."""

    name: str
    line: int
    arguments: dict[str, str] = field(default_factory=dict)
    """Their text. Those with none are left out."""
    inner: dict[str, list[MappingCall]] = field(default_factory=dict)
    """The templates in each argument."""

    def require(self, name: str) -> str:
        if name not in self.arguments:
            raise self.fault(f"{self.name} needs `{name} = ...`")
        return self.arguments[name]

    def choice(self, name: str, *choices: str) -> str | None:
        if (given := self.arguments.get(name)) is None:
            return None
        if not (chosen := next((each for each in choices if each.lower() == given.lower()), None)):
            raise self.fault(f"`{name}` is {given!r}, and must be one of: {', '.join(choices)}")
        return chosen

    def fault(self, reason: str) -> MappingError:
        return MappingError(self.line, reason)


def without_comments(text: str) -> str:
    """The lines keep their numbers."""
    return _IGNORED.sub(lambda found: "\n" * found[0].count("\n"), text)


def parse_calls(text: str, line: int = 1) -> list[MappingCall]:
    """The outermost templates of a text that starts at `line`.

    >>> [call] = parse_calls("{{A | x = 1 | y = {{B|z=2}} }}")
    >>> call.arguments, call.inner["y"][0].arguments
    ({'x': '1'}, {'z': '2'})
    """
    text = without_comments(text)
    outermost: list[MappingCall] = []
    opened: list[tuple[MappingCall, list[MappingCall]]] = []
    siblings, counted = outermost, 0
    for token in _TOKEN.finditer(text):
        line += text.count("\n", counted, token.start())
        counted = token.start()
        whole, name, argument, value = token.groups()
        if whole is not None:
            siblings.append(_flat_call(whole, line))
        elif name is not None:
            if len(opened) == DEEPEST:
                raise MappingError(line, f"templates are nested over {DEEPEST} deep")
            siblings.append(call := MappingCall(name.strip(), line))
            opened.append((call, siblings))
            siblings = call.inner.setdefault("", [])
        elif opened and argument is not None:
            call = opened[-1][0]
            if value.strip():
                call.arguments[argument.strip()] = value.strip()
            siblings = call.inner.setdefault(argument.strip(), [])
        elif opened:
            _, siblings = opened.pop()
    if opened:
        raise opened[-1][0].fault(f"{{{{{opened[-1][0].name} is not closed with }}}}")
    return outermost


def _flat_call(content: str, line: int) -> MappingCall:
    name, *pieces = content.split("|")
    arguments = {}
    for piece in pieces:
        argument, _, value = piece.partition("=")
        if value := value.strip():
            arguments[argument.strip()] = value
    return MappingCall(name.strip(), line, arguments)
