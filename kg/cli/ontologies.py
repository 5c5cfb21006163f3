"""The commands that connect a user's ontology to pages."""

from pathlib import Path
from typing import Annotated

import typer

import kg
from kg import progress
from kg.algorithms.ontology.options import MapOptions, MissingOptions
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
    options: MapOptions,
    matches: Annotated[bool, typer.Option("--matches", help="List only each concept's one page.")] = False,
) -> None:
    """Find the page of each concept, and store that in the graph."""
    mapping = wiki.ontology.map(source, **vars(options))
    output.rows(mapping.matches if matches else mapping)
    progress.say(
        f"{len(mapping.matches):,} of the {mapping.concepts:,} concepts of {mapping.name} have a page."
    )
    if doubtful := len(set(mapping["concept"]) - set(mapping.matches["concept"])):
        given = f"--name {mapping.name}" if options.store else "FILE"
        progress.say(
            f"Concepts in doubt, which `kg tasks fill ontology {given}` queues for review: {doubtful:,}."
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
def missing(wiki: "kg.Wiki", output: Output, source: Source, options: MissingOptions) -> None:
    """List the pages in the ontology's domain that it lacks."""
    output.rows(wiki.ontology.missing(source, **vars(options)))


@command(commands, name="list", examples=["kg ontology list"])
def list_ontologies(wiki: "kg.Wiki", output: Output) -> None:
    """List the stored ontologies."""
    output.rows(wiki.ontology.list())


@command(commands, examples=["kg ontology remove energy"])
def remove(wiki: "kg.Wiki", name: Annotated[str, typer.Argument()]) -> None:
    """Forget an ontology, with its mappings and labels."""
    wiki.ontology.remove(name)
