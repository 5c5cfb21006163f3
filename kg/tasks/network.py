"""The one object through which programs use tasks."""

from __future__ import annotations

import functools
from collections.abc import Callable, Collection
from datetime import date
from typing import Any, Concatenate, ParamSpec, TypeVar

from kg.binding import Holder, spread
from kg.schema.tasks import EditOptions, FillOptions, NewTaskOptions, TaskFilter
from kg.tasks import handing, reviewing, running, todos
from kg.tasks.board import Board
from kg.tasks.breakdowns import Breakdowns
from kg.tasks.people import local_person, person_named

Given = ParamSpec("Given")
Result = TypeVar("Result")


def _action(
    function: Callable[Concatenate[Board, Given], Result],
) -> Callable[Concatenate[Tasks, Given], Result]:
    @functools.wraps(function)
    def call(self: Tasks, /, *given: Given.args, **named: Given.kwargs) -> Result:
        return function(self.board, *given, **named)

    return call


class Tasks:
    """The tasks of a knowledge base as one `person` has them: by default `KG_PERSON`, else the login name.

    A change is on the disk when its method returns. One who is `remote` can name no file. If people are
    `known`, tasks go to them only. `limited(wiki, function, *arguments)` runs the steps that only read.
    Dates such as "friday" count from the person's `today`, by default this machine's.
    """

    def __init__(
        self,
        wiki: Holder,
        person: str | None = None,
        *,
        remote: bool = False,
        known: Collection[str] = (),
        limited: Callable[..., Any] | None = None,
        today: date | None = None,
    ) -> None:
        kb = wiki.knowledge_base
        self.person = person_named(local_person() if person is None else person)
        self.board = Board(kb, kb.folder, self.person, remote, known, limited, today)
        self.breakdowns = Breakdowns(self.board)

    add = _action(spread(todos.add, NewTaskOptions))
    list = _action(spread(todos.list_tasks, TaskFilter))
    show = _action(Board.show)
    edit = _action(spread(todos.edit, EditOptions))
    comment = _action(todos.comment)
    done = _action(todos.done)
    reopen = _action(todos.reopen)
    remove = _action(todos.remove)

    assign = _action(handing.assign)
    accept = _action(handing.accept)
    decline = _action(handing.decline)
    share = _action(handing.share)
    unshare = _action(handing.unshare)
    broadcast = _action(handing.broadcast)
    people = _action(handing.people)

    fill = _action(spread(reviewing.fill, FillOptions))
    confirm = _action(reviewing.confirm)
    reject = _action(reviewing.reject)

    operations = _action(running.operations)
    run = _action(running.run)
