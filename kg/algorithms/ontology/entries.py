"""The rows of the mapping table as the method scores them, which are kept for the next use."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from kg.algorithms.linking.linker import Linker
from kg.algorithms.ontology.candidates import ConceptCandidates, ConceptContexts, find_candidates
from kg.algorithms.ontology.confidence import WEIGHTS, features, shares
from kg.algorithms.ontology.synsets import Synsets
from kg.arrays import Scores, pack, unpack
from kg.indexes.dictionary import DICTIONARY
from kg.indexes.meanings import weighed_by_meaning
from kg.knowledge_base import KnowledgeBase
from kg.rows.documents import Document
from kg.stores.derived import Cost, Derived
from kg.stores.folder import Generation

DIGITS = 4

# A part of a label names much that has nothing to do with the concept.
_LEAST_CONFIDENCE_OF_A_PART = 0.02
_BETWEEN_TERMS = ", "
_FILE = "entries.msgpack"


class Entry(NamedTuple):
    concept: int
    term: str
    page: int
    synset_relatedness: float
    group_relatedness: float
    probability: float
    commonness: float
    confidence: float
    is_part: bool

    @property
    def scores(self) -> tuple[float, float, float, float]:
        """The paper's four, in the order in which they decide between concepts."""
        return self.synset_relatedness, self.group_relatedness, self.probability, self.commonness


def kept_entries(
    kb: KnowledgeBase, synsets: Synsets, model: str | None, find: Callable[[], list[Entry]]
) -> list[Entry]:
    """What `find` gives, unless it has run on these very concepts before."""

    def write(_: Generation, folder: Path) -> None:
        (folder / _FILE).write_bytes(msgspec.msgpack.encode(find()))

    inputs = msgspec.msgpack.encode([synsets.concepts, WEIGHTS, model, DICTIONARY.path(kb.generation).name])
    name = f"mapping-{kb.lang}-{hashlib.sha256(inputs).hexdigest()[:16]}"
    kept = Derived(name, f"the mapping table of {synsets.ontology.name}", "2", write, lambda _: Cost(0, 0))
    if not kept.is_built(kb.generation) and not os.access(kb.generation.derived, os.W_OK):
        return find()
    return msgspec.msgpack.decode((kept.build(kb.generation) / _FILE).read_bytes(), type=list[Entry])


def find_entries(
    kb: KnowledgeBase, synsets: Synsets, contexts: ConceptContexts, linker: Linker, model: str | None
) -> list[Entry]:
    """By concept, and then best first."""
    candidates = find_candidates(synsets, contexts, linker.dictionary, linker.catalog)
    entries = _entries(
        candidates, _probabilities(synsets, candidates, linker), _confidence(kb, synsets, candidates, model)
    )
    return sorted(
        (each for each in entries if not each.is_part or each.confidence >= _LEAST_CONFIDENCE_OF_A_PART),
        key=lambda each: (each.concept, -each.confidence, each.page, each.is_part, -each.commonness),
    )


def _confidence(
    kb: KnowledgeBase, synsets: Synsets, candidates: ConceptCandidates, model: str | None
) -> Scores:
    def text(concept: int) -> str:
        return f"{synsets.labels[concept]}. {synsets.definitions[concept]}"

    keys, pairs = np.unique(pack(candidates.concepts, candidates.pages), return_inverse=True)
    confidence = np.bincount(pairs, shares(candidates.concepts, features(candidates))).astype(np.float64)
    return (weighed_by_meaning(kb, model, *unpack(keys), confidence, text) if model else confidence)[pairs]


def _entries(candidates: ConceptCandidates, probabilities: Scores, confidence: Scores) -> list[Entry]:
    concepts, pages, evidence = candidates.concepts, candidates.pages, candidates.evidence
    related = evidence["synset_relatedness"], evidence["group_relatedness"]
    scores = np.round([*related, probabilities, evidence["commonness"], confidence], DIGITS).tolist()
    columns = concepts.tolist(), candidates.phrases, pages.tolist(), *scores, evidence["is_part"].tolist()
    return list(map(Entry._make, zip(*columns, strict=True)))


def _probabilities(synsets: Synsets, candidates: ConceptCandidates, linker: Linker) -> Scores:
    """The wikifier's, where the whole text is the concept's terms."""
    texts = [
        _BETWEEN_TERMS.join(term.value for term in terms).replace("_", " ") for terms in synsets.by_concept
    ]
    asked = list(zip(candidates.concepts.tolist(), candidates.phrases, strict=True))
    spans: dict[int, dict[str, tuple[int, int]]] = {}
    for concept, phrase in dict.fromkeys(asked):
        text, sought = texts[concept], phrase.replace("_", " ")
        whole = f"{_BETWEEN_TERMS}{text}{_BETWEEN_TERMS}".find(f"{_BETWEEN_TERMS}{sought}{_BETWEEN_TERMS}")
        start = whole if whole >= 0 else text.find(sought)
        spans.setdefault(concept, {})[phrase] = start, start + len(sought)
    documents = (
        Document(texts[concept], tuple(set(own.values())), concept) for concept, own in spans.items()
    )
    found: dict[tuple[int, ...], float] = {}
    for links in linker.stream(documents):
        mentions = links.candidates.repeat(np.column_stack([links.numbers, links.starts, links.ends]))
        keys = map(tuple, np.column_stack([mentions, links.candidates.pages]).tolist())
        found |= dict(zip(keys, links.candidates.scores.tolist(), strict=True))
    pairs = zip(asked, candidates.pages.tolist(), strict=True)
    return np.array(
        [found.get((concept, *spans[concept][text], page), 0.0) for (concept, text), page in pairs]
    )
