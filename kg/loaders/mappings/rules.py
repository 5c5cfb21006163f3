"""What the mapping of a template says, with its terms looked up in the ontology."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from kg.stores.rdf.ontology import OntologyProperty


class Reading(StrEnum):
    """How a rule gets its value from its keys."""

    PLAIN = auto()
    CONSTANT = auto()
    START = auto()
    END = auto()
    SUM = auto()
    DATE_PARTS = auto()
    JOINED = auto()
    POINT = auto()


@dataclass(frozen=True)
class IntermediateNode:
    """A resource that stands between a subject and some values, as a term of office does."""

    number: int
    """Within its template's mapping, from 1."""
    node_class: str
    property: str


@dataclass(frozen=True, eq=False)
class MappingRule:
    """Gives one property its values."""

    reading: Reading
    property: OntologyProperty
    keys: tuple[str, ...] = ()
    """For a point: one, or the degrees, minutes, seconds and direction of each half. Any may be empty."""
    units: tuple[str, ...] = ()
    """For each key, the unit of a bare number, or the dimension, or nothing."""
    nodes: tuple[IntermediateNode, ...] = ()
    """The way from the template's subject to that of the values."""
    constant: str = ""
    select: str | None = None
    transform: str | None = None
    prefix: str = ""
    suffix: str = ""
    factor: float = 1.0
    language: str | None = None


@dataclass(frozen=True)
class Condition:
    key: str
    operator: str
    value: str

    def holds_for(self, text: str) -> bool:
        """Given the text of its key, if that is set. `isSet` has no value, which any text contains."""
        text, value = text.casefold(), self.value.casefold()
        return text == value if self.operator == "equals" else value in text


@dataclass(frozen=True)
class Case:
    """A use of a template gets the first case of which all conditions hold."""

    conditions: tuple[Condition, ...]
    mapped_class: str
    rules: tuple[MappingRule, ...]
    corresponding_class: str | None = None
    corresponding_property: str | None = None
    """On a page of the corresponding class, the template describes something that has the page as this."""

    def rules_for(self, keys: Iterable[str]) -> list[MappingRule]:
        """Those that read one of these keys, and the constants, in the mapping's order."""
        places = {place for key in (*keys, None) for place in self._places.get(key, ())}
        return [self.rules[place] for place in sorted(places)]

    @cached_property
    def _places(self) -> dict[str | None, list[int]]:
        places: dict[str | None, list[int]] = {}
        for place, rule in enumerate(self.rules):
            for key in rule.keys or [None]:
                places.setdefault(key, []).append(place)
        return places


@dataclass(frozen=True)
class TemplateMapping:
    lang: str
    template: str
    cases: tuple[Case, ...]

    @property
    def rules(self) -> list[MappingRule]:
        return [rule for case in self.cases for rule in case.rules]
