"""The tasks as the person who sent a request has them."""

from datetime import date
from functools import partial
from typing import Annotated

from fastapi import Depends, Header

from kg.tasks import Tasks
from kg.tasks.people import local_person
from kg.web.calling import in_a_worker
from kg.web.context import CurrentWiki, Server
from kg.web.sign_in import Person

PREFIX = "/api/tasks"

_Today = Annotated[date | None, Header(alias="Kg-Today", description="Your date, if it is not the server's.")]


async def _tasks(wiki: CurrentWiki, person: Person, server: Server, today: _Today = None) -> Tasks:
    known = [*server.sessions.tokens.people(), local_person()] if server.settings.needs_sign_in else []
    return Tasks(
        wiki,
        person,
        remote=True,
        known=set(known),
        limited=partial(in_a_worker, server.central.queries.run),
        today=today,
    )


OwnTasks = Annotated[Tasks, Depends(_tasks, scope="function")]
