"""The tools that find, read, relate and link pages."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from itertools import accumulate
from typing import Annotated, Any

from pydantic import Field

from kg.algorithms.linking.options import LinkOptions
from kg.algorithms.relatedness.options import RelatedOptions
from kg.api.pages import Page, PageOptions
from kg.api.search import SearchOptions
from kg.web.calling import LARGEST_IN_THE_SERVER, Call, in_a_worker
from kg.web.guarded.jobs import called
from kg.web.guarded.runner import QueryRunner
from kg.web.options import MOST_ROWS, in_body
from kg.web.wiki_pool import WikiPool

_TEXT_AT_ONCE = 8_000
_SECTION_DATA_AT_ONCE = 40_000
_MOST_LINKS = 100

Answer = dict[str, Any]
Lang = Annotated[str | None, Field(max_length=40, description="Which of the loaded wikis; see `info`.")]
Title = Annotated[str, Field(max_length=2000, description="A title in any usual spelling, or a redirect.")]
Text = Annotated[str, Field(max_length=100_000)]
Limit = Annotated[int, Field(ge=1, le=1000)]


def _first_data(page: Page, room: int) -> Answer:
    """The rows of tables that fit in so many characters, and the references that fit in half as many."""
    if page.tables is None or page.references is None:
        return {}
    rows = [row for table in page.tables for row in table.rows]
    shown, tables = _fitting(rows, room), []
    left_out = {"rows": len(rows) - shown, "references": len(page.references)}
    for table in page.tables:
        if shown > 0 or not left_out["rows"]:
            tables.append(asdict(table) | {"rows": table.rows[:shown]})
        shown -= len(table.rows)
    references = list(map(asdict, page.references))
    references = references[: _fitting(references, room // 2)]
    left_out["references"] -= len(references)
    return {"tables": tables, "references": references, "left_out": left_out}


def _fitting(items: Iterable[object], room: int) -> int:
    return bisect_right(list(accumulate(len(str(item)) for item in items)), room)


class PageTools:
    def __init__(self, wikis: WikiPool, runner: QueryRunner, model: str | None) -> None:
        self._wikis, self._runner, self._model = wikis, runner, model

    @contextmanager
    def _calling(self, lang: str | None, text: str) -> Iterator[Call]:
        """A long text goes to a worker, as on the server."""
        with self._wikis.wiki(lang, indexed=True) as wiki:
            is_long = len(text.encode(errors="replace")) > LARGEST_IN_THE_SERVER
            yield partial(in_a_worker, self._runner.run, wiki) if is_long else partial(called, wiki)

    def info(self) -> Answer:
        """Which wikis are loaded, with their numbers of articles, categories and links."""
        with self._wikis.wiki() as wiki:
            return {"default_lang": wiki.lang, "languages": wiki.info().languages}

    def search(
        self,
        text: Text,
        limit: int = in_body(SearchOptions, "limit", le=MOST_ROWS),
        passages: bool = in_body(SearchOptions, "passages"),
        lang: Lang = None,
    ) -> Answer:
        """Find the articles about a text, the best first, each with a snippet.

        To answer a question, ask for `passages`: paragraphs and tables, each with the `url` to cite.
        """
        with self._wikis.wiki(lang, indexed=True) as wiki:
            return {"rows": list(wiki.search(text, limit=limit, passages=passages, model=self._model))}

    def page(
        self,
        title: Title,
        start: Annotated[int, Field(ge=0)] = 0,
        section: str | None = in_body(PageOptions, "section"),
        lang: Lang = None,
    ) -> Answer:
        """Read an article: text, infoboxes, categories, languages, and first links, tables and references.

        A long text comes in parts. To go on, pass `next_start`, or a section's `start`, as `start`.
        `left_out` counts the references and the rows of tables that did not fit: a `section` shows more.
        """
        with self._wikis.wiki(lang) as wiki:
            page = wiki.page(title, section=section)
        end = start + _TEXT_AT_ONCE
        part = {"text": page.text[start:end], "next_start": end if end < len(page.text) else None}
        if start:
            return {"title": page.title, **part}
        links = list(dict.fromkeys(link.target for link in page.links))[:_MOST_LINKS]
        room = _TEXT_AT_ONCE if section is None else _SECTION_DATA_AT_ONCE
        return asdict(page) | part | {"links": links} | _first_data(page, room)

    def related(
        self,
        a: Text,
        b: Text | None = None,
        words: bool = in_body(RelatedOptions, "words"),
        limit: Limit = 10,
        lang: Lang = None,
    ) -> Answer:
        """Score how related two pages are, from 0 to 1, with the evidence. Without `b`, list the nearest.

        With `words`, `a` and `b` are any words or texts in place of titles.
        """
        scoring = {"words": words, "limit": limit, "model": self._model if words else None}
        with self._calling(lang, a + (b or "")) as call:
            if b is None:
                return {"rows": list(call("related", a, **scoring))}
            rows = call("why", a, b, **scoring)
        evidence = [
            {name: row[name] for name in ("kind", "evidence", "weight")} for row in rows if row.evidence
        ]
        return {"a": rows[0].a, "b": rows[0].b, "score": rows[0].score, "evidence": evidence}

    def path(self, a: Title, b: Title, lang: Lang = None) -> Answer:
        """Find the shortest chain of links from one page to another. It is empty if there is none."""
        with self._wikis.wiki(lang) as wiki:
            return {"titles": wiki.path(a, b)["title"]}

    def annotate(
        self, text: Text, threshold: float | None = in_body(LinkOptions, "threshold"), lang: Lang = None
    ) -> Answer:
        """Link the things that a text mentions to pages. A lower `threshold` of confidence gives more links.

        A `red_link` is a known title that has no page to read.
        """
        with self._calling(lang, text) as call:
            return {"rows": list(call("annotate", text, threshold=threshold, model=self._model))}
