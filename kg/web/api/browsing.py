"""The routes that give small views of the graph."""

from typing import Annotated

from fastapi import APIRouter, Body, Query, Response
from pydantic import StringConstraints

from kg.api.browsing import MostLinkedOptions, NeighbourhoodOptions, locate, similar_categories
from kg.api.dbpedia import RangeExampleOptions
from kg.schema.rdf import PREFIXES
from kg.web.answers import LONGEST_TITLE, Answer, Title, as_json
from kg.web.calling import SizedCall
from kg.web.context import CurrentWiki
from kg.web.explorer.formulas import as_mathml
from kg.web.options import MOST_ROWS, in_query

router = APIRouter(prefix="/api", tags=["Browsing"])

_MOST_TITLES, _MOST_FORMULAS = 10_000, 5000
_Formula = Annotated[str, StringConstraints(max_length=10_000)]


@router.get("/wikis")
def wikis(wiki: CurrentWiki) -> list[str]:
    """The codes of the loaded wikis. The first is the one that this request is answered from."""
    return list(dict.fromkeys([wiki.lang, *wiki.info().languages]))


@router.get("/prefixes")
def prefixes() -> dict[str, str]:
    """The prefixes that every SPARQL query has."""
    return PREFIXES


@router.get("/link-summary")
def link_summary(title: Title, wiki: CurrentWiki) -> Response:
    """The counts of links to and from an article or a red link, and which of its targets have no page."""
    return as_json(wiki.link_summary(title))


@router.post("/locate", name="locate")
def locate_titles(
    titles: Annotated[list[str], Body(embed=True, max_length=_MOST_TITLES)], wiki: CurrentWiki, answer: Answer
) -> Response:
    """For each title, whether this wiki has an `article`, a `red_link` or a `category` of that name."""
    return answer(locate(wiki.knowledge_base, titles))


@router.post("/formulas")
def formulas(
    tex: Annotated[list[_Formula], Body(embed=True, max_length=_MOST_FORMULAS)], call: SizedCall
) -> Response:
    """Each formula as a tree of MathML, `[tag, attributes, children]`, or null if it cannot be read."""
    return as_json(call(as_mathml, tex))


@router.get("/complete-category")
def complete_category(text: Title, wiki: CurrentWiki, answer: Answer) -> Response:
    """The categories whose title starts so, or is spelt alike."""
    return answer(similar_categories(wiki.knowledge_base, text))


@router.get("/neighbourhood")
def neighbourhood(
    title: Title,
    wiki: CurrentWiki,
    among: Annotated[
        list[str], Query(max_length=500, default_factory=list, description="The pages that you have already.")
    ],
    limit: int = in_query(NeighbourhoodOptions, "limit", le=MOST_ROWS),
    red_links: bool = in_query(NeighbourhoodOptions, "red_links"),
) -> Response:
    """The most related `pages` that a page links to or is linked from, and the `links` between them."""
    found = wiki.neighbourhood(title, limit=limit, red_links=red_links, among=among)
    return as_json({"pages": list(found.pages), "links": list(found.links)})


@router.get("/most-linked")
def most_linked(
    wiki: CurrentWiki, answer: Answer, limit: int = in_query(MostLinkedOptions, "limit", le=MOST_ROWS)
) -> Response:
    """The articles that most others link to."""
    return answer(wiki.most_linked(limit=limit))


@router.get("/classes")
def classes(title: Title, wiki: CurrentWiki, answer: Answer) -> Response:
    """The loaded and learned types of a page."""
    return answer(wiki.classes(title))


@router.get("/subcategories")
def subcategories(
    wiki: CurrentWiki, answer: Answer, category: Annotated[str | None, Query(max_length=LONGEST_TITLE)] = None
) -> Response:
    """The categories just under one, or the top ones, with counts of what each holds."""
    return answer(wiki.subcategories(category))


@router.get("/ranges")
def ranges(wiki: CurrentWiki, answer: Answer) -> Response:
    """What the last `kg enrich-dbpedia` learned of keys and templates."""
    return answer(wiki.learned_ranges())


@router.get("/findings")
def findings(wiki: CurrentWiki, answer: Answer) -> Response:
    """The mappings that the last `kg enrich-dbpedia` proposed, and the errors that it suspects."""
    return answer(wiki.findings())


@router.get("/range-examples")
def range_examples(
    iri: Annotated[str, Query(max_length=LONGEST_TITLE, description="Of a row of `/api/ranges`.")],
    wiki: CurrentWiki,
    answer: Answer,
    limit: int = in_query(RangeExampleOptions, "limit", le=MOST_ROWS),
) -> Response:
    """Articles and values that bear a range out."""
    return answer(wiki.range_examples(iri, limit=limit))
