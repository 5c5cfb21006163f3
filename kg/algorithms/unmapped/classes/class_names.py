"""Finds the names of classes in phrases, which needs no example of them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from kg.algorithms.page_types.views import COLUMNS, HashedFeatures
from kg.algorithms.unmapped.classes.taxonomy import ClassTree
from kg.arrays.matrices import from_entries, scaled_rows, unit_rows, with_values
from kg.schema.rdf import PREFIXES, term
from kg.stores.rdf.loaded_triples import TRIPLES, loaded_triples
from kg.stores.tables import Tables, quote
from kg.text import feature_hashes
from kg.text.language import Language, unaccented
from kg.text.seed_words import heads, seed_words, singular
from kg.text.words import split_words

_WORD_OF_A_NAME = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_LEAST_OVERLAP = 0.3


class Phrases:
    """Reads phrases in one language, without case, accents and plural endings."""

    def __init__(self, lang: str) -> None:
        self.words, self._language = seed_words(lang), Language(lang)

    def bags(self, texts: pa.Array, name: str = "word") -> csr_array:
        """A row for each text, with a 1 for each of its hashed words."""
        words, features = split_words(texts), HashedFeatures(len(texts))
        features.add(name, words.owners, feature_hashes.of_strings(self._forms(words.vocabulary))[words.ids])
        return with_values(features.matrix(), 1)

    def normalised(self, texts: pa.Array) -> pa.Array:
        """Without spaces too, since `video game` is also spelt `videogame`."""
        words = split_words(texts)
        return pc.replace_substring(words.spelt(self._forms(words.vocabulary)), " ", "").cast(pa.string())

    def _forms(self, vocabulary: pa.Array) -> pa.Array:
        # A stem would make one word of `animated` and `animal`.
        if self.words.plurals:
            return unaccented(singular(vocabulary, self.words))
        return self._language.stems(vocabulary)


class ClassNames:
    """Each method gives a row for each phrase, and a column for each class."""

    def __init__(self, taxonomy: ClassTree, phrases: Phrases, labels: Iterable[tuple[str, str]]) -> None:
        """`labels` has pairs of a name and the IRI of its class."""
        self._phrases = phrases
        pairs = sorted(labels)
        texts = pa.array([text for text, _ in pairs], pa.string())
        named: dict[str, set[str]] = defaultdict(set)
        spelt = {}
        for name, (text, iri) in zip(phrases.normalised(texts).to_pylist(), pairs, strict=True):
            if name:
                named[name].add(iri)
                spelt[name] = text
        self._names = pa.array(list(named), pa.string())
        self._classes = taxonomy.shares([*map(sorted, named.values()), []])
        bags = phrases.bags(pa.array(list(spelt.values()), pa.string()))
        self._idf = np.log((len(named) + 2) / (np.bincount(bags.indices, minlength=COLUMNS) + 1))
        self._bags = with_values(bags, self._idf[bags.indices])

    def whole(self, texts: pa.Array) -> csr_array:
        """The class that the whole phrase names."""
        return self._classes[self._places(texts).fill_null(len(self._names)).to_numpy()]

    def at_head(self, texts: pa.Array) -> csr_array:
        """The class that the phrase's head names, with the word beside it if that gives a name too."""
        forms = [texts, *(heads(texts, self._phrases.words, size) for size in (2, 1))]
        places = pc.coalesce(*map(self._places, forms))
        return self._classes[places.fill_null(len(self._names)).to_numpy()]

    def contained(self, bags: csr_array) -> csr_array:
        """The classes of whose name a bag has all words. A longer name weighs more."""
        sizes = np.diff(self._bags.indptr)
        found = bags @ with_values(self._bags, 1).T.tocsr()
        whole = np.where(found.data == sizes[found.indices], np.minimum(found.data, 3) ** 2 / 9, 0)
        return with_values(found, whole) @ self._classes[:-1]

    def similar(self, bags: csr_array) -> csr_array:
        """The classes whose names share rare words with a bag."""
        known = with_values(bags, np.minimum(self._idf[bags.indices], self._idf.max() - 1))
        return nearest(known, self._bags, self._classes[:-1])

    def _places(self, texts: pa.Array) -> pa.Array:
        return pc.index_in(self._phrases.normalised(texts), self._names)


def nearest(
    asked: csr_array, known: csr_array, classes: csr_array, unseen: csr_array | None = None
) -> csr_array:
    """The classes of the known rows that are most like each asked one, but for the `unseen` pairs."""
    cosines = unit_rows(asked) @ unit_rows(known).T.tocsr()
    if unseen is not None:
        cosines = cosines - cosines * unseen
    votes = with_values(cosines, np.where(cosines.data > _LEAST_OVERLAP, cosines.data**4, 0))
    return scaled_rows(votes, 1 / np.maximum(votes.sum(axis=1), 1)) @ classes


def class_labels(tables: Tables, taxonomy: ClassTree, language_tag: str) -> set[tuple[str, str]]:
    """Those in the wiki's language. The last part of an IRI is one in English."""
    language = language_tag.partition("-")[0]
    query = f"""
        SELECT literal_text(object), node_name(subject) FROM ({loaded_triples(tables, [TRIPLES])})
        WHERE predicate = '{term("rdfs:label")}' AND starts_with(subject, '<{PREFIXES["dbo"]}')
          AND literal_suffix(object) IN ('', {quote(f"@{language}")})
    """
    labels = {(text, iri) for text, iri in tables.execute(query).fetchall() if iri in taxonomy.numbers}
    spelt_out = {
        (" ".join(_WORD_OF_A_NAME.findall(iri.removeprefix(PREFIXES["dbo"]))), iri)
        for iri in taxonomy.iris[1:]
    }
    return labels | spelt_out if language == "en" else labels


def pooled(lists: pa.Array, mass: csr_array) -> csr_array:
    """For each list, the sum of its items' rows, scaled down to 1 at most."""
    owners = pc.list_parent_indices(lists).to_numpy()
    summed = from_entries(owners, np.arange(len(owners)), 1, (len(lists), len(owners))) @ mass
    return scaled_rows(summed, 1 / (summed.sum(axis=1) + 1))
