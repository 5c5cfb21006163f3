"""Makes training sentences from a wiki's sample."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from kg.algorithms.page_types.classifier import Typed, name_tokens
from kg.algorithms.page_types.descriptions import without_qualifiers
from kg.algorithms.page_types.seed_words import UNKNOWN, seed_words
from kg.algorithms.sample.corpus import NOWHERE, Corpus
from kg.algorithms.sample.lexicon import Lexicon
from kg.algorithms.tagging.perceptron import states_of
from kg.algorithms.tagging.wiki.anchors import Articles
from kg.algorithms.tagging.wiki.gazetteer import Gazetteer
from kg.algorithms.tagging.wiki.mentions import label
from kg.algorithms.tagging.wiki.passages import Passages
from kg.algorithms.text.tokens import Array, Places
from kg.schema.graph import ARTICLE, LINKS_TO
from kg.stores.link_index import LinkIndex

_LEAST_CONFIDENCE = 0.7
# An article's start has the most links, and many short starts have more kinds of name than a few long texts.
_TOKENS_READ = 6_000_000
_TOKENS_LEARNED = 2_500_000


@dataclass(frozen=True)
class Examples:
    text: Passages
    states: Array
    pages: Places
    """For each sentence."""


def make_examples(
    corpus: Corpus, lexicon: Lexicon, typed: Typed, index: LinkIndex, lang: str
) -> tuple[Examples, Gazetteer]:
    tokens = name_tokens(without_qualifiers(index.titles.take(typed.ids)), lang)
    names = Passages.of(tokens.words, tokens.text_bounds)
    supports = index.degrees(LINKS_TO, typed.ids, incoming=True) + index.has_label(typed.ids, ARTICLE)
    is_typed = typed.kinds != UNKNOWN
    gazetteer = Gazetteer.of(
        names.chosen(np.flatnonzero(is_typed))[0],
        typed.kinds[is_typed],
        typed.confidences[is_typed],
        np.maximum(supports[is_typed], 1),
    )
    articles = _openings(corpus, typed, names)
    text = articles.text
    entities, is_linked, is_incomplete = label(articles, gazetteer, lexicon, seed_words(lang))

    # Sentences with no link are complete far more often, so they would crowd out the varied names.
    has_link = np.bincount(text.sentences[is_linked], minlength=len(is_incomplete)) > 0
    draws = np.random.default_rng(0).random(len(has_link)) * np.where(has_link, 1, 3)
    order = np.argsort(draws)
    order = order[~is_incomplete[order]]
    kept = np.sort(order[np.cumsum(np.diff(text.bounds)[order]) <= _TOKENS_LEARNED])
    chosen, places = text.chosen(kept)
    return Examples(
        chosen, states_of(entities, len(text.words))[places], articles.sentence_pages[kept]
    ), gazetteer


def _openings(corpus: Corpus, typed: Typed, names: Passages) -> Articles:
    """The first sentences of each article, in the order of the pages."""
    whole = Passages(corpus.vocabulary, corpus.words, corpus.sentence_bounds.astype(np.int64))
    order = np.argsort(corpus.sentence_pages, kind="stable")
    pages = corpus.sentence_pages[order]
    ranks = np.arange(len(order)) - np.searchsorted(pages, pages)
    depth = np.searchsorted(np.cumsum(np.bincount(ranks, np.diff(whole.bounds)[order])), _TOKENS_READ)
    text, places = whole.chosen(order[ranks <= depth])

    moved = np.full(len(corpus.words) + 1, NOWHERE, np.int32)
    moved[places] = np.arange(len(places))
    firsts, sizes = moved[corpus.link_firsts].astype(np.int64), corpus.link_stops - corpus.link_firsts
    links = np.flatnonzero((firsts != NOWHERE) & (moved[corpus.link_stops - 1] == firsts + sizes - 1))
    return Articles(
        text,
        np.searchsorted(typed.ids, pages[ranks <= depth]),
        firsts[links],
        firsts[links] + sizes[links],
        np.searchsorted(typed.ids, corpus.link_targets[links]),
        names,
        np.where(typed.confidences >= _LEAST_CONFIDENCE, typed.kinds, UNKNOWN),
    )
