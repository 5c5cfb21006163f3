"""The command that scores the finding of roles."""

from pathlib import Path
from typing import Annotated

import typer

import kg
from kg.cli.command import command, group
from kg.cli.output import Output

commands = group()


@command(commands, examples=["kg evaluate roles infobox-classes.tsv"])
def roles(
    wiki: "kg.Wiki",
    output: Output,
    gold: Annotated[Path, typer.Argument(help="A table with the columns template and class.")],
) -> None:
    """Score the share of people who get a role."""
    from kg.evaluation.roles import evaluate_roles

    output.rows(evaluate_roles(wiki, gold))
