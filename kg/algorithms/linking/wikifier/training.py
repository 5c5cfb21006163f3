"""Learns from a sample of a wiki's own articles, which is the same on any machine."""

from __future__ import annotations

import itertools
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kg import progress
from kg.algorithms.linking.ranking import Mentions
from kg.algorithms.linking.sections import LONGEST_SECTION, sections
from kg.algorithms.linking.spotting import spots
from kg.algorithms.linking.text_batch import TextBatch
from kg.algorithms.linking.wikifier.article_index import ArticleIndex, TermFrequencies, slots_for
from kg.algorithms.linking.wikifier.features import FeatureTable, WikiStatistics
from kg.algorithms.linking.wikifier.leave_one_out import LeaveOneOut
from kg.algorithms.linking.wikifier.link_usage import LinkedArticles, LinkUsage
from kg.algorithms.linking.wikifier.network import Network
from kg.arrays import Array, Flags, Places, pack
from kg.arrays.ragged import Ragged
from kg.indexes.articles import SampleSize, sample_articles
from kg.indexes.terms.weights import DocumentFrequencies
from kg.rows.documents import Document
from kg.runtime.machine import announce_memory, parallel_map
from kg.schema.wikitext import SCANNED
from kg.stores.arrays import map_numbers
from kg.stores.catalog import Catalog
from kg.stores.folder import Generation

SAMPLE = SampleSize(articles=60_000, characters=240_000_000, links=1_600_000)

_BYTES_FOR_A_LINK = 1000
_CHARACTERS_FOR_SPOTS = 6_000_000
_LINKS_FOR_SENSES = 600_000
# Of the links whose anchor has one sense, only those among so many are learned from.
_LINKS_FOR_PLAIN_NAMES = 90_000
_FEWEST_MENTIONS = 1500
_FEWEST_AMBIGUOUS_LINKS = 1000
_ARTICLES_A_BATCH = 24
# People annotate sentences and paragraphs too, so articles are cut to these lengths in turn.
_LENGTHS = (LONGEST_SECTION, 300, LONGEST_SECTION, LONGEST_SECTION, 2000, LONGEST_SECTION)
# In links for each character. A list of links is no better than a text that is rich in them.
_HIGHEST_DENSITY = 0.01


@dataclass(frozen=True)
class _Examples:
    sizes: Places
    """How many rows each mention has. At most one of them is right."""
    inputs: Array
    is_right: Flags


def count_sample(generation: Generation, catalog: Catalog) -> tuple[ArticleIndex, LinkUsage, Array]:
    """What the sample says of words and links, and each article's characters and links in running text."""
    counts = generation.manifest.counts.get(catalog.site.lang, {})
    total = min(counts.get("articles", 0), SAMPLE.articles)
    announce_memory("Training the linker", min(counts.get("links", 0), SAMPLE.links) * _BYTES_FOR_A_LINK)
    slots, counting = slots_for(total), threading.Lock()
    cased = DocumentFrequencies(np.zeros(slots, np.int32))

    def count(
        drawn: tuple[Array, pa.RecordBatch],
    ) -> tuple[Array, Array, TermFrequencies, Array, Array, Array]:
        linked = LinkedArticles.read(*drawn, catalog)
        links = np.bincount(linked.spans.sections, minlength=len(linked.pages))
        sizes = np.column_stack([pc.utf8_length(linked.batch.texts).to_numpy(), links])
        advance(len(sizes))
        terms = TermFrequencies.of(linked.batch, linked.batch.stems, slots)
        written = TermFrequencies.of(linked.batch, linked.batch.cased, slots)
        with counting:
            cased.add(written.terms)
        return linked.pages, sizes, terms, *linked.named(), linked.neighbouring()[0]

    nothing = np.zeros(0, np.int32), pa.RecordBatch.from_pylist([], SCANNED)
    sample = itertools.chain([nothing], sample_articles(generation, catalog.site.lang, SAMPLE))
    with progress.step("Reading how articles use links", total) as advance:
        pages, sizes, terms, names, sources, words = map(list, zip(*parallel_map(count, sample), strict=True))
    articles = ArticleIndex.learn(np.concatenate(pages), terms, cased.counts)
    terms.clear()
    firsts = itertools.accumulate(map(len, pages), initial=0)
    sources = [(each + first).astype(np.int32) for each, first in zip(sources, firsts, strict=False)]
    return articles, LinkUsage.learn(names, sources, words), np.concatenate(sizes)


def train(generation: Generation, wiki: WikiStatistics, sizes: Array, scratch: Path) -> list[Network]:
    """The disambiguator and the link detector of Milne and Witten. `sizes` is that of `count_sample`.

    Spots come from articles that are drawn evenly, and links mostly from those with many.
    """
    characters, links = sizes.T
    density, lots = (
        np.minimum(links / (characters + 1), _HIGHEST_DENSITY),
        np.random.default_rng(0).random(len(sizes)),
    )
    for_senses = (lots * (links @ density) <= _LINKS_FOR_SENSES * density) & (links > 0)
    for_spots = lots * characters.sum() < _CHARACTERS_FOR_SPOTS

    def batches(is_drawn: Flags, step: str) -> Iterator[tuple[Array, pa.RecordBatch, int]]:
        lengths, first = itertools.cycle(_LENGTHS), 0
        with progress.step(step, len(sizes)) as advance:
            for pages, records in sample_articles(generation, wiki.catalog.site.lang, SAMPLE):
                drawn = np.flatnonzero(is_drawn[first : (first := first + len(pages))])
                for start in range(0, len(drawn), _ARTICLES_A_BATCH):
                    rows = drawn[start : start + _ARTICLES_A_BATCH]
                    yield pages[rows], records.take(rows), next(lengths)
                advance(len(pages))

    stride = int(links[for_senses].sum() // _LINKS_FOR_PLAIN_NAMES) + 1
    senses = parallel_map(partial(_sense_examples, wiki, stride), batches(for_senses, "Studying links"))
    disambiguator = _fit(senses, scratch, _FEWEST_AMBIGUOUS_LINKS)
    found = parallel_map(partial(_link_examples, wiki, disambiguator), batches(for_spots, "Studying names"))
    return [disambiguator, _fit(found, scratch, 0)]


def _fit(batches: Iterable[_Examples], scratch: Path, fewest_ambiguous: int) -> Network:
    """The inputs are too many for a small machine's memory, so they are mapped from a file."""
    sizes, answers = [np.zeros(0, np.int64)], []
    with scratch.open("wb") as file:
        for batch in batches:
            file.write(batch.inputs.astype(np.float16).tobytes())
            sizes.append(batch.sizes)
            answers.append(batch.is_right)
    lists, network = Ragged(np.concatenate(sizes)), Network()
    if len(lists.sizes) >= _FEWEST_MENTIONS and np.count_nonzero(lists.sizes > 1) >= fewest_ambiguous:
        is_right = np.concatenate(answers)
        with progress.step("Learning to link"):
            network = Network.fit(
                lists, map_numbers(scratch, np.float16).reshape(len(is_right), -1), is_right
            )
    scratch.unlink()
    return network


def _sense_examples(wiki: WikiStatistics, stride: int, drawn: tuple[Array, pa.RecordBatch, int]) -> _Examples:
    """All ambiguous links, and one in `stride` of the others, from which there is less to learn."""
    linked = LinkedArticles.read(*drawn[:2], wiki.catalog)
    table, _, targets, _ = held_out_features(linked, wiki, drawn[2], of_spots=False)
    is_kept = table.lists.sums(1 * (table.features["exact links"] > 0)) > 1
    is_kept[::stride] = True
    lists, rows = table.lists.select(np.flatnonzero(is_kept))
    return _Examples(
        lists.sizes, table.sense_inputs()[rows], table.pages[rows] == lists.repeat(targets[is_kept])
    )


def _link_examples(
    wiki: WikiStatistics, disambiguator: Network, drawn: tuple[Array, pa.RecordBatch, int]
) -> _Examples:
    """A spot is right if its article links to its likeliest page, there or elsewhere."""
    linked = LinkedArticles.read(*drawn[:2], wiki.catalog)
    table, articles, _, is_misplaced = held_out_features(linked, wiki, drawn[2], of_spots=True)
    lists, inputs = table.lists, table.sense_inputs()
    probabilities = disambiguator.probabilities(lists, inputs)
    best = table.pages[lists.greatest(probabilities, 1)]
    is_right = np.isin(pack(articles, best), pack(linked.sources, linked.targets)) & ~is_misplaced
    # An article does not link to itself, which says nothing of how another text would.
    kept = np.flatnonzero(~lists.maxima(table.pages == lists.repeat(linked.pages[articles])))
    return _Examples(np.ones_like(kept), table.link_inputs(inputs, probabilities)[kept], is_right[kept])


def held_out_features(
    linked: LinkedArticles, wiki: WikiStatistics, longest: int, *, of_spots: bool
) -> tuple[FeatureTable, Array, Array, Flags]:
    """The features of the links or of the spots of articles, each as if it were not in the wiki.

    For each mention there is also its article, its target if it is a link, and whether it cuts into a link.
    """
    whole, links = linked.batch, linked.spans
    parts = list(sections([Document(text) for text in linked.texts], longest))
    places = [(part.number, part.offset, len(part.text)) for part in parts]
    articles, offsets, lengths = np.array(places, np.int64).reshape(-1, 3).T
    origins = whole.shifts[articles] + offsets
    homes = np.searchsorted(origins, links.starts, "right") - 1
    if not of_spots:
        # A section without a link has nothing to teach about senses.
        studied, homes = np.unique(homes, return_inverse=True)
        parts = [parts[each] for each in studied]
        articles, lengths, origins = articles[studied], lengths[studied], origins[studied]
    batch = TextBatch([part.text for part in parts], whole.language)
    is_whole = links.ends - origins[homes] <= lengths[homes]
    given = batch.of_characters(homes, links.starts - origins[homes], links.ends - origins[homes])[is_whole]
    targets = linked.targets[linked.in_text][is_whole]

    # Spots are studied with no link given, as they are met in plain text.
    mentions = Mentions.given_and_found(
        given[np.full(len(given), not of_spots)], spots(batch, wiki.dictionary, proper_names=of_spots)
    )
    table = wiki.features(batch, mentions, mentions.is_given | of_spots, LeaveOneOut.of(linked, articles))
    kept = table.mentions
    # Links do not overlap, so only the last that starts before a mention's end can share a word with it.
    last = np.searchsorted(given.starts, kept.ends) - 1
    firsts, stops, targets = (np.append(each, -1)[last] for each in (given.firsts, given.stops, targets))
    is_misplaced = (stops > kept.firsts) & ((firsts != kept.firsts) | (stops != kept.stops))
    return table, articles[kept.sections], targets, is_misplaced
