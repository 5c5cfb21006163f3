"""Decides what becomes of each call in a page, by what it renders."""

from __future__ import annotations

import re
from enum import Enum, auto
from typing import NamedTuple

from kg.loaders.expansion.boxes import Rendering, is_bare_notice, take_apart
from kg.loaders.expansion.expander import Expander
from kg.loaders.expansion.functions.calling import ERROR_START
from kg.loaders.expansion.limits import MAX_STEPS, ExpansionError
from kg.loaders.expansion.markers import without_markers
from kg.loaders.expansion.native_rules import NativeRules
from kg.loaders.expansion.syntax import WHITESPACE, Call, nodes_of
from kg.loaders.wikitext.kernel.codes import Role
from kg.schema.site import Namespace

_SWITCH = r"__[^\W_]++(?:_[^\W_]++)*+__"
_UNSEEN = re.compile(
    r"(?:<[^<>]*+>|\x7f[^\x7f]*-(?:templatestyles|indicator|infobox|section)-[^\x7f]*\x7f|[\s:]++)*+"
)
# Wikidata is not in a dump, so a category that compares a page with it would be a guess.
_WIKIDATA = re.compile(
    "[wv]ikida[dnt]|vikiveri|[ву][иі]к[иі](?:дан|пода)|ウィキデータ|[维維]基[数數][据據]|위키데이터|ויקינתונים|ويكي ?بيانات|ویکی.?داده",
    re.IGNORECASE,
)
_YEAR = re.compile(r"[0-9]{3,4}")
_FEWEST_FIELDS = 2
_FEWEST_FIELD_LINES = 5
_CHARACTERS_KEPT = 32 << 20
_CHARACTERS_OF_AN_ENTRY = 200


class Place(Enum):
    """Where a call stands."""

    LINE = auto()
    ALONE = auto()
    ALONE_IN_LEAD = auto()
    LINK = auto()
    TABLE = auto()
    NOTE = auto()
    ARGUMENT = auto()
    """Of a call that is kept, such as an infobox."""


class Treatment(Enum):
    REPLACE = auto()
    DROP = auto()
    KEEP = auto()
    """For the scanner's native rules."""
    KEEP_AS_INFOBOX = auto()


class Outcome(NamedTuple):
    treatment: Treatment
    text: str = ""
    """What stands in the call's place, or after it."""
    properties: tuple[str, ...] = ()
    """The categories and switches that it gives the page."""
    steps: int = 0
    failure: str = ""
    """The name of the template, if it failed."""


class Outcomes:
    def __init__(self, expander: Expander, rules: NativeRules) -> None:
        self._expander, self._wiki, self._rules = expander, expander.wiki, rules
        titles = expander.wiki.titles
        categories = "|".join(
            re.escape(name).replace(r"\ ", "[ _]") for name in titles.names_of(Namespace.CATEGORY)
        )
        self._property = re.compile(rf"(\[\[ *+(?i:{categories}) *+:[^\[\]]*+\]\]|{_SWITCH})")
        self._missing = re.compile(
            rf"\[\[:{re.escape(titles.namespace_name(Namespace.TEMPLATE))}:[^\[\]|]*+\]\]"
        )
        self._kept: dict[tuple[str, bool, Place, int], Outcome] = {}
        self._characters = 0

    @property
    def is_full(self) -> bool:
        return self._characters > _CHARACTERS_KEPT

    def forget(self) -> None:
        self._kept, self._characters = {}, 0

    def of(self, call: Call, place: Place, *, may_run: bool) -> Outcome:
        """A call runs once for all pages, unless it asks which page it is in."""
        key = (call.source, call.starts_line, place, self._wiki.current_namespace())
        if may_run and (outcome := self._kept.get(key)):
            return outcome
        name, template = self._named(call)
        role = self._rules.role(template) if template else Role.UNKNOWN
        # The scanner reads citations itself, and they are the commonest calls by far.
        if not name or (
            place is Place.NOTE and (role == Role.CITATION or _named_arguments(call) >= _FEWEST_FIELDS)
        ):
            return Outcome(Treatment.KEEP)
        if not may_run:
            return Outcome(Treatment.KEEP, failure=name)
        reads = self._wiki.page_reads
        try:
            outcome = self._judge(self._expander.expand((call,)), call, name, role, place)
        except ExpansionError:
            outcome = Outcome(Treatment.KEEP, failure=name)
        # So that one runaway call leaves the page steps for its others.
        outcome = outcome._replace(
            steps=min(self._wiki.meter.steps, MAX_STEPS // 4 if outcome.failure else MAX_STEPS)
        )
        if reads == self._wiki.page_reads:
            self._kept[key] = outcome
            self._characters += len(call.source) + len(outcome.text) + _CHARACTERS_OF_AN_ENTRY
        return outcome

    def _named(self, call: Call) -> tuple[str, str]:
        """What to call it in a report, and its template's title. Both are empty if the wiki lacks that."""
        expander, first = self._expander, nodes_of(call.name)[0]
        name = expander.functions.without_modifiers(first.strip(WHITESPACE)) if isinstance(first, str) else ""
        prefix, colon, rest = name.partition(":")
        if colon and (function := expander.functions.find(prefix)):
            return (
                f"{prefix}:{rest.strip()}" if function is expander.functions.find("#invoke") else prefix
            ), ""
        if not isinstance(call.name, str) or (not call.arguments and expander.functions.find_variable(name)):
            return name or "a computed name", ""
        page = self._wiki.parse_title(name, Namespace.TEMPLATE)
        if not page or not self._wiki.exists(page) or (page.namespace and self._wiki.source(page) is None):
            return "", ""
        return (
            (page.text, page.text)
            if page.namespace == Namespace.TEMPLATE
            else (self._wiki.titles.full(page), "")
        )

    def _judge(self, output: str, call: Call, name: str, role: int, place: Place) -> Outcome:
        pieces = self._property.split(output)
        found = dict.fromkeys(pieces[1::2])
        properties = tuple(each for each in found if each in call.source or not _WIKIDATA.search(each))
        output, missing = self._missing.subn(
            "", "".join([*(each.removesuffix("\n") for each in pieces[:-1:2]), pieces[-1]])
        )
        has_fields = role == Role.INFOBOX or (role == Role.UNKNOWN and _has_field_lines(call, place))
        rendering = take_apart(output, every_block=has_fields and place is not Place.ARGUMENT)
        if ERROR_START in output or missing:
            # An error in a box spoils nothing that we keep.
            shown = take_apart(output.replace(ERROR_START, "\0"), every_block=has_fields).text
            if "\0" in shown or not (rendering.has_box or _is_visible(shown)):
                return Outcome(Treatment.KEEP, properties=properties, failure=name)
        treatment, text = self._treatment(output, rendering, call, role, place, has_fields)
        if (role == Role.UNKNOWN or role >= Role.INLINE) and self._is_infobox(output, rendering, call):
            treatment = Treatment.KEEP_AS_INFOBOX
            text = take_apart(output, every_block=True).text if text else ""
        elif role == Role.INFOBOX and treatment is Treatment.KEEP and text:
            # So marked, it gets no opening sentence from the scanner beside its own.
            treatment = Treatment.KEEP_AS_INFOBOX
        return Outcome(treatment, text, properties)

    def _treatment(
        self, output: str, rendering: Rendering, call: Call, role: int, place: Place, has_fields: bool
    ) -> tuple[Treatment, str]:
        text = rendering.text
        if role == self._rules.coordinates or (
            role == Role.FOOTNOTE and not _is_visible(without_markers(text))
        ):
            return Treatment.KEEP, ""
        if place is Place.LINK and not rendering.has_box:
            return Treatment.REPLACE, text
        if rendering.is_table_part:
            return (Treatment.REPLACE, output) if place is Place.TABLE else (Treatment.KEEP, "")
        is_alone = place in (Place.ALONE, Place.ALONE_IN_LEAD)
        is_notice = is_alone and is_bare_notice(text, call.source, self._wiki.titles)
        if is_notice or not _is_visible(text):
            return self._without_text(output, rendering, call, role, place, has_fields, is_notice)
        if place is Place.ARGUMENT and (role == Role.INFOBOX or self._is_date(call, role, text)):
            return Treatment.KEEP, ""
        is_flag = place is Place.ARGUMENT and self._rules.stands_in_for_empty_value(role)
        has_data = has_fields or (
            rendering.has_box and not rendering.has_notice and role < Role.INLINE and call.arguments
        )
        if has_data or is_flag or role == Role.CITATION:
            return Treatment.KEEP, text
        return Treatment.REPLACE, text

    def _without_text(
        self,
        output: str,
        rendering: Rendering,
        call: Call,
        role: int,
        place: Place,
        has_fields: bool,
        is_notice: bool,
    ) -> tuple[Treatment, str]:
        """A call that is kept keeps the links that the page's authors wrote in it, and adds none."""
        if role >= Role.INLINE:
            # The rule's words are wrong for a template that shows none of its arguments.
            words = (each.value.strip() for each in call.arguments if isinstance(each.value, str))
            if rendering.has_box and any(word and word in output for word in words):
                return Treatment.KEEP, ""
            return (Treatment.REPLACE, rendering.text) if "<" in rendering.text else (Treatment.DROP, "")
        may_be_data = role == Role.INFOBOX or rendering.has_infobox or place is Place.ARGUMENT
        if (is_notice or rendering.has_notice) and not may_be_data and (has_fields or "[[" in call.source):
            return Treatment.DROP, ""
        if is_notice or rendering.has_box or has_fields or role != Role.UNKNOWN:
            return Treatment.KEEP, ""
        return (Treatment.REPLACE, rendering.text) if rendering.text else (Treatment.DROP, "")

    def _is_infobox(self, output: str, rendering: Rendering, call: Call) -> bool:
        return "UNIQ--infobox-" in output or (
            rendering.has_infobox and _named_arguments(call) >= _FEWEST_FIELDS
        )

    def _is_date(self, call: Call, role: int, text: str) -> bool:
        """Whether the rule, which writes a date that any program can read, means what the template shows."""
        if (name := self._rules.year_argument(role)) is None:
            return False
        positional = [each.value for each in call.arguments if each.name is None]
        year = positional[int(name) - 1] if int(name) <= len(positional) else ""
        if not isinstance(year, str) or not _YEAR.fullmatch(year := year.strip()):
            return False
        return year in text or year.translate(self._wiki.language.own_digits) in text


def _is_visible(text: str) -> bool:
    return not _UNSEEN.fullmatch(text)


def _named_arguments(call: Call) -> int:
    return sum(each.name is not None for each in call.arguments)


def _has_field_lines(call: Call, place: Place) -> bool:
    """The shape by which the scanner knows an infobox of any name."""
    return (
        place is Place.ALONE_IN_LEAD
        and min(_named_arguments(call), call.source.count("\n")) >= _FEWEST_FIELD_LINES
    )
