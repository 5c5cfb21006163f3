"""Describes each pair of a row and an article, in the light of the matches known so far."""

from __future__ import annotations

import numpy as np
import pyarrow.compute as pc

from kg.algorithms.matching import similarity as similarity
from kg.algorithms.matching.candidates import PART, RESPELT, SIMILAR, STEMMED, find_senses
from kg.algorithms.matching.cells import Cells, are_linked
from kg.algorithms.matching.entities import Entities, Relation, WikiIndexes
from kg.algorithms.matching.name_features import NameComparison, PairFeatures
from kg.algorithms.matching.profiles import term_sets
from kg.algorithms.matching.similarity import PairVectors, of_others
from kg.arrays import Scores, pack
from kg.arrays.ragged import Ragged
from kg.indexes.dictionary import Flag
from kg.schema.graph import LINKS_TO
from kg.stores.catalog import UNKNOWN
from kg.stores.neighbours import Counts, Ids, Neighbours

_TYPE_WORDS = 8


class FeatureExtractor:
    def __init__(self, indexes: WikiIndexes, entities: Entities) -> None:
        self._indexes, self._entities = indexes, entities
        senses, spelt_out = find_senses(indexes, entities)
        self._senses = senses
        self.pairs = pairs = senses[senses.is_article]
        # A name that comes twice must not vouch for itself, so rows are told apart by name.
        normalised = indexes.dictionary.language.normalised(entities.names)
        self._name_of = normalised.dictionary_encode().indices.to_numpy().astype(np.int64)
        self._names = self._name_of[pairs.rows]
        self._shares_of_name = 1 / np.bincount(self._name_of)[self._name_of]
        self._row_weights = self._shares_of_name * (not entities.are_apart)
        self._size = 1 if entities.are_apart else self._shares_of_name.sum()
        if not len(pairs):
            return
        titles = indexes.catalog.titles(senses.pages)
        qualifiers = pc.extract_regex(titles, r" \((?P<text>[^()]*)\)$").field("text")
        terms = term_sets(indexes.dictionary.language, qualifiers)
        self._is_qualified = terms.sizes > 0
        self._qualifiers = PairVectors(terms, 1.0, np.arange(len(senses)), self._name_of[senses.rows])
        self._in_links = similarity.in_links(indexes, senses.pages, self._name_of[senses.rows])
        self._kinds = similarity.kinds(indexes, pairs.pages, self._names)
        self._categories = similarity.categories(indexes, pairs.pages, self._names)
        self._cells = Cells(indexes, entities, pairs, self._names)
        self._fixed = (
            self._of_names()
            | NameComparison(indexes, entities, senses, spelt_out).features()
            | self._of_popularity()
            | self._cells.fixed()
            | self._of_type()
        )

    def seeds(self) -> Scores:
        """The rows whose name is the title of one page, and of no other or red link, count in full."""
        pairs = self.pairs
        is_own = pairs.is_titled & (pairs.routes <= RESPELT)
        # Those with a close variant count for half, so that a table with no exact name has a start.
        is_close = pairs.is_close_variant & ~is_own & (self._fixed["not_a_company"] == 0)
        close = is_close / (2 * np.bincount(pairs.rows, is_close)[pairs.rows]).clip(1)
        return is_own / np.maximum(np.expm1(self._fixed["namesakes"]), 1) + close

    def describe(self, probabilities: Scores, emphasis: Counts, matches: list[Ids]) -> PairFeatures:
        """A pair counts as a known match by its probability. `matches` has those of all tables."""
        senses, is_article = self._senses, self._senses.is_article
        weights = probabilities * emphasis * self._row_weights[self.pairs.rows]
        # A row that has no article is probably about one of its name's red links.
        red = ~is_article * (senses.commonness + senses.is_titled) * (senses.routes <= RESPELT)
        unmatched = 1 - np.minimum(np.bincount(self.pairs.rows, probabilities, len(self._shares_of_name)), 1)
        sense_weights = (
            red
            * (
                self._row_weights
                * unmatched
                / (np.bincount(senses.rows, red, len(self._shares_of_name)) + 0.5)
            )[senses.rows]
        )
        sense_weights[is_article] = weights

        known = of_others(weights, self._names)
        features = self._fixed | self._cells.given(weights) | self._of_relations(matches)
        features["known"] = known / (known + 3)
        features["coverage"] = np.minimum((known + 0.5) / self._size, 1)
        features["taken"] = np.minimum(self._claims_of_other_names(weights), 1)
        features["type_words"] = self._type_words(sense_weights)
        for name, bags in (("kind", self._kinds), ("categories", self._categories)):
            features[name] = np.sqrt(bags.similarity(weights))
            features[f"{name}_shortfall"] = np.maximum(
                self._usual(features[name], weights) - features[name], 0
            )
        rows = Ragged.from_owners(senses.rows, 0)
        for name, bags in (("qualifier", self._qualifiers), ("cited_with", self._in_links)):
            fits = np.sqrt(bags.similarity(sense_weights))
            rivals = fits * (senses.is_titled | (senses.commonness > 0.2)) * (senses.routes <= RESPELT)
            features[name] = fits[is_article]
            features[f"{name}_rival"] = np.maximum(rows.repeat(rows.maxima(rivals)) - fits, 0)[is_article]
        in_links = features["in_links"]
        features["unusual_popularity"] = np.abs(in_links - self._usual(in_links, weights)) * features["known"]
        return features

    def _usual(self, values: Scores, weights: Scores) -> Scores:
        return of_others(values * weights, self._names) / (of_others(weights, self._names) + 0.01)

    def _of_names(self) -> PairFeatures:
        senses, pairs, dictionary = self._senses, self.pairs, self._indexes.dictionary
        is_whole = senses.routes <= RESPELT
        is_title = senses.has(Flag.TITLE | Flag.REDIRECT) & is_whole

        def count(is_so: np.ndarray) -> Scores:
            return np.bincount(senses.rows, is_so)[pairs.rows].astype(np.float64)

        linking, containing = dictionary.articles_with(self._entities.names)
        titled_rows = np.unique(
            pairs.rows[pairs.is_titled & (pairs.routes <= RESPELT) | pairs.is_close_variant]
        )
        titled = (
            np.isin(pairs.rows, titled_rows)
            if self._entities.are_apart
            else self._shares_of_name[titled_rows].sum()
        )
        features = {
            "title": pairs.has(Flag.TITLE | Flag.REDIRECT),
            "short_title": pairs.has(Flag.SHORT_TITLE),
            "qualified": self._is_qualified[senses.is_article],
            "respelt": pairs.routes == RESPELT,
            "stemmed": pairs.routes == STEMMED,
            "part": pairs.routes == PART,
            "similar": pairs.routes == SIMILAR,
            "commonness": np.where(
                pairs.links > 0, pairs.commonness, pairs.is_titled * (count(senses.links) == 0)
            ),
            "namesakes": np.log1p(count(senses.is_titled & is_whole)),
            "other_article_titled": count(is_title & senses.is_article) > is_title[senses.is_article],
            "red_link_titled": count(is_title & ~senses.is_article) > 0,
            "name_frequency": self._frequency(containing[pairs.rows]),
            "titled_rows": np.full(len(pairs), (titled + 1) / (self._size + 2)),
            "alone": np.full(len(pairs), 1 / self._size),
            "only_names": np.full(len(pairs), not self._entities.attributes),
            "link_probability": ((linking + 0.5) / (containing + 1))[pairs.rows],
        }
        return {name: np.asarray(values, np.float64) for name, values in features.items()}

    def _of_popularity(self) -> PairFeatures:
        pairs = self.pairs
        in_links = self._indexes.catalog.index.degrees(LINKS_TO, pairs.pages, incoming=True)
        lengths = np.array(
            [sum(map(len, row)) for row in zip(self._entities.names, *self._entities.attributes, strict=True)]
        )
        usual = lengths if self._entities.are_apart else lengths.mean()
        return {
            "in_links": self._frequency(in_links),
            "share_of_links": np.minimum(pairs.links / (in_links + 1), 1),
            "row_length": np.log((lengths + 1) / (usual + 1))[pairs.rows].clip(-1, 1),
        }

    def _frequency(self, articles: Counts) -> Scores:
        """From 0 to 1, so that it means much the same in wikis of any size."""
        return np.log1p(articles) / np.log(self._indexes.profiles.articles + 2)

    def _of_type(self) -> PairFeatures:
        terms = term_sets(self._indexes.dictionary.language, [self._entities.type]).ids[:_TYPE_WORDS]
        found = self._have(terms)
        share = found.sum(axis=1) / max(len(terms), 1)
        return {"stated_type": share, "other_type": (share == 0) * float(len(terms) > 0)}

    def _type_words(self, sense_weights: Scores) -> Scores:
        """If several names also stand for an "X (film)", the rows are films, with articles or without."""
        sums = self._qualifiers.sums(sense_weights)
        best = np.argsort(-sums, kind="stable")[:_TYPE_WORDS]
        repeated = np.maximum(sums[best] - 1, 0)
        if not repeated.any():
            return np.zeros(len(self.pairs))
        strength = repeated.sum() / (repeated.sum() + 1 + 0.03 * sense_weights.sum())
        return strength * (
            2 * np.max(self._have(self._qualifiers.items[best]) * repeated / repeated[0], axis=1) - 1
        )

    def _have(self, terms: Ids) -> np.ndarray:
        pages = self.pairs.pages
        found = self._indexes.profiles.has("kind", np.repeat(pages, len(terms)), np.tile(terms, len(pages)))
        return found.reshape(len(pages), len(terms))

    def _claims_of_other_names(self, weights: Scores) -> Scores:
        pages = np.unique(self.pairs.pages, return_inverse=True)[1]
        own = np.unique(pack(self._names, pages), return_inverse=True)[1]
        # A name that is the title yields to none.
        return (np.bincount(pages, weights)[pages] - np.bincount(own, weights)[own]) * ~self.pairs.is_titled

    def _of_relations(self, matches: list[Ids]) -> PairFeatures:
        return {
            f"relation_{number}": self._linked_share(relation, matches[relation.table])
            for number, relation in enumerate(self._entities.relations)
        }

    def _linked_share(self, relation: Relation, matches: Ids) -> Scores:
        """Of the related rows that are matched, the share whose article is linked with the pair's."""
        pages = matches[relation.others]
        keys = np.unique(pack(relation.rows, pages)[pages != UNKNOWN])
        related = Neighbours.from_keys(keys, len(self._shares_of_name)).take(self.pairs.rows)
        linked = are_linked(self._indexes, self.pairs.pages[related.owners], related.ids)
        return related.sums(1.0 * linked) / np.maximum(related.sizes, 1)
