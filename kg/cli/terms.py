"""The commands that find the terms of documents."""

from pathlib import Path
from typing import Annotated, Literal

import typer

import kg
from kg import progress
from kg.cli.command import command, group
from kg.cli.output import Output

commands = group()

Chunker = Annotated[
    Literal["auto", "spacy", "simple"],
    typer.Option(help="What finds nouns. 'auto' is spaCy if it is installed; 'simple' is far quicker."),
]
Pattern = Annotated[
    Literal["features", "keyphrases"],
    typer.Option(help="Phrases of up to three words, or whole noun phrases."),
]


@command(
    commands,
    examples=[
        "kg terms reviews/ --topic 'Digital camera'",
        "kg terms news.jsonl --topic Hurricane --pattern keyphrases --limit 10 --mentions",
    ],
)
def terms(
    wiki: "kg.Wiki",
    output: Output,
    files: Annotated[list[Path], typer.Argument(help="Text, JSON Lines, folders, or - for standard input.")],
    topic: Annotated[str | None, typer.Option(metavar="TITLE", help="What the documents are about.")] = None,
    method: Annotated[
        Literal["lrt-wiki", "paper", "lrt", "textrank"],
        typer.Option(help="'paper' is LRTwiki as published. The last two need no topic."),
    ] = "lrt-wiki",
    pattern: Pattern = "features",
    general: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Text that is off the topic. Else a sample of the wiki."),
    ] = None,
    t1: Annotated[int, typer.Option(help="A term is rare below this count.")] = 5,
    t2: Annotated[int, typer.Option(help="A term is frequent above this count.")] = 10,
    limit: Annotated[
        int | None, typer.Option(help="So many terms, in place of those that stand out.")
    ] = None,
    mentions: Annotated[bool, typer.Option("--mentions", help="A row for each place of a term.")] = False,
    chunker: Chunker = "auto",
) -> None:
    """Find the terms that matter in a set of documents."""
    rows = wiki.terms(
        files,
        topic,
        method=method,
        pattern=pattern,
        general=general or None,
        t1=t1,
        t2=t2,
        limit=limit,
        mentions=mentions,
        chunker=chunker,
    )
    if not rows:
        progress.say("No term was found: the documents have no noun that is commoner than in general text.")
    output.rows(rows)


@command(commands, examples=["kg domain 'Digital camera'"])
def domain(
    wiki: "kg.Wiki", output: Output, topic: Annotated[str, typer.Argument(help="An article or a red link.")]
) -> None:
    """List the articles from which `kg terms` learns a topic."""
    output.rows(wiki.domain(topic))
