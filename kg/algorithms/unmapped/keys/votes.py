"""The votes of precedents for a key's property. Those of templates like its own weigh more."""

from __future__ import annotations

from collections.abc import Sequence, Set

import numpy as np

from kg.algorithms.unmapped.keys.names import NameIndex, plain_names
from kg.algorithms.unmapped.keys.precedents import Precedent
from kg.algorithms.unmapped.keys.properties import Numbers, PropertyIndex
from kg.algorithms.unmapped.keys.templates import KnownTemplate

_LEAST_NEARNESS = 0.2
# How much more a precedent weighs in a template of the same class, or with the same keys, as a logarithm.
_KINSHIP = 4


class PrecedentIndex:
    """The precedents, as columns."""

    def __init__(self, precedents: Sequence[Precedent], properties: PropertyIndex) -> None:
        self.precedents, self.properties = precedents, properties
        none = len(properties.iris)
        self.answers = np.array(
            [properties.numbers.get(each.property or "", none) for each in precedents], int
        )
        self.templates = np.array([each.template.number for each in precedents], int)
        self.spellings = np.array([each.key.casefold() for each in precedents], object)
        names, self.name_numbers = np.unique(
            plain_names(each.key for each in precedents), return_inverse=True
        )
        self.names: list[str] = names.tolist()
        self.by_name = NameIndex(self.names)
        classes, self._classes = np.unique(
            [each.template.likely_class for each in precedents], return_inverse=True
        )
        self._lineages = [properties.lineage(iri) for iri in classes]

    def class_kinship(self, described: str) -> Numbers:
        """For each, a Jaccard index of its class's lineage and this one's."""
        own = self.properties.lineage(described)
        return np.array([len(own & other) / (len(own | other) + 1) for other in self._lineages])[
            self._classes
        ]

    def key_kinship(self, similarities: Numbers) -> Numbers:
        """For each, how far its template has the keys of which these are the similarities to the `names`."""
        is_shared = (similarities == 1).any(axis=0)[self.name_numbers]
        rarity = 1 / np.sqrt(np.bincount(self.name_numbers))[self.name_numbers]
        shared, whole = (
            np.bincount(self.templates, each)[self.templates] for each in (rarity * is_shared, rarity)
        )
        return np.minimum(1, shared / np.sqrt(whole * len(similarities) / 2))


class Votes:
    """For the keys of one template. Its own mapping has no say, so a mapped key looks as if it were not."""

    def __init__(
        self, index: PrecedentIndex, template: KnownTemplate, forms: Sequence[Sequence[str]]
    ) -> None:
        """`forms` has for each key its plain name and its translations."""
        self._index = index
        self._similarities = index.by_name.best_similarities(forms)
        self._is_other = index.templates != template.number
        self._by_class = index.class_kinship(template.likely_class) * self._is_other
        self._by_keys = index.key_kinship(self._similarities) * self._is_other
        self._usage = {
            "uses": index.properties.sums(index.answers, self._is_other),
            "uses_class": index.properties.greatest(index.answers, self._by_class),
            "uses_keys": index.properties.greatest(index.answers, self._by_keys),
        }

    def features(self, place: int, key: str) -> dict[str, Numbers]:
        """For each property, how editors gave it to keys of the same name, and of names near it."""
        index, tally = self._index, self._index.properties
        nearness = self._nearness(place)
        near = np.flatnonzero(nearness > _LEAST_NEARNESS)
        answers, nearness = index.answers[near], nearness[near]
        by_class, by_keys, is_same = self._by_class[near], self._by_keys[near], nearness == 1
        # A template has one vote, however many numbered keys it has.
        _, voters, sizes = np.unique(
            index.templates[near] * 2 + is_same, return_inverse=True, return_counts=True
        )
        vote, weight = is_same / sizes[voters], np.exp(_KINSHIP * (by_class + by_keys))
        return self._usage | {
            "votes": tally.sums(answers, vote),
            "share": tally.shares(answers, vote),
            "share_class": tally.shares(answers, vote * np.exp(_KINSHIP * by_class)),
            "share_kin": tally.shares(answers, vote * weight),
            "share_spelling": tally.shares(answers, weight * (index.spellings[near] == key.casefold())),
            "same_class": tally.greatest(answers, is_same * (by_class + 0.1)),
            "same_keys": tally.greatest(answers, is_same * by_keys),
            "near": tally.greatest(answers, nearness),
            "near_kin": tally.greatest(answers, nearness * (1 + by_class + by_keys)),
            "near_share": tally.shares(answers, nearness**6 * weight / sizes[voters]),
        }

    def namesakes(self, place: int, keys: Set[str]) -> dict[str | None, Precedent]:
        """For each property, the key of the same name that has it in the most kindred template.

        Of rules with several keys, the one that reads most of these folded `keys` wins.
        """
        same = np.flatnonzero(self._nearness(place) == 1)
        ranked = same[np.argsort(self._by_class[same] + self._by_keys[same], kind="stable")]
        usable = (
            each for each in map(self._index.precedents.__getitem__, ranked) if each.is_complete_with(keys)
        )
        return {each.property: each for each in sorted(usable, key=lambda each: len(each.partners() & keys))}

    def _nearness(self, place: int) -> Numbers:
        return np.asarray(self._similarities[place][self._index.name_numbers] * self._is_other)
