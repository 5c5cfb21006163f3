"""How near a row's name comes to a title that it is not, and whether the article bears out the difference."""

from __future__ import annotations

from functools import cache, cached_property
from string import ascii_lowercase

import numpy as np
import pyarrow.compute as pc
from rapidfuzz import fuzz, process

from kg.algorithms.matching.candidates import PART, RESPELT, RowCandidates
from kg.algorithms.matching.entities import Entities, WikiIndexes
from kg.algorithms.matching.profiles import Bag, term_sets
from kg.algorithms.matching.siblings import short_titles, term_shares
from kg.arrays import Array, Flags, Scores, pack
from kg.indexes.dictionary import Variation
from kg.indexes.dictionary.spellings import bare, without_remarks
from kg.indexes.dictionary.variations import numerals
from kg.schema.graph import LINKS_TO
from kg.stores.neighbours import Ids, Neighbours
from kg.text.language import Language
from kg.text.seed_words import seed_words

PairFeatures = dict[str, Scores]

_OF_PEOPLE = (
    Variation.HONORIFIC
    | Variation.REORDERED
    | Variation.INITIALS
    | Variation.MIDDLE_NAME
    | Variation.NO_MIDDLE_NAME
    | Variation.SURNAME
)
_YEARS = " ".join(map(str, range(100, 2100)))


class NameComparison:
    """Of each pair of a row and an article. `senses` has the red links too."""

    def __init__(
        self, indexes: WikiIndexes, entities: Entities, senses: RowCandidates, spelt_out: list[str]
    ) -> None:
        self._indexes, self._entities, self._senses, self._spelt_out = indexes, entities, senses, spelt_out
        self._language = indexes.dictionary.language
        self._seeds = seed_words(self._language.tag.partition("-")[0])
        self._pairs = senses[senses.is_article]
        self._pages, self._lists = np.unique(self._pairs.pages, return_inverse=True)

    def features(self) -> PairFeatures:
        pairs = self._pairs
        is_inexact = ~pairs.is_titled | (pairs.routes > RESPELT)
        of_inexact = self._of_terms() | self._of_letters() | self._of_variations() | {"inexact": is_inexact}
        features = {name: values * 1.0 * is_inexact for name, values in of_inexact.items()}
        words = np.log(self._named.sizes.clip(1, 4))[pairs.rows]
        return features | self._of_other_words() | {"name_words": words}

    @cached_property
    def _names(self) -> list[str]:
        return list(map(bare, self._entities.names))

    @cached_property
    def _named(self) -> Neighbours:
        return term_sets(self._language, self._names)

    def _of_terms(self) -> PairFeatures:
        indexes, pairs = self._indexes, self._pairs
        bags = self._named, term_sets(self._language, short_titles(indexes, self._pages))
        named, titled = bags[0].take(pairs.rows), bags[1].take(self._lists)
        name_shares, title_shares = term_shares(indexes, *bags, apart=self._entities.are_apart)
        name_shares = name_shares[bags[0].select(pairs.rows)[1]]
        title_shares = title_shares[bags[1].select(self._lists)[1]]
        in_lead = named.sums(name_shares * self._has("names", named))
        return {
            "name_in_title": named.sums(name_shares * np.isin(named.keys(), titled.keys())),
            "title_in_name": titled.sums(title_shares * np.isin(titled.keys(), named.keys())),
            "name_in_lead": in_lead,
            "whole_name_in_lead": in_lead > 0.999,
        }

    def _of_letters(self) -> PairFeatures:
        names, titles = (
            self._language.normalised(texts).take(places)
            for texts, places in (
                (self._names, self._pairs.rows),
                (short_titles(self._indexes, self._pages), self._lists),
            )
        )
        letters = (pc.replace_substring(texts, " ", "").to_pylist() for texts in (names, titles))
        spelling = process.cpdist(*letters, scorer=fuzz.ratio) / 100
        pairs = zip(names.to_pylist(), titles.to_pylist(), strict=True)
        is_other = np.array([numerals(name) != numerals(title) for name, title in pairs])
        return {
            "spelling": np.maximum(spelling - 0.8, 0) * 5,
            "other_numeral": is_other & ~self._pairs.is_variant,
        }

    def _of_variations(self) -> dict[str, Array]:
        senses, pairs = self._senses, self._pairs
        in_links = self._indexes.catalog.index.degrees(LINKS_TO, senses.pages, incoming=True) + 1
        alike = np.unique(pack(senses.rows, senses.variations), return_inverse=True)[1]
        share = (in_links / np.bincount(alike, in_links)[alike])[senses.is_article]
        is_red = ~senses.is_article & senses.is_titled & (senses.routes <= RESPELT)
        red = np.bincount(senses.rows, in_links * is_red)[pairs.rows]
        closest = np.full(len(self._names), ~Variation(0))
        np.minimum.at(closest, pairs.rows[pairs.is_variant], pairs.variations[pairs.is_variant])
        return {str(each.name).lower(): pairs.varies_by(each) for each in Variation} | {
            "variant": pairs.is_variant,
            "variant_rivals": -np.log(share) * pairs.is_variant,
            "closer_variant": pairs.variations > closest[pairs.rows],
            "not_a_person": pairs.varies_by(_OF_PEOPLE) & ~self._may_be_person(),
            # A red link of the very name is another thing, unless far fewer link to it than to the article.
            "red_link_share": red / (red + in_links[senses.is_article]),
            "not_a_company": pairs.varies_by(Variation.LEGAL_FORM) & ~self._may_be_company(),
        }

    def _may_be_person(self) -> Flags:
        """A first sentence has years before its verb if it is about someone's life."""
        return self._has_any("names", _YEARS) | self._has_any("kind", self._seeds.people)

    def _may_be_company(self) -> Flags:
        """Any article may, in a language that has no list of words for one."""
        seeds = self._seeds
        has_form = self._has_any("names", seeds.legal_forms)
        return has_form | self._has_any("kind", seeds.companies) | (not seeds.companies)

    def _of_other_words(self) -> PairFeatures:
        """Those of the name that the title lacks: the `Texas` of `Paris, Texas`, or a misspelt word."""
        pairs, profiles = self._pairs, self._indexes.profiles
        named = term_sets(self._language, list(map(without_remarks, self._spelt_out))).take(pairs.rows)
        titled = term_sets(self._language, self._indexes.catalog.titles(self._pages)).take(self._lists)
        others = Neighbours.from_keys(np.setdiff1d(named.keys(), titled.keys()), len(pairs))
        is_absent = others.maxima(~self._has("content", others))
        is_noted = np.array(
            [name != own for name, own in zip(self._entities.names, self._names, strict=True)]
        )
        is_place = (others.sizes > 0) & ((pairs.routes == PART) | pairs.varies_by(Variation.AFFIX))
        has_note = (others.sizes > 0) & is_noted[pairs.rows] & ~is_place
        is_told = ~others.maxima(~self._has("kind", others))
        # Dixon is no slip for Nixon, since many articles have that word.
        unknown = profiles.idf("content", others.ids) / np.log(profiles.articles + 2)
        features = {
            "rest_in_kind": is_place & is_told,
            "rest_absent": is_place & is_absent,
            "note_in_kind": has_note & is_told,
            "note_absent": has_note & is_absent,
            "middle_name_absent": pairs.varies_by(Variation.MIDDLE_NAME) & self._lacks_long_word(others),
            "typo_is_a_word": pairs.varies_by(Variation.TYPO)
            * is_absent
            * others.maxima((1 - unknown).clip(0)),
        }
        return {name: values * 1.0 for name, values in features.items()}

    def _lacks_long_word(self, terms: Neighbours) -> Flags:
        """An initial is not expected in an article that spells the name in full."""
        initials = _terms_of(self._language, " ".join(ascii_lowercase))
        return terms.maxima(~self._has("content", terms) & ~np.isin(terms.ids, initials))

    def _has(self, bag: Bag, terms: Neighbours) -> Flags:
        """Whether each pair's article has each of its terms."""
        return self._indexes.profiles.has(bag, terms.repeat(self._pairs.pages), terms.ids)

    def _has_any(self, bag: Bag, words: str) -> Flags:
        terms = self._indexes.profiles.terms(bag, self._pages)
        return terms.maxima(np.isin(terms.ids, _terms_of(self._language, words)))[self._lists]


@cache
def _terms_of(language: Language, words: str) -> Ids:
    return term_sets(language, [words]).ids
