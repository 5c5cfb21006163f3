"""Finds articles by their text or by the start of their title."""

from __future__ import annotations

from kg.indexes.options import ModelOptions
from kg.knowledge_base import KnowledgeBase
from kg.options import option
from kg.rows import Rows


class SearchOptions(ModelOptions):
    limit: int = option(default=10, min=1, metavar="N", help="How many articles to list.")
    complete: bool = option(default=False, help="List titles that start so, forgiving a typo.")
    highlights: bool = option(
        default=False, is_in_command=False, help="Add where the words are in each snippet."
    )


def search(kb: KnowledgeBase, text: str, options: SearchOptions) -> Rows:
    """The articles about a text, the best first, as rows of `title`, `score` and `snippet`.

    With `complete`, the rows have `title`, the `redirect` that matched if one did, and `typos`.
    """
    if options.complete:
        return _complete(kb, text, options.limit)
    return _search(kb, text, options)


def _search(kb: KnowledgeBase, text: str, options: SearchOptions) -> Rows:
    import numpy as np

    from kg.indexes.search.articles import find_articles

    found = find_articles(kb, text, options.limit, options.model)
    ids = np.array([each.page for each in found], np.int32)
    return Rows(
        {
            "title": kb.catalog.titles(ids),
            "score": [round(each.score, 3) for each in found],
            **kb.catalog.wikidata_column(ids),
            "snippet": [each.snippet.text for each in found],
            **({"highlights": [each.snippet.highlights for each in found]} if options.highlights else {}),
        }
    )


def _complete(kb: KnowledgeBase, text: str, limit: int) -> Rows:
    import numpy as np

    from kg.indexes.search.titles import Completion, TitleIndex, titled

    catalog = kb.catalog
    found = {page: Completion(page, page, 0) for page in titled(catalog, text)}
    found |= {each.page: each for each in kb.get(TitleIndex).complete(text, limit)}
    kept = list(found.values())[:limit]
    ids = np.array([each.page for each in kept], np.int32)
    return Rows(
        {
            "title": catalog.titles(ids),
            "redirect": [None if each.name == each.page else catalog.title(each.name) for each in kept],
            "typos": [each.typos for each in kept],
            **catalog.wikidata_column(ids),
        }
    )
