"""The words by which tasks are sorted and picked, and the options that use them."""

import os
from collections.abc import Mapping
from datetime import date
from typing import Literal

from kg.options import Options, option

Priority = Literal["high", "normal", "low"]
Status = Literal["open", "assigned", "accepted", "declined", "done"]
SuggestionKind = Literal[
    "range", "finding", "mapping", "duplicate", "missing", "match", "translation", "fact"
]
Kind = Literal["todo", "automatic", "review", SuggestionKind]
View = Literal["all", "mine", "delegated", "shared", "help"]
Source = Literal["ranges", "findings", "types", "translations", "ontology", "matches", "facts"]


class TaskFilter(Options):
    view: View = option(
        default="all", help="Yours to do, those you assigned, those shared with you, or calls for help."
    )
    status: Status | None = option(default=None, help="Only those that stand so.")
    kind: Kind | None = option(default=None, help="'review' is every kind of suggestion.")
    under: int | None = option(default=None, metavar="ID", help="Only the steps of this task.")
    due: str | date | None = option(default=None, metavar="DATE", help="Only those due by this day.")
    done: bool = option(default=True, help="Whether to list the finished ones.")
    limit: int | None = option(default=None, min=1, metavar="N", help="How many at most.")


class ParentOptions(Options):
    parent: int | None = option(default=None, metavar="ID", help="The task that it is a step of.")


class DueOptions(Options):
    due: str | date | None = option(
        default=None, metavar="DATE", help="Such as 2027-03-15, 15 March, friday or 'in 3 days'."
    )


class NewTaskOptions(DueOptions, ParentOptions):
    priority: Priority = option(default="normal", help="High ones are listed first.")
    operation: str | None = option(
        default=None,
        flag="--run",
        metavar="OPERATION",
        help="Make it an automatic step; see `kg tasks operations`.",
    )
    arguments: Mapping[str, object] | None = option(
        default=None, is_in_command=False, help="Those of the operation."
    )


class EditOptions(DueOptions):
    text: str | None = option(default=None, help="Its new text.")
    priority: Priority | None = option(default=None, help="Its new priority.")
    parent: int | None = option(default=None, metavar="ID", help="Its new parent, or 0 for none.")
    arguments: Mapping[str, object] | None = option(
        default=None, is_in_command=False, help="New values for those of an automatic step."
    )


class CopyOptions(DueOptions, ParentOptions):
    text: str | None = option(default=None, help="The new task's text.")


class FillOptions(ParentOptions):
    file: str | os.PathLike[str] | None = option(
        default=None, kw_only=False, is_in_command=False, help="The ontology, the table or the triples."
    )
    limit: int = option(default=25, min=1, max=10_000, metavar="N", help="How many new tasks at most.")
    to: str | None = option(default=None, metavar="CODE", help="The language of the translations.")
    about: str | None = option(default=None, metavar="TITLE", help="The page whose facts to rate.")
    name: str | None = option(default=None, help="The table's name column, or the ontology's name.")
    sheet: str | None = option(default=None, help="The sheet or table in the file.")
