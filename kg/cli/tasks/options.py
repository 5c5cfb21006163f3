"""What the task commands take in common."""

from typing import TYPE_CHECKING, Annotated

import typer

import kg

if TYPE_CHECKING:
    from kg.tasks import Tasks

Id = Annotated[int, typer.Argument(metavar="ID", help="The task.")]
As = Annotated[
    str | None,
    typer.Option("--as", envvar="KG_PERSON", metavar="NAME", help="Who you are. By default your login name."),
]
Parent = Annotated[int | None, typer.Option(metavar="ID", help="The task that it is a step of.")]
Due = Annotated[
    str | None, typer.Option(metavar="DATE", help="Such as 2027-03-15, 15 March, friday or 'in 3 days'.")
]


def tasks_of(wiki: "kg.Wiki", person: str | None) -> "Tasks":
    from kg.tasks import Tasks

    return Tasks(wiki, person)
