"""The command that learns ranges and types."""

from typing import Annotated, Literal

import typer

Method = Annotated[
    Literal["combined", "paper"],
    typer.Option(help="'paper' goes by the tags in the text alone, as Mika et al. did."),
]
Share = Annotated[
    float,
    typer.Option("--share", "-n", help="The class must have over this share of the values with a class."),
]
Support = Annotated[
    float, typer.Option("--support", "-k", help="Over this share of values must have a class.")
]
Count = Annotated[int, typer.Option("--count", "-m", min=0, help="There must be over this many occurrences.")]
WholeText = Annotated[
    bool,
    typer.Option(
        "--whole-text", help="Tag all text, not only openings and the sentences that have an infobox value."
    ),
]
