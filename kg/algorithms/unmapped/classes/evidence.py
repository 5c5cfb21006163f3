"""What an article itself says of its class."""

from __future__ import annotations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from kg.algorithms.enrichment.statements import CLASS_NAMES
from kg.algorithms.page_types.views import HashedFeatures
from kg.algorithms.unmapped.classes.articles import Articles
from kg.algorithms.unmapped.classes.class_names import ClassNames, Phrases, class_labels, pooled
from kg.algorithms.unmapped.classes.taxonomy import ROOT, ClassTree
from kg.algorithms.unmapped.classes.templates import key_bags, subjects_of
from kg.algorithms.unmapped.classes.walks import Evidence
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.arrays.matrices import from_entries, with_values
from kg.schema.rdf import expand
from kg.text.patterns import matches
from kg.text.seed_words import definitions, heads

_OPENING = 300


class ArticleReader:
    def __init__(self, wiki: MappedWiki, taxonomy: ClassTree, phrases: Phrases) -> None:
        self._taxonomy, self._phrases, self._words = taxonomy, phrases, phrases.words
        language = wiki.kb.manifest.site(wiki.kb.lang).language_tag
        self.names = ClassNames(taxonomy, phrases, class_labels(wiki.tables, taxonomy, language))
        nouns = [
            (noun.replace("_", " "), expand(CLASS_NAMES[kind]))
            for kind in ("PER", "ORG", "LOC")
            for noun in self._words.nouns.get(kind, "").split()
        ]
        self._nouns = ClassNames(taxonomy, phrases, nouns)
        person = expand("dbo:Person")
        self._is_kind = np.array([person not in wiki.ontology.types(iri) for iri in taxonomy.iris])
        properties = wiki.ontology.properties
        self._properties = pa.array(list(properties), pa.string())
        self._ranges = taxonomy.shares([*([each.range] for each in properties.values()), []])

    def evidence(self, articles: Articles) -> Evidence:
        """That which needs no examples."""
        pages, names = articles.described, self.names
        defined, categories = definitions(pages.openings, self._words), pages.categories.flatten()
        others = self._other_templates(articles)
        incoming = pc.index_in(articles.incoming.flatten(), self._properties).fill_null(len(self._properties))
        person = self._taxonomy.shares([[expand("dbo:Person")], []])
        words = self._phrases.bags(_joined(defined, _spaced(pages.categories), pages.qualifiers))
        size = len(articles)
        by_definition, by_categories = (
            names.at_head(defined),
            pooled(pages.categories, names.at_head(categories)),
        )
        return {
            "definition": by_definition,
            "categories": by_categories,
            "kind": self._kinds(by_definition + by_categories),
            "words": names.contained(words),
            "title": names.at_head(pages.names),
            "qualifier": names.at_head(pages.qualifiers),
            "other templates": names.contained(self._phrases.bags(others)),
            "nouns": self._nouns.at_head(defined) / 2
            + pooled(pages.categories, self._nouns.at_head(categories))
            + person[(~matches(pages.openings, self._words.lifetime)).astype(int)] / 2,
            "ranges": pooled(articles.incoming, self._ranges[incoming.to_numpy()]),
            "root": from_entries(np.arange(size), np.full(size, ROOT), 1, (size, len(self._taxonomy))),
        }

    def infobox_evidence(self, articles: Articles) -> Evidence:
        """A field such as `type = City` tells apart the classes that share a template."""
        pages = articles.described
        subjects = subjects_of(articles.templates)
        words = _joined(definitions(pages.openings, self._words), _spaced(pages.categories), subjects)
        by_values = pooled(articles.values, self.names.whole(articles.values.flatten()))
        return {
            "values": by_values,
            "kind in the values": self._kinds(by_values),
            "words with the infobox's": self.names.contained(self._phrases.bags(words)),
        }

    def text_views(self, articles: Articles) -> list[csr_array]:
        pages, bags = articles.described, self._phrases.bags
        defined, categories = definitions(pages.openings, self._words), pages.categories
        category_heads = pa.ListArray.from_arrays(
            categories.offsets, heads(categories.flatten(), self._words)
        )
        incoming = HashedFeatures(len(articles))
        incoming.add_lists("incoming", articles.incoming)
        return [
            bags(pc.utf8_slice_codeunits(pages.openings, 0, _OPENING), "opening"),
            bags(_joined(defined, _spaced(categories), pages.qualifiers)),
            bags(_joined(heads(defined, self._words), _spaced(category_heads), pages.qualifiers), "head"),
            bags(self._other_templates(articles), "template") + incoming.matrix(),
        ]

    def infobox_views(self, articles: Articles) -> list[csr_array]:
        keys = pc.replace_substring_regex(_spaced(articles.keys), r"_|\d", " ")
        subjects = subjects_of(articles.templates)
        return [key_bags(articles.keys), self._phrases.bags(keys, "key word"), self._phrases.bags(subjects)]

    def _kinds(self, mass: csr_array) -> csr_array:
        """Editors seldom type people by their roles, but tell birds from insects, and towns from villages."""
        return with_values(mass, mass.data * self._is_kind[mass.indices])

    def _other_templates(self, articles: Articles) -> pa.Array:
        used = articles.described.templates
        mains = articles.templates.fill_null("").take(pc.list_parent_indices(used))
        is_main = pc.equal(pc.utf8_lower(used.flatten()), pc.utf8_lower(mains))
        return _spaced(pa.ListArray.from_arrays(used.offsets, pc.if_else(is_main, "", used.flatten())))


def _spaced(lists: pa.Array) -> pa.Array:
    return pc.binary_join(lists, " ")


def _joined(*texts: pa.Array) -> pa.Array:
    return pc.binary_join_element_wise(*texts, " ")
