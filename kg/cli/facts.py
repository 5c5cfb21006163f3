"""The command that orders facts by interest."""

from pathlib import Path
from typing import Annotated, Literal

import typer

import kg
from kg.cli.command import command, group
from kg.cli.output import Output

commands = group("Order facts by how interesting they are.")


@command(
    commands,
    examples=[
        "kg facts rank triples.csv",
        "kg facts rank openie.jsonl --ratings rated.csv --limit 30",
        "kg facts rank --about 'Marie Curie'",
    ],
)
def rank(
    wiki: "kg.Wiki",
    output: Output,
    files: Annotated[
        list[Path] | None,
        typer.Argument(help="Tables of subject, relation and object, or open-IE JSON Lines."),
    ] = None,
    about: Annotated[
        str | None, typer.Option(metavar="TITLE", help="Rank what the knowledge base holds on this page.")
    ] = None,
    method: Annotated[
        Literal["frequency", "specific", "distinguishing", "basic", "feedback"] | None,
        typer.Option(help="By default 'feedback' if there are ratings, else 'basic'."),
    ] = None,
    ratings: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Triples with a rating: yes, no, or 1 to 5.")
    ] = None,
    limit: Annotated[int | None, typer.Option(help="Only so many of the best.")] = None,
) -> None:
    """Order subject, relation, object triples by interest."""
    output.rows(wiki.facts.rank(files or None, about=about, method=method, ratings=ratings, limit=limit))
