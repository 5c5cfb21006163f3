"""The command that links text to pages, keywords and concepts."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

import kg
from kg.algorithms.keywords.options import AnnotateOptions
from kg.cli.command import command, group
from kg.cli.output import Output

if TYPE_CHECKING:
    from kg.algorithms.keywords.annotator import Annotated as Batch
    from kg.schema.site import Site

commands = group()


@command(
    commands,
    examples=[
        "kg annotate story.txt",
        'kg annotate --text "A jaguar swam across the Amazon." --format text',
        "kg annotate news/ --threshold 0.5 --format csv",
        "kg annotate news.jsonl --keywords --domain Category:Energy --relevance 1.45",
        "kg annotate story.txt --ontology energy.ttl --format html > story.html",
    ],
)
def annotate(
    wiki: "kg.Wiki",
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[FILE]...", help="Texts, JSON Lines or folders. Else standard input, or -."),
    ] = None,
    text: Annotated[list[str] | None, typer.Option(help="A document given here. Repeatable.")] = None,
    *,
    options: AnnotateOptions,
    format: Annotated[
        Literal["table", "json", "jsonl", "csv", "text", "html", "nif"],
        typer.Option(case_sensitive=False, help="Rows, or with the last three the documents, marked up."),
    ] = "table",
) -> None:
    """Link the names and terms in texts to pages, or to an ontology's concepts."""
    from kg.rows.documents import read_documents

    # Bytes that a shell passes on and that are not UTF-8 are part of no word.
    inputs = [*(files or ()), *(each.encode(errors="replace").decode() for each in text or ())]
    if not inputs and sys.stdin.isatty():
        raise typer.BadParameter("Give files, --text, or text on standard input.")
    documents = read_documents(inputs or Path("-"))
    batches = wiki.annotator(**vars(options)).stream(documents)
    if format in ("text", "html", "nif"):
        sys.stdout.buffer.writelines(
            each.encode() for each in _marked_up(batches, format, wiki.knowledge_base.catalog.site)
        )
    else:
        Output(format).tables(batch.rows for batch in batches)


def _marked_up(batches: "Iterable[Batch]", format: str, site: "Site") -> Iterable[str]:
    from kg.exports.annotated import html, nif, terminal

    documents = (each for batch in batches for each in batch.by_document())
    if format == "text":
        is_wanted = sys.stdout.isatty() or bool(os.environ.get("FORCE_COLOR"))
        return terminal.terminal_texts(documents, is_wanted and not os.environ.get("NO_COLOR"))
    return html.html_texts(documents, site) if format == "html" else nif.nif_texts(documents, site)
