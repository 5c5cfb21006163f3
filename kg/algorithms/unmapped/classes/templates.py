"""What a template's name and keys say of its class, beside the mappings of all other templates."""

from __future__ import annotations

from collections import defaultdict

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from kg.algorithms.page_types.views import COLUMNS, HashedFeatures
from kg.algorithms.unmapped.classes.class_names import ClassNames, Phrases, nearest, pooled
from kg.algorithms.unmapped.classes.taxonomy import ClassTree
from kg.algorithms.unmapped.classes.walks import Evidence
from kg.algorithms.unmapped.mapped_wiki import MappedWiki
from kg.arrays.matrices import from_entries, with_values
from kg.loaders.mappings.compiling import compile_mapping
from kg.loaders.mappings.library import current_pages, redirect_target
from kg.loaders.mappings.matching import TemplateNames
from kg.stores.mapped import template_redirects
from kg.text.patterns import KEY_SEPARATOR, folded
from kg.text.seed_words import infobox_subjects


def subjects_of(templates: pa.Array) -> pa.Array:
    """`drug` of `Infobox drug`, and of `Drugbox` too."""
    return pc.replace_substring_regex(infobox_subjects(templates.fill_null("")), " ?(info)?box$", "")


def key_bags(keys: pa.Array) -> csr_array:
    """A row for each list of keys. Numbered ones count as one."""
    plain = pc.replace_substring_regex(pc.utf8_lower(keys.flatten()), rf"{KEY_SEPARATOR}|\d", "")
    features = HashedFeatures(len(keys))
    features.add_lists("key", pa.ListArray.from_arrays(keys.offsets, plain))
    return with_values(features.matrix(), 1)


class MappedTemplates:
    """The loaded mappings, also those of templates that no article uses."""

    def __init__(self, wiki: MappedWiki, taxonomy: ClassTree, phrases: Phrases) -> None:
        site, everywhere = wiki.kb.manifest.site(wiki.kb.lang), current_pages(wiki.kb.generation)
        own = [page for page in everywhere if page.lang == site.lang]
        self._finder = TemplateNames(site, own, template_redirects(wiki.tables, site.lang))
        self._taxonomy, self._phrases = taxonomy, phrases
        pages = [page for page in everywhere if not redirect_target(page)]
        self._places = {page: place for place, page in enumerate(pages)}
        mappings = [compile_mapping(page, wiki.ontology)[0] for page in pages]
        self._classes = taxonomy.shares({case.mapped_class for case in each.cases} for each in mappings)
        self._names = phrases.bags(subjects_of(pa.array([page.template for page in pages], pa.string())))
        keys = [[key for rule in each.rules for key in rule.keys if key] for each in mappings]
        self._keys = key_bags(pa.array(keys, pa.list_(pa.string())))

        domains = defaultdict(list)
        for each in wiki.ontology.properties.values():
            domains[folded(each.iri.rpartition("/")[2])].append(each.domain)
        self._properties = pa.array(list(domains), pa.string())
        self._domains = taxonomy.shares([*domains.values(), []])

    def has(self, template: str) -> bool:
        return self._finder.find(template) is not None

    def usual(self) -> csr_array:
        """One row, with how many templates are mapped to each class."""
        return csr_array(self._classes.sum(axis=0)[None, :])

    def evidence(self, templates: pa.Array, keys: pa.Array, names: ClassNames) -> Evidence:
        """For templates with a list of keys each. One that is mapped learns nothing from its own mapping."""
        own = [
            (row, self._places[page])
            for row, template in enumerate(templates.to_pylist())
            if (page := self._finder.find(template))
        ]
        rows, columns = np.array(own, np.int32).reshape(-1, 2).T
        unseen = from_entries(rows, columns, 1, (len(templates), len(self._places)))
        subjects = subjects_of(templates)
        words = self._phrases.bags(subjects)

        def like(asked: csr_array, known: csr_array) -> csr_array:
            idf = np.log((known.shape[0] + 2) / (np.bincount(known.indices, minlength=COLUMNS) + 2))
            asked, known = (with_values(each, idf[each.indices]) for each in (asked, known))
            return nearest(asked, known, self._classes, unseen)

        spelt = pc.replace_substring_regex(pc.utf8_lower(keys.flatten()), KEY_SEPARATOR, "")
        properties = pc.index_in(spelt, self._properties).fill_null(len(self._properties)).to_numpy()
        usual = csr_array(np.ones((len(templates), 1), np.float32)) @ self.usual() - unseen @ self._classes
        return {
            "name is a class": names.whole(subjects),
            "name's head": names.at_head(subjects),
            "name is like a class": names.similar(words),
            "name is like a mapped one": like(words, self._names),
            "keys are like mapped ones": like(key_bags(keys), self._keys),
            "domains of keys": pooled(keys, self._domains[properties]),
            "usual": with_values(usual, np.maximum(usual.data, 0) / 10),
        }
