"""The commands that score ontology mapping, keywords and concepts."""

from pathlib import Path
from typing import Annotated

import typer

import kg
from kg.algorithms.keywords.options import PAPER_RELEVANCE
from kg.algorithms.ontology.options import ConfidenceOptions
from kg.cli.command import command, group
from kg.cli.output import Output

commands = group()


@command(commands, examples=["kg evaluate ontology envo.tar.xz"])
def ontology(
    wiki: "kg.Wiki",
    output: Output,
    gold: Annotated[
        Path,
        typer.Argument(help="An ontology with references to Wikipedia: a file, a folder or a tar archive."),
    ],
    options: ConfidenceOptions,
) -> None:
    """Score the mapping of an ontology, with its references hidden."""
    from kg.evaluation.ontology import evaluate_mapping

    output.rows(evaluate_mapping(wiki, gold, **vars(options)))


@command(commands, examples=["kg evaluate keywords energy-texts.jsonl --ontology energy.ttl"])
def keywords(
    wiki: "kg.Wiki",
    output: Output,
    gold: Annotated[Path, typer.Argument(help="JSON Lines of text, keywords (titles) and concepts (IRIs).")],
    ontology: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Score its concepts too. It is the default domain.")
    ] = None,
    domain: Annotated[list[str] | None, typer.Option(metavar="SOURCE", help="As for kg annotate.")] = None,
    relevance: Annotated[
        float, typer.Option(min=0, help="The least that a selected keyword has.")
    ] = PAPER_RELEVANCE,
) -> None:
    """Score keywords and concepts, with the selection and without."""
    from kg.evaluation.keywords import evaluate_keywords

    output.rows(evaluate_keywords(wiki, gold, ontology, domain or (), relevance))
