"""The ontology's properties, numbered, with what their names and domains say of a key."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from kg.algorithms.unmapped.keys.names import NameIndex, initials, local_name, plain_names
from kg.schema.rdf import PREFIXES
from kg.stores.rdf.ontology import LoadedOntology

Numbers = NDArray[np.floating]
Labels = Mapping[str, Sequence[tuple[str, str]]]
"""For the language of each wiki, the ontology's terms with their labels."""
OUTSIDE = -2


class PropertyIndex:
    """An array over the properties has one more place, which stands for none of them."""

    def __init__(self, ontology: LoadedOntology, labels: Labels) -> None:
        self._ontology = ontology
        # A form such as `dbo:Person/height` follows from the general property.
        special = {each.iri for iri in ontology.properties for each in ontology.specialisations(iri)}
        self.iris = sorted(ontology.properties.keys() - special)
        self.numbers = {iri: number for number, iri in enumerate(self.iris)}
        self.names = plain_names(map(local_name, self.iris))

        labelled = [pair for pairs in labels.values() for pair in pairs if pair[0] in self.numbers]
        self._labels = NameIndex(self.names + plain_names(label for _, label in labelled))
        self._owners = np.array([*range(len(self.iris)), *(self.numbers[iri] for iri, _ in labelled)])
        self._of_domain: dict[str, list[int]] = defaultdict(list)
        self.of_initials: dict[str | None, list[int]] = defaultdict(list)
        for number, iri in enumerate(self.iris):
            self._of_domain[ontology.properties[iri].domain].append(number)
            self.of_initials[initials(self.names[number])].append(number)
        self.domain_fits = cache(self._domain_fits)

    def similarities(self, forms: Sequence[Sequence[str]]) -> list[Numbers]:
        """For each list of names, how near each property's nearest label is."""
        return [self.greatest(self._owners, row) for row in self._labels.best_similarities(forms)]

    def lineage(self, iri: str) -> set[str]:
        """The `dbo:` classes that a class is in."""
        return {each for each in self._ontology.types(iri) if each.startswith(PREFIXES["dbo"])}

    def sums(self, numbers: NDArray[np.intp], values: Numbers) -> Numbers:
        return np.bincount(numbers, values, len(self.iris) + 1).astype(float)

    def shares(self, numbers: NDArray[np.intp], values: Numbers) -> Numbers:
        return self.sums(numbers, values) / (values.sum() or 1)

    def greatest(self, numbers: NDArray[np.intp], values: Numbers) -> Numbers:
        greatest = np.zeros(len(self.iris) + 1, values.dtype)
        np.maximum.at(greatest, numbers, values)
        return greatest

    def _domain_fits(self, described: str) -> Numbers:
        """The depth of each domain that has the class, -1 for those below it, and else `OUTSIDE`."""
        fits = np.zeros(len(self.iris) + 1)
        for domain, numbers in self._of_domain.items():
            if domain in self._ontology.types(described):
                fits[numbers] = len(self.lineage(domain))
            else:
                fits[numbers] = -1 if described in self._ontology.types(domain) else OUTSIDE
        return fits
