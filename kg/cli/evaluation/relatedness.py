"""The command that scores relatedness."""

from pathlib import Path
from typing import Annotated

import typer

import kg
from kg.cli.command import command, group
from kg.cli.output import Output

commands = group()


@command(commands, examples=["kg evaluate relatedness wikisim.tsv"])
def relatedness(wiki: "kg.Wiki", output: Output, gold: Annotated[Path, typer.Argument()]) -> None:
    """Correlate the measures with people's ratings of pairs."""
    from kg.evaluation.relatedness import evaluate_relatedness

    output.rows(evaluate_relatedness(wiki, gold))
