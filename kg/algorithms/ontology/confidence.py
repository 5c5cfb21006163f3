"""How likely each candidate is to be its concept's page, where having no page is one of the choices."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from kg.algorithms.ontology.candidates import ConceptCandidates
from kg.arrays import Scores
from kg.stores.neighbours import Counts

# `python -m benchmarks.ontology_weights` fits and prints these.
WEIGHTS = {
    "any": 1.24,
    "is_part": -2.25,
    "part_in_synset": 6.84,
    "lost_topics": -2.35,
    "lost_words": -2.42,
    "lost_class": 1.03,
    "in_definition": -3.31,
    "shared": -0.93,
    "is_taken": -3.54,
    "is_loose": -1.91,
    "is_title": 1.41,
    "is_short_title": 1.41,
    "commonness": 1.87,
    "title_in_concept": -0.28,
    "in_links": 0.35,
    "group_relatedness": 5.22,
    "definition": 3.17,
    "is_head": -2.09,
    "is_bound": -0.94,
    "unusual_definition": 2.96,
    "unusual_group_relatedness": 5.41,
}


# These grow with the wiki, so each counts by how far it is below the concept's best.
_RELATIVE = ("in_links", "group_relatedness", "definition")


def features(candidates: ConceptCandidates) -> Scores:
    """A row for each candidate, and a column for each of the weights."""
    columns = {"any": np.ones(len(candidates.pages)), **candidates.evidence}
    columns["part_in_synset"] = columns["is_part"] * columns["synset_relatedness"]
    is_plain = columns["is_title"] & ~columns["is_part"] & ~columns["is_loose"]
    for name in ("definition", "group_relatedness"):
        # Where a concept's only candidate is far from it, the pages of plain labels show how near is usual.
        usual = np.median(columns[name][is_plain]) if is_plain.any() else 0
        columns[f"unusual_{name}"] = ~is_plain * np.minimum(columns[name] - usual, 0)
    for name in _RELATIVE:
        best = np.zeros(candidates.concepts.max(initial=0) + 1)
        np.maximum.at(best, candidates.concepts, columns[name] * ~columns["is_taken"])
        columns[name] = np.minimum(columns[name] - best[candidates.concepts], 0)
    return np.column_stack([columns[name] for name in WEIGHTS])


def shares(concepts: Counts, features: Scores, weights: Iterable[float] = WEIGHTS.values()) -> Scores:
    """A conditional logit. The rows that a page has for several phrases of a concept add up."""
    odds = np.exp(features @ np.fromiter(weights, float))
    return odds / (1 + np.bincount(concepts, odds)[concepts])
