"""The command that scores the ranking of facts."""

from pathlib import Path
from typing import Annotated

import typer

import kg
from kg.cli.command import command, group
from kg.cli.output import Output

commands = group()


@command(
    commands, examples=["kg evaluate facts rated.csv", "kg evaluate facts rows.tsv --triples openie.jsonl"]
)
def facts(
    wiki: "kg.Wiki",
    output: Output,
    gold: Annotated[Path, typer.Argument(help="A table of subject, relation, object and rating.")],
    triples: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="With this, the table has a row of these, from 0, and a rating."),
    ] = None,
) -> None:
    """Score each filter's precision on rated triples."""
    from kg.evaluation.facts import evaluate_facts

    output.rows(evaluate_facts(wiki, gold, triples or ()))
