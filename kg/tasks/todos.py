"""Making, finding and finishing tasks."""

from __future__ import annotations

import json
from collections.abc import Mapping

from kg.errors import KgError
from kg.rows import Row, Rows
from kg.schema.tasks import EditOptions, NewTaskOptions, TaskFilter
from kg.tasks.applying import apply_to_graph
from kg.tasks.board import Board
from kg.tasks.listing import below, listed
from kg.tasks.operations import as_columns
from kg.tasks.rights import Access, NotAllowedError, access
from kg.tasks.running import forget_result
from kg.tasks.widening import others_texts, readers_of, refuse_widening
from kg.tasks.wording import LONGEST_COMMENT, checked
from kg.work.decisions import take_back
from kg.work.review_file import Transaction, reading, writing


def add(board: Board, text: str, options: NewTaskOptions) -> Row:
    """A new task, or a step of `parent`. With one of the `operations`, it is an automatic step."""
    columns = {"text": checked(text, "task's text"), **board.schedule(options.due, options.priority)}
    if options.operation is not None:
        arguments = {"lang": board.kb.lang, **(options.arguments or {})}
        columns |= as_columns(options.operation, arguments, board.remote)
    elif options.arguments:
        raise KgError("Arguments are for an automatic step. Name its operation too.")
    with writing(board.folder) as transaction:
        task = board.insert(transaction, options.parent, **columns)
    return board.show(task)


def list_tasks(board: Board, options: TaskFilter) -> Rows:
    """The tasks that this person sees, the most urgent first, each followed by its steps."""
    filters = {
        "status": options.status,
        "kind": options.kind,
        "due": board.schedule(options.due).get("due"),
        "done": options.done or options.status == "done",
        "under": options.under,
        "is_example": board.kb.manifest.is_example,
    }
    with reading(board.folder) as transaction:
        if options.under is not None:
            access(transaction, board.person, options.under)
        return listed(transaction, board.person, options.view, options.limit, board.remote, **filters)


def edit(board: Board, task: int, options: EditOptions) -> Row:
    """Change what is given. A `due` of "none" removes the date, and an empty argument that argument."""
    text, parent, columns = options.text, options.parent, board.schedule(options.due, options.priority)
    if text is not None:
        columns["text"] = checked(text, "task's text")
    if not columns and parent is None and not options.arguments:
        raise KgError("Nothing to change was given: a text, a date, a priority, a parent or arguments.")
    with board.changing(task, "edit") as (transaction, found):
        if text not in (None, found.task["text"]) and found.task["suggestion"] is not None:
            raise KgError(f"The text of task {task} is what reviewers decide on. Add a comment instead.")
        if parent is not None:
            _check_move(board, transaction, found, parent or None)
            columns["parent"] = parent or None
        if options.arguments:
            columns |= _with_arguments(board, found, options.arguments)
            forget_result(transaction, task)
        is_reworded = columns.get("text", found.task["text"]) != found.task["text"]
        own = {"author": None} if is_reworded else {}
        board.update(transaction, task, "edited", ", ".join(columns), **columns, **own)
    return board.show(task)


def _with_arguments(board: Board, found: Access, changed: Mapping[str, object]) -> dict[str, object]:
    if not found.task["operation"]:
        raise KgError(f"Arguments are for an automatic step, which task {found.task['id']} is not.")
    if found.task["owner"] != board.person:
        raise NotAllowedError(f"Only {found.task['owner']}, who added this step, can change what it does.")
    merged = {**json.loads(found.task["arguments"]), **changed}
    arguments = {name: value for name, value in merged.items() if value != ""}
    arguments.setdefault("lang", board.kb.lang)
    return {
        "arguments": as_columns(found.task["operation"], arguments, board.remote)["arguments"],
        "done": False,
    }


def comment(board: Board, task: int, text: str) -> Row:
    with board.changing(task, "comment") as (transaction, _):
        board.update(transaction, task, "comment", checked(text, "comment", LONGEST_COMMENT))
    return board.show(task)


def done(board: Board, task: int) -> Row:
    """Finish it. Its steps stay as they are, and a suggestion stays undecided."""
    with board.changing(task, "done") as (transaction, _):
        board.update(transaction, task, "done", done=True)
    return board.show(task)


def reopen(board: Board, task: int) -> Row:
    """Undo `done`, or take a decision back."""
    with board.changing(task, "reopen") as (transaction, found):
        take_back(transaction, [found.task["suggestion"], found.task["correction"]])
        board.update(transaction, task, "reopened", done=False, correction=None)
    apply_to_graph(board.kb, found.task["suggestion"])
    return board.show(task)


def remove(board: Board, task: int) -> int:
    """Delete it with its steps, and count them. A decided step still counts, so it moves to the top."""
    with board.changing(task, "remove") as (transaction, _):
        is_decided = "suggestion IN (SELECT id FROM suggestions WHERE accepted IS NOT NULL)"
        decided = {row["id"] for row in transaction.execute(f"SELECT id FROM tasks WHERE {is_decided}")}
        if task in decided:
            raise KgError(f"Task {task} holds a decision. Reopen it first, which takes that back.")
        kept = [(step.id,) for step in below(transaction, task) if step.id in decided]
        transaction.executemany("UPDATE tasks SET parent = NULL WHERE id = ?", kept)
        removed = len(below(transaction, task))
        transaction.execute("DELETE FROM tasks WHERE id = ?", (task,))
    return removed


def _check_move(board: Board, transaction: Transaction, found: Access, parent: int | None) -> None:
    task = found.task["id"]
    place = board.place_under(transaction, parent, 1 + max(step.level for step in below(transaction, task)))
    if place and any(each["id"] == task for each in place.above):
        raise KgError(f"Task {task} cannot be a step of itself. Choose a parent outside it.")
    texts = others_texts(transaction, found)
    left = found.superiors - (place.superiors if place else set())
    if authors := sorted(left & {each.author for each in texts}):
        raise NotAllowedError(f"Task {task} has text of {authors[0]}'s, who alone can move it away.")
    refuse_widening(transaction, texts, readers_of(transaction, place))
