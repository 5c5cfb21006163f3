"""Precision and recall of matched rows, on tables in the layout of T2D."""

from __future__ import annotations

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import get_args

import numpy as np
import pyarrow as pa

from kg.algorithms.matching.entities import Entities, WikiIndexes
from kg.algorithms.matching.matcher import rank, with_model
from kg.algorithms.matching.options import MatchMethod, ProbabilityOptions
from kg.algorithms.matching.tables import named_tables
from kg.errors import InputError
from kg.evaluation.archives import read_files
from kg.indexes.dictionary import Dictionary
from kg.knowledge_base import KnowledgeBase
from kg.rows import Rows
from kg.rows.sources import TableSource
from kg.schema.graph import ARTICLE
from kg.stores.catalog import UNKNOWN
from kg.wiki import Wiki

_ANSWERS = "gs_instance.csv"

Answers = dict[int, str | None]
"""The title of each row that the gold covers, or None if its article is not in the knowledge base."""


def evaluate_matching(
    wiki: Wiki, gold: Path, threshold: float = ProbabilityOptions.threshold, model: str | None = None
) -> Rows:
    """Micro-averaged over the covered rows of the tables that have an article here. No labels are given."""
    kb = wiki.knowledge_base
    tables = [(_entities(kb, table), answers) for table, answers in gold_tables(kb, gold)]
    if not tables:
        raise InputError(f"No row of {gold} has its article in the {wiki.lang} wiki. Load more of the wiki.")
    scores = []
    for method in get_args(MatchMethod):
        tally: Counter[str] = Counter()
        for entities, answers in tables:
            [ranking] = rank(kb.get(WikiIndexes), [entities], method)
            ranking = with_model(kb, model, entities, ranking) if model else ranking
            pages, _ = ranking.matches(len(entities.names), threshold)
            titles = dict(enumerate(kb.catalog.titles(pages).to_pylist()))
            for row, answer in answers.items():
                found = titles.get(row)
                tally.update(
                    rows=1, due=bool(answer), found=bool(found), right=bool(found and found == answer)
                )
        right, found_in_all, due = tally["right"], tally["found"], tally["due"]
        f1 = 2 * right / (found_in_all + due)
        scores.append(
            (method, right / max(found_in_all, 1), right / due, f1, len(tables), tally["rows"], due)
        )
    return Rows.from_records(
        ["method", "precision", "recall", "f1", "tables", "rows", "with_article"], scores
    )


def gold_tables(kb: KnowledgeBase, gold: Path) -> Iterator[tuple[Rows, Answers]]:
    files = read_files(gold.expanduser(), ".csv")
    if _ANSWERS not in files:
        raise InputError(f"{gold} holds no {_ANSWERS}. Give the T2D archive, or a folder laid out like it.")
    addresses: dict[str, dict[int, str]] = defaultdict(dict)
    for line, cells in enumerate(_records(files[_ANSWERS]), 1):
        name, _, row = cells[0].partition("~Row")
        if len(cells) < 2 or not row.isdecimal():
            raise InputError(f"{_ANSWERS}, line {line}: expected TABLE.csv~Row0 and an article's address.")
        if "".join(cells[2:3]).lower() != "false":
            addresses[name][int(row)] = cells[1]
    catalog = kb.catalog
    for name in sorted(addresses.keys() & files.keys()):
        pages = catalog.find(pa.array(addresses[name].values()))
        pages = np.where((pages != UNKNOWN) & catalog.index.has_label(pages, ARTICLE), pages, UNKNOWN)
        if (pages != UNKNOWN).any() and (records := _records(files[name])):
            header, *rows = zip(*zip_longest(*records, fillvalue=""), strict=True)
            answers = dict(zip(addresses[name], catalog.titles(pages).to_pylist(), strict=True))
            yield Rows.from_records(header, rows), answers


def _entities(kb: KnowledgeBase, table: Rows) -> Entities:
    """The name column is found as it is for users. A table without one has no matches."""
    try:
        return named_tables(TableSource(table, None, None), None, kb.get(Dictionary))[0].entities
    except InputError:
        return Entities([])


def _records(content: bytes) -> list[list[str]]:
    return list(filter(None, csv.reader(io.StringIO(content.decode("utf-8-sig", "replace"), newline=""))))
