"""The tasks as the person who sent a request has them."""

from typing import Annotated

from fastapi import Depends

from kg.tasks import Tasks
from kg.tasks.people import local_person
from kg.web.context import CurrentWiki, Person, Server

PREFIX = "/api/tasks"


async def _tasks(wiki: CurrentWiki, person: Person, server: Server) -> Tasks:
    known = [*server.tokens.people(), local_person()] if server.settings.needs_sign_in else []
    return Tasks(wiki, person, remote=True, known=set(known))


OwnTasks = Annotated[Tasks, Depends(_tasks, scope="function")]
