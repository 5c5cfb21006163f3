"""Puts the routes together behind the gate."""

from __future__ import annotations

from fastapi import Depends, FastAPI
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

import kg
from kg.web import explorer, reference, sign_in, sparql_protocol, tasks
from kg.web.answers import WARNINGS_HEADER
from kg.web.api import (
    browsing,
    categories,
    classes,
    pages,
    queries,
    ranking,
    relatedness,
    tables,
    texts,
    words,
)
from kg.web.buffering import Buffering
from kg.web.context import Shared
from kg.web.errors import Problem, answer_errors
from kg.web.gate import Gate
from kg.web.protocols import reconciliation, spotlight

_ROUTERS = [
    pages.router,
    categories.router,
    relatedness.router,
    ranking.router,
    words.router,
    texts.router,
    tables.router,
    browsing.router,
    classes.router,
    queries.router,
    sparql_protocol.router,
    spotlight.router,
]
# These hold nothing of the knowledge base, and are how a browser comes to sign in.
_OPEN_ROUTERS = [
    sign_in.router,
    reference.router,
    explorer.router,
    # Its manifest is open. It requires sign-in for all else.
    reconciliation.router,
]


def make_app(shared: Shared) -> ASGIApp:
    app = FastAPI(
        title="kg",
        version=kg.__version__,
        summary="Wikipedia as a knowledge graph.",
        openapi_url="/api/openapi.json",
        # FastAPI's own pages load their scripts from the internet.
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Problem, "description": "The cause, and the mend."}},
    )
    app.state.shared = shared
    answer_errors(app, shared.wikis.folder.path)
    for router in _ROUTERS:
        app.include_router(router, dependencies=[Depends(sign_in.require_reader)])
    app.include_router(tasks.router, dependencies=[Depends(sign_in.require_person)])
    for router in _OPEN_ROUTERS:
        app.include_router(router)
    for_guests = CORSMiddleware(
        Buffering(app, shared.wikis.folder.path, shared.central.memory, shared.central.disk),
        allow_origins=shared.settings.origins,
        allow_methods=["GET", "POST"],
        allow_headers=["*"],
        expose_headers=[WARNINGS_HEADER],
        allow_private_network=True,
    )
    return Gate(for_guests, shared.settings)
