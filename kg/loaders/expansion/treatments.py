"""Decides what becomes of a call in a page, by what it renders."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import Enum, auto

from kg.loaders.expansion.boxes import Rendering, is_bare_notice, take_apart
from kg.loaders.expansion.context import WikiContext
from kg.loaders.expansion.functions.calling import ERROR_START
from kg.loaders.expansion.markers import without_markers
from kg.loaders.expansion.native_rules import NativeRules
from kg.loaders.expansion.syntax import TemplateCall
from kg.loaders.wikitext.kernel.codes import Role

FEWEST_FIELDS = 2

_FEWEST_FIELD_LINES = 5
_MOST_ARGUMENTS_SOUGHT = 20
_UNSEEN_TAG = r"\x7f[^\x7f]*-(?:templatestyles|indicator|infobox|section)-[^\x7f]*\x7f"
_UNSEEN = re.compile(rf"(?:<[^<>]*+>|{_UNSEEN_TAG}|[\s:]++)*+")
_YEAR = re.compile(r"[0-9]{3,4}")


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
    """The scanner reads its fields and the links that the page put in it, and applies its native rule."""
    KEEP_AS_INFOBOX = auto()


@dataclass
class RenderedCall:
    wiki: WikiContext
    rules: NativeRules
    call: TemplateCall
    role: int
    """What the scanner takes it for, by its name."""
    place: Place
    output: str
    """Without its categories."""

    def __post_init__(self) -> None:
        self._is_in_value = self.place is Place.ARGUMENT
        self._has_fields = self.role == Role.INFOBOX or (
            self.role == Role.UNKNOWN and self._has_field_lines()
        )
        self._rendering = self._taken_apart(self.output)

    def shows_an_error(self) -> bool:
        """One in a box spoils nothing that we keep."""
        mark = "\0"
        return (
            ERROR_START in self.output
            and mark in self._taken_apart(self.output.replace(ERROR_START, mark)).text
        )

    def shows_nothing(self) -> bool:
        return not (self._rendering.has_box or _is_visible(self._rendering.text))

    def treatment(self) -> tuple[Treatment, str]:
        """With the text that stands in the call's place, or after it."""
        treatment, text = self._treatment()
        has_infobox = self._rendering.has_infobox and self.call.named_arguments >= FEWEST_FIELDS
        may_be_infobox = self.role == Role.UNKNOWN or self.role >= Role.INLINE
        if may_be_infobox and (has_infobox or "UNIQ--infobox-" in self.output):
            return Treatment.KEEP_AS_INFOBOX, text and take_apart(self.output, every_block=True).text
        if self.role == Role.INFOBOX and treatment is Treatment.KEEP and text:
            # So marked, it gets no opening sentence from the scanner beside its own.
            return Treatment.KEEP_AS_INFOBOX, text
        return treatment, text

    def _treatment(self) -> tuple[Treatment, str]:
        rendering, text = self._rendering, self._rendering.text
        if self._is_better_read_natively():
            return Treatment.KEEP, ""
        if self.place is Place.LINK and not rendering.has_box:
            return Treatment.REPLACE, text
        if rendering.is_table_part:
            fills_table = self.place is Place.TABLE and self.role != Role.INFOBOX
            return (Treatment.REPLACE, self.output) if fills_table else (Treatment.KEEP, "")
        is_alone = self.place in (Place.ALONE, Place.ALONE_IN_LEAD)
        if is_alone and is_bare_notice(text, self.call.source, self.wiki.titles):
            return self._of_notice(), ""
        if _is_visible(text):
            return Treatment.KEEP if self._holds_more_than_its_text() else Treatment.REPLACE, text
        if rendering.has_box:
            return self._of_box(), ""
        if self._has_fields or Role.UNKNOWN < self.role < Role.INLINE:
            return Treatment.KEEP, ""
        if text.strip("\n"):
            return Treatment.REPLACE, text
        holds_data = self.role == Role.UNKNOWN and not (self.call.prefix or self._is_in_value)
        return Treatment.KEEP if holds_data else Treatment.DROP, ""

    def _is_better_read_natively(self) -> bool:
        if self.role == Role.FOOTNOTE:
            return not _is_visible(without_markers(self._rendering.text))
        if self.role == self.rules.coordinates:
            return True
        return self._is_in_value and (self.role == Role.INFOBOX or self._is_date())

    def _is_date(self) -> bool:
        """Whether the rule, which writes a date that any program can read, means what the template shows."""
        if not (position := self.rules.year_position(self.role)):
            return False
        positional = [each.value for each in self.call.arguments if each.name is None]
        year = positional[position - 1] if position <= len(positional) else ""
        if not isinstance(year, str) or not _YEAR.fullmatch(year := year.strip()):
            return False
        return year in self.output or year.translate(self.wiki.language.own_digits) in self.output

    def _holds_more_than_its_text(self) -> bool:
        if self.role >= Role.INLINE:
            return self._is_in_value and self.rules.stands_in_for_empty_value(self.role)
        has_own_box = self._rendering.has_box and not self._rendering.has_notice and bool(self.call.arguments)
        return self._has_fields or has_own_box or self.role == Role.CITATION

    def _of_box(self) -> Treatment:
        if self.role >= Role.INLINE:
            # The rule's words are wrong for a template that shows none of its arguments.
            first = self.call.arguments[:_MOST_ARGUMENTS_SOUGHT]
            words = (each.value.strip() for each in first if isinstance(each.value, str))
            return Treatment.KEEP if any(word and word in self.output for word in words) else Treatment.DROP
        is_notice = self._rendering.has_notice and not self._rendering.has_infobox and not self._is_in_value
        return self._of_notice() if is_notice else Treatment.KEEP

    def _of_notice(self) -> Treatment:
        """It is kept only if the scanner will find no words, links or infobox in it."""
        is_harmless = self.role < Role.INLINE and not self._has_fields and "[[" not in self.call.source
        return Treatment.KEEP if is_harmless or self.role == Role.INFOBOX else Treatment.DROP

    def _has_field_lines(self) -> bool:
        """The shape by which the scanner knows an infobox of any name."""
        lines = min(self.call.named_arguments, self.call.source.count("\n"))
        return self.place is Place.ALONE_IN_LEAD and lines >= _FEWEST_FIELD_LINES

    def _taken_apart(self, output: str) -> Rendering:
        return take_apart(output, every_block=self._has_fields and not self._is_in_value)


def _is_visible(text: str) -> bool:
    return not _UNSEEN.fullmatch(text)
