"""The pages that a concept's phrases can name, with the evidence for each."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from kg.algorithms.ontology.phrases import Phrase, phrases_of
from kg.algorithms.ontology.synsets import Synsets
from kg.algorithms.relatedness.contexts import ContextRelatedness, Contexts, cosines
from kg.algorithms.relatedness.measure import Subjects
from kg.arrays import Array, Scores, matrices, pack, unpack
from kg.indexes.dictionary import Dictionary, Flag, Variation
from kg.indexes.dictionary.entries import TITLED
from kg.rows.texts import as_column
from kg.schema.graph import LINKS_TO
from kg.stores.catalog import Catalog
from kg.stores.neighbours import Counts, Ids
from kg.text.language import Language

_MOST_SENSES = 12
_MOST_SENSES_OF_A_PART = 3
_PAIRS_AT_ONCE = 50_000
_TERM_WEIGHTS = {"label": 1, "synonym": 1, "loose": 0.5}
_OWN_NAME = Flag.TITLE | Flag.REDIRECT


@dataclass(frozen=True)
class ConceptCandidates:
    """A row for each page of each phrase, by concept."""

    concepts: Counts
    phrases: list[str]
    pages: Ids
    evidence: dict[str, Array]


@dataclass(frozen=True)
class ConceptContexts:
    """The contexts of each concept."""

    relatedness: ContextRelatedness
    synsets: Contexts
    groups: Contexts
    definitions: Array

    @classmethod
    def of(cls, synsets: Synsets, relatedness: ContextRelatedness) -> ConceptContexts:
        names = synsets.group_names
        texts = [term.value for term in synsets.terms] + names
        shares = np.array([_TERM_WEIGHTS[term.kind] for term in synsets.terms] + [1] * len(names))
        owners = np.append(synsets.owners, len(synsets) + np.arange(len(names)))
        shares = shares / np.bincount(owners, shares)[owners]
        shape = len(synsets) + len(names), len(texts)
        weights = matrices.from_entries(owners, np.arange(len(texts)), shares, shape)
        own = relatedness.contexts(Subjects.of_texts(as_column(texts))).mixed(weights)
        groups = own.mixed(synsets.groups())
        defined = relatedness.vectors(Subjects.of_texts(as_column(synsets.definitions)))
        return cls(
            relatedness, own, groups, np.where(defined.any(axis=1, keepdims=True), defined, groups.vectors)
        )

    def scores(self, concepts: Counts, pages: Ids) -> dict[str, Scores]:
        pairs, places = np.unique(pack(concepts, pages), return_inverse=True)
        parts = map(self._scores, np.array_split(pairs, len(pairs) // _PAIRS_AT_ONCE + 1))
        columns = np.concatenate(list(parts), axis=1)[:, places]
        return dict(zip(("synset_relatedness", "group_relatedness", "definition"), columns, strict=True))

    def _scores(self, pairs: Counts) -> Scores:
        concepts, pages = unpack(pairs)
        distinct, places = np.unique(pages, return_inverse=True)
        vectors = self.relatedness.vectors(Subjects.of_pages(distinct))[places]
        related = (
            self.relatedness.scores(each, concepts, pages, vectors) for each in (self.synsets, self.groups)
        )
        return np.array([*related, cosines(self.definitions[concepts], vectors)])


def find_candidates(
    synsets: Synsets, contexts: ConceptContexts, dictionary: Dictionary, catalog: Catalog
) -> ConceptCandidates:
    distinct: dict[tuple[int, str], Phrase] = {}
    for phrase in sorted(phrases_of(synsets, dictionary), key=lambda phrase: phrase.is_part):
        distinct.setdefault((synsets.owners[phrase.term], phrase.text), phrase)
    listed = sorted(distinct.values())
    columns = dict(zip(Phrase._fields, zip(*listed, strict=True), strict=True))
    texts = as_column(columns.pop("text"))
    phrases = {name: np.array(column) for name, column in columns.items()}
    *levels, variant = dictionary.candidates(texts, ["best", "normalised", "stemmed", "variant"])
    best, normalised, stemmed = levels
    is_joined = variant.is_found & (variant.variations == Variation.JOINED) & ~best.repeat(phrases["is_part"])
    most = best.repeat(np.where(phrases["is_part"], _MOST_SENSES_OF_A_PART, _MOST_SENSES))
    is_kept = [(each.is_found & (each.ranks < most)) | (each.flags & TITLED > 0) for each in levels]
    rows = np.flatnonzero(np.any([*is_kept, is_joined], axis=0))
    rows = rows[np.argsort(pack(best.owners[rows], best.pages[rows]))]
    owners, pages = best.owners[rows], best.pages[rows]
    evidence = {name: column[owners] for name, column in phrases.items()}
    terms = evidence.pop("term")
    concepts, kinds = synsets.owners[terms], np.array([term.kind for term in synsets.terms])[terms]
    evidence |= {
        "is_loose": kinds == "loose",
        "is_title": (normalised.flags | variant.flags * is_joined)[rows] & _OWN_NAME > 0,
        "is_short_title": stemmed.flags[rows] & Flag.SHORT_TITLE > 0,
        "commonness": best.commonness[rows],
        "title_in_concept": _title_in_concept(synsets, dictionary.language, concepts, catalog.titles(pages)),
        "in_links": np.log1p(np.minimum(catalog.index.degrees(LINKS_TO, pages, incoming=True), 100)),
    }
    is_own = evidence["is_title"] & ~evidence["is_part"] & (kinds != "loose")
    evidence["is_taken"] |= ~is_own & _is_of_relative(synsets, concepts, pages, is_own)
    # Where a term is a title, a part brings no page of its own: the well-linked Weather beats Weather front.
    pairs = pack(concepts, pages)
    is_titled = np.isin(concepts, concepts[is_own & ~evidence["is_taken"]])
    is_needed = ~is_titled | np.isin(pairs, pairs[~evidence["is_part"]])
    concepts, pages, owners = concepts[is_needed], pages[is_needed], owners[is_needed]
    evidence = {name: column[is_needed] for name, column in evidence.items()}
    evidence |= contexts.scores(concepts, pages)
    return ConceptCandidates(concepts, texts.take(owners).to_pylist(), pages, evidence)


def _is_of_relative(synsets: Synsets, concepts: Counts, pages: Ids, is_own: Array) -> Array:
    """Whether each page is titled as a parent or a child is. Such a page suits the group all too well."""
    pairs = np.array([(child, parent) for child, own in enumerate(synsets.parents) for parent in own])
    first, second = np.concatenate([pairs, np.flip(pairs)]).reshape(-1, 2).T
    size, nodes = len(synsets) + len(synsets.group_names), pages.max(initial=0) + 1
    own = matrices.from_entries(concepts[is_own], pages[is_own], 1, (size, nodes))
    of_relatives = matrices.from_entries(first, second, 1, (size, size)) @ own
    return np.isin(pack(concepts, pages), pack(matrices.row_numbers(of_relatives), of_relatives.indices))


def _title_in_concept(synsets: Synsets, language: Language, concepts: Counts, titles: pa.Array) -> Scores:
    """The share of each title's words that are in its concept's terms, definition or parents' labels."""
    labels = synsets.labels + synsets.group_names
    descriptions = [
        " ".join([*(term.value for term in terms), definition, *(labels[each] for each in parents)])
        for terms, definition, parents in zip(
            synsets.by_concept, synsets.definitions, synsets.parents, strict=True
        )
    ]
    words = language.terms(pa.concat_arrays([as_column(descriptions), as_column(titles)]))
    keys = pack(np.append(np.arange(len(synsets)), concepts)[words.owners], words.ids)
    split = words.bounds[len(synsets)]
    found = np.bincount(words.owners[split:] - len(synsets), np.isin(keys[split:], keys[:split]), len(titles))
    return found / np.maximum(np.diff(words.bounds[len(synsets) :]), 1)
