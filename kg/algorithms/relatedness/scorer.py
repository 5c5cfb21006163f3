"""Scores what users type, titles or texts, by one measure."""

import math
import os
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kg.algorithms.relatedness.measure import Subjects
from kg.algorithms.relatedness.measures import has_text, open_measure
from kg.algorithms.relatedness.options import MeasureOptions
from kg.arrays import Scores
from kg.errors import KgError
from kg.knowledge_base import KnowledgeBase
from kg.rows import Rows
from kg.rows.texts import as_column
from kg.schema.graph import ARTICLE
from kg.schema.iris import read_address

_NOTES = [
    None,
    "a is no page: scored by its words",
    "b is no page: scored by its words",
    "neither is a page: scored by their words",
]


class Scorer:
    def __init__(self, kb: KnowledgeBase, options: MeasureOptions) -> None:
        self._catalog, self._measure, self._words = kb.catalog, open_measure(kb, options), options.words
        # Every measure but Milne-Witten reads a title that the wiki lacks as words.
        self._needs_pages = options.name == "milne-witten"
        self._lacks_text = options.name == "combined" and not has_text(kb)

    def score(self, a: str, b: str) -> float | None:
        score = float(self._scores(self._subject(a), self._subject(b))[0])
        return score if not math.isnan(score) else None if self._words else 0.0

    def pair(self, a: str, b: str) -> Rows:
        return self.pairs(self._subject(a).names(self._catalog), self._subject(b).names(self._catalog))

    def pairs(self, a: pa.Array, b: pa.Array) -> Rows:
        subjects = self._subjects(pa.concat_arrays([a, b]))
        first, second = (subjects[half] for half in np.split(np.arange(len(subjects)), 2))
        is_asked = subjects.is_page | subjects.texts.is_valid().to_numpy(zero_copy_only=False)
        asked = np.flatnonzero(np.logical_and(*np.split(is_asked, 2)))
        scores = np.full(len(a), np.nan)
        scores[asked] = self._scores(first[asked], second[asked])
        columns = {"a": a, "b": b, "score": pa.array(scores, from_pandas=True)} | self._notes(first, second)
        if not self._words:
            columns |= self._catalog.wikidata_column(first.pages, "a_wikidata")
            columns |= self._catalog.wikidata_column(second.pages, "b_wikidata")
        return Rows(columns)

    def most_related(self, typed: str, limit: int, red_links: bool) -> Rows:
        catalog, subject = self._catalog, self._subject(typed)
        ids, scores = self._measure.most_related(
            subject, limit, lambda ids: catalog.index.has_label(ids, ARTICLE) | red_links
        )
        repeated = subject[np.zeros(len(ids), np.int64)]
        return Rows(
            {"a": repeated.names(catalog), "b": catalog.titles(ids), "score": scores.tolist()}
            | self._notes(repeated, Subjects.of_pages(ids))
            | catalog.wikidata_column(ids)
        )

    def evidence(self, a: str, b: str, limit: int) -> list[dict[str, Any]]:
        return [
            {"kind": each.kind, "evidence": title, "weight": weight}
            for each in self._measure.evidence(self._subject(a), self._subject(b), limit)
            for title, weight in zip(
                self._catalog.titles(each.pages).to_pylist(),
                pa.array(each.weights, from_pandas=True).to_pylist(),
                strict=True,
            )
        ]

    def _subjects(self, typed: pa.Array) -> Subjects:
        if self._words:
            return Subjects.of_texts(typed.fill_null(""))
        found = Subjects.of_pages(self._catalog.find(typed))
        if self._needs_pages:
            return found
        lacking = typed.filter(~found.is_page).fill_null("").to_pylist()
        texts = pa.array([read_address(each.strip())[1].replace("_", " ") for each in lacking], typed.type)
        return Subjects(found.pages, pc.replace_with_mask(found.texts, ~found.is_page, texts))

    def _subject(self, typed: str) -> Subjects:
        """A title that is no page, and has no word that the measure knows, is an error with suggestions."""
        subject = self._subjects(as_column([typed]))
        if self._words or subject.is_page[0]:
            return subject
        if self._needs_pages or math.isnan(self._measure.scores(subject, subject)[0]):
            self._catalog.require(typed)
        return subject

    def _scores(self, a: Subjects, b: Subjects) -> Scores:
        """Two pages always have a score, even under a measure that knows no word of their titles."""
        scores = self._measure.scores(a, b)
        return np.where(np.isnan(scores) & a.is_page & b.is_page, a.pages == b.pages, scores)

    def _notes(self, a: Subjects, b: Subjects) -> dict[str, pa.Array]:
        """A column that says how a row was scored, for the measures that have another way than the usual."""
        if self._lacks_text:
            return {"note": pa.repeat("scored by links: the wiki has no text", len(a))}
        if self._words or self._needs_pages:
            return {}
        return {"note": pa.array(_NOTES).take(~a.is_page + 2 * ~b.is_page)}


def read_pairs(pairs: Any) -> list[pa.Array]:
    """The two columns of a file, a table or a list of pairs."""
    if isinstance(pairs, str | os.PathLike):
        from kg.rows.reading import read_table

        table = read_table(Path(pairs), ["a", "b"])
    elif hasattr(pairs, "__arrow_c_stream__"):
        table = pa.table(pairs)
    else:
        listed = list(pairs)
        if any(isinstance(pair, str) or len(pair) != 2 for pair in listed):
            raise KgError("Each pair must be two titles, or two words or texts.")
        texts = [[None if each is None else str(each) for each in pair] for pair in listed]
        table = pa.table({"a": [pair[0] for pair in texts], "b": [pair[1] for pair in texts]})
    if not {"a", "b"} <= set(table.column_names):
        raise KgError("The table of pairs needs columns named a and b.")
    return [table[name].cast(pa.large_string()).combine_chunks() for name in ("a", "b")]
