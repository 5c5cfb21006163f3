"""The rules by which a key gives its property, with the unit of its bare numbers."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from kg.algorithms.unmapped.keys.precedents import Precedent
from kg.loaders.mappings.rules import MappingRule, Reading
from kg.stores.rdf.ontology import LoadedOntology
from kg.text.patterns import folded
from kg.values.units import CURRENCY, UnitNames, dimension_named, unit_named
from kg.values.vocabulary import Vocabulary

_BETWEEN_WORDS = re.compile(r"[ _()-]+|(?<=[a-z])(?=[A-Z])")
_LONGEST_UNIT = 2


class RuleMaker:
    def __init__(self, ontology: LoadedOntology, precedents: Sequence[Precedent], language: str) -> None:
        self._ontology = ontology
        self._unit_names = UnitNames(Vocabulary(language))
        self._dimensions: dict[str, Counter[str]] = defaultdict(Counter)
        self._units: dict[tuple[str, str], set[str]] = defaultdict(set)
        for each in precedents:
            if each.property and (dimension := dimension_named(unit := each.rules[0].units[0])):
                self._dimensions[each.property][dimension] += 1
                self._units[each.property, folded(each.key)].add(unit)

    def rules(self, key: str, iri: str, precedent: Precedent | None) -> tuple[MappingRule, ...]:
        """A precedent shows whether the key is an interval, part of a sum or point, or of an inner node."""
        plain = MappingRule(Reading.PLAIN, self._ontology.properties[iri], (key,), (self._unit(key, iri),))
        if precedent and precedent.partners():
            [rule] = precedent.rules
            plain = replace(rule, keys=(key, *rule.keys[1:]))
        # The keys `office2` and `term2` are of one node.
        number = int("".join(re.findall("[0-9]", key)[:4]) or 0)
        return tuple(
            replace(
                plain,
                reading=rule.reading,
                property=rule.property,
                nodes=tuple(replace(node, number=-1 - number) for node in rule.nodes),
            )
            for rule in (precedent.rules if precedent else [plain])
        )

    def _unit(self, key: str, iri: str) -> str:
        """The one that the key names, or that all its namesakes have. Else values must name their own."""
        if iri not in self._dimensions:
            return ""
        [(dimension, _)] = self._dimensions[iri].most_common(1)
        words = [word for word in _BETWEEN_WORDS.split(key) if word]
        for start in range(max(1, len(words) - _LONGEST_UNIT), len(words)):
            unit = self._unit_names.find(" ".join(words[start:]).lower(), dimension)
            if unit and unit.dimension == dimension:
                return unit.name
        known = self._units.get((iri, folded(key)), set())
        # Another template's `revenue` may be in another currency, and its `height` in centimetres.
        is_telling = len(known) == 1 and len(words) > 1 and dimension != CURRENCY
        return min(known) if is_telling and unit_named(min(known)) else dimension
