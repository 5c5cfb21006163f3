"""Gathers the features of each candidate of each mention."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from kg.algorithms.linking.ranking import Mentions
from kg.algorithms.linking.spotting import RAREST_LINK
from kg.algorithms.linking.text_batch import TextBatch
from kg.algorithms.linking.wikifier.article_index import ArticleIndex
from kg.algorithms.linking.wikifier.candidates import FeatureColumns, NameCandidates, find_candidates
from kg.algorithms.linking.wikifier.leave_one_out import LeaveOneOut
from kg.algorithms.linking.wikifier.link_usage import LinkUsage
from kg.algorithms.linking.wikifier.relatedness_features import relatedness_features
from kg.algorithms.linking.wikifier.similarity_features import similarity_features
from kg.algorithms.linking.wikifier.word_features import neighbour_features, spelling_features, title_features
from kg.arrays import Array, Flags, Places
from kg.arrays.ragged import Ragged, covered
from kg.indexes.dictionary import Dictionary
from kg.stores.catalog import Catalog
from kg.stores.neighbours import Ids

_CANDIDATES_OF_GIVEN = 24
_CANDIDATES_OF_FOUND = 10
_RAREST_SENSE = 0.004
_RAREST_IN_CONTEXT = 0.06
# The log odds of a sense in a wiki with too few links to learn from.
_PRIOR = {
    "weighted count": 0.8,
    "coverage": 2.0,
    "name: nearest": 2.0,
    "page: mean": 3.0,
    "own text": 4.0,
    "relatedness": 2.0,
    "title: near": 2.0,
    "named otherwise": 1.0,
}
_PRIOR_BIAS = -2.0


@dataclass(frozen=True)
class FeatureTable:
    mentions: Mentions
    """The wanted ones that have a candidate."""
    lists: Ragged
    pages: Ids
    features: FeatureColumns
    """A row for each candidate."""
    of_mentions: FeatureColumns
    """What tells only whether a mention deserves a link."""

    def sense_inputs(self) -> Array:
        """A row for each candidate. The last column is its prior log odds."""
        prior = _PRIOR_BIAS + sum(weight * self.features[name] for name, weight in _PRIOR.items())
        return np.stack([*self.features.values(), prior], dtype=np.float32).T

    def link_inputs(self, sense_inputs: Array, probabilities: Array) -> Array:
        """The same for linking each mention to its likeliest page, given those of its candidates."""
        best = self.lists.greatest(probabilities, 1)
        probability = probabilities[best].clip(1e-4, 1 - 1e-4)
        prior = probability * np.exp(self.features["link probability"][best])
        columns = [*self.of_mentions.values(), probability, self.lists.sums(probabilities)]
        log_odds = (np.log(each / (1 - each)) for each in (probability, prior))
        return np.column_stack([sense_inputs[best], *columns, *log_odds]).astype(np.float32)


@dataclass(frozen=True)
class WikiStatistics:
    """What the features are drawn from."""

    catalog: Catalog
    dictionary: Dictionary
    articles: ArticleIndex
    usage: LinkUsage

    def features(
        self, batch: TextBatch, mentions: Mentions, is_wanted: Flags, own: LeaveOneOut
    ) -> FeatureTable:
        found = find_candidates(batch, mentions, is_wanted, self.dictionary, self.catalog, self.articles, own)
        names = found.of_mentions
        is_spot = ~mentions.is_given & (found.lists.sizes[names] > 0)
        is_spot &= found.link_probability[names] >= RAREST_LINK
        spots, of_spots = mentions[is_spot], names[is_spot]
        overlaps = _overlaps(spots, found.link_probability[of_spots], len(batch))

        is_free = overlaps["within"] < found.link_probability[of_spots] / 2
        names, coverage = _or_parts(mentions, found, spots, of_spots)
        is_kept = is_wanted & (is_spot | mentions.is_given) & (found.lists.sizes[names] > 0)
        kept, names = mentions[is_kept], names[is_kept]
        is_context = _among(found, of_spots[is_free]) & (found.link_probability >= _RAREST_IN_CONTEXT)
        is_needed = found.lists.repeat(is_context | _among(found, names))
        is_likely = (found.commonness > _RAREST_SENSE) & (found.lists.places < _CANDIDATES_OF_FOUND)
        is_likely[found.lists.firsts[found.lists.sizes > 0]] = True
        found = found.only((is_needed & is_likely) | found.lists.repeat(_among(found, names[kept.is_given])))

        features = found.features | similarity_features(batch, found, self.articles, self.usage, own)
        votes = features["name: share of votes"] + features["page: share of votes"]
        likelihood = (found.commonness + votes) / 3
        probabilities = likelihood * found.lists.repeat(found.link_probability * is_context)
        index, articles = self.catalog.index, self.dictionary.articles
        features |= relatedness_features(found, probabilities, index, articles, own)

        lists, rows = found.lists.select(names, _CANDIDATES_OF_GIVEN)
        rows = found.lists.ranking(likelihood + features["named otherwise"])[rows]
        of_mentions = spelling_features(batch, kept) | {"coverage": coverage[is_kept]}
        features = {
            **{name: values[rows] for name, values in features.items()},
            **{name: lists.repeat(values) for name, values in of_mentions.items()},
            **neighbour_features(batch, kept, lists, rows, found, self.articles, self.usage, own),
            **title_features(batch, kept, lists, rows, found, self.articles),
        }
        numbers = (np.cumsum(is_spot) * is_spot)[is_kept]
        placing = {name: np.sqrt(np.append(0, values))[numbers] for name, values in overlaps.items()}
        return FeatureTable(kept, lists, found.pages[rows], features, placing)


def _among(found: NameCandidates, names: Places) -> Flags:
    return np.bincount(names, minlength=len(found.link_probability)) > 0


def _overlaps(spots: Mentions, strengths: Array, words: int) -> FeatureColumns:
    """The strongest longer spot, and the strongest other one, that each spot shares a word with."""
    lists = Ragged(spots.stops - spots.firsts)
    places, sizes = covered(spots.firsts, spots.stops), lists.repeat(lists.sizes)
    each = lists.repeat(strengths)
    within = np.zeros(len(places))
    longer = np.zeros(words)
    for size in np.unique(lists.sizes)[::-1]:
        rows = np.flatnonzero(sizes == size)
        within[rows] = longer[places[rows]]
        np.maximum.at(longer, places[rows], each[rows])
    across = np.bincount(places, each, words)[places] - each
    return {"within": lists.maxima(within), "across": lists.maxima(across).clip(0)}


def _or_parts(
    mentions: Mentions, found: NameCandidates, spots: Mentions, of_spots: Places
) -> tuple[Places, Array]:
    """Each mention's name, and the share of its words that this covers.

    A given mention that is no name takes that of its longest part, and among equals of the likeliest link.
    """
    names, coverage = found.of_mentions.copy(), np.ones(len(mentions))
    lost = np.flatnonzero(mentions.is_given & (found.lists.sizes[names] == 0))
    starts, stops = (np.searchsorted(spots.firsts, edge[lost]) for edge in (mentions.firsts, mentions.stops))
    lists = Ragged(stops - starts)
    parts = covered(starts, stops)
    sizes = (spots.stops - spots.firsts)[parts] * (spots.stops[parts] <= lists.repeat(mentions.stops[lost]))
    best = lists.greatest(sizes + found.link_probability[of_spots[parts]], 1)
    best = best[sizes[best] > 0]
    mended = lost[lists.owners[best]]
    names[mended] = of_spots[parts[best]]
    coverage[mended] = sizes[best] / (mentions.stops - mentions.firsts + 1)[mended]
    return names, coverage
