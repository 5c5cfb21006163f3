"""The commands that find names in text."""

from pathlib import Path
from typing import Annotated

import typer

import kg
from kg.cli.command import command, group
from kg.cli.loading import Scheduler
from kg.cli.output import Output

commands = group("Find people, organisations, places and other names in text.")
page_commands = group()

TaggerName = Annotated[
    str, typer.Option("--tagger", metavar="NAME", help="wiki, spacy, spacy:MODEL, or one that you trained.")
]
NewName = Annotated[str, typer.Option("--name", metavar="NAME", help="What to call the new tagger.")]
Replace = Annotated[bool, typer.Option("--replace", help="Replace a tagger of that name.")]


@command(commands, examples=["kg tagger tag notes.txt", "kg tagger tag test.conll --conll --tagger news"])
def tag(
    wiki: "kg.Wiki",
    output: Output,
    file: Annotated[Path, typer.Argument(help="Plain text, or - for standard input.")],
    conll: Annotated[bool, typer.Option("--conll", help="The file has a token first on each line.")] = False,
    tagger: TaggerName = "wiki",
    scheduler: Scheduler = None,
) -> None:
    """Tag each token of a text, in IOB2."""
    output.rows(wiki.tagger.tag(file, conll=conll, tagger=tagger, scheduler=scheduler))


@command(commands, examples=["kg tagger train train.conll --name news"])
def train(
    wiki: "kg.Wiki",
    output: Output,
    file: Annotated[Path, typer.Argument(help="A token first and a tag last on each line.")],
    name: NewName,
    replace: Replace = False,
) -> None:
    """Train a tagger on a CoNLL file, with any tag set."""
    output.rows(wiki.tagger.train(file, name=name, replace=replace))


@command(commands, name="list", examples=["kg tagger list"])
def list_taggers(wiki: "kg.Wiki", output: Output) -> None:
    """List the taggers that --tagger can name."""
    output.rows(wiki.tagger.list())


@command(page_commands, examples=["kg types Oslo Tiger"])
def types(wiki: "kg.Wiki", output: Output, titles: Annotated[list[str], typer.Argument()]) -> None:
    """Say whether pages are people, organisations, places or other names."""
    output.rows(wiki.types(titles))
