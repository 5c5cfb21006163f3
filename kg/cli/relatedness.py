"""The commands that say how pages are connected."""

from pathlib import Path
from typing import Annotated, Literal

import typer

import kg
from kg import progress
from kg.cli.command import ENGINE_OPTIONS, command, group
from kg.cli.output import Output

commands = group()


@command(
    commands,
    *ENGINE_OPTIONS,
    examples=["kg related Tiger Lion", "kg related Tiger", "kg related --pairs pairs.csv"],
)
def related(
    wiki: "kg.Wiki",
    output: Output,
    a: Annotated[str | None, typer.Argument(help="Alone: list its most related articles.")] = None,
    b: Annotated[str | None, typer.Argument()] = None,
    pairs: Annotated[Path | None, typer.Option(metavar="FILE", help="A table with columns a and b.")] = None,
    measure: Annotated[Literal["milne-witten"], typer.Option()] = "milne-witten",
    links: Annotated[Literal["in", "out", "both"], typer.Option(help="Which links to compare.")] = "in",
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="How many articles to list.")] = 20,
    red_links: Annotated[
        bool, typer.Option("--red-links", help="List titles that have no page too.")
    ] = False,
) -> None:
    """Score how related pages are, from 0 to 1."""
    if pairs is not None and a is None:
        rows = wiki.related(pairs=pairs, measure=measure, links=links)
        if unknown := rows["score"].count(None):
            progress.say(f"{unknown:,} of {len(rows):,} pairs have an unknown title, and so no score.")
    elif pairs is not None or a is None:
        raise typer.BadParameter("Give one title, two titles or --pairs FILE.")
    elif b is None:
        rows = wiki.related(a, measure=measure, links=links, limit=limit, red_links=red_links)
    else:
        rows = wiki.related(pairs=[(wiki.title(a), wiki.title(b))], measure=measure, links=links)
    output.rows(rows)


@command(commands, *ENGINE_OPTIONS, examples=["kg path Tiger Oslo"])
def path(
    wiki: "kg.Wiki", output: Output, a: Annotated[str, typer.Argument()], b: Annotated[str, typer.Argument()]
) -> None:
    """Find the shortest chain of links from one page to another."""
    rows = wiki.path(a, b)
    if not rows:
        progress.say(f"No chain of links leads from {wiki.title(a)!r} to {wiki.title(b)!r}.")
    output.rows(rows)
