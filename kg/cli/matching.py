"""The command that matches a table's rows to articles."""

from pathlib import Path
from typing import Annotated, Literal

import typer

import kg
from kg import progress
from kg.cli.command import command, group
from kg.cli.output import Output

commands = group()

Threshold = Annotated[
    float, typer.Option(min=0, max=1, metavar="P", help="The least probability of a match.")
]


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
    name: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="The column of names. By default it is found.")
    ] = None,
    sheet: Annotated[
        str | None,
        typer.Option("--sheet", "--table", metavar="NAME", help="A workbook's sheet, or a database's table."),
    ] = None,
    labels: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Known answers: row or name, and title (empty for no article)."),
    ] = None,
    method: Annotated[
        Literal["svm", "exact", "unambiguous"], typer.Option(help="The classifier, or a baseline.")
    ] = "svm",
    threshold: Threshold = 0.5,
    augment: Annotated[
        bool, typer.Option("--augment", help="Add what the table and the infoboxes lack, and stubs.")
    ] = False,
    file: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the table here, with the results added."),
    ] = None,
) -> None:
    """Find the article that each row of a table is about."""
    rows = wiki.match(
        table,
        name=name,
        sheet=sheet,
        labels=labels,
        method=method,
        threshold=threshold,
        augment=augment,
        output=file,
    )
    matched = sum(title is not None for title in rows["title"])
    progress.say(f"Matched {matched:,} of {len(rows):,} rows." + (f" Wrote {file}." if file else ""))
    if not file or output.format != "table":
        output.rows(rows)
