"""Rewrites a page's wikitext, so that the scanner finds in it what its templates show."""

from __future__ import annotations

import re
from collections import Counter
from datetime import datetime
from typing import NamedTuple

from kg.loaders.expansion.context import ExpandedPage, WikiContext, WikiPages
from kg.loaders.expansion.expander import Expander
from kg.loaders.expansion.limits import MAX_STEPS, ExpansionError
from kg.loaders.expansion.native_rules import NativeRules
from kg.loaders.expansion.outcomes import Outcome, Outcomes
from kg.loaders.expansion.preprocessor import preprocess
from kg.loaders.expansion.syntax import ExtensionTag, TemplateCall, TemplateParameter, Tree, nodes_of
from kg.loaders.expansion.treatments import Place, Treatment
from kg.loaders.wikitext.tables import INFOBOX_MODIFIER
from kg.schema.site import Site

# The scanner tidies the punctuation around a function that it does not know.
_DROPPED = "{{#dropped:}}"
_HOLDING_WIKITEXT = {"ref", "references", "poem", "gallery", "tabber"}
_MOST_NESTED_TAGS = 4
_MOST_ADDED_CHARACTERS = 8 << 20
_TABLE_EDGE = re.compile(r"^[ \t:]*+(\{\|)|^[ \t]*+\|\}", re.MULTILINE)
_LINK_EDGE_OR_BAR = re.compile(r"(\[\[|\]\]|\{\{|\}\}|\|)")
_WHOLE_PAGE = "a whole page"


class Rewritten(NamedTuple):
    wikitext: str
    calls: int
    failures: Counter[str]
    """By template."""


class Rewriter:
    """It serves one wiki and one thread."""

    def __init__(self, site: Site, now: datetime, pages: WikiPages) -> None:
        rules = NativeRules(site)
        self._expander = Expander(WikiContext(site, now, pages), rules.has_text)
        self._outcomes = Outcomes(self._expander, rules)

    def rewrite(self, page: ExpandedPage, wikitext: str) -> Rewritten:
        if self._expander.is_full or self._outcomes.is_full:
            self._expander.forget()
            self._outcomes.forget()
        self._expander.wiki.turn_to(page)
        try:
            return _PageRewriter(self._expander, self._outcomes).rewrite(wikitext)
        except ExpansionError:
            return Rewritten(wikitext, 0, Counter([_WHOLE_PAGE]))


class _PageRewriter:
    def __init__(self, expander: Expander, outcomes: Outcomes) -> None:
        self._markers, self._outcomes = expander.wiki.markers, outcomes
        self._properties: dict[str, None] = {}
        self._failures: Counter[str] = Counter()
        self._calls = self._steps = self._characters = self._open_tables = self._open_tags = 0
        self._in_lead = True
        self._in_call_that_ran = False

    def rewrite(self, wikitext: str) -> Rewritten:
        nodes, pieces = nodes_of(preprocess(wikitext)), list[str]()
        for index, node in enumerate(nodes):
            if isinstance(node, TemplateCall):
                after = nodes[index + 1] if index + 1 < len(nodes) else "\n"
                pieces.append(self._call(node, self._place(nodes[index - 1] if index else "\n", after)))
            else:
                pieces.append(self._text((node,), Place.LINE))
            if isinstance(node, str) or self._open_tables:
                self._follow(pieces[-1])
        # At the end, a category cannot change what the start of a line means.
        text = "\n".join(["".join(pieces), *self._properties])
        return Rewritten(text, self._calls, self._failures)

    def _follow(self, text: str) -> None:
        self._in_lead &= "\n==" not in text
        for opening in _TABLE_EDGE.findall(text) if "|" in text else ():
            self._open_tables = max(self._open_tables + (1 if opening else -1), 0)

    def _place(self, before: object, after: object) -> Place:
        if self._open_tables:
            return Place.TABLE
        if isinstance(before, str) and before.rfind("[[") > before.rfind("]]"):
            return Place.LINK
        starts_line = not isinstance(before, str) or before.rstrip(" \t:")[-1:] in "\n"
        ends_line = not isinstance(after, str) or after.lstrip(" \t")[:1] in "\n"
        if not (starts_line and ends_line):
            return Place.LINE
        return Place.ALONE_IN_LEAD if self._in_lead else Place.ALONE

    def _text(self, tree: Tree, place: Place) -> str:
        pieces = []
        for node in nodes_of(tree):
            if isinstance(node, str):
                pieces.append(node)
            elif isinstance(node, TemplateCall):
                pieces.append(self._call(node, place))
            elif isinstance(node, TemplateParameter):
                pieces.append(_DROPPED if node.default is None else self._text(node.default, place))
            else:
                pieces.append(self._tag(node))
        return "".join(pieces)

    def _tag(self, tag: ExtensionTag) -> str:
        content = tag.content or ""
        self._add(len(content))
        if tag.name not in _HOLDING_WIKITEXT or self._open_tags == _MOST_NESTED_TAGS:
            return str(tag)
        self._open_tags += 1
        content = self._markers.unstrip(content, self._tag)
        if "{{" in content:
            content = self._text(preprocess(content), Place.NOTE if "ref" in tag.name else Place.LINE)
        self._open_tags -= 1
        return str(ExtensionTag(tag.name, tag.attributes, tag.content and content))

    def _call(self, call: TemplateCall, place: Place) -> str:
        outcome = self._outcome(call, place)
        # The call around it has given the properties of those arguments that it shows.
        if not (place is Place.ARGUMENT and self._in_call_that_ran):
            self._properties |= dict.fromkeys(outcome.properties)
        self._add(len(outcome.text))
        shown = _without_bars(outcome.text) if place is Place.ARGUMENT else outcome.text
        shown = self._markers.unstrip(shown, self._tag)
        if outcome.treatment is Treatment.REPLACE:
            return shown
        if outcome.treatment is Treatment.DROP:
            return _DROPPED
        mark = f"{INFOBOX_MODIFIER}:" if outcome.treatment is Treatment.KEEP_AS_INFOBOX else ""
        around = self._in_call_that_ran
        self._in_call_that_ran = around or bool(outcome.steps and not outcome.failure)
        parts = [mark + self._text(call.name, Place.LINK), *self._arguments(call)]
        self._in_call_that_ran = around
        return "{{" + "|".join(parts) + "}}" + ("\n" if shown and call.starts_line else "") + shown

    def _outcome(self, call: TemplateCall, place: Place) -> Outcome:
        outcome = self._outcomes.of(call, place, may_run=self._steps <= MAX_STEPS)
        self._steps += outcome.steps
        self._calls += bool(outcome.steps or outcome.failure)
        if outcome.failure:
            self._failures[outcome.failure] += 1
        return outcome

    def _arguments(self, call: TemplateCall) -> list[str]:
        arguments, position, is_numbered = [], 0, False
        for name, value in call.arguments:
            text = self._text(value, Place.ARGUMENT)
            if name is not None:
                text = f"{self._text(name, Place.LINK)}={text}"
            else:
                position += 1
                # An equals sign that a template brought in must not make a name of what stands before it.
                is_numbered |= "=" in text and not isinstance(value, str)
                text = f"{position}={text}" if is_numbered else text
            arguments.append(text)
        return arguments

    def _add(self, characters: int) -> None:
        self._characters += characters
        if self._characters > _MOST_ADDED_CHARACTERS:
            raise ExpansionError("the page grows too long")


def _without_bars(text: str) -> str:
    """Text that can stand in an argument without ending it."""
    pieces, depth = _LINK_EDGE_OR_BAR.split(text), 0
    for index, piece in enumerate(pieces):
        if piece in ("[[", "{{"):
            depth += 1
        elif piece in ("]]", "}}") and depth:
            depth -= 1
        elif piece in ("|", "}}") and not depth:
            pieces[index] = f"&#{ord(piece[0])};" * len(piece)
    return "".join(pieces)
