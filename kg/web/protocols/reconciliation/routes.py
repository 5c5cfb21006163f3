"""The routes of the reconciliation service."""

from operator import attrgetter
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import StringConstraints

import kg
from kg.errors import KgError
from kg.schema.iris import page_iri
from kg.schema.site import Site
from kg.web.answers import LONGEST_TITLE, Limit, Title, as_json
from kg.web.calling import SizedCall
from kg.web.context import CurrentWiki, IndexedWiki, Server
from kg.web.protocols.entities import entities
from kg.web.protocols.fields import Fields, parsed
from kg.web.protocols.reconciliation import extension
from kg.web.protocols.reconciliation.queries import BATCH_SIZE, Batch, reconciled
from kg.web.protocols.reconciliation.types import DEFAULT_TYPES, THING, types_of, types_starting
from kg.web.sign_in import require_reader

router = APIRouter(include_in_schema=False)
"""It asks for sign-in itself, since the manifest must be open: it says how to sign in."""

_SIGNED_IN = [Depends(require_reader)]
_SUGGESTIONS = 20
_LONGEST_DESCRIPTION = 200

Cursor = Annotated[int, Query(ge=0, le=1000)]


async def _work(request: Request, fields: Fields) -> dict[str, str]:
    work: dict[str, str] = {name: fields[name] for name in ("queries", "extend") if name in fields}
    if work or "authorization" in request.headers:
        await require_reader(request)
    if "query" in fields and not work:
        raise KgError('Send a batch as `queries`, such as {"q0": {"query": "Tiger"}}.')
    return work


@router.api_route("", methods=["GET", "POST"])
def reconcile(
    request: Request, server: Server, work: Annotated[dict[str, str], Depends(_work)], call: SizedCall
) -> Response:
    if "queries" in work:
        return as_json(call(reconciled, parsed(Batch, work["queries"]).root))
    if "extend" in work:
        return as_json(call(extension.extended, parsed(extension.Extension, work["extend"])))
    sign_in = {"authentication": {"type": "http", "scheme": "basic"}} if server.settings.needs_sign_in else {}
    return as_json(_manifest(request, call(attrgetter("knowledge_base.catalog.site"))) | sign_in)


def _manifest(request: Request, site: Site) -> dict[str, Any]:
    lang = site.lang
    # Behind a proxy, the scheme that reaches this server is not the client's.
    is_secure = request.headers.get("x-forwarded-proto") == "https"
    base = request.base_url.replace(scheme="https") if is_secure else request.base_url
    # OpenRefine adds a query of its own to a service's address, and leaves & and + in an id as they are.
    services = f"{base}reconcile/{lang}"

    def service(path: str) -> dict[str, str]:
        return {"service_url": services, "service_path": path}

    return {
        "versions": ["0.1", "0.2"],
        "name": f"kg ({lang})",
        "serviceVersion": kg.__version__,
        "identifierSpace": page_iri(site, ""),
        "schemaSpace": THING,
        "defaultTypes": DEFAULT_TYPES,
        "batchSize": BATCH_SIZE,
        "view": {"url": f"{base}page/{{{{id}}}}?lang={lang}"},
        "preview": {"url": f"{services}/preview/{{{{id}}}}", "width": 430, "height": 200},
        "suggest": {kind: service(f"/suggest/{kind}") for kind in ("entity", "type", "property")},
        "extend": {"propose_properties": service("/properties"), "property_settings": []},
    }


@router.get("/preview", dependencies=_SIGNED_IN)
@router.get("/preview/{id:path}", dependencies=_SIGNED_IN)
def preview(id: Annotated[str, StringConstraints(max_length=LONGEST_TITLE)], wiki: CurrentWiki) -> Response:
    return HTMLResponse(f"<!DOCTYPE html>\n<title>Preview</title>\n{wiki.page(id)._repr_html_()}\n")


@router.get("/suggest/entity", dependencies=_SIGNED_IN)
def suggest_entity(prefix: Title, wiki: IndexedWiki, cursor: Cursor = 0) -> Response:
    titles = wiki.search(prefix, limit=cursor + _SUGGESTIONS, complete=True)["title"][cursor:]
    found = [
        {
            "id": entity.name_in_iri,
            "name": entity.title,
            "description": wiki.page(entity.title).abstract[:_LONGEST_DESCRIPTION],
            "notable": types_of(entity),
        }
        for entity in entities(wiki.knowledge_base, titles).values()
    ]
    return as_json({"result": found})


@router.get("/suggest/type", dependencies=_SIGNED_IN)
def suggest_type(prefix: Title, wiki: CurrentWiki, cursor: Cursor = 0) -> Response:
    return as_json({"result": types_starting(wiki.knowledge_base, prefix, cursor + _SUGGESTIONS)[cursor:]})


@router.get("/suggest/property", dependencies=_SIGNED_IN)
def suggest_property(prefix: Title, cursor: Cursor = 0) -> Response:
    return as_json({"result": extension.properties_starting(prefix)[cursor:]})


@router.get("/properties", dependencies=_SIGNED_IN)
def propose_properties(wiki: CurrentWiki, type: Title = THING, limit: Limit = 50) -> Response:
    return as_json({"type": type, "limit": limit, "properties": extension.proposed(wiki, type)[:limit]})
