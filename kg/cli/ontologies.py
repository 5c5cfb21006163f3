"""The commands that connect a user's ontology to pages."""

from pathlib import Path
from typing import Annotated

import typer

import kg
from kg import progress
from kg.cli.command import command, group
from kg.cli.output import Output

commands = group("Map your ontology's concepts to pages.")

Source = Annotated[
    list[Path],
    typer.Argument(
        metavar="FILE...", help="OWL, RDFS, SKOS, OBO or a table of terms. Or a stored one's name."
    ),
]


@command(
    commands,
    name="map",
    examples=[
        "kg ontology map energy.ttl --matches",
        "kg ontology map energy.ttl -o energy.sssom.tsv -o matches.ttl",
        "kg ontology map energy --labels energy.sssom.tsv",
    ],
)
def map_ontology(
    wiki: "kg.Wiki",
    output: Output,
    source: Source,
    files: Annotated[
        list[Path] | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="SSSOM (.tsv) or triples (.ttl, .nt). Repeatable."
        ),
    ] = None,
    threshold: Annotated[
        float | None,
        typer.Option(min=0, max=1, help="The least confidence of a concept's page.  [default: 0.3]"),
    ] = None,
    labels: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Corrected SSSOM. It wins, now and in later runs.")
    ] = None,
    name: Annotated[str | None, typer.Option(help="To store it under. By default, the file's.")] = None,
    matches: Annotated[bool, typer.Option("--matches", help="List only each concept's one page.")] = False,
    store: Annotated[bool, typer.Option(help="Put the mapping in the graph, and keep the labels.")] = True,
) -> None:
    """Find the page of each concept, and store that in the graph."""
    mapping = wiki.ontology.map(
        source, files or (), threshold=threshold, labels=labels, name=name, store=store
    )
    output.rows(mapping.matches if matches else mapping)
    progress.say(
        f"{len(mapping.matches):,} of the {mapping.concepts:,} concepts of {mapping.name} have a page."
    )
    if duplicates := len(mapping.duplicates):
        progress.say(f"Probable duplicates, which `kg ontology duplicates` lists: {duplicates:,}.")
    if missing := mapping.missing[:3]["title"]:
        progress.say(f"`kg ontology missing` lists pages that it lacks, such as {'; '.join(missing)}.")


@command(commands, examples=["kg ontology duplicates energy.ttl"])
def duplicates(wiki: "kg.Wiki", output: Output, source: Source) -> None:
    """List the concepts that are probably one."""
    output.rows(wiki.ontology.duplicates(source))


@command(commands, examples=["kg ontology missing energy.ttl --limit 20"])
def missing(
    wiki: "kg.Wiki",
    output: Output,
    source: Source,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="The most to list.")] = 50,
    red_links: Annotated[
        bool, typer.Option("--red-links", help="List pages that are not loaded too.")
    ] = False,
) -> None:
    """List the pages in the ontology's domain that it lacks."""
    output.rows(wiki.ontology.missing(source, limit=limit, red_links=red_links))


@command(commands, name="list", examples=["kg ontology list"])
def list_ontologies(wiki: "kg.Wiki", output: Output) -> None:
    """List the stored ontologies."""
    output.rows(wiki.ontology.list())


@command(commands, examples=["kg ontology remove energy"])
def remove(wiki: "kg.Wiki", name: Annotated[str, typer.Argument()]) -> None:
    """Forget an ontology, with its mappings and labels."""
    wiki.ontology.remove(name)
