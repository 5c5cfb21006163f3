"""Evaluates a tree with the arguments of one call."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from kg.loaders.expansion.limits import CHARACTERS_A_STEP
from kg.loaders.expansion.lua.host import PageName, ScriptError
from kg.loaders.expansion.preprocessor import preprocess
from kg.loaders.expansion.syntax import WHITESPACE, Argument, Call, Parameter, Tree
from kg.schema.site import Namespace

if TYPE_CHECKING:
    from kg.loaders.expansion.expander import Expander


class CallFrame:
    """The `Frame` of `lua.host`. An argument is expanded in the parent, when it is first asked for."""

    __slots__ = ("_pending", "_values", "expander", "page", "parent")

    def __init__(self, expander: Expander, page: PageName | None, parent: CallFrame | None) -> None:
        self.expander = expander
        self.page = page
        """The template or module. None stands for the page that is being expanded."""
        self.parent = parent
        self._pending: dict[str, Argument] = {}
        self._values: dict[str, str] = {}

    @property
    def title(self) -> str:
        return self.expander.titles.full(self.page or self.expander.current_page())

    def child(self, page: PageName | None, arguments: Iterable[Argument]) -> CallFrame:
        frame, position = CallFrame(self.expander, page, self), 0
        for argument in arguments:
            if argument.name is None:
                position += 1
                frame._pending[str(position)] = argument
            else:
                frame._pending[self.trimmed(argument.name)] = argument
        self.expander.meter.charge(len(frame._pending))
        return frame

    def child_with(self, page: PageName | None, arguments: Mapping[str, str]) -> CallFrame:
        frame = CallFrame(self.expander, page, self)
        frame._pending = {name: Argument(None, value) for name, value in arguments.items()}
        return frame

    def argument(self, name: str) -> str | None:
        value = self._values.get(name)
        if value is None and (argument := self._pending.get(name)) and self.parent:
            value = self.parent.expand(argument.value)
            self._values[name] = value = value if argument.name is None else value.strip(WHITESPACE)
        return value

    def arguments(self) -> dict[str, str]:
        return {name: self.argument(name) or "" for name in self._pending}

    def trimmed(self, tree: Tree) -> str:
        return (tree if type(tree) is str else self.expand(tree)).strip(WHITESPACE)

    def expand(self, tree: Tree) -> str:
        if isinstance(tree, str):
            return tree
        expander = self.expander
        meter = expander.meter
        meter.charge(len(tree), 1)
        meter.depth += 1
        pieces = []
        for node in tree:
            if isinstance(node, str):
                piece = node
            elif isinstance(node, Parameter):
                piece = self._parameter(node)
            elif isinstance(node, Call):
                piece = expander.call(self, node)
            else:
                piece = expander.markers.strip(node)
            if len(piece) > CHARACTERS_A_STEP:
                meter.charge_text(piece)
            pieces.append(piece)
        meter.depth -= 1
        return "".join(pieces)

    def _parameter(self, parameter: Parameter) -> str:
        name = self.expand(parameter.name)
        if (value := self.argument(name.strip(WHITESPACE))) is not None:
            return value
        return f"{{{{{{{name}}}}}}}" if parameter.default is None else self.expand(parameter.default)

    def preprocess(self, wikitext: str) -> str:
        self.expander.meter.charge_text(wikitext)
        return self.expand(preprocess(wikitext, included=self.page is not None))

    def expand_template(self, title: str, arguments: Mapping[str, str]) -> str:
        page = self.expander.parse_title(title, Namespace.TEMPLATE)
        if not (template := page and self.expander.template(page)):
            raise ScriptError(f'expandTemplate: template "{title}" does not exist')
        return self.expander.run_once(template, self.child_with(template.page, arguments))

    def call_parser_function(self, name: str, positional: Sequence[str], named: Mapping[str, str]) -> str:
        if not (function := self.expander.functions.find(name)):
            raise ScriptError(f'callParserFunction: function "{name}" was not found')
        first, *rest = positional or [""]
        arguments = (*(Argument(None, value) for value in rest), *map(Argument._make, named.items()))
        self.expander.meter.charge(1 + len(arguments))
        return function(self, first.strip(WHITESPACE), Call(name, arguments))

    def new_child(self, title: str, arguments: Mapping[str, str]) -> CallFrame:
        return self.child_with(self.expander.parse_title(title, Namespace.MAIN), arguments)
