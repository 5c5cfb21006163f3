"""Runs automatic steps."""

from __future__ import annotations

import json

import msgspec

from kg import progress
from kg.binding import Holder, Part
from kg.errors import KgError
from kg.knowledge_base import KnowledgeBase
from kg.rows import Row, Rows
from kg.runtime import files
from kg.tasks.board import Board
from kg.tasks.listing import below
from kg.tasks.operations import OPERATIONS, operation_named
from kg.tasks.rights import access
from kg.work.review_file import Transaction, reading

_MOST_ROWS_KEPT = 200


def operations(board: Board) -> Rows:
    """What an automatic step can be: `name`, `summary`, its `arguments`, and the `required` ones."""
    return Rows.from_records(
        ["name", "summary", "arguments", "required"],
        [
            (each.name, each.function.__doc__, [*each.parameters, "lang"], each.required)
            for each in OPERATIONS.values()
            if not (board.remote and each.files)
        ],
    )


def run(board: Board, task: int) -> Row:
    """Run it if it is automatic, and then its unfinished automatic steps, up to the first that fails."""
    with reading(board.folder) as transaction:
        access(transaction, board.person, task, "run")
        steps = [
            step for step in below(transaction, task) if step.operation and not (step.done and step.level)
        ]
    if not steps:
        raise KgError(f"Task {task} has no automatic step left to run.")
    for step in steps:
        operation_named(step.operation, board.remote)
        if step.owner != board.person and step.level and OPERATIONS[step.operation].files:
            raise KgError(
                f"Step {step.id} is {step.owner}'s, and names a file. Look at it with "
                f"`kg tasks show {step.id}`, and run it by itself."
            )
    turn = board.folder.work / ".running"
    turn.touch()
    if (held := files.lock(turn, wait=False)) is None:
        raise KgError("Another automatic step is running. Try again when it has ended.")
    with held:
        for step in steps:
            _run_step(board, step)
    return board.show(task)


def _run_step(board: Board, step: Row) -> None:
    """On the latest state of the knowledge base, which an earlier step may have changed."""
    operation, arguments = OPERATIONS[step.operation], json.loads(step.arguments)
    progress.say(f"Running step {step.id}: {operation.name}.")
    try:
        with KnowledgeBase(board.folder.path, lang=arguments["lang"]) as kb:
            if board.limited and not operation.writes:
                count, kept = board.limited(Part(kb), _outcome, operation.name, arguments)
            else:
                count, kept = _outcome(Part(kb), operation.name, arguments)
    except (KgError, OSError) as error:
        cause = error.strerror if board.remote and isinstance(error, OSError) else error
        with board.changing(step.id, "run") as (transaction, _):
            forget_result(transaction, step.id)
            board.update(transaction, step.id, "failed", str(cause), done=False)
        raise KgError(f"Step {step.id} failed, and stays open. {cause}") from None
    with board.changing(step.id, "run") as (transaction, _):
        transaction.execute("REPLACE INTO results VALUES (?, ?)", (step.id, kept))
        board.update(transaction, step.id, "ran", f"rows: {count:,}", done=True)


def forget_result(transaction: Transaction, task: int) -> None:
    """It would stand as that of the step as it is now."""
    transaction.execute("DELETE FROM results WHERE task = ?", (task,))


def _outcome(wiki: Holder, name: str, arguments: dict[str, str]) -> tuple[int, str]:
    """The number of rows, and the first of them as JSON."""
    rows = OPERATIONS[name].function(wiki.knowledge_base, **OPERATIONS[name].typed(arguments))
    return len(rows), msgspec.json.encode(list(rows[:_MOST_ROWS_KEPT])).decode()
