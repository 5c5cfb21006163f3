"""The command that links text to pages."""

from pathlib import Path
from typing import Annotated, Literal

import typer

import kg
from kg.cli.command import command, group
from kg.cli.loading import Scheduler
from kg.cli.output import Output

commands = group()


@command(commands, examples=["kg annotate story.txt", "kg annotate story.txt --threshold 0.5 --format csv"])
def annotate(
    wiki: "kg.Wiki",
    output: Output,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Texts. - is standard input.")],
    method: Annotated[
        Literal["wikifier", "grounder", "commonest"], typer.Option(help="How to choose each mention's page.")
    ] = "wikifier",
    threshold: Annotated[
        float | None,
        typer.Option(min=0, max=1, help="The least confidence. Higher gives fewer and surer links."),
    ] = None,
    chunker: Annotated[
        bool, typer.Option("--chunker", help="Link only noun phrases. It needs spaCy.")
    ] = False,
    red_links: Annotated[bool, typer.Option(help="Link to pages that are linked to but not loaded.")] = True,
    candidates: Annotated[
        int, typer.Option(min=0, metavar="N", help="List the N best pages of each mention.")
    ] = 0,
    scheduler: Scheduler = None,
) -> None:
    """Link the names and terms in texts to pages."""
    output.rows(
        wiki.annotate(
            files,
            method=method,
            threshold=threshold,
            chunker=chunker,
            red_links=red_links,
            candidates=candidates,
            scheduler=scheduler,
        )
    )
