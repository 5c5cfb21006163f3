"""The commands that put the triples in a SPARQL server."""

from pathlib import Path
from typing import Annotated

import typer

import kg
from kg import progress
from kg.cli.command import Force, command, group
from kg.cli.output import Output

commands = group("Put the triples in a SPARQL server.")

Ranks = Annotated[bool, typer.Option("--ranks", help="Add kg:pagerank and kg:community.")]


@command(commands, examples=["kg rdf push http://localhost:3030/wiki"])
def push(
    wiki: "kg.Wiki",
    output: Output,
    url: Annotated[str, typer.Argument()],
    force: Force = False,
    ranks: Ranks = False,
) -> None:
    """Replace kg's named graph in a server, through the Graph Store Protocol.

    Any login comes from SPARQL_USERNAME and SPARQL_PASSWORD. It goes to the server in SPARQL_SERVER, or
    without that only to one on this machine.
    """
    from kg.servers.sparql import OUR_GRAPH

    triples = wiki.rdf.push(url, force=force, ranks=ranks)
    output.object({"graph": OUR_GRAPH, "triples": triples}, [f"<{OUR_GRAPH}> now has {triples:,} triples."])


@command(commands, examples=["kg rdf export triples/"])
def export(
    wiki: "kg.Wiki", output: Output, folder: Annotated[Path, typer.Argument()], ranks: Ranks = False
) -> None:
    """Write gzipped N-Triples files for a server's bulk loader, such as Virtuoso's."""
    from kg.servers.sparql import OUR_GRAPH

    files = [str(path) for path in wiki.rdf.export(folder, ranks=ranks)]
    progress.say(f"Wrote the files. Load them into the graph <{OUR_GRAPH}>.")
    output.object({"graph": OUR_GRAPH, "files": files}, files)
