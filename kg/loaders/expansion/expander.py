"""Evaluates calls: of templates, of parser functions and of variables."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, cast

from kg.loaders.expansion.context import Definition, WikiContext
from kg.loaders.expansion.functions import ParserFunctions
from kg.loaders.expansion.limits import Meter
from kg.loaders.expansion.lua.host import PageName, ScriptError
from kg.loaders.expansion.preprocessor import preprocess
from kg.loaders.expansion.syntax import (
    WHITESPACE,
    ExtensionTag,
    TemplateCall,
    TemplateParameter,
    Tree,
    WrittenArgument,
)
from kg.schema.site import Namespace

_BLOCK_STARTS = ("{|", ":", ";", "#", "*")
_LONGEST_UNCOUNTED = 256
_CHARACTERS_KEPT = 32 << 20
_CHARACTERS_OF_AN_ENTRY = 100


class _Result(NamedTuple):
    """With its cost, which is charged at each use: a limit must not depend on what ran before."""

    text: str
    steps: int
    height: int


class Expander:
    """It serves one thread."""

    def __init__(self, wiki: WikiContext, has_rule: Callable[[str], bool] = lambda _: False) -> None:
        """`has_rule` tells whether the scanner has words for a template that the wiki lacks."""
        self.wiki = wiki
        self.functions = ParserFunctions(wiki.language)
        self._has_rule = has_rule
        self._results: dict[tuple[object, ...], _Result] = {}
        self._characters = 0

    @property
    def is_full(self) -> bool:
        return self._characters + self.wiki.markers.characters > _CHARACTERS_KEPT

    def forget(self) -> None:
        """Between pages. The strip markers in earlier results then stand for nothing."""
        self._results, self._characters = {}, 0
        self.wiki.markers.clear()

    def expand(self, tree: Tree) -> str:
        """What a piece of the page comes to, with strip markers. It may raise an `ExpansionError`."""
        self.wiki.meter = Meter()
        return CallFrame(self, None, None).expand(tree)

    def call(self, frame: CallFrame, call: TemplateCall) -> str:
        meter = self.wiki.meter
        meter.charge(1, 1)
        meter.depth += 1
        if call.prefix and (function := self.functions.find(call.prefix)):
            text = function(frame, frame.trimmed(call.after_prefix), call)
        else:
            text = self._call_by_name(frame, self.functions.without_modifiers(frame.trimmed(call.name)), call)
        meter.depth -= 1
        return f"\n{text}" if not call.starts_line and text.startswith(_BLOCK_STARTS) else text

    def _call_by_name(self, frame: CallFrame, name: str, call: TemplateCall) -> str:
        prefix, colon, first = name.partition(":")
        if colon and (function := self.functions.find(prefix)):
            return function(frame, first.strip(WHITESPACE), call)
        if not call.arguments and (variable := self.functions.find_variable(name)):
            return variable(self.wiki)
        if colon and name.startswith("#"):
            # It is some extension's, and asks Wikidata or sets a property of the page.
            return ""
        return self._transclude(frame, name, call)

    def _transclude(self, frame: CallFrame, name: str, call: TemplateCall) -> str:
        if name.startswith("/") and frame.page and frame.page.namespace:
            name = frame.title + name.rstrip("/")
        page = self.wiki.titles.parse(name, Namespace.TEMPLATE)
        if page and (template := self.wiki.template(page)):
            child = frame.child(template.page, call.arguments)
            if call.has_inner_call:
                # Such an argument may be costly, and never asked for.
                return child.expand(template.tree)
            return self.run_once(template, child)
        if page and frame.page and not self._has_rule(page.text):
            return f"[[:{self.wiki.titles.full(page)}]]"
        return "{{" + "|".join([name, *(frame.expand(each.whole) for each in call.arguments)]) + "}}"

    def run_once(self, template: Definition, frame: CallFrame) -> str:
        """A template's text for the arguments of a frame. It is kept, unless it depends on the page."""
        meter, arguments = self.wiki.meter, frame.arguments()
        key = (template.page, self.wiki.current_namespace(), *arguments, *arguments.values())
        if result := self._results.get(key):
            meter.charge(result.steps, result.height)
            return result.text
        reads, steps, deepest, meter.deepest = self.wiki.page_reads, meter.steps, meter.deepest, meter.depth
        text = frame.expand(template.tree)
        if reads == self.wiki.page_reads:
            self._results[key] = _Result(text, meter.steps - steps, meter.deepest - meter.depth)
            self._characters += len(text) + sum(map(len, arguments.values())) + _CHARACTERS_OF_AN_ENTRY
        meter.deepest = max(deepest, meter.deepest)
        return text


class CallFrame:
    """The `Frame` of `lua.host`. An argument is expanded in the parent, when it is first asked for."""

    __slots__ = ("_arguments", "_expander", "page", "parent", "wiki")

    def __init__(self, expander: Expander, page: PageName | None, parent: CallFrame | None) -> None:
        self._expander = expander
        self.wiki = expander.wiki
        self.page = page
        """The template or module. None stands for the page that is being expanded."""
        self.parent = parent
        self._arguments: dict[str, str | WrittenArgument] = {}

    @property
    def title(self) -> str:
        return self.wiki.titles.full(self.page or self.wiki.current_page())

    def child(self, page: PageName | None, arguments: Iterable[WrittenArgument]) -> CallFrame:
        frame, position = CallFrame(self._expander, page, self), 0
        for argument in arguments:
            name, value = argument
            if name is None:
                position += 1
                frame._arguments[str(position)] = value if type(value) is str else argument
            else:
                frame._arguments[self.trimmed(name)] = (
                    value.strip(WHITESPACE) if type(value) is str else argument
                )
        self.wiki.meter.steps += len(frame._arguments)
        return frame

    def child_with(self, page: PageName | None, arguments: Mapping[str, str]) -> CallFrame:
        frame = CallFrame(self._expander, page, self)
        frame._arguments.update(arguments)
        return frame

    def argument(self, name: str) -> str | None:
        value = self._arguments.get(name)
        if isinstance(value, WrittenArgument):
            assert self.parent
            text = self.parent.expand(value.value)
            self._arguments[name] = value = text if value.name is None else text.strip(WHITESPACE)
        return value

    def arguments(self) -> dict[str, str]:
        return {name: self.argument(name) or "" for name in self._arguments}

    def trimmed(self, tree: Tree) -> str:
        return (tree if type(tree) is str else self.expand(tree)).strip(WHITESPACE)

    def expand(self, tree: Tree) -> str:
        if isinstance(tree, str):
            return tree
        self.wiki.meter.steps += len(tree)
        text = ""
        for node in tree:
            if type(node) is str:
                text += node
                continue
            if type(node) is TemplateParameter:
                known = self._arguments.get(node.plain_name, node.default) if node.plain_name else None
                piece = known if type(known) is str else self._parameter(node)
            elif type(node) is TemplateCall:
                piece = self._expander.call(self, node)
            else:
                piece = self.wiki.markers.strip(cast(ExtensionTag, node))
            if len(piece) > _LONGEST_UNCOUNTED:
                self.wiki.meter.charge_text(piece)
            text += piece
        return text

    def _parameter(self, parameter: TemplateParameter) -> str:
        meter = self.wiki.meter
        meter.charge(0, 1)
        meter.depth += 1
        name = self.expand(parameter.name)
        if (text := self.argument(name.strip(WHITESPACE))) is None:
            text = f"{{{{{{{name}}}}}}}" if parameter.default is None else self.expand(parameter.default)
        meter.depth -= 1
        return text

    def preprocess(self, wikitext: str) -> str:
        self.wiki.meter.charge_text(wikitext)
        return self.expand(preprocess(wikitext, included=self.page is not None))

    def expand_template(self, title: str, arguments: Mapping[str, str]) -> str:
        page = self.wiki.parse_title(title, Namespace.TEMPLATE)
        if not (template := page and self.wiki.template(page)):
            raise ScriptError(f'expandTemplate: template "{title}" does not exist')
        return self._expander.run_once(template, self.child_with(template.page, arguments))

    def call_parser_function(self, name: str, positional: Sequence[str], named: Mapping[str, str]) -> str:
        if not (function := self._expander.functions.find(name)):
            # As in wikitext, an extension's function such as `#coordinates` or `#property` gives nothing.
            if name.startswith("#"):
                return ""
            raise ScriptError(f'callParserFunction: function "{name}" was not found')
        first, *rest = positional or [""]
        arguments = (
            *(WrittenArgument(None, value) for value in rest),
            *map(WrittenArgument._make, named.items()),
        )
        self.wiki.meter.charge(1 + len(arguments))
        return function(self, first.strip(WHITESPACE), TemplateCall(name, arguments))

    def new_child(self, title: str, arguments: Mapping[str, str]) -> CallFrame:
        return self.child_with(self.wiki.parse_title(title, Namespace.MAIN), arguments)
