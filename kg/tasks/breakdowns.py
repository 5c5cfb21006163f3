"""A task's steps, kept to be shared and used again."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

import msgspec

from kg.binding import spread
from kg.errors import KgError
from kg.losses import refuse_loss
from kg.rows import Row, Rows
from kg.schema.tasks import CopyOptions
from kg.tasks.board import Board
from kg.tasks.dates import day_of
from kg.tasks.listing import as_rows, below, described
from kg.tasks.operations import as_columns
from kg.tasks.rights import SEES_BREAKDOWN, Access, NotAllowedError, UnknownTaskError, access
from kg.tasks.widening import AuthoredText, other_author, readers_of, refuse_widening
from kg.tasks.wording import checked
from kg.work.review_file import Transaction, reading, writing

_MOST_STEPS = 10_000
_COLUMNS = ["id", "name", "owner", "shared", "public", "steps", "outline"]


@dataclass(frozen=True)
class _Step:
    level: int
    text: str
    priority: str
    days_early: int | None
    """How long before the last date of the whole it was due."""
    operation: str | None
    arguments: dict[str, str]
    author: str | None = None
    """Who decides on its readers, if not the breakdown's owner."""


class Breakdowns:
    """A breakdown is given by its id or its name. Of several with one name, your own is meant."""

    def __init__(self, board: Board) -> None:
        self._board, self._folder, self._person = board, board.folder, board.person

    def list(self) -> Rows:
        """Yours, and those that are shared with you or public."""
        with reading(self._folder) as transaction:
            return Rows.from_records(
                _COLUMNS, [_shown(each).values() for each in _seen(transaction, self._person)]
            )

    def save(
        self, task: int, name: str, *, people: Iterable[str] = (), public: bool = False, force: bool = False
    ) -> Row:
        """Keep its texts, priorities, operations and spacing of dates. `force` replaces yours of that name.

        People, comments, results and suggestions are not kept.
        """
        if (name := checked(name, "breakdown's name")).isdecimal():
            raise KgError(f"The name {name} would be taken for an id. Put a word in it.")
        with writing(self._folder) as transaction:
            steps = _steps(access(transaction, self._person, task, "save"), below(transaction, task))
            audience = self._audience(steps, people, public)
            lost = [
                f"your breakdown {name!r}, with its steps and its sharing"
                for each in _seen(transaction, self._person)
                if (each.owner, each["name"]) == (self._person, name)
            ]
            refuse_loss("Saving", lost, force=force, instead="Choose another name to keep both.")
            [[saved]] = transaction.execute(
                "INSERT INTO breakdowns (name, owner, shared, public, tree) VALUES (?, ?, ?, ?, ?) "
                "ON CONFLICT DO UPDATE SET (shared, public, tree) = (excluded.shared, excluded.public, "
                "excluded.tree) RETURNING id",
                (name, self._person, audience, public, msgspec.json.encode(steps).decode()),
            )
            return _shown(self._find(transaction, saved))

    def share(self, breakdown: int | str, *people: str, public: bool = False) -> Row:
        """Set who else sees it. With no people and not `public`, it is yours alone again."""
        with writing(self._folder) as transaction:
            own = self._own(transaction, breakdown)
            transaction.execute(
                "UPDATE breakdowns SET shared = ?, public = ? WHERE id = ?",
                (self._audience(_steps_in(own), people, public), public, own.id),
            )
            return _shown(self._find(transaction, own.id))

    def _use(self, breakdown: int | str, options: CopyOptions) -> Rows:
        """Make tasks of yours from it. `text` and `due` are the first's, and other dates move with it."""
        day = None if options.due is None else day_of(options.due, self._board.today)
        with writing(self._folder) as transaction:
            above = [options.parent]
            levels: dict[int, int] = {}
            steps = self._copies(self._find(transaction, breakdown), options.text)
            texts = {AuthoredText(step.author, step.text) for step in steps if step.author}
            place = self._board.place_under(transaction, options.parent)
            refuse_widening(transaction, texts, readers_of(transaction, place))
            for step in steps:
                columns = {"text": step.text, "priority": step.priority, "author": step.author}
                if day and (step.days_early is not None or not levels):
                    later = timedelta((steps[0].days_early or 0) - (step.days_early or 0))
                    columns["due"] = (day + max(date.min - day, min(later, date.max - day))).isoformat()
                if step.operation:
                    columns |= as_columns(step.operation, step.arguments, self._board.remote)
                task = self._board.insert(transaction, above[step.level], **columns)
                levels[task], above[step.level + 1 :] = step.level, [task]
            made = described(transaction, [*levels], self._board.remote)
            return as_rows([Row(row, depth=levels[row.id]) for row in made])

    use = spread(_use, CopyOptions)

    def remove(self, breakdown: int | str) -> None:
        """The tasks that were made from it stay."""
        with writing(self._folder) as transaction:
            transaction.execute(
                "DELETE FROM breakdowns WHERE id = ?", (self._own(transaction, breakdown).id,)
            )

    def _copies(self, stored: Row, text: str | None) -> Sequence[_Step]:
        """Its steps as this person gets them. What is public is anyone's to show."""
        steps = []
        for step in _steps_in(stored):
            author = step.author or stored.owner
            steps.append(replace(step, author=None if stored.public or author == self._person else author))
        if text is not None and (text := checked(text, "task's text")) != steps[0].text:
            steps[0] = replace(steps[0], text=text, author=None)
        return steps

    def _audience(self, steps: Iterable[_Step], people: Iterable[str], public: bool) -> str:
        """A copy would stay readable after its author has ended a right, so it goes to nobody else."""
        names = {self._board.colleague(name) for name in people}
        for author in sorted({step.author for step in steps if step.author}):
            if public or names - {author, self._person}:
                raise NotAllowedError(
                    f"These steps have text of {author}'s, who alone can share it. Keep it for yourself."
                )
        return json.dumps(sorted(names))

    def _find(self, transaction: Transaction, breakdown: int | str) -> Row:
        found = [row for row in _seen(transaction, self._person) if str(breakdown) in (str(row.id), row.name)]
        found = [row for row in found if row.owner == self._person] or found
        if not found:
            raise UnknownTaskError(
                f"There is no breakdown {breakdown!r} that {self._person} can see. "
                "`kg tasks breakdowns list` shows them."
            )
        if len(found) > 1:
            choices = ", ".join(f"{row.id} ({row.owner}'s)" for row in found)
            raise KgError(f"Several breakdowns are called {breakdown!r}. Give an id: {choices}.")
        return found[0]

    def _own(self, transaction: Transaction, breakdown: int | str) -> Row:
        if (found := self._find(transaction, breakdown)).owner != self._person:
            raise NotAllowedError(f"Only its owner, {found.owner}, can change the breakdown {found.name!r}.")
        return found


def _seen(transaction: Transaction, person: str) -> list[Row]:
    rows = transaction.execute(
        f"SELECT * FROM breakdowns WHERE {SEES_BREAKDOWN} ORDER BY name, id", {"me": person}
    )
    return [Row(row) for row in rows]


def _steps(found: Access, tasks: list[Row]) -> list[_Step]:
    """Suggestions are left out with all that is under them."""
    dropped: set[int] = set()
    for task in tasks:
        if task.suggestion is not None or task.parent in dropped:
            dropped.add(task.id)
    kept = [task for task in tasks if task.id not in dropped]
    if not 1 < len(kept) <= _MOST_STEPS + 1:
        raise KgError(
            f"Task {tasks[0].id} has {max(len(kept) - 1, 0):,} steps that are no suggestions, and a "
            f"breakdown has from 1 to {_MOST_STEPS:,}. Add steps with --parent."
        )
    days = {task.id: date.fromisoformat(task.due) for task in kept if task.due}
    last_day = max(days.values(), default=date.max)
    return [
        _Step(
            task.level,
            task.text,
            task.priority,
            (last_day - days[task.id]).days if task.due else None,
            task.operation,
            json.loads(task.arguments or "{}"),
            other_author(found, task),
        )
        for task in kept
    ]


def _steps_in(stored: Row) -> list[_Step]:
    return msgspec.json.decode(stored.tree, type=list[_Step])


def _shown(stored: Row) -> Row:
    steps = _steps_in(stored)
    outline = "\n".join(
        "  " * step.level + step.text + (f" [{step.operation}]" if step.operation else "") for step in steps
    )
    shared, public = json.loads(stored.shared), bool(stored.public)
    values = (stored.id, stored.name, stored.owner, shared, public, len(steps) - 1, outline)
    return Row(zip(_COLUMNS, values, strict=True))
