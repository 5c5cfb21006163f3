"""The command that cuts a smaller knowledge base out of a larger one."""

from pathlib import Path
from typing import Annotated, Literal

import typer

import kg
from kg import progress
from kg.cli.command import command, group
from kg.cli.interrupts import ending_promptly
from kg.cli.loading import Stores, print_info
from kg.cli.output import Output

commands = group()


@command(
    commands,
    examples=["kg subset physics --category Physics --depth 3", "kg subset cats --seeds titles.txt --hops 1"],
)
def subset(
    wiki: "kg.Wiki",
    output: Output,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    category: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Take its articles. May be repeated.")
    ] = None,
    depth: Annotated[int, typer.Option(min=0, metavar="N", help="Levels of subcategories to take.")] = 2,
    exclude: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A category not to enter. * stands for anything.")
    ] = None,
    seeds: Annotated[Path | None, typer.Option(metavar="FILE", help="Titles, one a line.")] = None,
    hops: Annotated[int, typer.Option(min=0, metavar="N", help="Links to follow from the seeds.")] = 1,
    links: Annotated[Literal["out", "in", "both"], typer.Option(help="Which way to follow them.")] = "out",
    stores: Stores = True,
) -> None:
    """Write one domain's pages as a knowledge base of their own."""
    if not category and not seeds:
        raise typer.BadParameter("Say which pages the subset has, with --category NAME or --seeds FILE.")
    with ending_promptly():
        smaller = wiki.subset(
            folder,
            category=category or (),
            depth=depth,
            exclude=exclude or (),
            seeds=seeds,
            hops=hops,
            links=links,
            stores=stores,
        )
    with smaller:
        progress.say(f"Wrote the subset. Use it with --kb {folder}")
        print_info(smaller, output)
