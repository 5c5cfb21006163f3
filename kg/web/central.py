"""What a server has only once, however many processes answer its requests."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from kg.knowledge_base import folder_at
from kg.web import budgets
from kg.web.budgets import Budget
from kg.web.guarded.runner import QueryRunner
from kg.web.index_builder import SEARCHING, IndexBuilder
from kg.web.sessions import SignIns
from kg.web.settings import ServerSettings


@dataclass(frozen=True)
class Central:
    key: str | None
    """The token of whoever started the server. It is in memory only, so it ends with the server."""
    sign_ins: SignIns
    queries: QueryRunner
    builder: IndexBuilder
    memory: Budget
    disk: Budget


@contextmanager
def central_for(settings: ServerSettings) -> Iterator[Central]:
    with (
        closing(IndexBuilder(folder_at(settings.kb), ready=(*SEARCHING, "pages"))) as builder,
        closing(QueryRunner(settings.kb, settings.lang, settings.limits)) as queries,
    ):
        key = None if settings.needs_sign_in else secrets.token_urlsafe(24)
        yield Central(
            key, SignIns(), queries, builder, Budget(budgets.ALL_BODIES), Budget(budgets.ALL_ON_DISK)
        )
