"""The command that scores the matching of tables."""

from pathlib import Path
from typing import Annotated

import typer

import kg
from kg.algorithms.matching.options import ProbabilityOptions
from kg.cli.command import command, group
from kg.cli.output import Output

commands = group()


@command(commands, examples=["kg evaluate match t2d.tar.xz"])
def match(
    wiki: "kg.Wiki",
    output: Output,
    gold: Annotated[
        Path, typer.Argument(help="A tar archive or folder of CSV tables, with gs_instance.csv.")
    ],
    options: ProbabilityOptions,
) -> None:
    """Score the matching of rows to articles, beside the two baselines."""
    from kg.evaluation.matching import evaluate_matching

    output.rows(evaluate_matching(wiki, gold, **vars(options)))
