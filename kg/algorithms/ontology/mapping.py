"""Maps an ontology's concepts to pages, by the method and by what people have said."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from kg import progress
from kg.algorithms.linking.linker import Linker
from kg.algorithms.linking.options import LinkOptions
from kg.algorithms.ontology.candidates import ConceptContexts
from kg.algorithms.ontology.corrections import Corrections, stated_labels
from kg.algorithms.ontology.entries import find_entries, kept_entries
from kg.algorithms.ontology.synsets import Synsets
from kg.algorithms.ontology.table import MappingTable, build_table
from kg.algorithms.relatedness.contexts import context_relatedness
from kg.arrays import Scores
from kg.errors import KgError
from kg.knowledge_base import KnowledgeBase
from kg.schema.ontology import Label
from kg.work.decisions import decisions
from kg.work.ontologies import Stored, stored_labels

_LINKING = LinkOptions(threshold=0, candidates=30)


def map_concepts(
    kb: KnowledgeBase, stored: Stored, given: Sequence[Label] = (), *, corrected: bool = True
) -> MappingTable:
    name, synsets = stored.ontology.name, Synsets(stored.ontology, kb.catalog.site.language_tag)
    if not synsets.terms:
        tags = sorted({term.tag for concept in synsets.concepts for term in concept.terms})
        raise KgError(
            f"{name} has no label in {synsets.language_tag}, only in {', '.join(tags[:10])}. "
            "Load a wiki of one of those languages, and give --lang."
        )
    if unnamed := sum(not terms for terms in synsets.by_concept):
        progress.warn(f"Concepts of {name} with no label in {synsets.language_tag}: {unnamed:,}.")
    corrections = _corrections(kb, synsets, given) if corrected else Corrections()
    contexts = cache(lambda: ConceptContexts.of(synsets, context_relatedness(kb)))
    found = kept_entries(
        kb,
        synsets,
        stored.model,
        lambda: find_entries(kb, synsets, contexts(), Linker(kb, _LINKING), stored.model),
    )
    return build_table(synsets, found, contexts, kb.catalog, corrections, stored.threshold)


def page_weights(kb: KnowledgeBase, table: MappingTable) -> Scores:
    """For each page id, how surely it is a concept's page."""
    weights = np.zeros(len(kb.catalog.index))
    for entry in table.chosen:
        weights[entry.page] = max(weights[entry.page], entry.confidence)
    return weights


def _corrections(kb: KnowledgeBase, synsets: Synsets, given: Sequence[Label]) -> Corrections:
    generation, catalog = kb.generation, kb.catalog
    reviewed = decisions(generation, catalog, "mapping")
    relabelled = {label.concept for label in given}
    earlier = [label for label in stored_labels(generation, catalog) if label.concept not in relabelled]
    corrections = Corrections()
    for via, labels in {
        "ontology": stated_labels(synsets, kb.lang),
        "review": [Label(each.item[0], each.title, each.accepted) for each in reviewed],
        "labels": [*earlier, *given],
    }.items():
        corrections.add(labels, via, synsets, catalog)
    return corrections
