"""The routes that act on one task. Each answers with the task as it is then."""

from typing import Annotated

from fastapi import APIRouter, Body, Response

from kg.schema.tasks import Priority
from kg.web.answers import as_json
from kg.web.tasks.context import PREFIX, OwnTasks

router = APIRouter(prefix=PREFIX + "/{task}")

_FIELD = Body(embed=True)
People = Annotated[list[str], Body(embed=True, min_length=1, max_length=1000)]


@router.get("")
def show_task(tasks: OwnTasks, task: int) -> Response:
    """A task with its `history`, its `result`, its `readers`, and what you `can` do with it."""
    return as_json(tasks.show(task))


@router.patch("")
def edit_task(
    tasks: OwnTasks,
    task: int,
    text: Annotated[str | None, _FIELD] = None,
    due: Annotated[str | None, _FIELD] = None,
    priority: Annotated[Priority | None, _FIELD] = None,
    parent: Annotated[int | None, _FIELD] = None,
    arguments: Annotated[dict[str, str | int | float] | None, _FIELD] = None,
) -> Response:
    """Change what is given. A `due` of "none" removes the date, and a `parent` of 0 moves it to the top."""
    return as_json(
        tasks.edit(task, text=text, due=due, priority=priority, parent=parent, arguments=arguments)
    )


@router.delete("")
def remove_task(tasks: OwnTasks, task: int) -> Response:
    """Delete it with its steps, and say how many were `removed`."""
    return as_json({"removed": tasks.remove(task)})


@router.post("/comment")
def comment(tasks: OwnTasks, task: int, text: Annotated[str, _FIELD]) -> Response:
    return as_json(tasks.comment(task, text))


@router.post("/done")
def done(tasks: OwnTasks, task: int) -> Response:
    return as_json(tasks.done(task))


@router.post("/reopen")
def reopen(tasks: OwnTasks, task: int) -> Response:
    """Undo `done`, or take a decision back."""
    return as_json(tasks.reopen(task))


@router.post("/assign")
def assign(tasks: OwnTasks, task: int, person: Annotated[str, _FIELD]) -> Response:
    return as_json(tasks.assign(task, person))


@router.post("/accept")
def accept(tasks: OwnTasks, task: int) -> Response:
    """Agree to do it, or take up a call for help."""
    return as_json(tasks.accept(task))


@router.post("/decline")
def decline(tasks: OwnTasks, task: int, reason: Annotated[str, _FIELD] = "") -> Response:
    return as_json(tasks.decline(task, reason))


@router.post("/share")
def share(tasks: OwnTasks, task: int, people: People) -> Response:
    return as_json(tasks.share(task, *people))


@router.post("/unshare")
def unshare(tasks: OwnTasks, task: int, people: People) -> Response:
    return as_json(tasks.unshare(task, *people))


@router.post("/broadcast")
def broadcast(tasks: OwnTasks, task: int, on: Annotated[bool, _FIELD] = True) -> Response:
    """Call on everyone for help, or withdraw the call."""
    return as_json(tasks.broadcast(task, on))


@router.post("/confirm")
def confirm(tasks: OwnTasks, task: int) -> Response:
    """The suggestion is right. The decision is on the disk before this answers."""
    return as_json(tasks.confirm(task))


@router.post("/reject")
def reject(tasks: OwnTasks, task: int, correct: Annotated[str | None, _FIELD] = None) -> Response:
    """The suggestion is wrong. `correct` is the right page, class or translation."""
    return as_json(tasks.reject(task, correct))


@router.post("/run")
def run(tasks: OwnTasks, task: int) -> Response:
    """Run an automatic step, or all those of a task, and answer when they have ended."""
    return as_json(tasks.run(task))
