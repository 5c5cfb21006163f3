"""The ontology's classes as a tree, on which a page's class is a walk from the root."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array

from kg.arrays import Array
from kg.arrays.matrices import from_entries
from kg.schema.rdf import PREFIXES
from kg.stores.rdf.ontology import THING, LoadedOntology

ROOT = 0


class ClassTree:
    """Classes are numbered, each after its parent. One with several superclasses hangs under the highest."""

    def __init__(self, ontology: LoadedOntology) -> None:
        ours = {each for each in ontology.classes if each.startswith(PREFIXES["dbo"])}
        children = defaultdict(list)
        for each in sorted(ours):
            for parent in ours.intersection(ontology.superclasses(each)) - {each} or [THING]:
                children[parent].append(each)
        self.iris, self.numbers = [THING], {THING: ROOT}
        self.paths = [[ROOT]]
        for number, iri in enumerate(self.iris):
            for child in (each for each in children[iri] if each not in self.numbers):
                self.numbers[child] = len(self.iris)
                self.paths.append([*self.paths[number], len(self.iris)])
                self.iris.append(child)
        self.parents = np.array([ROOT] + [path[-2] for path in self.paths[1:]])
        self.depths = np.array([len(path) - 1 for path in self.paths])
        self.ancestors = from_entries(
            np.repeat(np.arange(len(self)), self.depths + 1), np.concatenate(self.paths), 1, (len(self),) * 2
        )
        """A row for each class, with a 1 for itself and for each class above it."""
        self.children = from_entries(np.arange(1, len(self)), self.parents[1:], 1, (len(self),) * 2)
        """A column for each class, with a 1 for each of its children."""

    def __len__(self) -> int:
        return len(self.iris)

    def table(self) -> pa.Table:
        return pa.table({"class": self.iris, "label": range(len(self)), "depth": self.depths})

    def shares(self, lists: Iterable[Iterable[str]]) -> csr_array:
        """A row for each list of IRIs, in which its classes share 1."""
        known = [[self.numbers[iri] for iri in iris if iri in self.numbers] for iris in lists]
        sizes = np.array(list(map(len, known)), np.int64)
        rows, columns = np.repeat(np.arange(len(known)), sizes), [each for row in known for each in row]
        return from_entries(rows, columns, 1 / sizes[rows], (len(known), len(self)))

    def deepest(self, probabilities: Array, least: float) -> Array:
        """For each row, the deepest class that is so likely, which may be the root."""
        return np.where(probabilities >= least, self.depths + probabilities, 0).argmax(axis=1)
