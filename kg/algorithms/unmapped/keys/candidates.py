"""The properties that a key may stand for, each with the features that speak for it or against it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from kg.algorithms.unmapped.keys.names import Glossary, coverage, local_name, plain_names
from kg.algorithms.unmapped.keys.precedents import Precedent
from kg.algorithms.unmapped.keys.properties import Labels, Numbers, PropertyIndex
from kg.algorithms.unmapped.keys.samples import UsedKey
from kg.algorithms.unmapped.keys.templates import KnownTemplate
from kg.algorithms.unmapped.keys.value_fit import POINT, ValueFit
from kg.algorithms.unmapped.keys.votes import PrecedentIndex, Votes
from kg.stores.rdf.ontology import LoadedOntology
from kg.text.patterns import folded

_BEST_BY_NAME = 4
_BEST_BY_VALUES = 2
_NOMINATING = ("share_kin", "near_kin", "near_share", "label", "label_in_context")
_COMPARED = ("votes", "same_class", "near", "near_kin", "label", "fitting", "label_in_context", "special")


@dataclass(frozen=True, eq=False)
class Candidates:
    key: UsedKey
    properties: list[str]
    precedents: list[Precedent | None]
    """For each property, the nearest key of the same name that has it."""
    features: dict[str, Numbers]


class CandidateFinder:
    def __init__(
        self,
        ontology: LoadedOntology,
        labels: Labels,
        english_titles: Mapping[tuple[str, str], str],
        precedents: Sequence[Precedent],
        keys: Sequence[UsedKey],
    ) -> None:
        self._properties = PropertyIndex(ontology, labels)
        self._precedents = PrecedentIndex(precedents, self._properties)
        self._english_titles = english_titles
        self._values = ValueFit(ontology, precedents, keys)
        self._glossaries = {lang: self._glossary(pairs) for lang, pairs in labels.items() if lang != "en"}

    def find(self, keys: Sequence[UsedKey]) -> Iterator[Candidates]:
        """The keys of a template must come together."""
        for template, group in groupby(keys, lambda key: key.template):
            yield from self._of_template(template, list(group))

    def _glossary(self, labels: Sequence[tuple[str, str]]) -> Glossary:
        foreign = plain_names(label for _, label in labels)
        english = plain_names(local_name(iri) for iri, _ in labels)
        return Glossary(
            list(zip(foreign, english, strict=True)), self._precedents.names + self._properties.names
        )

    def _forms(self, key: UsedKey, name: str) -> list[str]:
        """Its plain name, then its translations. The last is the likeliest English one."""
        lang = key.template.mapping.lang
        if not (glossary := self._glossaries.get(lang)):
            return [name]
        title = self._english_titles.get((lang, folded(key.key)))
        return [name, *glossary.translations(name), *(plain_names([title]) if title else [])]

    def _of_template(self, template: KnownTemplate, keys: Sequence[UsedKey]) -> Iterator[Candidates]:
        topic, *names = plain_names([local_name(template.likely_class), *(each.key for each in keys)])
        forms = [self._forms(key, name) for key, name in zip(keys, names, strict=True)]
        votes, by_label = Votes(self._precedents, template, forms), self._properties.similarities(forms)
        # The key `type` of a school may be `schoolType`.
        in_context = self._properties.similarities([[f"{topic} {each[-1]}"] for each in forms])
        best_of_any_key = np.max(by_label, axis=0)
        filled = {folded(key.key) for key in keys}
        for place, key in enumerate(keys):
            features = votes.features(place, key.key) | {
                "domain": self._properties.domain_fits(template.likely_class),
                "label": by_label[place],
                "label_of_rival": best_of_any_key - by_label[place],
                "label_in_context": in_context[place],
            }
            yield self._candidates(key, forms[place][-1], topic, features, votes.namesakes(place, filled))

    def _nominated(self, key: UsedKey, name: str, features: Mapping[str, Numbers]) -> list[int]:
        scores = [features[each] for each in _NOMINATING]
        scores += [features["label"] * each for each in (1 + features["uses_class"], features["domain"] > 1)]
        numbers = {number for each in scores for number in _best(each[:-1])}
        numbers.update(self._properties.of_initials.get(name, ()))
        for known in (key.overlaps, key.agreements):
            ranked = sorted((-share, iri) for iri, share in known.items() if iri in self._properties.numbers)
            numbers.update(self._properties.numbers[iri] for _, iri in ranked[:_BEST_BY_VALUES])
        return sorted(numbers)

    def _candidates(
        self,
        key: UsedKey,
        name: str,
        topic: str,
        features: Mapping[str, Numbers],
        namesakes: Mapping[str | None, Precedent],
    ) -> Candidates:
        # A point needs a rule of its own kind, which only a namesake shows.
        numbers = [
            number
            for number in self._nominated(key, name, features)
            if (iri := self._properties.iris[number]) != POINT or iri in namesakes
        ]
        iris = [self._properties.iris[number] for number in numbers]
        labels = [self._properties.names[number] for number in numbers]
        found = {feature: each[numbers] for feature, each in features.items()} | self._values.features(
            key, iris
        )
        found["key_covered"] = np.array([coverage(name, label) for label in labels])
        found["label_covered"] = np.array([coverage(label, name) for label in labels])
        found["key_covered_in_context"] = np.array([coverage(name, f"{topic} {label}") for label in labels])
        found["fitting"] = found["label"] * (found["domain"] >= 0) * (0.5 + found["readable"])
        found["special"] = (found["label"] + found["key_covered"]) * (found["domain"] > 1)
        for feature in _COMPARED:
            found[f"{feature}_behind"] = found[feature].max(initial=0) - found[feature]
        return Candidates(key, iris, [namesakes.get(iri) for iri in iris], found)


def _best(scores: Numbers) -> list[int]:
    places = np.flatnonzero(scores > scores.max() / 2)
    return list(places[np.argsort(-scores[places], kind="stable")[:_BEST_BY_NAME]])
