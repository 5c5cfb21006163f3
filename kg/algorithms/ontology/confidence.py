"""How likely each candidate is to be its concept's page, where having no page is one of the choices."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from kg.algorithms.milne_witten import Scores
from kg.algorithms.ontology.candidates import Candidates
from kg.stores.neighbours import Counts

# `python -m benchmarks.ontology_weights` fits and prints these.
WEIGHTS = {
    "any": 1.12,
    "lost_words": -3.53,
    "lost_class": 1.72,
    "is_taken": -3.95,
    "is_loose": -2.18,
    "is_title": 1.09,
    "is_short_title": 1.05,
    "commonness": 2.29,
    "title_in_concept": 0.43,
    "in_links": 0.37,
    "group_relatedness": 5.89,
    "definition": 3.83,
}


# These grow with the wiki, so each counts by how far it is below the concept's best.
_RELATIVE = ("in_links", "group_relatedness", "definition")


def features(candidates: Candidates) -> Scores:
    """A row for each candidate, and a column for each of the weights."""
    columns = {"any": np.ones(len(candidates.pages)), **candidates.evidence}
    for name in _RELATIVE:
        best = np.zeros(candidates.concepts.max(initial=0) + 1)
        np.maximum.at(best, candidates.concepts, columns[name])
        columns[name] = columns[name] - best[candidates.concepts]
    return np.column_stack([columns[name] for name in WEIGHTS])


def shares(concepts: Counts, features: Scores, weights: Iterable[float] = WEIGHTS.values()) -> Scores:
    """A conditional logit. The rows that a page has for several phrases of a concept add up."""
    odds = np.exp(features @ np.fromiter(weights, float))
    return odds / (1 + np.bincount(concepts, odds)[concepts])
