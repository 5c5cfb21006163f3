"""Finds the names that articles leave unlinked, and so the sentences whose names are all known."""

from __future__ import annotations

import numpy as np

from kg.algorithms.page_types.seed_words import CLASSES, MISC, NONE, ORG, PER, SeedWords
from kg.algorithms.sample.lexicon import Lexicon
from kg.algorithms.tagging.entities import Entities
from kg.algorithms.tagging.wiki.anchors import Articles, derived_words, linked_names
from kg.algorithms.tagging.wiki.gazetteer import Gazetteer
from kg.algorithms.text import hashes
from kg.algorithms.text.patterns import is_among
from kg.algorithms.text.tokens import Array, Flags, Places, after, before, covered


class _Aliases:
    """What phrases mean within single articles. The first meaning that is added holds."""

    def __init__(self) -> None:
        self._keys: list[Array] = []
        self._kinds: list[Array] = []

    def add(self, pages: Places, phrases: Array, kinds: Array, wanted: Flags) -> None:
        self._keys.append(hashes.of_rows(phrases[wanted], pages[wanted]))
        self._kinds.append(kinds[wanted].astype(np.int64))

    def find(self, pages: Places, phrases: Array) -> Places:
        keys, kinds = np.concatenate(self._keys), np.concatenate(self._kinds)
        return hashes.looked_up(keys, kinds, hashes.of_rows(phrases, pages), -1)


def label(
    articles: Articles, gazetteer: Gazetteer, lexicon: Lexicon, words: SeedWords
) -> tuple[Entities, Flags, Flags]:
    """All names that can be told, the tokens in links, and the sentences with an unexplained capital."""
    text = articles.text
    is_derived = derived_words(articles, words)
    linked = linked_names(articles, words, is_derived)
    is_linked = _covering(linked, len(text.words))
    lower_share = lexicon.lower_share(text.vocabulary)[text.words]
    opens = before(text.where('^["“«:]$'))
    opens[text.bounds[:-1]] = True
    is_plain = (opens & (lower_share > 0.5)) | is_among(
        text.vocabulary, f"{words.honorifics} {words.not_names}".split()
    )[text.words]
    is_derived |= text.where(words.compounds)
    # These belong to some name. The plain and the derived words may, or may just stand beside one.
    is_strong = text.has_capital & ~is_linked & ~is_plain & ~is_derived
    is_joined = text.sentences == before(text.sentences)
    links_before = np.append(0, np.cumsum(is_linked))
    rare_before = np.append(0, np.cumsum(text.has_capital & (lower_share < 0.3)))
    names, parts, short_names = _aliases(articles, linked)

    def look_up(firsts: Places, stops: Places) -> Places:
        pages, phrases, is_single = articles.page_at(firsts), text.phrases(firsts, stops), stops - firsts == 1
        entries = gazetteer.find(text, firsts, stops)
        known = np.flatnonzero(entries >= 0)
        is_sure = gazetteer.shares[entries[known]] >= 0.8
        is_sure &= ~is_single[known] | (
            (gazetteer.supports[entries[known]] >= 3) & (lower_share[firsts[known]] < 0.3)
        )
        titled = np.full(len(firsts), -1)
        titled[known[is_sure]] = gazetteer.kinds[entries[known[is_sure]]]
        # A fuller form of a person's name, such as an article starts with.
        is_full_name = (rare_before[stops - 1] - rare_before[firsts] == stops - firsts - 1) & ~is_plain[
            firsts
        ]
        is_full_name &= ~is_derived[firsts] & (parts.find(pages, text.phrases(stops - 1, stops)) == PER)
        choices = [
            np.where(is_single & is_derived[firsts], MISC, -1),
            names.find(pages, phrases),
            parts.find(pages, phrases),
            titled,
            np.where(is_full_name, PER, -1),
            short_names.find(pages, phrases),
        ]
        kinds = np.select([choice >= 0 for choice in choices], choices, -1)
        is_honoured = (
            is_plain[firsts]
            & (kinds == PER)
            & is_among(text.vocabulary, words.honorifics.split())[text.words[firsts]]
        )
        kinds[
            (links_before[stops] > links_before[firsts]) | (is_single & is_plain[firsts]) | is_honoured
        ] = -1
        return kinds

    may_start = text.may_be_name & ~is_linked & ~(before(is_strong) & is_joined)
    may_end = (text.may_be_name | text.where(r"^\pN")) & ~after(is_strong & is_joined)
    found = Entities(*text.longest_matches(may_start, may_end, look_up), CLASSES)

    is_left = is_strong & ~_covering(found, len(text.words))
    is_alone = ~(before(text.has_capital & ~is_plain) & is_joined) & ~after(
        text.has_capital | text.where("^(of|de)$")
    )
    is_left &= ~(is_alone & (lower_share > 0.7) & ~before(text.where('^["“]$')))
    # The link may be to a name.
    in_doubt = articles.kinds[articles.link_targets] > NONE
    is_left[articles.link_firsts[in_doubt]] |= text.may_be_name[articles.link_firsts[in_doubt]]
    order = np.argsort(np.concatenate([linked.firsts, found.firsts]))
    firsts, stops, kinds = (
        np.concatenate([getattr(each, name) for each in (linked, found)])[order]
        for name in ("firsts", "stops", "kinds")
    )
    return (
        Entities(firsts, stops, kinds, CLASSES),
        is_linked,
        np.bincount(text.sentences[is_left], minlength=len(text.bounds) - 1) > 0,
    )


def _covering(entities: Entities, tokens: int) -> Flags:
    flags = np.zeros(tokens, np.bool_)
    flags[covered(entities.firsts, entities.stops)] = True
    return flags


def _aliases(articles: Articles, linked: Entities) -> tuple[_Aliases, _Aliases, _Aliases]:
    """Whole names, the first and last words of people's names, and those of organisations' names."""
    text, titles = articles.text, articles.names
    names, parts, short_names = _Aliases(), _Aliases(), _Aliases()
    own, targets = np.unique(articles.sentence_pages), articles.link_targets
    sources = [
        (titles, own, titles.bounds[own], titles.bounds[own + 1], articles.kinds[own]),
        (text, articles.page_at(linked.firsts), linked.firsts, linked.stops, linked.kinds),
        (
            titles,
            articles.page_at(articles.link_firsts),
            titles.bounds[targets],
            titles.bounds[targets + 1],
            articles.kinds[targets],
        ),
    ]
    for passages, pages, firsts, stops, kinds in sources:
        names.add(pages, passages.phrases(firsts, stops), kinds, kinds < NONE)
        # `Anne of Cleves` is not called Cleves.
        smalls = np.append(0, np.cumsum(~passages.has_capital))
        is_all_capitals = smalls[stops] == smalls[firsts]
        for word, may_stand_alone in [(firsts, True), (stops - 1, is_all_capitals)]:
            phrases = passages.phrases(word, word + 1)
            parts.add(
                pages, phrases, kinds, (kinds == PER) & may_stand_alone & passages.where(r"\p{Ll}")[word]
            )
            short_names.add(pages, phrases, kinds, (kinds == ORG) & is_all_capitals)

    # `World Health Organization (WHO)`
    is_acronym = text.where(r"^\p{Lu}{2,}$") & before(text.where(r"^\($")) & after(text.where(r"^\)$"))
    opening = np.flatnonzero(is_acronym)
    kinds = hashes.looked_up(linked.stops + 1, linked.kinds, opening, -1)
    pages = articles.page_at(opening)
    is_own = (kinds < 0) & (text.sentences[opening] == np.searchsorted(articles.sentence_pages, pages))
    kinds = np.where(is_own, articles.kinds[pages], kinds)
    names.add(pages, text.phrases(opening, opening + 1), kinds, (kinds >= ORG) & (kinds < NONE))
    return names, parts, short_names
