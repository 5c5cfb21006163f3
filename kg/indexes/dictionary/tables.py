"""The dictionary's entries as the tables that users get."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pyarrow as pa

from kg import progress
from kg.arrays.ragged import ranks_within
from kg.indexes.dictionary.candidates import Senses
from kg.indexes.dictionary.entries import MATCHES, Flag
from kg.indexes.dictionary.lookup import Dictionary, PageNames
from kg.indexes.options import NameOptions, SenseOptions
from kg.knowledge_base import KnowledgeBase
from kg.rows.texts import Texts, as_column
from kg.schema.graph import RED_LINK
from kg.schema.site import Namespace

_PAGES_AT_ONCE = 1 << 16


def senses_table(kb: KnowledgeBase, asked: Texts, options: SenseOptions) -> pa.Table:
    texts, catalog, dictionary = as_column(asked), kb.catalog, kb.get(Dictionary)
    senses = dictionary.senses(texts, options.match, options.sources)
    owners = senses.owners
    table = pa.table(
        {
            "text": texts.take(owners),
            "title": catalog.titles(senses.pages),
            **_count_columns(senses),
            "red_link": catalog.index.has_label(senses.pages, RED_LINK),
            "match": pa.array(MATCHES).take(senses.levels[owners]),
            "link_probability": dictionary.link_probability(texts)[owners],
            **catalog.wikidata_column(senses.pages),
        }
    )
    return table.filter(ranks_within(owners) < options.limit) if options.limit else table


def names_table(kb: KnowledgeBase, title: str, options: NameOptions) -> pa.Table:
    dictionary = kb.get(Dictionary)
    names = dictionary.names(kb.catalog.require_all([title]), options.sources)
    linked = dictionary.link_probability(names.texts)
    table = pa.table({"text": names.texts, **_count_columns(names), "link_probability": linked})
    return table[: options.limit]


def all_entries(kb: KnowledgeBase) -> Iterator[pa.Table]:
    catalog, dictionary = kb.catalog, kb.get(Dictionary)
    everything = catalog.ids(Namespace.MAIN)
    with progress.step("Writing the dictionary", len(everything)) as advance:
        for asked in np.array_split(everything, len(everything) // _PAGES_AT_ONCE + 1):
            names = dictionary.names(asked)
            pages, columns = asked[names.owners], _count_columns(names)
            yield pa.table(
                {
                    "text": names.texts,
                    "title": catalog.titles(pages),
                    "count": columns.pop("count"),
                    "sense_probability": names.counts / np.maximum(dictionary.links(names.texts), 1),
                    "name_probability": columns.pop("probability"),
                    **columns,
                    "red_link": catalog.index.has_label(pages, RED_LINK),
                    "link_probability": dictionary.link_probability(names.texts),
                    **catalog.wikidata_column(pages),
                }
            )
            advance(len(asked))


def _count_columns(lists: Senses | PageNames) -> dict[str, Any]:
    spelt = [" ".join(str(flag.name).lower() for flag in Flag(bits)) for bits in range(1 << len(Flag))]
    return {
        "count": lists.counts,
        "probability": lists.probabilities,
        **{str(source): counts for source, counts in lists.by_source.items()},
        "flags": pa.array(spelt).take(lists.flags),
    }
