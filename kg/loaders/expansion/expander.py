"""Runs the templates, parser functions and modules of one wiki."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple, Protocol

from kg.loaders.expansion.frames import CallFrame
from kg.loaders.expansion.functions import ParserFunctions
from kg.loaders.expansion.language import wiki_language
from kg.loaders.expansion.limits import Meter
from kg.loaders.expansion.lua.host import PageName
from kg.loaders.expansion.markers import StripMarkers
from kg.loaders.expansion.preprocessor import preprocess
from kg.loaders.expansion.syntax import WHITESPACE, Call, Tree
from kg.loaders.expansion.titles import WikiTitles
from kg.schema.site import Namespace, Site

if TYPE_CHECKING:
    from kg.loaders.expansion.lua.sandbox import Sandbox

_BLOCK_STARTS = ("{|", ":", ";", "#", "*")
_MOST_REDIRECTS = 2
_TEMPLATES_KEPT = 8192
_CHARACTERS_KEPT = 32 << 20
_CHARACTERS_OF_AN_ENTRY = 100


class WikiPages(Protocol):
    def exists(self, page: PageName) -> bool: ...

    def source(self, page: PageName) -> str | None: ...

    def redirect_target(self, page: PageName) -> PageName | None: ...


class ExpandedPage(NamedTuple):
    name: PageName
    page_id: int | None = None
    timestamp: str = ""


class Definition(NamedTuple):
    page: PageName
    tree: Tree


class _Result(NamedTuple):
    """With its cost, which is charged at each use: a limit must not depend on what ran before."""

    text: str
    steps: int
    height: int


class Expander:
    """The `Host` of `lua.host`. It serves one thread."""

    def __init__(
        self, site: Site, now: datetime, pages: WikiPages, has_rule: Callable[[str], bool] = lambda _: False
    ) -> None:
        """`has_rule` tells whether the scanner has words for a template that the wiki lacks."""
        self.site, self.now, self._pages, self._has_rule = site, now, pages, has_rule
        self.titles = WikiTitles(site)
        self.language = wiki_language(site.language_tag)
        self.functions = ParserFunctions(self.language)
        self.markers = StripMarkers()
        self.meter = Meter()
        self.page_reads = 0
        self.template = lru_cache(_TEMPLATES_KEPT)(self._template)
        self._page = ExpandedPage(PageName(Namespace.MAIN, ""))
        self._results: dict[tuple[object, ...], _Result] = {}
        self._characters = 0

    @cached_property
    def sandbox(self) -> Sandbox:
        from kg.loaders.expansion.lua.sandbox import Sandbox

        return Sandbox(self)

    def turn_to(self, page: ExpandedPage) -> None:
        self._page = page

    @property
    def is_full(self) -> bool:
        return self._characters + self.markers.characters > _CHARACTERS_KEPT

    def forget(self) -> None:
        """Between pages. The strip markers in earlier results then stand for nothing."""
        self._results, self._characters = {}, 0
        self.markers.clear()

    def expand(self, tree: Tree) -> str:
        """What a piece of the page comes to, with strip markers. It may raise an `ExpansionError`."""
        self.meter = Meter()
        return CallFrame(self, None, None).expand(tree)

    def call(self, frame: CallFrame, call: Call) -> str:
        name = self.functions.without_modifiers(frame.trimmed(call.name))
        prefix, colon, first = name.partition(":")
        if colon and (function := self.functions.find(prefix)):
            text = function(frame, first.strip(WHITESPACE), call)
        elif not call.arguments and (variable := self.functions.find_variable(name)):
            text = variable(self)
        elif colon and name.startswith("#"):
            # It is some extension's, and asks Wikidata or sets a property of the page.
            text = ""
        else:
            text = self._transclude(frame, name, call)
        return f"\n{text}" if not call.starts_line and text.startswith(_BLOCK_STARTS) else text

    def _transclude(self, frame: CallFrame, name: str, call: Call) -> str:
        if name.startswith("/") and frame.page and frame.page.namespace:
            name = frame.title + name.rstrip("/")
        page = self.titles.parse(name, Namespace.TEMPLATE)
        if page and (template := self.template(page)):
            child = frame.child(template.page, call.arguments)
            if any(_has_call(argument.value) for argument in call.arguments):
                # Such an argument may be costly, and never asked for.
                return child.expand(template.tree)
            return self.run_once(template, child)
        if page and frame.page and not self._has_rule(page.text):
            return f"[[:{self.titles.full(page)}]]"
        return "{{" + "|".join([name, *(frame.expand(each.whole) for each in call.arguments)]) + "}}"

    def run_once(self, template: Definition, frame: CallFrame) -> str:
        """A template's text for the arguments of a frame. It is kept, unless it depends on the page."""
        meter, arguments = self.meter, frame.arguments()
        key = (template.page, self._page.name.namespace, *arguments, *arguments.values())
        if result := self._results.get(key):
            meter.charge(result.steps, result.height)
            return result.text
        reads, steps, deepest, meter.deepest = self.page_reads, meter.steps, meter.deepest, meter.depth
        text = frame.expand(template.tree)
        if reads == self.page_reads:
            self._results[key] = _Result(text, meter.steps - steps, meter.deepest - meter.depth)
            self._characters += len(text) + sum(map(len, arguments.values())) + _CHARACTERS_OF_AN_ENTRY
        meter.deepest = max(deepest, meter.deepest)
        return text

    def _template(self, page: PageName) -> Definition | None:
        page = page._replace(fragment="")
        for _ in range(_MOST_REDIRECTS):
            page = self.redirect_target(page) or page
        if self.redirect_target(page) or (source := self.source(page)) is None:
            return None
        return Definition(page, preprocess(source, included=True))

    def current(self) -> ExpandedPage:
        self.page_reads += 1
        return self._page

    def current_page(self) -> PageName:
        return self.current().name

    def current_namespace(self) -> int:
        """No read of the page, since results are kept by namespace."""
        return self._page.name.namespace

    def parse_title(self, text: str, namespace: int) -> PageName | None:
        return self.titles.parse(text, namespace)

    def source(self, page: PageName) -> str | None:
        return None if page.interwiki else self._pages.source(page)

    def exists(self, page: PageName) -> bool:
        return not page.interwiki and self._pages.exists(page)

    def redirect_target(self, page: PageName) -> PageName | None:
        return None if page.interwiki else self._pages.redirect_target(page)

    def unstrip_nowiki(self, text: str) -> str:
        return self.markers.unstrip(
            text, lambda tag: (tag.content or "") if tag.name == "nowiki" else self.markers.strip(tag)
        )


def _has_call(tree: Tree) -> bool:
    return not isinstance(tree, str) and any(isinstance(node, Call) for node in tree)
