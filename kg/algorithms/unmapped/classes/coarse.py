"""Holds the classes of pages against their coarse types, which also know what is no name at all."""

from __future__ import annotations

import numpy as np

from kg.algorithms.page_types import PAGE_TYPES, PageTypes
from kg.algorithms.unmapped.classes.taxonomy import ROOT, ClassTree
from kg.arrays import Array
from kg.knowledge_base import KnowledgeBase
from kg.schema.rdf import expand
from kg.text.seed_words import LOC, MISC, NONE, ORG, TYPE_NAMES, UNKNOWN, seed_words

_SURE = 0.6
# How likely a page of some class is to get another coarse type than its own.
_CONFUSED, _CONTRARY = 0.4, 0.05
# Every example has a class, while `Slavery` and `Bridge` have none.
_NO_CLASS, _NO_CLASS_OF_A_NOUN = 0.03, 0.15


def sure_kinds(kb: KnowledgeBase, ids: Array) -> Array:
    """Each page's place in `TYPE_NAMES`. One that is in doubt is UNKNOWN."""
    PAGE_TYPES.build(kb.generation)
    kinds, confidences = kb.get(PageTypes).of(ids)
    return np.where(confidences >= _SURE, kinds, UNKNOWN)


def _class_kinds(taxonomy: ClassTree) -> Array:
    """Each class's place in `TYPE_NAMES`, by its nearest listed ancestor."""
    listed = {
        expand(f"dbo:{name}"): TYPE_NAMES.index(kind)
        for kind, names in seed_words("any").ontology.items()
        for name in names.split()
    }
    kinds = np.full(len(taxonomy), UNKNOWN)
    for number, iri in enumerate(taxonomy.iris):
        kinds[number] = listed.get(iri, kinds[taxonomy.parents[number]])
    return kinds


def likelihoods(taxonomy: ClassTree) -> Array:
    """A row for each coarse type of a page, and a column for each class."""
    table = np.full((UNKNOWN + 1, UNKNOWN + 1), _CONTRARY, np.float32)
    table[np.ix_([ORG, LOC, MISC], [ORG, LOC, MISC])] = table[:, UNKNOWN] = _CONFUSED
    np.fill_diagonal(table, 1)
    table[UNKNOWN] = 1
    return table[:, _class_kinds(taxonomy)]


def given_kinds(taxonomy: ClassTree, probabilities: Array, kinds: Array) -> Array:
    """Each page's probabilities of the classes, by Bayes' rule, once its coarse type is known."""
    direct = (probabilities - probabilities @ taxonomy.children) * likelihoods(taxonomy)[kinds]
    direct[:, ROOT] += np.where(kinds == NONE, _NO_CLASS_OF_A_NOUN, _NO_CLASS)
    return direct / direct.sum(axis=1, keepdims=True) @ taxonomy.ancestors
