"""The paper's table from a term and a page to a concept, with the page that is chosen for each concept."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kg.algorithms.linking.linker import Linker
from kg.algorithms.milne_witten import Scores
from kg.algorithms.ontology.candidates import Candidates, Surroundings, find_candidates
from kg.algorithms.ontology.confidence import features, shares
from kg.algorithms.ontology.corrections import Corrections
from kg.algorithms.ontology.synsets import Synsets
from kg.rows.documents import Document
from kg.stores.catalog import UNKNOWN

METHOD = "method"
DIGITS = 4

# A part of a label names much that has nothing to do with the concept.
_LEAST_CONFIDENCE_OF_A_PART = 0.02
_BETWEEN_TERMS = ", "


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


class Match(NamedTuple):
    title: str
    confidence: float
    via: str
    entry: Entry | None
    """None for a page that someone named and that the knowledge base lacks."""


@dataclass(frozen=True)
class MappingTable:
    synsets: Synsets
    entries: list[list[Entry]]
    """Of each concept, best first."""
    matches: dict[int, Match]
    """By concept, in their order."""
    overruled: set[int]
    """The concepts for which someone chose another page than the method's best."""

    @property
    def chosen(self) -> list[Entry]:
        return [match.entry for match in self.matches.values() if match.entry]


def build_table(
    synsets: Synsets, surroundings: Surroundings, linker: Linker, corrections: Corrections, threshold: float
) -> MappingTable:
    candidates = find_candidates(synsets, surroundings, linker.dictionary, linker.catalog)
    entries: list[list[Entry]] = [[] for _ in synsets.concepts]
    for entry in _entries(candidates, _probabilities(synsets, candidates, linker)):
        is_noise = entry.is_part and entry.confidence < _LEAST_CONFIDENCE_OF_A_PART
        if corrections.allows(entry.concept, entry.page) and not is_noise:
            entries[entry.concept].append(entry)
    for own in entries:
        own.sort(key=lambda each: (-each.confidence, each.page, each.is_part, -each.commonness))
    overruled = {
        concept
        for concept, choice in corrections.chosen.items()
        if not entries[concept] or entries[concept][0].page != choice.page
    }
    _put_choices_first(entries, synsets, surroundings, corrections)
    matches = {}
    for concept, own in enumerate(entries):
        if choice := corrections.chosen.get(concept):
            matches[concept] = Match(
                choice.title, 1.0, choice.via, None if choice.page == UNKNOWN else own[0]
            )
        elif own and own[0].confidence >= threshold:
            matches[concept] = Match(linker.catalog.title(own[0].page), own[0].confidence, METHOD, own[0])
    return MappingTable(synsets, entries, matches, overruled)


def _entries(candidates: Candidates, probabilities: Scores) -> list[Entry]:
    concepts, pages, evidence = candidates.concepts, candidates.pages, candidates.evidence
    _, pairs = np.unique((concepts << 32) | pages, return_inverse=True)
    confidence = np.bincount(pairs, shares(concepts, features(candidates)))[pairs]
    related = evidence["synset_relatedness"], evidence["group_relatedness"]
    scores = np.round([*related, probabilities, evidence["commonness"], confidence], DIGITS).tolist()
    columns = concepts.tolist(), candidates.phrases, pages.tolist(), *scores, evidence["is_part"].tolist()
    return list(map(Entry._make, zip(*columns, strict=True)))


def _probabilities(synsets: Synsets, candidates: Candidates, linker: Linker) -> Scores:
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
        numbers = np.array([document.number for document in links.documents])[links.owners]
        mentions = np.repeat(np.column_stack([numbers, links.starts, links.ends]), links.candidates.sizes, 0)
        keys = map(tuple, np.column_stack([mentions, links.candidates.pages]).tolist())
        found |= dict(zip(keys, links.candidates.scores.tolist(), strict=True))
    pairs = zip(asked, candidates.pages.tolist(), strict=True)
    return np.array(
        [found.get((concept, *spans[concept][text], page), 0.0) for (concept, text), page in pairs]
    )


def _put_choices_first(
    entries: list[list[Entry]], synsets: Synsets, surroundings: Surroundings, corrections: Corrections
) -> None:
    """A page that someone chose is certain. If no term leads to it, the label gets a row for it."""
    pages = {concept: each.page for concept, each in corrections.chosen.items() if each.page != UNKNOWN}
    scores = surroundings.scores(np.fromiter(pages, np.int64), np.fromiter(pages.values(), np.int32))
    related = np.round([scores["synset_relatedness"], scores["group_relatedness"]], DIGITS).T.tolist()
    for (concept, page), (synset, group) in zip(pages.items(), related, strict=True):
        own = [each._replace(confidence=1.0) for each in entries[concept] if each.page == page]
        own = own or [Entry(concept, synsets.labels[concept], page, synset, group, 0.0, 0.0, 1.0, False)]
        entries[concept] = own + [each for each in entries[concept] if each.page != page]
