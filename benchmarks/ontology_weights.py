"""Fits the weights of a mapping's confidence on the model-labelled training concepts, and prints them."""

import json
import sys
from itertools import groupby
from pathlib import Path

import numpy as np
import pyarrow as pa
from scipy.optimize import minimize

import kg
from kg.algorithms.ontology.candidates import ConceptContexts, find_candidates
from kg.algorithms.ontology.confidence import WEIGHTS, features, shares
from kg.algorithms.ontology.synsets import Synsets
from kg.algorithms.relatedness.contexts import context_relatedness
from kg.indexes.dictionary import Dictionary
from kg.schema.ontology import Concept, Ontology, Term, Text

LABELS = Path(__file__).parent / "labels" / "mapping-training.jsonl"
PENALTY = 0.15
# The training concepts were written to be hard. In most ontologies, about half the labels are titles.
WEIGHT_OF_A_PLAIN_LABEL = 4


def concept(row, has_definition, has_parent):
    terms = [Term(row["label"]), *(Term(each, kind="synonym") for each in row["synonyms"])]
    terms += [Term(each, kind="loose") for each in row["loose"]]
    parents = [row["parent"]] if has_parent and row["parent"] else []
    return Concept(row["label"], terms, [Text(row["definition"])] * has_definition, parents)


def examples(wiki):
    """Each ontology whole, without definitions, and as a flat list."""
    catalog = wiki.knowledge_base.catalog
    lines = map(json.loads, LABELS.read_text("utf-8").splitlines())
    for name, rows in ((name, list(rows)) for name, rows in groupby(lines, lambda row: row["ontology"])):
        right = [set(catalog.find(pa.array(row["titles"], pa.string()))) - {-1} for row in rows]
        plain = catalog.find(pa.array([row["label"] for row in rows]))
        counts = np.where(
            [page in each for page, each in zip(plain, right, strict=True)], WEIGHT_OF_A_PLAIN_LABEL, 1
        )
        for form in ((True, True), (False, True), (False, False)):
            synsets = Synsets(Ontology(name, [concept(row, *form) for row in rows]), "en")
            contexts = ConceptContexts.of(synsets, context_relatedness(wiki.knowledge_base))
            found = find_candidates(synsets, contexts, wiki.knowledge_base.get(Dictionary), catalog)
            is_right = [page in right[each] for each, page in zip(found.concepts, found.pages, strict=True)]
            yield found.concepts, features(found), np.array(is_right), counts


def loss(weights, examples):
    """With its gradient."""
    penalised = np.append(0, weights[1:])
    total, gradient = PENALTY * penalised @ penalised, 2 * PENALTY * penalised
    for concepts, columns, is_right, counts in examples:
        each = shares(concepts, columns, weights)
        right, all_pages = (np.bincount(concepts, part, len(counts)) for part in (each * is_right, each))
        total -= counts @ np.log(np.where(right > 0, right, 1 - all_pages) + 1e-12)
        gradient += (counts[concepts] * (each - each * is_right / right[concepts].clip(1e-300))) @ columns
    return total, gradient


def main():
    with kg.open(sys.argv[1] if sys.argv[1:] else None) as wiki:
        fitted = minimize(loss, np.zeros(len(WEIGHTS)), (list(examples(wiki)),), "L-BFGS-B", jac=True).x
    for name, weight in zip(WEIGHTS, fitted, strict=True):
        print(f'    "{name}": {weight:.2f},')


if __name__ == "__main__":
    main()
