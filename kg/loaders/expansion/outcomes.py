"""Runs each distinct call of a wiki's pages once."""

from __future__ import annotations

import re
from typing import NamedTuple

from kg.loaders.expansion.expander import Expander
from kg.loaders.expansion.limits import MAX_STEPS, ExpansionError
from kg.loaders.expansion.native_rules import NativeRules
from kg.loaders.expansion.syntax import WHITESPACE, TemplateCall, nodes_of
from kg.loaders.expansion.treatments import FEWEST_FIELDS, Place, RenderedCall, Treatment
from kg.loaders.wikitext.kernel.codes import Role
from kg.schema.site import Namespace

_SWITCH = r"__[^\W_]++(?:_[^\W_]++)*+__"
# Wikidata is not in a dump, so a category that compares a page with it would be a guess.
_WIKIDATA = re.compile(
    "[wv]ikida[dnt]|vikiveri|[ву][иі]к[иі](?:дан|пода)|ウィキデータ|[维維]基[数數][据據]|위키데이터"
    "|ויקינתונים|ويكي ?بيانات|ویکی.?داده",
    re.IGNORECASE,
)
# So that one runaway call leaves the page steps for its others.
_MOST_STEPS_OF_A_FAILURE = MAX_STEPS // 4
_CHARACTERS_KEPT = 32 << 20
_CHARACTERS_OF_AN_ENTRY = 200


class Outcome(NamedTuple):
    treatment: Treatment = Treatment.KEEP
    text: str = ""
    properties: tuple[str, ...] = ()
    """The categories and switches that it gives the page."""
    steps: int = 0
    failure: str = ""
    """The name of the template, if it failed."""


class _Callee(NamedTuple):
    name: str
    role: int = Role.UNKNOWN


class Outcomes:
    def __init__(self, expander: Expander, rules: NativeRules) -> None:
        self._expander, self._wiki, self._rules = expander, expander.wiki, rules
        titles = expander.wiki.titles
        category = "|".join(map(re.escape, titles.names_of(Namespace.CATEGORY))).replace(r"\ ", "[ _]")
        template = re.escape(titles.namespace_name(Namespace.TEMPLATE))
        self._property = re.compile(rf"(\[\[ *+(?i:{category}) *+:[^\[\]]*+\]\]|{_SWITCH})")
        self._missing_template = re.compile(rf"\[\[:{template}:[^\[\]|]*+\]\]")
        self._kept: dict[tuple[str, bool, Place, int], Outcome] = {}
        self._characters = 0

    @property
    def is_full(self) -> bool:
        return self._characters > _CHARACTERS_KEPT

    def forget(self) -> None:
        self._kept, self._characters = {}, 0

    def of(self, call: TemplateCall, place: Place, *, may_run: bool) -> Outcome:
        """It is kept for other pages, unless the call asks which page it is in."""
        key = (call.source, call.starts_line, place, self._wiki.current_namespace())
        if may_run and (outcome := self._kept.get(key)):
            return outcome
        if not (callee := self._callee(call)):
            return Outcome()
        # The scanner reads citations itself, and they are the commonest calls by far.
        if place is Place.NOTE and (callee.role == Role.CITATION or call.named_arguments >= FEWEST_FIELDS):
            return Outcome()
        if not may_run:
            return Outcome(failure=callee.name)
        reads = self._wiki.page_reads
        outcome = self._run(call, callee, place)
        steps = self._wiki.meter.steps
        outcome = outcome._replace(steps=min(steps, _MOST_STEPS_OF_A_FAILURE) if outcome.failure else steps)
        if reads == self._wiki.page_reads:
            self._kept[key] = outcome
            self._characters += len(call.source) + len(outcome.text) + _CHARACTERS_OF_AN_ENTRY
        return outcome

    def _callee(self, call: TemplateCall) -> _Callee | None:
        """None if there is nothing to run."""
        functions, first = self._expander.functions, nodes_of(call.name)[0]
        name = functions.without_modifiers(first.strip(WHITESPACE)) if isinstance(first, str) else ""
        prefix, colon, _ = name.partition(":")
        if colon and (function := functions.find(prefix)):
            return _Callee(name if function is functions.find("#invoke") else prefix)
        if not isinstance(call.name, str) or (not call.arguments and functions.find_variable(name)):
            # A bar in place of `{{!}}` would end the argument that it stands in.
            return None if name == "!" else _Callee(name or "a computed name")
        page = self._wiki.parse_title(name, Namespace.TEMPLATE)
        if not page or not self._wiki.template(page):
            return None
        if page.namespace != Namespace.TEMPLATE:
            return _Callee(self._wiki.titles.full(page))
        return _Callee(page.text, self._rules.role(page.text))

    def _run(self, call: TemplateCall, callee: _Callee, place: Place) -> Outcome:
        try:
            *pieces, last = self._property.split(self._expander.expand((call,)))
        except ExpansionError:
            return Outcome(failure=callee.name)
        found = dict.fromkeys(pieces[1::2])
        properties = tuple(each for each in found if not _WIKIDATA.search(each) or each in call.source)
        # A category takes the line end before it away.
        output = "".join(each.removesuffix("\n") for each in pieces[::2]) + last
        output, missing = self._missing_template.subn("", output)
        rendered = RenderedCall(self._wiki, self._rules, call, callee.role, place, output)
        if rendered.shows_an_error() or (missing and rendered.shows_nothing()):
            return Outcome(properties=properties, failure=callee.name)
        return Outcome(*rendered.treatment(), properties)
