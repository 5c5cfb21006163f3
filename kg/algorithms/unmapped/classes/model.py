"""Learns from the articles that have a class how to class the others."""

from __future__ import annotations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from kg.algorithms.unmapped.classes.articles import Articles
from kg.algorithms.unmapped.classes.coarse import given_kinds
from kg.algorithms.unmapped.classes.evidence import ArticleReader
from kg.algorithms.unmapped.classes.ridge import Ridge, fit_ridge
from kg.algorithms.unmapped.classes.taxonomy import ClassTree
from kg.algorithms.unmapped.classes.templates import MappedTemplates
from kg.algorithms.unmapped.classes.walks import Evidence, Walks
from kg.algorithms.unmapped.classes.weights import WITH_INFOBOX, WITHOUT_INFOBOX
from kg.arrays import Array
from kg.arrays.matrices import from_entries, scaled_rows, with_values
from kg.text.seed_words import NONE, UNKNOWN

# With one of fewer templates left out, too little remains to learn from, and names alone do better.
_FEWEST_GROUPS = 10
_USUAL_KEY = 0.2
_LEAST_MEAN = 0.01
# A template describes several classes if this share of its articles speak against the commonest.
_LEAST_DISSENT = 0.15


class ClassModel:
    """Judges an article with an unmapped infobox beside the others that have it, and any other by itself.

    The weights are fitted to what would be said of each example if its template had no mapping. So the
    probabilities hold for templates that nobody mapped.
    """

    def __init__(
        self, taxonomy: ClassTree, reader: ArticleReader, mapped: MappedTemplates, examples: Articles | None
    ) -> None:
        self._taxonomy, self._reader, self._mapped = taxonomy, reader, mapped
        self._alone, self._together = Walks(taxonomy, WITHOUT_INFOBOX), Walks(taxonomy, WITH_INFOBOX)
        self._ridges: dict[str, Ridge] = {}
        self._templates = pa.array([], pa.string())
        self._template_scores = np.zeros((0, 2 * len(taxonomy)), np.float32)
        self._is_mixed = np.zeros(0, bool)
        if examples and examples.groups.max() + 1 >= _FEWEST_GROUPS:
            self._fit(examples)

    def meet_templates(self, members: Articles) -> None:
        """Take in a sample of the articles of each unmapped infobox."""
        evidence = self._evidence(members)
        self._templates, of_templates = self._template_evidence(members, evidence)
        self._template_scores = self._together.scores(of_templates)
        places = self._places(members)
        dissents = self._dissents(
            evidence, self._judge_alone(evidence, members), self._judge_together(evidence, places)
        )
        counts = np.bincount(places, dissents)
        self._is_mixed = (counts > 1) & (counts >= _LEAST_DISSENT * np.bincount(places))

    def probabilities(self, articles: Articles) -> tuple[Array, Array]:
        """A row for each article, with the probability of each class: by itself, and with its infobox."""
        evidence, places = self._evidence(articles), self._places(articles)
        alone = self._judge_alone(evidence, articles)
        found = alone.copy()
        if len(rows := np.flatnonzero(articles.is_unmapped & (places >= 0))):
            evidence = _rows(evidence, rows)
            together = self._judge_together(evidence, places[rows])
            stands_apart = self._is_mixed[places[rows]] & self._dissents(evidence, found[rows], together)
            # `Amylase` or `Pound sterling` is no name, but its infobox shows that it has a class.
            kinds = np.where(articles.kinds == NONE, UNKNOWN, articles.kinds)[rows]
            found[rows[~stands_apart]] = given_kinds(self._taxonomy, together, kinds)[~stands_apart]
        return alone, found

    def _places(self, articles: Articles) -> Array:
        return pc.index_in(articles.templates, self._templates).fill_null(-1).to_numpy()

    def _judge_alone(self, evidence: Evidence, articles: Articles) -> Array:
        found = self._alone.probabilities(self._alone.scores(self._without_infobox(evidence)))
        return given_kinds(self._taxonomy, found, articles.kinds)

    def _judge_together(self, evidence: Evidence, places: Array) -> Array:
        return self._together.probabilities(self._together.scores(evidence) + self._template_scores[places])

    def _dissents(self, evidence: Evidence, alone: Array, together: Array) -> Array:
        """Whether an article names another class than its template's, as a band among singers does."""
        own, shared = (self._taxonomy.deepest(each, 0.5) for each in (alone, together))
        is_above = self._taxonomy.ancestors.toarray() > 0
        named = ((evidence["definition"] + evidence["categories"]) @ self._taxonomy.ancestors).toarray()
        rows = np.arange(len(own))
        return ~is_above[own, shared] & ~is_above[shared, own] & (named[rows, own] > named[rows, shared])

    def _fit(self, examples: Articles) -> None:
        labels, groups = examples.labels, examples.groups
        evidence = dict(self._evidence(examples))
        seen = {}
        for name, views in self._views(examples).items():
            self._ridges[name], seen[name], evidence[name] = fit_ridge(
                views, labels, groups, len(self._taxonomy)
            )
        importance = np.bincount(groups)[groups] ** -0.5
        # An article without an infobox may well be of a kind that the examples have.
        is_odd = np.arange(len(labels)) % 2
        text = scaled_rows(seen["text"], is_odd) + scaled_rows(evidence["text"], 1 - is_odd)
        self._alone = self._alone.fitted(self._without_infobox(evidence | {"text": text}), labels, importance)

        templates, of_templates = self._template_evidence(examples, evidence)
        rows = np.flatnonzero(examples.templates.is_valid())
        places = pc.index_in(examples.templates.take(rows), templates).to_numpy()
        together = {**_rows(evidence, rows), **_rows(of_templates, places)}
        self._together = self._together.fitted(together, labels[rows], importance[rows])

    def _views(self, articles: Articles) -> dict[str, list[csr_array]]:
        return {"text": self._reader.text_views(articles), "infobox": self._reader.infobox_views(articles)}

    def _evidence(self, articles: Articles) -> Evidence:
        views = self._views(articles) if self._ridges else {}
        predicted = {name: ridge.predict(views[name]) for name, ridge in self._ridges.items()}
        return {**self._reader.evidence(articles), **self._reader.infobox_evidence(articles), **predicted}

    def _without_infobox(self, evidence: Evidence) -> Evidence:
        usual = (self._mapped.usual() / 10)[np.zeros(evidence["root"].shape[0], int)]
        return {name: mass for name, mass in evidence.items() if name in WITHOUT_INFOBOX} | {"usual": usual}

    def _template_evidence(self, members: Articles, evidence: Evidence) -> tuple[pa.Array, Evidence]:
        """The templates, with the mean of their members' evidence and their own."""
        rows = np.flatnonzero(members.templates.is_valid())
        encoded = members.templates.take(rows).dictionary_encode()
        templates = encoded.dictionary
        belongs = from_entries(encoded.indices, rows, 1, (len(templates), len(members)))
        shares = scaled_rows(belongs, 1 / belongs.sum(axis=1))
        means = {f"mean {name}": shares @ mass for name, mass in evidence.items() if name != "root"}
        means = {
            name: with_values(mean, mean.data * (mean.data > _LEAST_MEAN)) for name, mean in means.items()
        }

        keys = members.keys.flatten().dictionary_encode()
        has_key = from_entries(
            pc.list_parent_indices(members.keys), keys.indices, 1, (len(members), len(keys.dictionary))
        )
        filled = shares @ has_key
        filled = with_values(filled, filled.data >= _USUAL_KEY)
        usual_keys = pa.ListArray.from_arrays(filled.indptr, keys.dictionary.take(filled.indices))
        return templates, {**means, **self._mapped.evidence(templates, usual_keys, self._reader.names)}


def _rows(evidence: Evidence, rows: Array) -> Evidence:
    return {name: mass[rows] for name, mass in evidence.items()}
