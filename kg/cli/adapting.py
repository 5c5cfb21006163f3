"""The command that adapts a tagger to the wiki."""

from typing import Annotated, Literal

import typer

import kg
from kg.cli.command import command
from kg.cli.enriching import Count, Method, Share, Support
from kg.cli.output import Output
from kg.cli.taggers import NewName, Replace, commands


@command(
    commands,
    examples=[
        "kg tagger adapt --from news --name news-wiki",
        "kg tagger adapt --from news --name paper --variant mixed-b --method paper",
    ],
)
def adapt(
    wiki: "kg.Wiki",
    output: Output,
    source: Annotated[str, typer.Option("--from", metavar="NAME", help="A tagger that you trained.")],
    name: NewName,
    variant: Annotated[
        Literal["sentences", "wikipedia", "wikipedia-b", "mixed", "mixed-b"] | None,
        typer.Option(
            case_sensitive=False,
            help="wikipedia: fragments around infobox values alone. mixed: with the original data. "
            "-b: balanced by class. sentences: mixed-b and whole sentences. "
            "The default is sentences for PER, ORG, LOC and MISC, and mixed-b for other classes.",
        ),
    ] = None,
    method: Method = "combined",
    share: Share = 0.8,
    support: Support = 0.8,
    count: Count = 25,
    words: Annotated[
        int, typer.Option(min=1, help="The most to add in fragments, and again in sentences.")
    ] = 1_000_000,
    replace: Replace = False,
) -> None:
    """Retrain a tagger with examples from the wiki."""
    output.rows(
        wiki.tagger.adapt(
            source,
            name=name,
            variant=variant,
            method=method,
            share=share,
            support=support,
            count=count,
            words=words,
            replace=replace,
        )
    )
