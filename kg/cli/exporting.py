"""The command that writes a knowledge base out."""

from pathlib import Path
from typing import Annotated

import typer

import kg
from kg import progress
from kg.api.exporting import ExportOptions
from kg.cli.command import command, group

commands = group()


@command(
    commands,
    examples=["kg export wiki.ttl.gz", "kg export edges.parquet", "kg export text.jsonl --source fr"],
)
def export(
    wiki: "kg.Wiki",
    file: Annotated[
        Path,
        typer.Argument(
            help="Ends in .nt, .nq, .ttl, .rdf, .jsonld, .graphml, .csv, .parquet or .jsonl, "
            "then optionally .gz, .bz2 or .xz. For the last load's changeset, in .rdfp or .ru."
        ),
    ],
    options: ExportOptions,
) -> None:
    """Write the graph or the articles' text to a file."""
    size = wiki.export(file, **vars(options)).stat().st_size
    progress.say(f"Wrote {file}: {size:,} bytes.")
