"""The pages that each name in a section may mean, with what the dictionary knows of them."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from kg.algorithms.linking.text_batch import Spans, TextBatch
from kg.algorithms.linking.wikifier.article_index import ArticleIndex
from kg.algorithms.linking.wikifier.leave_one_out import LeaveOneOut
from kg.algorithms.linking.wikifier.link_usage import page_subjects, pattern_subjects
from kg.algorithms.linking.wikifier.look_up import look_up, weighted_counts
from kg.algorithms.linking.wikifier.name_keys import NameKeys
from kg.arrays import Array, Flags, Places, pack, unpack
from kg.arrays.ragged import Ragged
from kg.indexes.dictionary import Dictionary, Flag, Variation
from kg.indexes.dictionary.entries import LEVELS
from kg.schema.graph import LINKS_TO, RED_LINK
from kg.stores.catalog import Catalog
from kg.stores.neighbours import Ids
from kg.text.hashes import Keys

FeatureColumns = dict[str, Array]

# What the pages that a name is a variant of count together, in links.
_WEIGHT_OF_VARIANTS = 2
# Blair is a name if at least this share of the articles with that word link to one page that it may be.
_LEAST_SHARE_OF_VARIANT = 0.1
_SHORT_FORMS = (Variation.SURNAME, Variation.FIRST_WORDS, Variation.ACRONYM)


@dataclass(frozen=True)
class NameCandidates:
    """A name is a text in one section. Names are in the order of their sections."""

    of_mentions: Places
    """The name of each mention."""
    link_probability: Array
    """Of each name, smoothed."""
    lists: Ragged
    """A list for each name. The fields below have a row for each candidate."""
    sections: Places
    pages: Ids
    in_links: Array
    commonness: Array
    stemmed: Keys
    patterns: Keys
    titles: NameKeys
    of_titles: Places
    features: FeatureColumns

    def only(self, is_kept: Flags) -> NameCandidates:
        rows = np.flatnonzero(is_kept)
        columns = ("sections", "pages", "in_links", "commonness", "stemmed", "patterns", "of_titles")
        return replace(
            self,
            lists=Ragged.from_owners(self.lists.owners[rows], len(self.lists.sizes)),
            features={name: values[rows] for name, values in self.features.items()},
            **{name: getattr(self, name)[rows] for name in columns},
        )


def find_candidates(
    batch: TextBatch,
    mentions: Spans,
    is_wanted: Flags,
    dictionary: Dictionary,
    catalog: Catalog,
    articles: ArticleIndex,
    own: LeaveOneOut,
) -> NameCandidates:
    encoded = batch.names(mentions)
    phrases = NameKeys(encoded.dictionary, batch.language)
    keys, firsts, of_mentions = np.unique(
        pack(mentions.sections, encoded.indices.to_numpy()), return_index=True, return_inverse=True
    )
    sections, texts = unpack(keys)
    known = look_up(phrases.texts, np.bincount(texts[of_mentions], is_wanted) > 0, dictionary)
    lists, rows = known.select(texts)
    names, pages, links, totals = lists.owners, known.pages[rows], known.links[rows], known.totals[texts]

    for column, level in enumerate(LEVELS):
        keyed = getattr(phrases, level)[texts]
        totals[:, column] -= own.count(level, sections, keyed)
        links[:, column] -= own.count(f"{level} page", sections[names], keyed[names] + page_subjects(pages))
    in_links = catalog.index.degrees(LINKS_TO, pages, incoming=True)
    is_own = own.is_own(sections[names], pages)
    in_links -= (own.count("page", sections[names], page_subjects(pages)) > 0) & ~is_own
    is_red = catalog.index.has_label(pages, RED_LINK) | is_own
    links, totals = links.clip(0), totals.clip(0)
    # The dictionary has no variants of a red link that is used once.
    variations = known.variations[rows] * (~is_red | (in_links > 1))
    popularity = (variations > 0) * (in_links + 1)
    weights = weighted_counts(links, known.flags[rows]) + _WEIGHT_OF_VARIANTS * lists.shares(popularity)
    kept = lists.ranking(weights)
    kept = kept[((weights > 0) & ~(is_red & (in_links == 0)))[kept]]
    names, pages, links, flags = names[kept], pages[kept], links[kept], known.flags[rows[kept]]
    weights, in_links, lists = weights[kept], in_links[kept], Ragged.from_owners(names, len(keys))
    variations, popularity = variations[kept], popularity[kept]

    linking, containing = (counts[texts] for counts in dictionary.articles_with(phrases.texts))
    linking = linking - (own.count("in text", sections, phrases.normalised[texts]) > 0)
    # A name that matches only by stems was not counted, but is at least as rare as its rarest word.
    rarest = phrases.lists.reduced(np.minimum, articles.frequencies(phrases.stems, own.articles))[texts]
    is_counted = lists.maxima(links[:, 1] + flags[:, 1]) > 0
    linking, containing = (linking * is_counted).clip(0), ((containing - own.articles) * is_counted).clip(0)
    scale = max(dictionary.articles / max(len(articles.pages), 1), 1)
    by_stems = 0.2 * (totals[:, 2] + 0.5) / (rarest * scale + totals[:, 2] + 2)
    in_any_case = np.where(is_counted, (linking + 0.5) / (containing + 1.5), by_stems)
    # The dictionary counts WHO with who.
    written = articles.as_written(batch, mentions[firsts], own.articles) * scale
    exact = np.minimum(linking, totals[:, 0])
    in_this_case = (exact + 0.5 * lists.maxima(flags[:, 0] > 0)) / (np.maximum(written, exact) + 1.5)
    is_acronym = lists.maxima(variations & Variation.ACRONYM > 0)
    bearers = lists.maxima(popularity)
    of_variant = bearers / (np.maximum(np.where(is_acronym, written, rarest * scale), bearers) + 1)
    as_variant = of_variant / 3 * (of_variant >= _LEAST_SHARE_OF_VARIANT)
    link_probability = np.max([in_any_case, in_this_case, as_variant], axis=0)

    distinct, of_titles = np.unique(pages, return_inverse=True)
    titles = NameKeys(catalog.titles(distinct), batch.language)
    commonness, shares = lists.shares(weights), links / (totals[names] + 0.5)
    of_names = {
        "link probability": np.log(link_probability),
        "link probability in any case": np.log(in_any_case),
        "as written": np.log1p(written),
        "linking": np.log1p(linking),
        "containing": np.log1p(containing),
        "rarest word": np.log1p(rarest),
        "senses": np.log1p(lists.sizes),
        "commonest": lists.maxima(commonness),
        "words": np.log1p(phrases.lists.sizes)[texts],
        "numbers": (phrases.lists.sums(phrases.is_number * 1.0) / phrases.lists.sizes.clip(1))[texts],
        "repeats": np.log(np.bincount(of_mentions, minlength=len(keys))),
        "length of section": np.log1p(np.diff(batch.words.bounds))[sections],
        **{f"{level} total": np.log1p(totals[:, column]) for column, level in enumerate(LEVELS)},
    }
    features = {
        **{name: lists.repeat(values) for name, values in of_names.items()},
        **{f"{level} links": np.log1p(links[:, column]) for column, level in enumerate(LEVELS)},
        **{f"{level} share": shares[:, column] for column, level in enumerate(LEVELS)},
        **{f"{level} title": flags[:, column] & Flag.TITLE > 0 for column, level in enumerate(LEVELS)},
        "short title": flags[:, 2] & Flag.SHORT_TITLE > 0,
        "redirect": flags[:, 2] & Flag.REDIRECT > 0,
        "listed": flags[:, 2] & Flag.DISAMBIGUATION > 0,
        "spelt as title": titles.as_title[of_titles] == phrases.as_title[texts[names]],
        "variant": variations > 0,
        "share of variants": lists.shares(popularity),
        **{str(form.name): variations & form > 0 for form in _SHORT_FORMS},
        "in-links for each mention": np.log((in_links + 1) / (written[names] + 1)),
        "weighted count": np.log(weights),
        "commonness": commonness,
        "log commonness": np.log(commonness),
        "red link": is_red[kept],
        "in-links": np.log1p(in_links),
    }
    patterns = pattern_subjects(titles.bag_keys[of_titles], phrases.bag_keys[texts[names]])
    return NameCandidates(
        of_mentions,
        link_probability,
        lists,
        sections[names],
        pages,
        in_links,
        commonness,
        phrases.stemmed[texts[names]],
        patterns,
        titles,
        of_titles,
        features,
    )
