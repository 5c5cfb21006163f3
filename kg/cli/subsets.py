"""The command that cuts a smaller knowledge base out of a larger one."""

from pathlib import Path
from typing import Annotated

import typer

import kg
from kg import progress
from kg.api.subsets import NOTHING_CHOSEN, SubsetOptions
from kg.cli.command import command, group
from kg.cli.interrupts import ending_promptly
from kg.cli.loading import print_info
from kg.cli.output import Output

commands = group()


@command(
    commands,
    examples=[
        "kg subset physics --category Physics --depth 3",
        "kg subset cats --seeds titles.txt --hops 1",
        "kg subset people --class Person",
    ],
)
def subset(
    wiki: "kg.Wiki",
    output: Output,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    options: SubsetOptions,
) -> None:
    """Write one domain's pages as a knowledge base of their own."""
    if not options.chooses_pages:
        raise typer.BadParameter(NOTHING_CHOSEN)
    with ending_promptly():
        smaller = wiki.subset(folder, **vars(options))
    with smaller:
        progress.say(f"Wrote the subset. Use it with --kb {folder}")
        print_info(smaller, output)
