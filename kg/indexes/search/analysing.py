"""Turns articles into the documents of Tantivy's indexes, with their terms between spaces."""

from __future__ import annotations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from kg.arrays import pack
from kg.arrays.ragged import Ragged
from kg.indexes.search.stored_passages import stored_passages
from kg.rows.texts import Texts
from kg.schema.site import Site
from kg.text.analysis import Analysis
from kg.text.language import Language
from kg.text.passages import cut_passages
from kg.text.word_cache import WordCache


class _Analyser:
    def __init__(self, site: Site) -> None:
        self._site, self._language = site, Language(site.language_tag)
        self._cache = WordCache(self._spelt)

    def _terms(self, texts: Texts) -> list[pa.Array]:
        """The stems, and then the n-grams if the language has any."""
        return [each.view(pa.large_string()) for each in self._cache.analysed(texts)]

    def _spelt(self, texts: pa.Array) -> list[pa.Array]:
        analysed = Analysis.of(texts, self._language)
        kinds = [analysed.stems, analysed.grams] if self._language.has_grams else [analysed.stems]
        return [_joined(analysed.words.spaced(terms), _text(" ")) for terms in kinds]


class ArticleAnalyser(_Analyser):
    def __call__(self, articles: pa.Table) -> pa.Table:
        """An article that is known only by its title has no `text`."""
        terms = {
            name: self._terms(articles[name])
            for name in ("title", "redirects", "text")
            if name in articles.column_names
        }
        fields = {name: stems for name, (stems, *_) in terms.items()}
        if self._language.has_grams:
            fields["grams"] = _joined(*(grams for _, grams in terms.values()))
        return pa.table({"page": articles["id"], **fields})


class PassageAnalyser(_Analyser):
    def __call__(self, articles: pa.Table) -> pa.Table:
        rows = articles.to_pylist()
        cut = cut_passages(rows, self._site)
        lists = Ragged(np.array([len(own) for own in cut], np.int64))
        pages = lists.repeat(articles["id"].to_numpy())
        texts = [f"{each.title}\n{each.section}\n{each.text}" for own in cut for each in own]
        stored = [
            each for row, own in zip(rows, cut, strict=True) for each in stored_passages(row["text"], own)
        ]
        terms = dict(zip(("text", "grams"), self._terms(texts), strict=False))
        return pa.table({"key": pack(pages, lists.places), "page": pages, "passage": stored, **terms})


def _joined(*columns: pa.Array | pa.Scalar) -> pa.Array:
    return pc.binary_join_element_wise(*columns, _text(""))


def _text(text: str) -> pa.Scalar:
    return pa.scalar(text, pa.large_string())
