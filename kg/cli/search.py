"""The command that finds articles."""

from typing import Annotated

import typer

import kg
from kg import progress
from kg.api.search import SearchOptions
from kg.cli.command import command, group
from kg.cli.output import Output

commands = group()


@command(
    commands,
    examples=[
        'kg search "striped cat"',
        "kg search --complete tigr",
        'kg search --passages "Where do tigers live?"',
    ],
)
def search(
    wiki: "kg.Wiki",
    output: Output,
    words: Annotated[list[str], typer.Argument(metavar="TEXT", help="Plain words: there is no syntax.")],
    options: SearchOptions,
) -> None:
    """Find articles, or passages of them, by their title and text."""
    text = " ".join(words)
    rows = wiki.search(text, **vars(options))
    if not rows:
        progress.say(f"Nothing matches {text!r}.")
    output.rows(rows)
