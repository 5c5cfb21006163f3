"""Reads tasks as rows."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, get_args

from kg.rows import Row, Rows
from kg.schema.tasks import Priority
from kg.tasks.operations import OPERATIONS
from kg.tasks.rights import SEEN
from kg.work.review_file import Transaction

_STATUS = "iif(done, 'done', standing)"
_KIND = "coalesce(kind, iif(operation IS NULL, 'todo', 'automatic'))"
_TASKS = "tasks LEFT JOIN suggestions ON suggestions.id = suggestion"
_COLUMNS = {
    "id": "tasks.id",
    "text": "text",
    "parent": "parent",
    "status": _STATUS,
    "kind": _KIND,
    "priority": "priority",
    "due": "due",
    "owner": "owner",
    "assignee": "assignee",
    "shared": "(SELECT json_group_array(person) FROM shares WHERE task = tasks.id)",
    "broadcast": "broadcast",
    "depth": "0",
    "steps": "(SELECT count(*) FROM tasks step WHERE step.parent = tasks.id)",
    "steps_done": "(SELECT count(*) FROM tasks step WHERE step.parent = tasks.id AND step.done)",
    "comments": "(SELECT count(*) FROM history WHERE task = tasks.id AND event = 'comment')",
    "lang": "lang",
    "title": "nullif(title, '')",
    "score": "score",
    "evidence": "evidence",
    "decision": "CASE accepted WHEN 1 THEN 'confirmed' WHEN 0 THEN 'rejected' END",
    "operation": "operation",
    "failed": """NOT done AND 'failed' IS (
        SELECT event FROM history WHERE task = tasks.id AND event IN ('ran', 'failed')
        ORDER BY id DESC LIMIT 1
    )""",
    "created": "created",
}
_IS_TAKEN = "standing IN ('assigned', 'accepted')"
_VIEWS = {
    "all": "true",
    "mine": f"iif({_IS_TAKEN}, assignee, owner) = :me",
    "delegated": "owner = :me AND assignee <> :me",
    "shared": "EXISTS (SELECT 1 FROM shares WHERE task = tasks.id AND person = :me)",
    "help": "broadcast",
}
_URGENCY = {name: place for place, name in enumerate(get_args(Priority))}


def described(transaction: Transaction, tasks: Sequence[int], remote: bool) -> list[Row]:
    columns = ", ".join(f"{value} AS {name}" for name, value in _COLUMNS.items())
    rows = []
    for *values, arguments in transaction.execute(
        f"SELECT {columns}, arguments FROM {_TASKS} "
        "JOIN (SELECT key, value FROM json_each(?)) asked ON asked.value = tasks.id ORDER BY asked.key",
        (json.dumps(tasks),),
    ):
        row = Row(zip(_COLUMNS, values, strict=True))
        row.update(
            shared=sorted(json.loads(row.shared)), broadcast=bool(row.broadcast), failed=bool(row.failed)
        )
        if row.operation:
            row["operation"] = OPERATIONS[row.operation].shown(json.loads(arguments), remote)
        rows.append(row)
    return rows


def as_rows(rows: Sequence[Row]) -> Rows:
    return Rows({name: [row[name] for row in rows] for name in _COLUMNS})


def listed(
    transaction: Transaction, person: str, view: str, limit: int | None, remote: bool, **filters: Any
) -> Rows:
    """The tasks that a person sees and that pass the filters, each followed by its steps."""
    seen = transaction.execute(
        f"""
        {SEEN}
        SELECT tasks.id, parent, done, priority, due,
               {_VIEWS[view]} AND (:done OR NOT done) AND coalesce({_STATUS} = :status, true)
               AND (:due IS NULL OR due <= :due) AND coalesce(is_example = :is_example, true)
               AND (:kind IS NULL OR {_KIND} = :kind OR (:kind = 'review' AND suggestion)) AS passes
        FROM {_TASKS} JOIN seen ON seen.id = tasks.id
        """,
        filters | {"me": person},
    ).fetchall()
    ids = {row["id"] for row in seen}
    steps = defaultdict(list)
    for row in sorted(seen, key=lambda row: row["id"]):
        steps[row["parent"] if row["parent"] in ids else None].append(row)
    # Steps keep the order in which they were added, since that is the order in which to do them.
    steps[None].sort(key=lambda row: (row["done"], _URGENCY[row["priority"]], row["due"] or "never"))

    def walk(parent: int | None, depth: int) -> Iterator[tuple[int, int]]:
        for row in steps.get(parent, ()):
            if row["passes"]:
                yield row["id"], depth
            yield from walk(row["id"], depth + bool(row["passes"]))

    depths = dict(list(walk(filters["under"], 0))[:limit])
    return as_rows(
        [
            Row(row, depth=depths[row.id], parent=row.parent if row.parent in ids else None)
            for row in described(transaction, list(depths), remote)
        ]
    )


def below(transaction: Transaction, task: int) -> list[Row]:
    """The stored rows of a task and of all steps under it, in order, each with its `level` from 0."""
    return [
        Row(row)
        for row in transaction.execute(
            """
            WITH RECURSIVE below (id, level, path) AS (
                SELECT ?, 0, '' UNION ALL
                SELECT tasks.id, level + 1, printf('%s%020d', path, tasks.id)
                FROM tasks JOIN below ON parent = below.id
            )
            SELECT tasks.*, level FROM below JOIN tasks USING (id) ORDER BY path
            """,
            (task,),
        )
    ]
