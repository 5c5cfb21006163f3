"""One person's hold on the tasks of a knowledge base."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Any, Literal

from kg.errors import KgError
from kg.rows import Row
from kg.schema.tasks import Priority
from kg.tasks.dates import day_of
from kg.tasks.listing import described
from kg.tasks.operations import OPERATIONS
from kg.tasks.people import person_named
from kg.tasks.readers import readers
from kg.tasks.rights import Access, access
from kg.work.review_file import Transaction, reading, timestamp, writing

if TYPE_CHECKING:
    from kg.knowledge_base import KnowledgeBase
    from kg.stores.folder import Folder

DEEPEST = 50

Event = Literal[
    "comment", "edited", "assigned", "accepted", "declined", "shared", "unshared", "broadcast",
    "withdrawn", "done", "reopened", "confirmed", "rejected", "ran", "failed",
]  # fmt: skip


@dataclass(frozen=True)
class Board:
    """What every action on tasks is a function of. The fields are those of `Tasks`."""

    kb: KnowledgeBase
    folder: Folder
    person: str
    remote: bool
    known: Collection[str]
    limited: Callable[..., Any] | None
    today: date | None

    def show(self, task: int) -> Row:
        """Its row, with its `history`, last `result` and `readers`, and what this person `can` do now."""
        with reading(self.folder) as transaction:
            found = access(transaction, self.person, task)
            [row] = described(transaction, [task], self.remote)
            history = transaction.execute(
                "SELECT at, person, event, text FROM history WHERE task = ? ORDER BY id", (task,)
            ).fetchall()
            result = transaction.execute("SELECT rows FROM results WHERE task = ?", (task,)).fetchone()
            rights = readers(transaction, found)
        return Row(
            row,
            parent=row.parent if found.sees_parent else None,
            history=[self._told(Row(each), found) for each in history],
            arguments=self._arguments(found),
            result=json.loads(result["rows"]) if result else None,
            readers=rights,
            can=found.actions,
        )

    def _arguments(self, found: Access) -> dict[str, str] | None:
        """Of an automatic step. Where a file lies is none of a remote person's business."""
        operation = found.task["operation"]
        is_shown = operation and not (self.remote and OPERATIONS[operation].files)
        return json.loads(found.task["arguments"]) if is_shown else None

    def _told(self, entry: Row, found: Access) -> Row:
        """A failure may name paths of this machine."""
        if not self.remote or entry.event != "failed":
            return entry
        if OPERATIONS[found.task["operation"]].files:
            return Row(entry, text="On the server's machine, `kg tasks show` says why.")
        return Row(entry, text=entry.text.replace(str(self.folder.path), self.folder.path.name))

    @contextmanager
    def changing(self, task: int, action: str) -> Iterator[tuple[Transaction, Access]]:
        """The right is checked in the transaction that uses it, so of two people who race, one is refused."""
        with writing(self.folder) as transaction:
            yield transaction, access(transaction, self.person, task, action)

    def update(self, transaction: Transaction, task: int, event: Event, note: str = "", **to: Any) -> None:
        if to:
            columns = ", ".join(f"{name} = :{name}" for name in to)
            transaction.execute(f"UPDATE tasks SET {columns} WHERE id = :id", to | {"id": task})
        transaction.execute(
            "INSERT INTO history (task, at, person, event, text) VALUES (?, ?, ?, ?, ?)",
            (task, timestamp(), self.person, event, note),
        )

    def insert(self, transaction: Transaction, parent: int | None, **columns: Any) -> int:
        self.place_under(transaction, parent)
        columns |= {"parent": parent, "owner": self.person, "created": timestamp()}
        names, values = ", ".join(columns), ", ".join(f":{name}" for name in columns)
        [[task]] = transaction.execute(f"INSERT INTO tasks ({names}) VALUES ({values}) RETURNING id", columns)
        return task

    def place_under(self, transaction: Transaction, parent: int | None, levels: int = 1) -> Access | None:
        """The parent, which must be able to take so many more levels of steps."""
        found = None if parent is None else access(transaction, self.person, parent, "add")
        if len(found.above if found else ()) + levels > DEEPEST:
            raise KgError(f"Tasks nest up to {DEEPEST} deep. Choose a parent higher up.")
        return found

    def schedule(self, due: str | date | None, priority: Priority | None = None) -> dict[str, Any]:
        """The columns for those that are given."""
        columns: dict[str, Any] = {}
        if due is not None:
            columns["due"] = day.isoformat() if (day := day_of(due, self.today)) else None
        if priority is not None:
            columns["priority"] = priority
        return columns

    def colleague(self, name: str) -> str:
        if (name := person_named(name)) != self.person and self.known and name not in self.known:
            raise KgError(f"Nobody is called {name!r}. The people are: {', '.join(sorted(self.known))}.")
        return name


def one_of(given: str, choices: Collection[str], what: str) -> str:
    if given not in choices:
        raise KgError(f"The {what} is one of {', '.join(choices)}, not {given!r}.")
    return given
