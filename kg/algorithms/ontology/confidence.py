"""How likely each candidate is to be its concept's page, where having no page is one of the choices."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from kg.algorithms.milne_witten import Scores
from kg.algorithms.ontology.candidates import Candidates
from kg.stores.neighbours import Counts

# `python -m benchmarks.ontology_weights` fits and prints these.
WEIGHTS = {
    "any": 1.13,
    "is_part": -2.79,
    "part_in_synset": 6.18,
    "lost_topics": -4.81,
    "lost_words": -2.51,
    "lost_class": 1.06,
    "is_taken": -3.92,
    "is_loose": -2.24,
    "is_title": 1.04,
    "is_short_title": 1.07,
    "commonness": 2.32,
    "title_in_concept": 0.24,
    "in_links": 0.32,
    "group_relatedness": 6.17,
    "definition": 3.57,
}


# These grow with the wiki, so each counts by how far it is below the concept's best.
_RELATIVE = ("in_links", "group_relatedness", "definition")


def features(candidates: Candidates) -> Scores:
    """A row for each candidate, and a column for each of the weights."""
    columns = {"any": np.ones(len(candidates.pages)), **candidates.evidence}
    columns["part_in_synset"] = columns["is_part"] * columns["synset_relatedness"]
    for name in _RELATIVE:
        best = np.zeros(candidates.concepts.max(initial=0) + 1)
        np.maximum.at(best, candidates.concepts, columns[name] * ~columns["is_taken"])
        columns[name] = np.minimum(columns[name] - best[candidates.concepts], 0)
    return np.column_stack([columns[name] for name in WEIGHTS])


def shares(concepts: Counts, features: Scores, weights: Iterable[float] = WEIGHTS.values()) -> Scores:
    """A conditional logit. The rows that a page has for several phrases of a concept add up."""
    odds = np.exp(features @ np.fromiter(weights, float))
    return odds / (1 + np.bincount(concepts, odds)[concepts])
