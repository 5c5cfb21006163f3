"""The command that matches a table's rows to articles."""

from pathlib import Path
from typing import Annotated

import typer

import kg
from kg import progress
from kg.algorithms.matching.options import MatchOptions
from kg.cli.command import command, group
from kg.cli.output import Output

commands = group()


@command(
    commands,
    examples=[
        "kg match planets.csv",
        "kg match films.xlsx --name Title --labels checked.csv -o matched.xlsx",
        "kg match shop.db --table albums --augment --format json",
    ],
)
def match(
    wiki: "kg.Wiki",
    output: Output,
    table: Annotated[Path, typer.Argument(help="CSV, TSV, a workbook or SQLite; - for standard input.")],
    options: MatchOptions,
) -> None:
    """Find the article that each row of a table is about."""
    rows, file = wiki.match(table, **vars(options)), options.output
    matched = sum(title is not None for title in rows["title"])
    progress.say(f"Matched {matched:,} of {len(rows):,} rows." + (f" Wrote {file}." if file else ""))
    if doubtful := sum(map(bool, rows["candidates"])):
        progress.say(
            f"Rows with only doubtful candidates, which `kg tasks fill matches FILE` queues: {doubtful:,}."
        )
    if not file or output.format != "table":
        output.rows(rows)
