"""The commands that score the linking of text."""

from pathlib import Path
from typing import Annotated

import typer

import kg
from kg.algorithms.linking.options import ChunkerOptions
from kg.cli.command import command, group
from kg.cli.output import Output
from kg.indexes.options import ModelOptions

commands = group()

Gold = Annotated[
    Path, typer.Argument(help="A dump of articles that are not loaded, or a corpus like HIRMEOS.")
]


@command(commands, name="hold-out", examples=["kg evaluate hold-out frwiki.xml.bz2 rest.xml held.xml"])
def hold_out(
    output: Output,
    dump: Annotated[Path, typer.Argument(help="An XML dump.")],
    rest: Annotated[Path, typer.Argument(help="A new file for the pages to load.")],
    held: Annotated[Path, typer.Argument(help="A new file for the articles to score on.")],
    every: Annotated[int, typer.Option(min=2, metavar="N", help="Hold out the ids that divide by N.")] = 10,
    lang: Annotated[str | None, typer.Option(metavar="CODE", help="If the dump does not say.")] = None,
) -> None:
    """Split a dump into articles to score linking on, and the rest."""
    from kg.evaluation.linking import holding_out

    output.rows(holding_out.hold_out(dump, rest, held, every, lang))


@command(commands, examples=["kg evaluate disambiguation held.xml"])
def disambiguation(wiki: "kg.Wiki", output: Output, gold: Gold, options: ModelOptions) -> None:
    """Score the wikifier with mentions given, beside the commonest sense."""
    from kg.evaluation.linking.scores import evaluate_disambiguation

    output.rows(evaluate_disambiguation(wiki, gold, **vars(options)))


@command(commands, examples=["kg evaluate linking held.xml", "kg evaluate linking hirmeos.tar.xz"])
def linking(wiki: "kg.Wiki", output: Output, gold: Gold, options: ChunkerOptions) -> None:
    """Score the wikifier with no mentions given, beside the commonest sense."""
    from kg.evaluation.linking.scores import evaluate_linking

    output.rows(evaluate_linking(wiki, gold, **vars(options)))


@command(commands, examples=["kg evaluate grounder held.xml", "kg evaluate grounder held.xml --curve"])
def grounder(
    wiki: "kg.Wiki",
    output: Output,
    gold: Gold,
    curve: Annotated[
        bool, typer.Option("--curve", help="Give the precision at each tenth of recall.")
    ] = False,
) -> None:
    """Score GROUNDER with mentions given, beside its prior and its cosine alone."""
    from kg.evaluation.linking.grounder import evaluate_grounder

    output.rows(evaluate_grounder(wiki, gold, curve=curve))
