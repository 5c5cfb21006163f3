"""What the editors' mappings do with each key."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass

import numpy as np

from kg.algorithms.unmapped.keys.samples import Shape, UsedKey
from kg.algorithms.unmapped.keys.templates import KnownTemplate
from kg.loaders.mappings.rules import MappingRule, Reading
from kg.text.patterns import folded


@dataclass(frozen=True, eq=False)
class Precedent:
    template: KnownTemplate
    key: str
    rules: tuple[MappingRule, ...]
    """One, or the two ends of an interval. Of a rule's several keys, only the first has it."""

    @property
    def property(self) -> str | None:
        return self.rules[0].property.iri if self.rules else None

    def partners(self) -> set[str]:
        """The other keys that its rule reads, folded: the inches beside feet, or the rest of a point."""
        return {folded(key) for rule in self.rules for key in rule.keys[1:] if key}

    def is_complete_with(self, keys: Set[str]) -> bool:
        """Whether these folded keys are enough for its rule. Of a point's, only the longitude is needed."""
        is_point = self.rules and self.rules[0].reading is Reading.POINT
        return (set(map(folded, self.rules[0].keys[4:5])) if is_point else self.partners()) <= keys


def precedents_of(templates: Sequence[KnownTemplate]) -> list[Precedent]:
    """One for each template, key and property."""
    return [each for template in templates for each in _precedents(template)]


def mapped_properties(precedents: Sequence[Precedent], keys: Sequence[UsedKey]) -> dict[UsedKey, set[str]]:
    """The editors' answers, for the keys that have any."""
    answers = defaultdict(set)
    for each in precedents:
        if each.property:
            answers[each.template, each.key].add(each.property)
    found = {key: answers.get((key.template, key.template.keys.find(key.key) or "")) for key in keys}
    return {key: properties for key, properties in found.items() if properties}


def unused_keys(precedents: Sequence[Precedent], keys: Sequence[UsedKey]) -> list[UsedKey]:
    """The mapped keys that articles lack. They have no values, but still show what names mean."""
    used = {(key.template, key.template.keys.find(key.key)) for key in keys}
    named = dict.fromkeys((each.template, each.key) for each in precedents if each.property)
    unknown = np.full(len(Shape), np.nan)
    return [
        UsedKey(template, key, 0, "", unknown, np.nan)
        for template, key in named
        if (template, key) not in used and not key[-1].isdigit()
    ]


def _precedents(template: KnownTemplate) -> Iterator[Precedent]:
    rules = template.mapping.rules
    alone: dict[tuple[str, str], tuple[MappingRule, ...]] = {}
    for place, rule in enumerate(rules):
        if rule.keys and rule.keys[0] and rule.reading not in (Reading.END, Reading.JOINED):
            end = place + (2 if rule.reading is Reading.START else 1)
            alone.setdefault((rule.keys[0], rule.property.iri), tuple(rules[place:end]))
    yield from (Precedent(template, key, found) for (key, _), found in alone.items())
    others = {key for rule in rules for key in rule.keys if key} - {key for key, _ in alone}
    yield from (Precedent(template, key, ()) for key in sorted(others))
