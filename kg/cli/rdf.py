"""The command that puts the triples in a SPARQL server."""

from typing import Annotated

import typer

import kg
from kg.cli.command import Force, command, group
from kg.cli.output import Output

commands = group("Put the triples in a SPARQL server.")


@command(commands, examples=["kg rdf push http://localhost:3030/wiki"])
def push(
    wiki: "kg.Wiki",
    output: Output,
    url: Annotated[str, typer.Argument()],
    force: Force = False,
    ranks: Annotated[bool, typer.Option("--ranks", help="Add kg:pagerank and kg:community.")] = False,
) -> None:
    """Replace kg's named graph in a server, through the Graph Store Protocol.

    Any login comes from SPARQL_USERNAME and SPARQL_PASSWORD. It goes to the server in SPARQL_SERVER, or
    without that only to one on this machine.
    """
    from kg.servers.sparql import OUR_GRAPH

    triples = wiki.rdf.push(url, force=force, ranks=ranks)
    output.object({"graph": OUR_GRAPH, "triples": triples}, [f"<{OUR_GRAPH}> now has {triples:,} triples."])
