"""Finds articles or passages by their text, and titles by their start."""

from __future__ import annotations

from dataclasses import fields

from kg.errors import KgError
from kg.indexes.options import ModelOptions
from kg.knowledge_base import KnowledgeBase
from kg.options import option
from kg.rows import Rows


class SearchOptions(ModelOptions):
    limit: int = option(default=10, min=1, metavar="N", help="How many to list.")
    complete: bool = option(default=False, help="List titles that start so, forgiving a typo.")
    passages: bool = option(default=False, help="List passages, each with an address to cite.")
    highlights: bool = option(
        default=False, is_in_command=False, help="Add where the words are in each snippet."
    )

    def check(self) -> None:
        if self.complete and (self.passages or self.model):
            raise KgError("--complete lists titles by their letters. Leave out --passages and --model.")
        if self.passages and self.highlights:
            raise KgError("`highlights` are for snippets, and a passage has none. Leave out one of the two.")


def search(kb: KnowledgeBase, text: str, options: SearchOptions) -> Rows:
    """The articles about a text, the best first, as rows of `title`, `score` and `snippet`.

    With `complete`, the rows have `title`, the `redirect` that matched if one did, and `typos`.
    With `passages`, they have `title`, `section`, `text`, `url`, `revision` and `score`.
    """
    if options.complete:
        return _complete(kb, text, options.limit)
    return (_passages if options.passages else _search)(kb, text, options)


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


def _passages(kb: KnowledgeBase, text: str, options: SearchOptions) -> Rows:
    from kg.indexes.search.passages import PassageIndex
    from kg.text.passages import Passage

    found = kb.get(PassageIndex).search(text, options.limit, options.model)
    columns = {each.name: [getattr(passage, each.name) for passage, _ in found] for each in fields(Passage)}
    return Rows(columns | {"score": [round(score, 3) for _, score in found]})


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
