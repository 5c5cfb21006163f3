"""The command that traces mapped statements to their fields."""

from dataclasses import replace
from typing import Annotated

import typer

import kg
from kg.api.statements import StatementOptions
from kg.cli.command import command, group
from kg.cli.output import Output

commands = group()


@command(
    commands,
    examples=["kg statements Oslo", "kg statements --property birthDate", "kg statements --set-aside"],
)
def statements(
    wiki: "kg.Wiki",
    output: Output,
    options: StatementOptions,
    titles: Annotated[list[str] | None, typer.Argument(help="Only those of these articles.")] = None,
) -> None:
    """List mapped types and facts, with the page and field of each."""
    output.rows(wiki.statements(**vars(replace(options, titles=titles or None))))
