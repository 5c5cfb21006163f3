"""The routes of Spotlight's service."""

from collections.abc import Callable, Mapping
from functools import partial

from fastapi import APIRouter, HTTPException, Request, Response

from kg.schema.site import Site
from kg.web.calling import SizedCall
from kg.web.negotiation import best_media_type
from kg.web.protocols.spotlight import formats
from kg.web.protocols.spotlight.asking import Asking, SpotlightRequest
from kg.web.protocols.spotlight.mentions import mentions_in
from kg.wiki import Wiki

router = APIRouter(prefix="/rest", include_in_schema=False)

_METHODS = ["GET", "POST"]
_MOST_CANDIDATES = 10
_LEAST_FOR_A_SPOT = 0.02

_Writers = Mapping[str, Callable[[str, formats.Tree], bytes]]
_WRITERS: _Writers = {
    "application/json": formats.as_json,
    "text/xml": formats.as_xml,
    "application/xml": formats.as_xml,
}


@router.api_route("/annotate", methods=_METHODS)
@router.api_route("/disambiguate", methods=_METHODS)
def annotate(request: Request, asked: Asking, call: SizedCall) -> Response:
    tree, site = call(_annotation, asked)
    marked_up: _Writers = {"text/html": formats.as_html, "text/turtle": partial(formats.as_nif, site)}
    return _answer(request, "Annotation", tree, {**_WRITERS, **marked_up})


@router.api_route("/spot", methods=_METHODS)
def spot(request: Request, asked: Asking, call: SizedCall) -> Response:
    mentions = call(mentions_in, asked, 1, _LEAST_FOR_A_SPOT)
    return _answer(request, "annotation", formats.surface_forms(asked, mentions, None), _WRITERS)


@router.api_route("/candidates", methods=_METHODS)
def candidates(request: Request, asked: Asking, call: SizedCall) -> Response:
    return _answer(request, "annotation", call(_candidates, asked), _WRITERS)


def _annotation(wiki: Wiki, asked: SpotlightRequest) -> tuple[formats.Tree, Site]:
    threshold = asked.options.confidence
    mentions = mentions_in(wiki, asked, 1, threshold)
    if threshold is None:
        threshold = wiki.linker().method.threshold if asked.mentions is None else 0.0
    return formats.annotation(asked, mentions, threshold), wiki.knowledge_base.catalog.site


def _candidates(wiki: Wiki, asked: SpotlightRequest) -> formats.Tree:
    mentions = mentions_in(wiki, asked, _MOST_CANDIDATES, asked.options.confidence)
    all_links = max(wiki.knowledge_base.manifest.counts[wiki.lang]["links"], 1)
    return formats.surface_forms(asked, mentions, all_links)


def _answer(request: Request, root: str, tree: formats.Tree, writers: _Writers) -> Response:
    if (media_type := best_media_type(request.headers.get("accept"), writers)) is None:
        raise HTTPException(406, f"The answer can be had as {', '.join(writers)}. Ask for one in Accept.")
    return Response(writers[media_type](root, tree), media_type=media_type, headers={"Vary": "Accept"})
