"""Small views of the graph around one thing, as the explorer shows them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kg.knowledge_base import KnowledgeBase
from kg.options import Options, listed, option
from kg.rows import Rows
from kg.schema.graph import ARTICLE, HAS_TYPE, IN_CATEGORY, LINKS_TO, SUBCATEGORY_OF
from kg.schema.site import Namespace

if TYPE_CHECKING:
    from kg.stores.neighbours import Ids

_MOST_LINKED_KEPT = 1000


class NeighbourhoodOptions(Options):
    limit: int = option(default=12, min=1, help="How many neighbours to give.")
    red_links: bool = option(default=False, help="Count red links as neighbours.")
    among: Iterable[str] = option(
        default=(), help="Titles that you have already. They are left out, but their links are given."
    )


class MostLinkedOptions(Options):
    limit: int = option(default=20, min=1, help="How many articles to list.")


@dataclass(frozen=True)
class Neighbourhood:
    pages: Rows
    """The page itself, then its neighbours: `title`, `score`, `red_link` and `in_links`."""
    links: Rows
    """`source` and `target`, as titles."""


@dataclass(frozen=True)
class LinkSummary:
    title: str
    red_link: bool
    in_links: int
    out_links: int
    red_targets: list[str]
    """The titles that it links to and that have no page."""


def link_summary(kb: KnowledgeBase, title: str) -> LinkSummary:
    """How an article or a red link stands in the graph."""
    catalog, page = kb.catalog, kb.catalog.require_all([title])
    targets = kb.graph.neighbours(LINKS_TO, page).ids
    return LinkSummary(
        catalog.title(page[0]),
        red_link=not catalog.index.has_label(page, ARTICLE)[0],
        in_links=int(kb.graph.degrees(LINKS_TO, page, incoming=True)[0]),
        out_links=len(targets),
        red_targets=catalog.titles(targets[~catalog.index.has_label(targets, ARTICLE)]).to_pylist(),
    )


def locate(kb: KnowledgeBase, titles: Iterable[str]) -> Rows:
    """For each `title`, whether this wiki has an `article`, a `red_link` or a `category` of that name."""
    from kg.rows.texts import as_column
    from kg.stores.catalog import UNKNOWN

    catalog, column = kb.catalog, as_column(list(titles))
    pages = catalog.find(column)
    is_known = pages != UNKNOWN
    is_article = is_known.copy()
    is_article[is_known] = catalog.index.has_label(pages[is_known], ARTICLE)
    return Rows(
        {
            "title": column,
            "article": is_article.tolist(),
            "red_link": (is_known & ~is_article).tolist(),
            "category": (catalog.find(column, Namespace.CATEGORY) != UNKNOWN).tolist(),
        }
    )


def similar_categories(kb: KnowledgeBase, text: str) -> Rows:
    """The categories whose `title` starts so, or is spelt alike."""
    return Rows({"title": kb.catalog.similar(text, Namespace.CATEGORY)})


def neighbourhood(kb: KnowledgeBase, title: str, options: NeighbourhoodOptions) -> Neighbourhood:
    """The most related pages that a page links to or is linked from, and the links between them all."""
    import numpy as np

    from kg.algorithms.relatedness.milne_witten import MilneWitten
    from kg.algorithms.relatedness.neighbourhood import closest_neighbours, links_among
    from kg.rows.texts import as_column
    from kg.stores.catalog import UNKNOWN

    catalog, graph, counts = kb.catalog, kb.graph, kb.manifest.counts[kb.lang]
    centre, known = catalog.require(title), catalog.find(as_column(list(options.among)))
    known = known[known != UNKNOWN]
    found, scores = closest_neighbours(
        MilneWitten(graph, "in", counts["articles"], counts["red_links"], discounts=True),
        centre,
        options.limit,
        lambda ids: (catalog.index.has_label(ids, ARTICLE) | options.red_links) & ~np.isin(ids, known),
    )
    pages = np.insert(found, 0, centre)
    sources, targets = links_among(graph, np.union1d(pages, known))
    is_new = np.isin(sources, pages) | np.isin(targets, pages)
    return Neighbourhood(
        Rows(
            {
                "title": catalog.titles(pages),
                "score": [1.0, *scores.tolist()],
                "red_link": (~catalog.index.has_label(pages, ARTICLE)).tolist(),
                "in_links": graph.degrees(LINKS_TO, pages, incoming=True).tolist(),
            }
        ),
        Rows({"source": catalog.titles(sources[is_new]), "target": catalog.titles(targets[is_new])}),
    )


def most_linked(kb: KnowledgeBase, options: MostLinkedOptions) -> Rows:
    """The articles with the most `in_links`. The named query of this name needs the property graph."""
    is_kept = options.limit <= _MOST_LINKED_KEPT
    best, in_links = kb.get(_most_linked, _MOST_LINKED_KEPT) if is_kept else _most_linked(kb, options.limit)
    return Rows({"title": kb.catalog.titles(best[: options.limit]), "in_links": in_links[: options.limit]})


def _most_linked(kb: KnowledgeBase, limit: int) -> tuple[Ids, list[int]]:
    from kg.arrays import strongest

    articles = kb.catalog.index.articles(kb.lang)
    in_links = kb.graph.degrees(LINKS_TO, articles, incoming=True)
    best = strongest(in_links.astype(float), limit)
    return articles[best], in_links[best].tolist()


def classes(kb: KnowledgeBase, title: str) -> Rows:
    """The loaded and learned types of a page: `class`, `iri`, and for a learned one `via` and `share`."""
    from kg.stores.documents import read_rows

    edges = read_rows(kb.generation, HAS_TYPE.table, "source", [kb.catalog.require(title)])
    rows = read_rows(kb.generation, "resources", "id", edges["target"].to_pylist())
    classes = {row["id"]: (row["title"], row["iri"]) for row in rows.to_pylist()}
    return Rows.from_records(
        ["class", "iri", "via", "share"],
        [(*classes[edge["target"]], edge["via"], edge["share"]) for edge in edges.to_pylist()],
    )


def types(kb: KnowledgeBase, titles: str | Iterable[str]) -> Rows:
    """What articles or red links are, as rows of `title`, `class` and `confidence`.

    The class is PER, ORG, LOC or MISC for a name, NONE for a title that is no name, or UNKNOWN.
    """
    from kg.algorithms.page_types import PageTypes
    from kg.text.seed_words import TYPE_NAMES

    ids = kb.catalog.require_all(listed(titles))
    kinds, confidences = kb.get(PageTypes).of(ids)
    columns = {
        "title": kb.catalog.titles(ids),
        "class": [TYPE_NAMES[kind] for kind in kinds],
        "confidence": [round(each, 3) for each in confidences.tolist()],
    }
    return Rows(columns | kb.catalog.wikidata_column(ids))


def subcategories(kb: KnowledgeBase, category: str | None = None) -> Rows:
    """The categories just under one, or the top ones, with their `articles` and `subcategories` counted.

    Hidden categories are left out.
    """
    import numpy as np

    from kg.algorithms.categories.roots import default_roots

    catalog = kb.catalog
    hidden = catalog.index.hidden

    def below(categories: Ids) -> tuple[Ids, list[int]]:
        found = kb.graph.neighbours(SUBCATEGORY_OF, categories, incoming=True)
        is_shown = ~hidden[found.ids]
        sizes = np.bincount(found.owners[is_shown], minlength=len(categories))
        return found.ids[is_shown], sizes.tolist()

    shown = (
        default_roots(kb.graph, catalog, hidden)
        if category is None
        else below(catalog.require_all([category], Namespace.CATEGORY))[0]
    )
    return Rows(
        {
            "category": catalog.titles(shown),
            "articles": kb.graph.degrees(IN_CATEGORY, shown, incoming=True).tolist(),
            "subcategories": below(shown)[1],
        }
    )
