"""Scores the choice of pages for given mentions, and the linking of plain text."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from pathlib import Path

import numpy as np

from kg.algorithms.linking.linker import Linker
from kg.algorithms.linking.options import ChunkerOptions, MethodName
from kg.arrays import Array, Flags
from kg.evaluation.linking.gold import GoldLinks, read_gold
from kg.indexes.dictionary import Dictionary
from kg.knowledge_base import KnowledgeBase
from kg.rows import Rows
from kg.rows.documents import Document
from kg.stores.catalog import UNKNOWN
from kg.wiki import Wiki

_METHODS: tuple[MethodName, ...] = ("commonest", "wikifier")
_BINS = 10


def evaluate_disambiguation(wiki: Wiki, path: Path, *, model: str | None = None) -> Rows:
    """A link is `ambiguous` if the wiki's links give its anchor several senses, the right one among them."""
    gold = read_gold(wiki.knowledge_base, path)
    everything = np.ones(len(gold.pages), np.bool_)
    answers = {
        method: given_answers(wiki.linker(method=method, model=own), gold, everything)
        for method, own in zip(_METHODS, (None, model), strict=True)
    }
    records = []
    for name, is_counted in {"ambiguous": is_ambiguous(wiki.knowledge_base, gold), "all": everything}.items():
        errors = []
        for method, (pages, confidence) in answers.items() if is_counted.any() else ():
            is_right = ((pages == gold.pages) & (pages != UNKNOWN))[is_counted]
            errors.append(int((~is_right).sum()))
            fewer = 1 - errors[-1] / errors[0] if errors[0] else None
            # Only all links show calibration: the ambiguous ones are picked by their answer.
            gap = calibration_error(confidence, is_right) if name == "all" else None
            records.append((name, len(is_right), method, float(is_right.mean()), fewer, gap))
    return Rows.from_records(
        ["links", "count", "method", "accuracy", "fewer_errors", "calibration_error"], records
    )


def is_ambiguous(kb: KnowledgeBase, gold: GoldLinks) -> Flags:
    senses = kb.get(Dictionary).senses(
        [gold.texts[owner][start:end] for owner, start, end in gold.spans], "exact"
    )
    is_linked = senses.counts > 0
    return (senses.sums(1 * is_linked) > 1) & senses.maxima(
        is_linked & (senses.pages == senses.repeat(gold.pages))
    )


def given_answers(linker: Linker, gold: GoldLinks, given: Flags) -> tuple[Array, Array]:
    """The page and the confidence for each gold link, or UNKNOWN and 0."""
    answers = {span: (page, sure) for span, page, sure in _answers(linker, gold.documents(given))}
    pages, confidence = np.array([answers.get(span, (UNKNOWN, 0)) for span in gold.spans]).T
    return pages.astype(np.int32), confidence


def calibration_error(confidence: Array, is_right: Flags) -> float:
    """The mean gap between confidence and the share that is right, in ten bins.

    >>> calibration_error(np.array([0.5, 0.5, 1, 1]), np.array([True, False, True, False]))
    0.25
    """
    bins = np.minimum(confidence * _BINS, _BINS - 1).astype(np.int64)
    return float(np.abs(np.bincount(bins, confidence - is_right)).sum() / len(bins))


def evaluate_linking(wiki: Wiki, path: Path, *, chunker: bool = ChunkerOptions.chunker) -> Rows:
    """With no mentions given. `pages` compares each text's set of pages, and `mentions` the exact spans too.

    Gold links to pages that the wiki does not know count as missed. Another mention of a page that an
    article links once is neither right nor wrong.
    """
    gold = read_gold(wiki.knowledge_base, path)
    right: dict[str, set[Hashable]] = {"pages": set(), "mentions": set()}
    for span, page, title in zip(gold.spans, gold.pages.tolist(), gold.titles, strict=True):
        right["pages"].add((span[0], title if page == UNKNOWN else page))
        right["mentions"].add((span, page))
    records, linked = [], set(gold.spans)
    for method in _METHODS:
        linker = wiki.linker(method=method, threshold=0, chunker=chunker)
        found: dict[str, dict[Hashable, float]] = {"pages": {}, "mentions": {}}
        for span, page, confidence in _answers(linker, gold.documents()):
            # An article never links to itself, and is no less about its subject.
            if page != gold.subjects[span[0]]:
                found["pages"][span[0], page] = max(confidence, found["pages"].get((span[0], page), 0))
                is_repeat = (span[0], page) in right["pages"] and span not in linked
                if not (gold.links_once and is_repeat):
                    found["mentions"][span, page] = confidence
        for unit, answers in found.items():
            sure, hits = (
                np.array(list(answers.values())),
                np.array([key in right[unit] for key in answers], np.bool_),
            )
            scored = [(each / 100, *_f1(hits[sure >= each / 100], len(right[unit]))) for each in range(100)]
            default = linker.method.threshold
            records.append((unit, method, "default", default, *_f1(hits[sure >= default], len(right[unit]))))
            records.append((unit, method, "best", *max(scored, key=lambda each: each[-1])))
    records.sort(key=lambda record: record[0] != "pages")
    return Rows.from_records(["unit", "method", "at", "threshold", "precision", "recall", "f1"], records)


def _f1(hits: Flags, gold: int) -> tuple[float, float, float]:
    right = int(hits.sum())
    return right / max(len(hits), 1), right / gold, 2 * right / (len(hits) + gold)


def _answers(linker: Linker, documents: list[Document]) -> Iterator[tuple[tuple[int, int, int], int, float]]:
    for links in linker.stream(documents):
        spans = zip(links.numbers.tolist(), links.starts.tolist(), links.ends.tolist(), strict=True)
        yield from zip(spans, links.pages.tolist(), links.confidence.tolist(), strict=True)
